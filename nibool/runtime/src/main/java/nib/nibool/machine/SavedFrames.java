package nib.nibool.machine;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import nib.nibool.image.ValueType;
import nib.nibool.limits.Memory;
import org.jspecify.annotations.Nullable;

/** The registers of a script while it waits. The arrays are kept, and counted, from one wait to the next, so that waiting allocates nothing. */
final class SavedFrames {
    private static final int[] NO_NUMBERS = {};

    int[] numbers = NO_NUMBERS;

    @Nullable
    Object[] references = Obj.NO_REFERENCES;

    int base;
    int depth;
    private int size;
    /** What the references that it holds count for. */
    private long heldBytes;

    void save(Processor<?> from, int registers, Memory memory) {
        if (registers > numbers.length) {
            memory.take(bytesFor(registers) - bytesFor(numbers.length));
            numbers = new int[registers];
            references = new Object[registers];
        }
        size = registers;
        base = from.base;
        depth = from.depth;
        long held = 0;
        boolean holdsAggregates = false;
        for (int i = 0; i < registers; i++) {
            numbers[i] = from.numbers[i];
            Object reference = from.references[i];
            if (reference != null) {
                references[i] = reference;
                held += ValueType.REFERENCE_BYTES + Memory.ofText(reference);
                if (reference instanceof Aggregate aggregate) {
                    aggregate.share();
                    holdsAggregates = true;
                }
            }
        }
        if (holdsAggregates) {
            held += Aggregate.bytesHeld(references, registers, true);
        }
        memory.take(held);
        heldBytes = held;
    }

    /** The same for one frame with no references in it, unless the arrays would have to grow. */
    boolean saveNumbers(int[] from, int registers) {
        if (registers > numbers.length) {
            return false;
        }
        size = registers;
        for (int i = 0; i < registers; i++) {
            numbers[i] = from[i];
        }
        return true;
    }

    /** Hands the frames back, and forgets them. */
    void restore(Processor<?> to, Memory memory) {
        to.makeRoom(size);
        to.base = base;
        to.depth = depth;
        for (int i = 0; i < size; i++) {
            to.numbers[i] = numbers[i];
            if (to.references[i] != references[i]) {
                to.references[i] = references[i];
            }
        }
        clear(memory);
    }

    void clear(Memory memory) {
        if (heldBytes > 0) {
            Arrays.fill(references, 0, size, null);
            memory.adjust(-heldBytes);
            heldBytes = 0;
        }
        size = 0;
        base = 0;
        depth = 0;
    }

    long capacityBytes() {
        return bytesFor(numbers.length);
    }

    SavedFrames copy(UnaryOperator<@Nullable Object[]> copier) {
        SavedFrames copy = new SavedFrames();
        copy.numbers = numbers.clone();
        copy.references = copier.apply(references);
        copy.size = size;
        copy.base = base;
        copy.depth = depth;
        copy.heldBytes = heldBytes;
        return copy;
    }

    private static long bytesFor(int registers) {
        return 2L * Integer.BYTES * registers;
    }
}
