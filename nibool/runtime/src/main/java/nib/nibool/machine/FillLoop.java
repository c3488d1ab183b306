package nib.nibool.machine;

import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import nib.nibool.limits.WorkBudget;

/**
 * Runs a loop that only stores one number along a row or a column: see {@link Instruction#FILLS}. It counts the same work
 * and steps as going round would, so a back end may treat it as any other loop.
 */
final class FillLoop {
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
        if (counter < limit) {
            boolean across = store.b == step.a;
            int stepsARound = step.steps + store.steps;
            int cellsLeft = (across ? grid.columns - column : grid.rows - row) - 1;
            int affordable = Math.min(budget.work - 1, budget.steps / stepsARound);
            int lastCounted = Math.min(limit - 1, Integer.MAX_VALUE >> step.b);
            int rounds = (int) Math.min(Math.min(cellsLeft, affordable), (long) lastCounted - counter);

            int stride = across ? grid.rows : 1;
            grid.fill(column * grid.rows + row + stride, stride, rounds, FastPath.stored(store, n, base));
            counter += rounds;
            budget.work -= rounds;
            budget.steps -= rounds * stepsARound;
        }
        budget.work--;
        n[base + step.a] = (counter + 1) << step.b >> step.b;
        return n[base + step.a] < limit ? store : step.next;
    }
}
