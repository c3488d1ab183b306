package nib.nibool.jvm;

import java.util.List;
import nib.nibool.image.Instruction;
import nib.nibool.machine.BackEnd;
import nib.nibool.machine.Processor;
import nib.nibool.machine.Program;
import org.jspecify.annotations.Nullable;

/**
 * Compiles what gets hot in one program. All of the program's machines share its classes, which are collected with it.
 *
 * <p>Compiled code has only the common cases. At any other it spills its registers to the interpreter's stack, as do its
 * callers, and leaves the instruction to the interpreter. So it never saves frames, unwinds or words a fault itself.
 */
public final class JvmBackEnd implements BackEnd {
    /** Interpreting this many steps takes about as long as generating a class. */
    public static final int HOT_STEPS = 500_000;

    final Program<?> program;
    final CallGraph calls;
    final CodeLoader loader = new CodeLoader();

    /** By address: what each {@link EntryPoint} has compiled. */
    final @Nullable CompiledCode[] compiled;

    private final int hotSteps;
    /** By address. */
    private final @Nullable EntryPoint[] entryPoints;

    /** Code is compiled once the interpreter has run {@code hotSteps} from it. With 0, all is compiled at once. */
    public JvmBackEnd(Program<?> program, int hotSteps) {
        this.program = program;
        this.hotSteps = hotSteps;
        calls = new CallGraph(program);
        entryPoints = new EntryPoint[program.image().code().size()];
        compiled = new CompiledCode[entryPoints.length];
    }

    /** The same program, with a back end of its own. */
    public static <H> Program<H> accelerate(Program<H> program) {
        return program.runBy(new JvmBackEnd(program, HOT_STEPS));
    }

    @Override
    public Runnable attach(Processor<?> processor) {
        return new Runner(this, processor);
    }

    /** The classes that have been generated so far. */
    public List<Class<?>> classes() {
        return loader.classes();
    }

    EntryPoint entryPoint(Instruction at) {
        EntryPoint entry = entryPoints[at.address];
        if (entry == null) {
            entry = new EntryPoint(this, at, hotSteps);
            entryPoints[at.address] = entry;
        }
        return entry;
    }

    boolean isHot(Instruction at) {
        EntryPoint entry = entryPoints[at.address];
        return entry != null && entry.isHot();
    }
}
