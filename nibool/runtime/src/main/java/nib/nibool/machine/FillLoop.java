package nib.nibool.machine;

import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import nib.nibool.limits.WorkBudget;

/**
 * Runs a loop that only stores one number along a row or a column: see {@link Instruction#FILLS}. It counts the same work
 * and steps as going round would.
 */
public final class FillLoop {
    /** Those of the store and of the step. */
    public static final int STEPS_A_ROUND = 2;

    private FillLoop() {}

    /**
     * Runs at once all the rounds that can neither fault nor poll, and then the step after them. The store has
     * just been run, and the step after it counted and checked. Gives the instruction that comes next.
     */
    static Instruction run(Instruction step, Grid grid, int[] n, int base, WorkBudget budget) {
        Instruction store = step.target;
        int counter = n[base + step.a];
        int limit = step.op == Op.STEP_K ? step.k : n[base + step.c];
        int column = n[base + store.b] + store.columnOffset;
        int row = store.op == Op.SET_ITEM ? 0 : n[base + store.c] + store.rowOffset;
        int affordable = Math.min(budget.work - 1, budget.steps / STEPS_A_ROUND);
        int rounds = fill(
                grid,
                column,
                row,
                store.b == step.a,
                FastPath.stored(store, n, base),
                Math.min(affordable, roundsLeft(counter, limit, step.b)));
        budget.steps -= rounds * STEPS_A_ROUND;
        budget.work -= rounds + 1;
        n[base + step.a] = (counter + rounds + 1) << step.b >> step.b;
        return n[base + step.a] < limit ? store : step.next;
    }

    /** After the round that has this counter, and before a 16-bit one would wrap. */
    public static int roundsLeft(int counter, int limit, int unusedBits) {
        long last = Math.min(limit - 1L, Integer.MAX_VALUE >> unusedBits);
        return (int) Math.max(0, Math.min(last - counter, Integer.MAX_VALUE));
    }

    /** Stores in up to so many cells after this one, as far as the grid's edge. Gives how many that was. */
    public static int fill(Grid grid, int column, int row, boolean across, int number, int most) {
        int count = Math.min(most, (across ? grid.columns - column : grid.rows - row) - 1);
        int stride = across ? grid.rows : 1;
        grid.fill(column * grid.rows + row + stride, stride, count, number);
        return count;
    }
}
