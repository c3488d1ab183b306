package nib.nibool.limits;

/** A script has done something that ends the run. */
public final class Fault extends Exception {
    private static final long serialVersionUID = 1;

    private final String report;

    public Fault(String report) {
        super(report, null, false, false);
        this.report = report;
    }

    /**
     * The place and the error, the source line and a caret, the object and tick, and the call chain. No line end
     * follows.
     */
    public String report() {
        return report;
    }
}
