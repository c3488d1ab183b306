package nib.nibool.compiler;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import nib.nibool.debug.DebugInfo;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import nib.nibool.limits.Fault;
import nib.nibool.machine.CallFrame;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Program;

/** An expression that a debugger works out inside a stopped program. */
public final class WatchExpression<H> {
    /** Built-ins that are common in conditions and only read. Any other is taken to change something. */
    private static final Set<String> READ_ONLY = Set.of(
            "tick", "inps", "inpnew", "inpx", "inpy", "columns", "rows", "level", "site", "camx", "camy", "abs", "sign",
            "min", "max", "clamp", "dist", "sin", "cos", "atan2", "sqrt", "fsqrt", "floor", "substr", "fmul", "fdiv",
            "length", "charat");

    private final Program<H> program;
    private final int entry;
    private final DebugInfo.Local result;
    private final boolean readOnly;

    /** The expression is the program's last section, and its value is the last local. */
    WatchExpression(Program<H> program) {
        this.program = program;
        DebugInfo debug = Objects.requireNonNull(program.debugInfo());
        entry = debug.sections().get(debug.sections().size() - 1).start();
        result = debug.locals().get(debug.locals().size() - 1);
        List<Instruction> code = program.image().code();
        readOnly = code.subList(entry, code.size()).stream().allMatch(this::onlyReads);
    }

    private boolean onlyReads(Instruction instruction) {
        return switch (instruction.op) {
            case Op.CALL, Op.ORDER, Op.BROADCAST, Op.PLACE -> false;
            case Op.BUILTIN ->
                READ_ONLY.contains(
                        program.image().imports().functions().get(instruction.k).name());
            default -> true;
        };
    }

    /** Unless it is, it must be worked out in a copy of the host and its machine. */
    public boolean isReadOnly() {
        return readOnly;
    }

    /** Where its value lies in the frame that {@link #evaluate} gives. */
    public DebugInfo.Local result() {
        return result;
    }

    /** As {@link CallFrame#evaluate}. */
    public CallFrame evaluate(CallFrame frame, Machine<H> machine, H host) throws Fault {
        return frame.evaluate(machine, host, program, entry);
    }
}
