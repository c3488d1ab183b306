package nib.nibool.state;

import java.util.Arrays;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import org.jspecify.annotations.Nullable;

/** The living objects' serials and host slots, oldest first. They seldom change, and are gathered again only when they do. */
final class Roster {
    /** The same few slots of every object. */
    private static final class Slots {
        int[] values = {};

        // How things stood when the values were gathered.
        @Nullable
        Object stamp;

        long stores;
    }

    private @Nullable Object stamp;
    private long[] serials = new long[64];
    private int size;

    /** By the first slot of each. */
    private @Nullable Slots[] gathered = new Slots[0];

    void update(Machine<?> machine) {
        if (stamp == machine.rosterStamp()) {
            return;
        }
        stamp = machine.rosterStamp();
        size = 0;
        for (Obj object = machine.oldest(); object != null; object = object.younger()) {
            if (size == serials.length) {
                serials = Arrays.copyOf(serials, 2 * size);
            }
            serials[size++] = object.serial();
        }
    }

    int size() {
        return size;
    }

    /** From 0. */
    int placeOf(Obj living) {
        return Arrays.binarySearch(serials, 0, size, living.serial());
    }

    /** A first slot must always come with the same count. The array may be longer than it need be. */
    int[] slots(Machine<?> machine, int first, int count) {
        if (first >= gathered.length) {
            gathered = Arrays.copyOf(gathered, first + 1);
        }
        Slots slots = gathered[first];
        if (slots == null) {
            slots = new Slots();
            gathered[first] = slots;
        }
        long stores = 0;
        for (int slot = first; slot < first + count; slot++) {
            stores += machine.slotStores(slot);
        }
        if (slots.stamp != stamp || slots.stores != stores) {
            slots.stores = stores;
            slots.stamp = stamp;
            if (slots.values.length < count * size) {
                slots.values = new int[count * serials.length];
            }
            int at = 0;
            for (Obj object = machine.oldest(); object != null; object = object.younger()) {
                for (int slot = first; slot < first + count; slot++) {
                    slots.values[at++] = object.slot(slot);
                }
            }
        }
        return slots.values;
    }
}
