package nib.nibool.jvm;

import java.util.List;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import nib.nibool.image.VariableTable;
import nib.nibool.limits.WorkBudget;
import nib.nibool.machine.Grid;
import nib.nibool.machine.Obj;
import nib.nibool.machine.Processor;
import nib.nibool.machine.Struct;
import org.jspecify.annotations.Nullable;

/**
 * Runs one processor, going back and forth between the interpreter and compiled code. What is public here is what that
 * code calls.
 *
 * <p>Compiled code knows its place on the interpreter's stack by one int, a <em>frame</em>: the depth in the high bits and
 * the first register in the low. It writes nothing there until it must.
 */
public final class Runner implements Runnable {
    /** What a compiled method gives in place of its fuel if it has taken a {@link SideExit}, and so has not returned. */
    static final long LEFT = Long.MIN_VALUE;

    /** What a script gives once it has waited by {@link #endTurn}. */
    private static final long TURN_ENDED = LEFT + 1;

    /** 200 frames of 20,000 registers fit below this. */
    private static final int DEPTH_SHIFT = 23;

    static final int ONE_DEEPER = 1 << DEPTH_SHIFT;

    /** After so many steps in the interpreter at a stretch, the loop that it is in is warmed too. */
    private static final int LONG_STRETCH = 10_000;
    /** A tick with more steps than this is worth speeding up at once. A small game's have fewer. */
    private static final int HEAVY_TICK = 30_000;
    /** How many times faster code warms in a heavy tick. */
    private static final int HEAVY_WARMING = 200;
    /** Compiled code must take an exit to poll the host, so it does that seldom: every 10 to 50 ms. */
    private static final int COMPILED_STEPS_BETWEEN_POLLS = 30_000_000;
    /** More than any one check of the fuel asks for. */
    private static final int FEW_STEPS = 64;
    /** What starting the interpreter costs beside the steps that it runs. */
    private static final int STEPS_TO_START = 32;

    public final Processor<?> processor;

    // What the routine that returned last gave.
    public int number;
    public @Nullable Object reference;

    private final JvmBackEnd backEnd;
    private final List<Instruction> code;
    private final WorkBudget budget;

    private int heavyUntil = -1;

    /** Why compiled code last left off. Null if that was after an instruction that has been run. */
    private SideExit.@Nullable Reason reason;
    /** Whether that instruction left anything to run. */
    private boolean goesOn;

    Runner(JvmBackEnd backEnd, Processor<?> processor) {
        this.backEnd = backEnd;
        this.processor = processor;
        code = backEnd.program.image().code();
        budget = processor.budget;
    }

    /** Most turns are compiled code up to a plain wait. Their path is kept short, so that HotSpot soon has it compiled. */
    @Override
    public void run() {
        CompiledCode compiled = backEnd.compiled[processor.current.address];
        if (compiled == null || runCompiled(compiled, -1)) {
            runFramesAbove(-1);
        }
    }

    /** As the processor's methods, these give false when there is nothing left to run. */
    private boolean runFramesAbove(int depth) {
        while (processor.depth > depth) {
            EntryPoint entry = backEnd.entryPoint(processor.current);
            CompiledCode compiled = entry.code();
            if (!(compiled == null ? interpret(entry, depth) : runCompiled(compiled, depth))) {
                return false;
            }
        }
        return true;
    }

    private boolean interpret(EntryPoint from, int depth) {
        budget.pollEvery(LONG_STRETCH);
        int before = budget.ownSteps();
        boolean more;
        int used;
        do {
            more = processor.interpret();
            used = budget.ownSteps() - before;
        } while (more && used < LONG_STRETCH && processor.depth > depth && !backEnd.isHot(processor.current));
        long heat = ((long) used + STEPS_TO_START) * (isHeavy() ? HEAVY_WARMING : 1);
        from.warm(heat);
        if (more && used >= LONG_STRETCH) {
            warmStack(heat);
        }
        return more;
    }

    /** Whether this tick or the one before is. */
    private boolean isHeavy() {
        int tick = processor.machine().tick();
        if (budget.ownSteps() > HEAVY_TICK) {
            heavyUntil = tick + 1;
        }
        return tick <= heavyUntil;
    }

    /** Warms the loop that the interpreter is in, and the calls that led to it. */
    private void warmStack(long heat) {
        backEnd.entryPoint(processor.current).warm(heat);
        for (int frame = processor.base, depth = processor.depth; depth > 0; depth--) {
            Instruction call = code.get(processor.numbers[frame + Processor.CALL_ADDRESS]);
            backEnd.entryPoint(call).warm(heat);
            frame -= call.a;
        }
    }

    private boolean runCompiled(CompiledCode compiled, int depth) {
        budget.pollEvery(COMPILED_STEPS_BETWEEN_POLLS);
        return compiled.run(Fuel.of(budget), this, processor.self, frame()) != TURN_ENDED && goOnFromExit(depth);
    }

