package nib.nibool.jvm;

import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LNEG;
import static org.objectweb.asm.Opcodes.LSHL;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.LSUB;

import java.util.HashMap;
import java.util.Map;
import nib.nibool.image.Instruction;
import nib.nibool.limits.WorkBudget;
import org.objectweb.asm.Label;

/**
 * A tick's {@link WorkBudget} in compiled code: one long, with the steps in its high half and the work in its low, which
 * each method is given and gives back. Costs are added up as the code is generated, and subtracted only where paths meet
 * or the budget is checked.
 */
final class Fuel {
    static final long ONE_WORK = 1;

    /** Either is set once its half has gone below 0. */
    private static final long SIGNS = Long.MIN_VALUE | 1L << (Integer.SIZE - 1);

    private final Bytecode code;
    private final int slot;
    /** What is owed on arriving at each instruction, which the first path to reach it decides. */
    private final Map<Instruction, Long> arrivals = new HashMap<>();

    /** What has been used at this point of the code, but not subtracted. */
    private long owed;
    /** The part of that which the present instruction has added. */
    private long added;

    Fuel(Bytecode code, int slot) {
        this.code = code;
        this.slot = slot;
    }

    static long of(WorkBudget budget) {
        return ofSteps(budget.steps) | budget.work;
    }

    static long ofSteps(int steps) {
        return (long) steps << Integer.SIZE;
    }

    static void store(long fuel, WorkBudget budget) {
        budget.steps = (int) (fuel >> Integer.SIZE);
        budget.work = (int) fuel;
    }

    void begin(Instruction instruction) {
        owed = arrivals.computeIfAbsent(instruction, unreached -> 0L);
        added = 0;
        use(ofSteps(instruction.steps));
    }

    void use(long cost) {
        owed += cost;
        added += cost;
    }

    long owed() {
        return owed;
    }

    /** What would be owed if the present instruction had not begun. */
    long owedBefore() {
        return owed - added;
    }

    /** Comes before any jump to that instruction, or before going on into it. */
    void headFor(Instruction target) {
        settleTo(arrivals.computeIfAbsent(target, first -> owed));
    }

    /** Pushes what is truly left. */
    void push() {
        settleTo(0);
        code.variable(LLOAD, slot);
    }

    /** Pushes what was left before the present instruction. */
    void pushAsBefore() {
        code.variable(LLOAD, slot);
        code.pushLong(owedBefore());
        code.op(LSUB);
    }

    /** Keeps what a call has given back, and jumps if that is {@link Runner#LEFT}. */
    void keepOrJump(Label left) {
        code.op(DUP2);
        code.variable(LSTORE, slot);
        code.pushLong(Runner.LEFT);
        code.op(LCMP);
        code.jump(IFEQ, left);
    }

    /** Subtracts all that is owed, and pushes an int that is 0 unless that was too much. */
    void pushOverdrawn() {
        push();
        code.pushLong(SIGNS);
        code.op(LAND, LCONST_0, LCMP);
    }

    /** Subtracts the long on the stack. */
    void subtract() {
        code.op(LNEG);
        code.variable(LLOAD, slot);
        code.op(LADD);
        code.variable(LSTORE, slot);
    }

    /** Subtracts as many steps as the int on the stack. */
    void subtractSteps() {
        code.op(I2L);
        code.push(Integer.SIZE);
        code.op(LSHL);
        subtract();
    }

    private void settleTo(long remaining) {
        if (owed != remaining) {
            code.variable(LLOAD, slot);
            code.pushLong(owed - remaining);
            code.op(LSUB);
            code.variable(LSTORE, slot);
            owed = remaining;
        }
    }
}
