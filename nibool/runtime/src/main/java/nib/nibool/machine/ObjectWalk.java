package nib.nibool.machine;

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

    /** Whether a walk with these halves of its last serial gets as far as the candidate. */
    public static boolean reaches(@Nullable Obj candidate, int high, int low) {
        return candidate != null && candidate.serial <= ((long) high << 32 | Integer.toUnsignedLong(low));
    }
}
