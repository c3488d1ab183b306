package nib.game.draw;

import java.util.Arrays;
import nib.game.world.terrain.Terrain;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;

/** The objects that have a sprite, in the order of drawing: by z, then oldest first. */
final class DepthOrder {
    private final int[] starts = new int[257];
    private Obj[] objects = new Obj[64];
    private Obj[] buffer = new Obj[64];
    private int count;
    private int allFlags;

    int count() {
        return count;
    }

    Obj get(int index) {
        return objects[index];
    }

    /** The index of the first whose z is at least this, or the count. */
    int firstFrom(int z) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (objects[middle].z() < z) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The flags that any of them has. */
    int allFlags() {
        return allFlags;
    }

    void collect(Machine<?> machine) {
        count = 0;
        allFlags = 0;
        boolean sorted = true;
        int lastZ = Integer.MIN_VALUE;
        int allZ = 0;
        for (Obj object = machine.oldest(); object != null; object = object.younger()) {
            if ((object.sprite() & Obj.INDEX) != 0 || (object.flags() & Terrain.FLAG_TILE) != 0) {
                if (count == objects.length) {
                    objects = Arrays.copyOf(objects, 2 * count);
                    buffer = new Obj[2 * count];
                }
                objects[count++] = object;
                allFlags |= object.flags();
                sorted &= object.z() >= lastZ;
                lastZ = object.z();
                allZ |= lastZ;
            }
        }
        if (!sorted) {
            sortByByte(0);
            if (allZ >> 8 != 0) {
                sortByByte(8);
            }
        }
    }

    /** One pass of a radix sort, which keeps ties in order and, unlike the library's sorts, allocates nothing. */
    private void sortByByte(int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[digit(objects[i], shift) + 1]++;
        }
        for (int digit = 1; digit < starts.length; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (int i = 0; i < count; i++) {
            buffer[starts[digit(objects[i], shift)]++] = objects[i];
        }
        Obj[] previous = objects;
        objects = buffer;
        buffer = previous;
    }

    private static int digit(Obj object, int shift) {
        return ((object.z() - Short.MIN_VALUE) >> shift) & 0xFF;
    }
}
