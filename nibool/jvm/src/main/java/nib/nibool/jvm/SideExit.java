package nib.nibool.jvm;

import nib.nibool.image.Instruction;

/**
 * A place where compiled code hands over to the interpreter.
 *
 * @param owed the {@link Fuel} that the code has used by then, but not yet subtracted
 */
public record SideExit(SideExit.Reason reason, Instruction at, long owed) {
    public enum Reason {
        /** The instruction has met a rare case, and has done nothing. */
        INTERPRET,
        /** The instruction is one that leaves the frame. It has been counted, but not run. */
        STEP,
        /** The instruction has cut its own object's code short. */
        UNWIND,
        /** The instruction is a call, and the callee has taken an exit. */
        CALLEE_LEFT
    }
}
