package nib.vga;

import static nib.vga.MemoryWindow.OUTSIDE;
import static nib.vga.chip.VideoMemory.ALL_PLANES;
import static nib.vga.chip.VideoMemory.PLANES;

import java.nio.IntBuffer;
import nib.vga.chip.Chips;
import nib.vga.chip.GraphicsController;
import nib.vga.chip.Sequencer;
import nib.vga.chip.VideoMemory;

/** Block reads and writes: fast in the configurations that games draw with, and a byte at a time in others. */
final class BlockTransfers {
    /** Within this many bytes, chain-4 addresses rise by a constant stride. */
    private static final int CHAIN4_PAGE = 0x4000;

    private final Chips chips;
    private final Sequencer sequencer;
    private final GraphicsController graphics;
    private final VideoMemory memory;
    private final MemoryWindow window;

    // Bytes are read as ints from a copy, since a view of the caller's array would be an allocation.
    private final byte[] staging = new byte[CHAIN4_PAGE];
    private final IntBuffer stagingInts = VideoMemory.intView(staging);

    // Rows come from the same array again and again, so one view of it serves.
    private byte[] viewed = staging;
    private IntBuffer viewedInts = stagingInts;

    // A tile is copied in runs of four bytes, too short to pay for reading the registers each time.
    private boolean decoded;
    private boolean writesLatches;
    private int planarStart;
    private int planarSize;
    private int planarBase;

    BlockTransfers(Chips chips, MemoryWindow window) {
        this.chips = chips;
        this.window = window;
        sequencer = chips.sequencer;
        graphics = chips.graphics;
        memory = chips.memory;
    }

    /** To be called after any write to a port. */
    void registersChanged() {
        decoded = false;
    }

    void write(int offset, byte[] source, int from, int step, int count) {
        int address = planarAddress(offset, count);
        if (address != OUTSIDE && graphics.writesCpuData()) {
            for (int planes = sequencer.mapMask(); planes != 0; planes &= planes - 1) {
                writePlane(address * PLANES + Integer.numberOfTrailingZeros(planes), source, from, step, count);
            }
        } else if (step == 1 && graphics.writesCpuData() && isChained(offset, count)) {
            writeChained(offset, source, from, count);
        } else {
            writeSingly(offset, source, from, step, count);
        }
    }

    /** Does nothing, and gives false, unless the rows are of whole addresses of a VGA in chain-4, as games send them. */
    boolean writeChainedRows(int offset, int pitch, byte[] source, int from, int sourcePitch, int count, int rows) {
        boolean aligned = (offset | pitch | from | sourcePitch | count) % PLANES == 0;
        if (!aligned
                || chips.general.packed
                || !areInOrder(pitch, count, rows)
                || !graphics.writesCpuData()
                || !isChained(offset, (rows - 1) * pitch + count)) {
            return false;
        }
        if (source != viewed) {
            viewed = source;
            viewedInts = VideoMemory.intView(source);
        }
        for (int row = 0, position = window.position(offset, 1); row < rows; row++, position += pitch) {
            if (position % CHAIN4_PAGE + count <= CHAIN4_PAGE) {
                memory.scatter(
                        window.address(position), viewedInts, (from + row * sourcePitch) / PLANES, count / PLANES);
            } else {
                writeChained(offset + row * pitch, source, from + row * sourcePitch, count);
            }
        }
        return true;
    }

    /** These two do nothing, and give false, unless the card is unchained and set up as games draw with it. */
    boolean writePlanarRows(
            int offset, int pitch, byte[] source, int from, int sourcePitch, int step, int count, int rows) {
        int address = planarRows(offset, pitch, count, rows);
        if (address == OUTSIDE || !graphics.writesCpuData()) {
            return false;
        }
        byte[] bytes = memory.bytes;
        for (int planes = sequencer.mapMask(); planes != 0; planes &= planes - 1) {
            int first = address * PLANES + Integer.numberOfTrailingZeros(planes);
            if (count >= rows) {
                for (int row = 0; row < rows; row++) {
                    writePlane(first + row * pitch * PLANES, source, from + row * sourcePitch, step, count);
                }
                continue;
            }
            // A narrow block goes by columns, so that the inner loop is the long one.
            for (int column = 0; column < count; column++) {
                int to = first + column * PLANES;
                for (int row = 0, at = from + column * step;
                        row < rows;
                        row++, at += sourcePitch, to += pitch * PLANES) {
                    bytes[to] = source[at];
                }
            }
        }
        return true;
    }

