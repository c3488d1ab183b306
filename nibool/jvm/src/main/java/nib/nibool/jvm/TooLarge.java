package nib.nibool.jvm;

/** The code would be more than HotSpot compiles, and so would run slower than in our own interpreter. */
final class TooLarge extends Exception {
    private static final long serialVersionUID = 1;
}
