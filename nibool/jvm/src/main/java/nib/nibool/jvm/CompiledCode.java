package nib.nibool.jvm;

import nib.nibool.machine.Obj;

/** Runs the innermost frame of the interpreter's stack from one {@link EntryPoint}, up to a {@link SideExit}. */
public abstract class CompiledCode {
    public abstract long run(long fuel, Runner runner, Obj self, int frame);
}
