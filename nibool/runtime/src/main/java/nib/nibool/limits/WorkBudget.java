package nib.nibool.limits;

import java.util.function.BooleanSupplier;
import nib.nibool.Edition;

/**
 * What one tick may still do. It is counted and never timed, so that a fault replays like anything else.
 *
 * <p>There are two limits. <em>Work</em> counts loop rounds, jumps and calls, and what built-ins charge. <em>Steps</em>
 * count every instruction that runs, and so bound the time of a loop whatever its length. Running an instruction only
 * subtracts its steps; they are checked wherever work is counted, and at the start of an object's turn.
 */
public final class WorkBudget {
    private static final int WORK_IN_A_TICK = 100_000_000;
    private static final int PLACINGS_IN_A_TICK = 1_000_000;
    private static final int STEPS_IN_A_TICK = 1_000_000_000;
    /** About a millisecond's worth in the interpreter. */
    private static final int STEPS_BETWEEN_POLLS = 500_000;
    /** What each unit of a built-in's work adds, so that a mixed loop does not get the time of both limits. */
    public static final int STEPS_PER_CHARGED_WORK = 8;
    /** Clearing this much memory takes about as long as a round of a loop. */
    private static final int BYTES_CLEARED_PER_WORK = 32;
    /** A read in a large array that is further than this from the last one probably misses the cache. */
    private static final int NEAR_CELLS = 16_384;

    private static final int STEPS_FOR_A_CACHE_MISS = 40;

    public int work;
    /** The steps left until the host is next polled. Once it is negative, {@link #check} has something to do. */
    public int steps;

    /** The first edition limits only work. */
    private final boolean limitsSteps;

    private int stepsBetweenPolls = STEPS_BETWEEN_POLLS;
    private int laterSteps;
    private int charged;
    private int placings;
    private int lastCell;
    private BooleanSupplier abandonWanted = () -> false;
    private boolean abandoned;

    public WorkBudget(Edition edition) {
        limitsSteps = edition != Edition.FIRST;
    }

    public void reset() {
        work = WORK_IN_A_TICK;
        steps = stepsBetweenPolls;
        laterSteps = STEPS_IN_A_TICK - steps;
        placings = PLACINGS_IN_A_TICK;
        lastCell = 0;
        charged = 0;
    }

    public void abandonWhen(BooleanSupplier wanted) {
        abandonWanted = wanted;
    }

    /** Polls the host, and from now on does so at this interval. The limits stay as they are. */
    public void pollEvery(int interval) {
        if (interval != stepsBetweenPolls) {
            stepsBetweenPolls = interval;
            poll();
        }
    }

    /** Does so now, and begins a new interval. */
    public void poll() {
        poll(stepsLeft());
    }

    /** Those of the scripts' own instructions, without what was charged for built-ins, texts and arrays. */
    public int ownSteps() {
        return STEPS_IN_A_TICK - stepsLeft() - charged * STEPS_PER_CHARGED_WORK;
    }

    /** Until the limit. */
    public int stepsLeft() {
        return laterSteps + steps;
    }

    public boolean isAbandoned() {
        return abandoned;
    }

    /** To be thrown. */
    public TickAbandoned abandon() {
        abandoned = true;
        return new TickAbandoned();
    }

    /** Faults unless there is room for one more round, jump or call. */
    public void checkForOneMore() {
        if (work == 0) {
            throw outOfWork();
        }
        check();
    }

    /** Counts a jump or a call. */
    public void countOne() {
        checkForOneMore();
        work--;
    }

    public void countPlacing() {
        if (--placings < 0) {
            throw new PendingFault(
                    "more than 1,000,000 objects placed in one tick; does something place itself without a 'wait'?");
        }
    }

    /** Counts work that is done outside the script's own instructions. */
    public void charge(long amount) {
        if (amount > work) {
            throw outOfWork();
        }
        work -= (int) amount;
        charged += (int) amount;
        steps -= (int) amount * STEPS_PER_CHARGED_WORK;
        check();
    }

    /** If this uses up the work, the fault is left to the next round, jump or call. */
    public void chargeUpTo(long amount) {
        charge(Math.min(amount, work));
    }

    public void chargeForClearing(long bytes) {
        charge(workToClear(bytes));
    }

    public static long workToClear(long bytes) {
        return bytes / BYTES_CLEARED_PER_WORK;
    }

    /** The extra steps for reading this cell of a large array. */
    public int stepsToReach(int cell) {
        boolean far = Math.abs(cell - lastCell) > NEAR_CELLS;
        lastCell = cell;
        return far ? STEPS_FOR_A_CACHE_MISS : 0;
    }

    /** Faults if the tick is past its limit on steps, and polls the host if that is due. */
    public void check() {
        if (steps < 0) {
            refill();
        }
    }

    private void refill() {
        int left = limitsSteps || stepsLeft() >= 0 ? stepsLeft() : STEPS_IN_A_TICK;
        if (left < 0) {
            throw new PendingFault(
                    "more than 1,000 million steps (100 million short loop rounds) in one tick; does a loop lack a 'wait'?");
        }
        poll(left);
    }

    private void poll(int left) {
        if (abandonWanted.getAsBoolean()) {
            throw abandon();
        }
        steps = Math.min(left, stepsBetweenPolls);
        laterSteps = left - steps;
    }

    private static PendingFault outOfWork() {
        return new PendingFault(
                "more than 100 million loop rounds, jumps and calls in one tick; does a loop lack a 'wait'?");
    }
}