    boolean copyPlanarRows(int from, int sourcePitch, int to, int pitch, int count, int rows) {
        int source = planarRows(from, sourcePitch, count, rows);
        int target = planarRows(to, pitch, count, rows);
        int lastSource = source + (rows - 1) * sourcePitch + count - 1;
        boolean apart = lastSource < target || target + (rows - 1) * pitch + count <= source;
        if (source == OUTSIDE || target == OUTSIDE || !apart || !writesLatches || sequencer.mapMask() != ALL_PLANES) {
            return false;
        }
        byte[] bytes = memory.bytes;
        for (int row = 0; row < rows; row++) {
            System.arraycopy(
                    bytes,
                    (source + row * sourcePitch) * PLANES,
                    bytes,
                    (target + row * pitch) * PLANES,
                    count * PLANES);
        }
        graphics.latches = memory.load(lastSource);
        return true;
    }

    /** As {@link #planarAddress}, for rows that lie in order and do not overlap. */
    private int planarRows(int offset, int pitch, int count, int rows) {
        return areInOrder(pitch, count, rows) ? planarAddress(offset, (rows - 1) * pitch + count) : OUTSIDE;
    }

    private static boolean areInOrder(int pitch, int count, int rows) {
        return rows > 0 && count > 0 && pitch >= count;
    }

    private void writePlane(int at, byte[] source, int from, int step, int count) {
        byte[] bytes = memory.bytes;
        if (step == PLANES) {
            // With a stride that it knows, the JIT drops the bounds checks.
            for (int i = 0; i < count * PLANES; i += PLANES) {
                bytes[at + i] = source[from + i];
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            bytes[at + i * PLANES] = source[from + i * step];
        }
    }

    private void writeChained(int offset, byte[] source, int from, int count) {
        int done = Math.min(count, -offset & 3);
        writeSingly(offset, source, from, 1, done);
        while (count - done >= PLANES) {
            int position = window.position(offset + done, 1);
            int length = Math.min(count - done, CHAIN4_PAGE - position % CHAIN4_PAGE) & ~3;
            int address = window.address(position);
            if (chips.general.packed) {
                System.arraycopy(source, from + done, memory.bytes, address * PLANES, length);
            } else {
                System.arraycopy(source, from + done, staging, 0, length);
                memory.scatter(address, stagingInts, 0, length / PLANES);
            }
            done += length;
        }
        writeSingly(offset + done, source, from + done, 1, count - done);
    }

    private void writeSingly(int offset, byte[] source, int from, int step, int count) {
        for (int i = 0; i < count; i++) {
            window.write(offset + i, source[from + i * step]);
        }
    }

    void fill(int offset, int count, int value) {
        int data = graphics.dataFor(value & 0xFF);
        int planes = sequencer.mapMask();
        int address = planarAddress(offset, count);
        if (address != OUTSIDE) {
            for (int i = 0; i < count; i++) {
                memory.store(address + i, data, planes);
            }
            return;
        }
        boolean chained = isChained(offset, count);
        int done = 0;
        while (done < count) {
            if (chained && (offset + done) % PLANES == 0 && count - done >= PLANES) {
                memory.store(window.address(window.position(offset + done, 1)), data, planes);
                done += PLANES;
            } else {
                window.write(offset + done++, value);
            }
        }
    }

    void copy(int from, int to, int count) {
        int source = planarAddress(from, count);
        int target = planarAddress(to, count);
        if (source == OUTSIDE || target == OUTSIDE || !writesLatches) {
            for (int i = 0; i < count; i++) {
                window.write(to + i, window.read(from + i));
            }
            return;
        }
        int planes = sequencer.mapMask();
        // Copying upward into its own source repeats the first bytes, which arraycopy would not.
        if (planes == ALL_PLANES && count > 0 && (target <= source || target >= source + count)) {
            graphics.latches = memory.load(source + count - 1);
            System.arraycopy(memory.bytes, source * PLANES, memory.bytes, target * PLANES, count * PLANES);
            return;
        }
        int latches = graphics.latches;
        for (int i = 0; i < count; i++) {
            latches = memory.load(source + i);
            memory.store(target + i, latches, planes);
        }
        graphics.latches = latches;
    }

    /** A block's first address if the card is unchained and the whole block is in its window, or else OUTSIDE. */
    private int planarAddress(int offset, int count) {
        if (!decoded) {
            decodeRegisters();
        }
        return offset >= planarStart && offset - planarStart <= planarSize - count
                ? planarBase + offset - planarStart
                : OUTSIDE;
    }

    private void decodeRegisters() {
        boolean planar = !sequencer.chain4() && !sequencer.oddEven() && !graphics.chainOddEven();
        planarStart = graphics.windowStart();
        planarBase = planar ? window.position(planarStart, 1) : OUTSIDE;
        planarSize = planarBase == OUTSIDE ? 0 : Math.min(graphics.windowSize(), chips.addressMask() + 1 - planarBase);
        writesLatches = graphics.writesLatches();
        decoded = true;
    }

    /** Whether each aligned four bytes of a run fill one address. */
    private boolean isChained(int offset, int count) {
        return sequencer.chain4() && sequencer.mapMask() == ALL_PLANES && window.position(offset, count) != OUTSIDE;
    }
}
