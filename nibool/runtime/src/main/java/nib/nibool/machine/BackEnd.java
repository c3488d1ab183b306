package nib.nibool.machine;

/**
 * A quicker way to run one program. The interpreter stays the definition: between ticks, and at a fault, nothing but the
 * time may show which of the two has run.
 */
public interface BackEnd {
    /** Gives what runs the processor from where it stands until there is nothing left to run. */
    Runnable attach(Processor<?> processor);
}
