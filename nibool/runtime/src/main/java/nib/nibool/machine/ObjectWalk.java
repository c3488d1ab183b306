package nib.nibool.machine;

import nib.nibool.image.Instruction;
import nib.nibool.image.Kind;
import nib.nibool.image.Op;
import nib.nibool.limits.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * The state of a loop or broadcast over the living objects. It lies in the registers from {@code walk} on, so that it
 * can wait and be copied. The first reference register holds the object that was visited last.
 */
public final class ObjectWalk {
    /** The high half of the last serial, with the low half after it. Objects placed after the start are not visited. */
    public static final int LAST_SERIAL = 0;

    public static final int WALKER_INTERRUPTIONS = 2;

    private ObjectWalk() {}

    static void start(int[] numbers, @Nullable Object[] references, int walk, long lastSerial, Obj walker) {
        references[walk] = null;
        numbers[walk + LAST_SERIAL] = (int) (lastSerial >> 32);
        numbers[walk + LAST_SERIAL + 1] = (int) lastSerial;
        numbers[walk + WALKER_INTERRUPTIONS] = walker.interruptions;
    }

    /** Whether the object that began the walk has died, or been stopped or redirected, since then. */
    static boolean wasInterrupted(int[] numbers, int walk, Obj walker) {
        return numbers[walk + WALKER_INTERRUPTIONS] != walker.interruptions;
    }

    /** Moves to the candidate, unless the walk ends before it. */
    static boolean visit(int[] numbers, @Nullable Object[] references, int walk, @Nullable Obj candidate) {
        if (!reaches(candidate, numbers[walk + LAST_SERIAL], numbers[walk + LAST_SERIAL + 1])) {
            return false;
        }
        references[walk] = candidate;
        return true;
    }

    /**
     * Most objects have no handler for a broadcast. If its receiver has none, this moves it on to the last of those that
     * follow and have none either, and counts the work and the steps that the rounds between would have taken.
     */
    static void skipUnhandled(
            Instruction broadcast, int[] numbers, @Nullable Object[] references, int base, WorkBudget budget) {
        boolean testsAnswer = broadcast.next.op == Op.IF_EQUAL_K;
        Instruction first = testsAnswer ? broadcast.next.target : broadcast.next;
        int steps = broadcast.steps + (testsAnswer ? broadcast.next.steps : 0) + first.steps;
        Instruction argument = first.next;
        for (; argument.op == Op.MOVE || argument.op == Op.MOVE_REFERENCE; argument = argument.next) {
            steps += argument.steps;
        }
        Obj receiver = Obj.living(references[base + broadcast.a]);
        // A round that copies a struct, or that has a debugger's trap, has to be run.
        if (first.op != Op.NEXT
                || argument.address != broadcast.address
                || receiver == null
                || receiver.kind.handler(broadcast.k) != null) {
            return;
        }
        int walk = base + first.a;
        boolean ofKind = first.k != Kind.ANY;
        long last = lastSerial(numbers[walk + LAST_SERIAL], numbers[walk + LAST_SERIAL + 1]);
        int most = Math.min(budget.work, budget.steps / steps);
        int message = broadcast.k;
        int rounds = 0;
        Obj next = receiver.next(ofKind);
        for (; rounds < most && next != null && next.serial <= last && !next.kind.mayHandle(message); rounds++) {
            receiver = next;
            next = next.next(ofKind);
        }
        budget.work -= rounds;
        budget.steps -= rounds * steps;
        references[walk] = receiver;
        references[base + broadcast.a] = receiver;
    }

    /** Whether a walk with these halves of its last serial gets as far as the candidate. */
    public static boolean reaches(@Nullable Obj candidate, int high, int low) {
        return candidate != null && candidate.serial <= lastSerial(high, low);
    }

    private static long lastSerial(int high, int low) {
        return (long) high << 32 | Integer.toUnsignedLong(low);
    }
}