    private boolean goOnFromExit(int depth) {
        if (reason == SideExit.Reason.STEP) {
            return processor.step(processor.current);
        } else if (reason == SideExit.Reason.UNWIND) {
            return processor.unwind();
        } else if (reason == null) {
            return goesOn;
        }
        EntryPoint entry = backEnd.entryPoint(processor.current);
        if (budget.steps < FEW_STEPS && budget.stepsLeft() > LONG_STRETCH) {
            budget.poll();
            entry.warm(COMPILED_STEPS_BETWEEN_POLLS);
            return true;
        }
        return interpret(entry, depth);
    }

    /** Takes an exit, once the registers have been spilled. */
    public long leave(SideExit exit, long fuel, Obj self, int frame, int interruptions) {
        Instruction at = exit.at();
        if (exit.reason() != SideExit.Reason.CALLEE_LEFT) {
            reason = exit.reason();
            standAt(at, fuel - exit.owed(), self, frame);
        } else if (at.op == Op.CALL) {
            setNumber(frame + at.a, Processor.CALL_ADDRESS, at.address);
        } else {
            writeHeader(frame + at.a, at.address, self, interruptions);
        }
        return LEFT;
    }

    /** Saves the registers of a script that holds only numbers. False in a procedure, or if that needs more memory. */
    public boolean saveNumbers(Obj self, int frame, int registers) {
        return frame == 0 && self.saveNumbers(processor.numbers, registers);
    }

    /** Waits in a script that has no registers left to save. Most turns end so, and need no exit. */
    public long endTurn(Instruction wait, long fuel, Obj self) {
        Fuel.store(fuel, budget);
        self.waitIn(wait, wait.k);
        return TURN_ENDED;
    }

    /** Has the interpreter run one instruction. Gives the fuel, or {@link #LEFT} unless the next one is to follow. */
    public long execute(Instruction instruction, long fuel, Obj self, int frame) {
        standAt(instruction, fuel, self, frame);
        int depth = processor.depth;
        // A placing goes on into its first values.
        goesOn = processor.step(instruction) && runFramesAbove(depth);
        if (goesOn && processor.depth == depth) {
            budget.pollEvery(COMPILED_STEPS_BETWEEN_POLLS);
            return Fuel.of(budget);
        }
        reason = null;
        return LEFT;
    }

    private void standAt(Instruction at, long fuel, Obj self, int frame) {
        Fuel.store(fuel, budget);
        processor.current = at;
        processor.self = self;
        processor.base = base(frame);
        processor.depth = frame >> DEPTH_SHIFT;
        processor.makeRoom(processor.base);
    }

    private int frame() {
        return processor.depth << DEPTH_SHIFT | processor.base;
    }

    private static int base(int frame) {
        return frame & (ONE_DEEPER - 1);
    }

    // The interpreter's stack.

    public int getNumber(int frame, int register) {
        return processor.numbers[base(frame) + register];
    }

    public @Nullable Object getReference(int frame, int register) {
        return processor.references[base(frame) + register];
    }

    public void setNumber(int frame, int register, int value) {
        processor.makeRoom(base(frame));
        processor.numbers[base(frame) + register] = value;
    }

    public void setReference(int frame, int register, @Nullable Object value) {
        processor.makeRoom(base(frame));
        processor.references[base(frame) + register] = value;
    }

    /** That of a handler's frame. */
    public void writeHeader(int frame, int address, Obj caller, int interruptions) {
        setNumber(frame, Processor.CALL_ADDRESS, address);
        setNumber(frame, Processor.CALLER_INTERRUPTIONS, interruptions);
        setReference(frame, 0, caller);
    }

    // Parts of instructions.

    /** Null for {@code none}. */
    public static @Nullable Object @Nullable [] referencesOf(@Nullable Object owner) {
        if (owner instanceof Obj object) {
            return object.isAlive() ? object.references() : null;
        }
        return owner == null ? null : ((Struct) owner).references();
    }

    public static @Nullable Object @Nullable [] referencesToSet(@Nullable Object owner) {
        if (owner instanceof Struct fields) {
            fields.touch();
        }
        return referencesOf(owner);
    }

    /** After {@code Objects.checkIndex} on its counter, HotSpot may no longer see that a loop is a counted one. */
    public static int checked(int subscript, int size) {
        if (subscript < 0 || subscript >= size) {
            throw new IndexOutOfBoundsException();
        }
        return subscript;
    }

    public static Struct blankRecord(VariableTable fields) {
        return new Struct(fields);
    }

    public static boolean samePointer(@Nullable Object left, @Nullable Object right) {
        return Obj.living(left) == Obj.living(right);
    }

    public static boolean isKind(@Nullable Object pointer, int kindValue) {
        return Obj.ofKind(pointer, kindValue - 1) != null;
    }

    /** Whether there is fuel for a counted loop. No round does more work than it has steps. */
    public static boolean suffices(long fuel, int from, int to, int stepsARound) {
        return ((long) to - from) * stepsARound <= Math.min((int) (fuel >> Integer.SIZE), (int) fuel);
    }

    /** The extra fuel for reading a cell of an array that may be large. */
    public long fuelToReach(Grid grid, int column, int row) {
        return grid.cells() <= Instruction.CACHED_CELLS
                ? 0
                : Fuel.ofSteps(budget.stepsToReach(column * grid.rows() + row));
    }
}
