package nib.nibool.machine;

import nib.nibool.image.Kind;
import org.jspecify.annotations.Nullable;

/** One call of a built-in. It is valid only while the body runs. Arguments go by position in the signature, from 0. */
public interface Call {

    String DIVISION_BY_ZERO = "division by zero";

    String UNMET_EXPECTATION = "this expectation does not hold";

    Machine<?> machine();

    Obj self();

    int number(int i);

    String text(int i);

    /** In code points. */
    int textLength(int i);

    /** Where a character of a text begins in its string. Its number is from 0 to {@link #textLength}. */
    int textOffset(int i, int character);

    /** The code of one of its characters. Faults outside it. */
    int textCharacter(int i, int character);

    /** Null for {@code none}. */
    @Nullable
    Obj object(int i);

    /** The serial of the object that an argument points to, even if that has died. It is 0 for a plain {@code none}. */
    long serial(int i);

    Kind kind(int i);

    /** Of a pair, in 16.16. A relative part keeps the caller's fraction, as with {@code place}. */
    int x(int i);

    int y(int i);

    /** Keeps the bits that fit the type in the signature. With no result given, it is 0, empty or {@code none}. */
    void result(int value);

    void result(String value);

    void result(@Nullable Obj value);

    /** To be thrown: a run-time fault at the line of the call. */
    RuntimeException fault(String what);

    /** Counts toward the limit on work in one tick, and faults past it. */
    void charge(int work);

    /** Has the script wait once the body returns, as {@code wait} does. */
    void sleep(int ticks);
}
