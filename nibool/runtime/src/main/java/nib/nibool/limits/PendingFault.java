package nib.nibool.limits;

/** Carries a run-time error out through any of the host's code to the machine, which makes a {@link Fault} of it. */
public final class PendingFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final String what;

    public PendingFault(String what) {
        super(what, null, false, false);
        this.what = what;
    }
}
