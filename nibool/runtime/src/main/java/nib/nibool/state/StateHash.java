package nib.nibool.state;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import nib.nibool.image.ValueType;
import nib.nibool.machine.Grid;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import org.jspecify.annotations.Nullable;

/**
 * The CRC-32 of a run's state, to which each subsystem adds its own. Demos hold the result, so {@code docs/demos.md} lists
 * every byte, and a change to what is added needs a new version of the format.
 */
public final class StateHash {
    /** A longer array is hashed a slice in each tick, which keeps the largest games playable while they record. */
    static final int SLICE = 1 << 18;

    private static final int BATCH = 1024;
    private static final int BUILT_IN_SLOTS = Obj.TAG + 1;

    private final CRC32 crc = new CRC32();
    private final ByteBuffer bytes = ByteBuffer.allocate(BATCH * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final IntBuffer bytesAsInts = bytes.asIntBuffer();
    /** Numbers wait here, since they go into the CRC far quicker together. */
    private final int[] numbers = new int[BATCH];

    private int waiting;

    private Roster roster = new Roster();
    private int tick;
    private boolean hasPointers;

    /** Starts afresh, for this machine as it stands. */
    public void begin(Machine<?> machine) {
        restart();
        tick = machine.tick();
        roster.update(machine);
    }

    /** Starts afresh, for the same machine as another hash. */
    void beginBeside(StateHash other) {
        restart();
        tick = other.tick;
        roster = other.roster;
    }

    private void restart() {
        crc.reset();
        hasPointers = false;
        waiting = 0;
    }

    /** Whether a living object has been added, so that any death may change the value. */
    boolean hasPointers() {
        return hasPointers;
    }

    public int value() {
        drain();
        return (int) crc.getValue();
    }

    public void add(int number) {
        numbers[claim(1)] = number;
    }

    // Those that follow add several at once, which is quicker than one by one.

    public void add(int first, int second) {
        int at = claim(2);
        numbers[at] = first;
        numbers[at + 1] = second;
    }

    /** Adds a kind, and an object's variables from {@code x} to {@code tag}, with another value for its sprite. */
    void addBuiltIns(int kind, Obj object, int sprite) {
        int[] from = object.numbers();
        int[] to = numbers;
        int at = claim(1 + BUILT_IN_SLOTS);
        to[at++] = kind;
        for (int slot = 0; slot < BUILT_IN_SLOTS; slot++) {
            to[at + slot] = from[slot];
        }
        to[at + Obj.SPRITE] = sprite;
    }

    /** Adds the value in each of the slots from {@code first} on, up to a negative slot, and gives the index of that. */
    int addRun(int[] values, int[] slots, int first) {
        int[] to = numbers;
        int at = waiting;
        int i = first;
        for (int slot = slots[i]; slot >= 0; slot = slots[++i]) {
            if (at == to.length) {
                waiting = at;
                drain();
                at = 0;
            }
            to[at++] = values[slot];
        }
        waiting = at;
        return i;
    }

    /** Adds so many of the host's slots, from {@code first} on, of each living object in turn. */
    public void addSlots(Machine<?> machine, int first, int count) {
        int[] slots = roster.slots(machine, first, count);
        for (int done = 0, all = count * roster.size(); done < all; done += BATCH) {
            int length = Math.min(BATCH, all - done);
            System.arraycopy(slots, done, numbers, claim(length), length);
        }
    }

    /** Gives the place for so many numbers. */
    private int claim(int count) {
        if (waiting + count > BATCH) {
            drain();
        }
        waiting += count;
        return waiting - count;
    }

    public void add(boolean flag) {
        add(flag ? 1 : 0);
    }

    public void add(String text) {
        add(text.length());
        int paired = text.length() & ~1;
        for (int i = 0; i < paired; ) {
            int count = Math.min(BATCH, (paired - i) / 2);
            for (int at = claim(count), end = at + count; at < end; at++, i += 2) {
                numbers[at] = text.charAt(i) | text.charAt(i + 1) << Character.SIZE;
            }
        }
        if (paired < text.length()) {
            drain();
            crc.update(text.charAt(paired) & 0xFF);
            crc.update(text.charAt(paired) >> Byte.SIZE);
        }
    }

    /** By its place among the living, from 1, so that no serial number shows. None, or a dead one, is 0. */
    public void add(@Nullable Obj object) {
        Obj living = Obj.living(object);
        hasPointers |= living != null;
        add(living == null ? 0 : 1 + roster.placeOf(living));
    }

    public void add(byte[] block) {
        drain();
        crc.update(block, 0, block.length);
    }

    void addArray(Grid array, ValueType type) {
        int start = sliceStart(array);
        int end = Math.min(array.cells(), start + SLICE);
        if (!type.isNumber()) {
            addReferences(array, start, end);
            return;
        }
        drain();
        for (int cell = start; cell < end; cell += BATCH) {
            bytes.clear();
            array.putNumbers(cell, Math.min(BATCH, end - cell), bytes);
            crc.update(bytes.array(), 0, bytes.position());
        }
    }

    /** A board of pointers is mostly empty, so each run of empty cells goes in as one block of zeros. */
    private void addReferences(Grid array, int start, int end) {
        @Nullable Object[] cells = array.references();
        int cell = start;
        while (cell < end) {
            if (waiting == BATCH) {
                drain();
            }
            int limit = Math.min(end, cell + BATCH - waiting);
            int filled = cell;
            while (filled < limit && cells[filled] == null) {
                filled++;
            }
            Arrays.fill(numbers, waiting, waiting + filled - cell, 0);
            waiting += filled - cell;
            if (filled < limit) {
                addReference(cells[filled++]);
            }
            cell = filled;
        }
    }

    /** The empty text and {@code none} are both a 0. */
    void addReference(@Nullable Object held) {
        if (held instanceof String text) {
            add(text);
        } else {
            add(Obj.living(held));
        }
    }

    int sliceStart(Grid array) {
        int slices = (array.cells() - 1) / SLICE + 1;
        return tick % slices * SLICE;
    }

    private void drain() {
        bytesAsInts.clear();
        bytesAsInts.put(numbers, 0, waiting);
        crc.update(bytes.array(), 0, waiting * Integer.BYTES);
        waiting = 0;
    }
}
