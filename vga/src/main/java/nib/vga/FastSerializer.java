package nib.vga;

import static nib.vga.chip.VideoMemory.PLANES;

import java.nio.IntBuffer;
import nib.vga.chip.Chips;
import nib.vga.chip.GraphicsController;
import nib.vga.chip.VideoMemory;

/** Scans the usual 256-colour and 16-colour configurations a line at a time, and leaves the rest to the plain serializer. */
final class FastSerializer extends Serializer {
    /** The widest line, and one more character for panning to bring in. */
    private static final int MAX_CHARACTERS = 257;

    /** Within this many counts, the addresses of any mode rise by a constant stride. */
    private static final int LINEAR_RUN = 0x800;

    /** Spreads a plane's byte over eight dots: bit 7 - n of the index goes to bit 4n. */
    private static final int[] DOT_BITS = new int[256];

    static {
        for (int value = 0; value < DOT_BITS.length; value++) {
            for (int n = 0; n < DOTS_PER_FETCH; n++) {
                DOT_BITS[value] |= ((value >> (7 - n)) & 1) << (4 * n);
            }
        }
    }

    private final byte[] fetched = new byte[MAX_CHARACTERS * PLANES];
    private final IntBuffer fetchedInts = VideoMemory.intView(fetched);
    private final byte[] panned = new byte[MAX_CHARACTERS * DOTS_PER_FETCH];
    private final byte[] dacIndices = new byte[256];
    private boolean dacIndicesArePixels;
    private long dacIndicesVersion = -1;

    private boolean has256Colors;
    private boolean has16Colors;
    /** From the address of one character to that of the next, or 0 if several share one. */
    private int stride;

    FastSerializer(Chips chips) {
        super(chips);
    }

    @Override
    void readRegisters() {
        GraphicsController graphics = chips.graphics;
        boolean eightBit = chips.attributes.eightBitColor();
        has256Colors = eightBit && graphics.shift256();
        has16Colors = !eightBit && !graphics.shift256() && !graphics.interleavedShift();
        stride = chips.crtc.charactersPerCount() > 1 ? 0 : chips.crtc.addressesPerCount();
        refreshDacIndices();
    }

    @Override
    void scan(int counter, int rowScan, int panning, Frame frame, int at, int width) {
        if (has256Colors) {
            scanPixels(counter, rowScan, panning / 2, frame, at, width);
        } else if (has16Colors) {
            int characters = (width + panning + DOTS_PER_FETCH - 1) / DOTS_PER_FETCH;
            fetch(counter, rowScan, characters);
            mergePlanes(characters);
            System.arraycopy(panned, panning, frame.indices(), at, width);
        } else {
            super.scan(counter, rowScan, panning, frame, at, width);
        }
    }

    /** Rows that adjoin in memory, as those of mode 13h do, are one long line. */
    @Override
    void scanRows(int counter, int pitch, int rows, int panning, Frame frame, int at) {
        if (has256Colors && isDirect(panning / 2, frame.width()) && pitch * PLANES == frame.width()) {
            scanDirectly(counter, 0, panning / 2, frame, at, rows * frame.width());
        } else {
            super.scanRows(counter, pitch, rows, panning, frame, at);
        }
    }

    private void scanPixels(int counter, int rowScan, int skipped, Frame frame, int at, int width) {
        if (isDirect(skipped, width)) {
            scanDirectly(counter, rowScan, skipped, frame, at, width);
        } else {
            fetch(counter, rowScan, (skipped + width + PLANES - 1) / PLANES);
            copyPixels(skipped, frame.indices(), at, width);
        }
    }

    /** As games set the card up, pixels can go straight from memory to the frame. */
    private boolean isDirect(int skipped, int width) {
        return dacIndicesArePixels && (stride == 1 || (stride == 4 && skipped == 0 && width % PLANES == 0));
    }

    private void scanDirectly(int counter, int rowScan, int skipped, Frame frame, int at, int width) {
        for (int x = 0, run; x < width; x += run) {
            int count = counter + (skipped + x) / PLANES;
            int plane = (skipped + x) % PLANES;
            int address = linearAddress(count, rowScan);
            run = Math.min(width - x, (LINEAR_RUN - (count & (LINEAR_RUN - 1))) * PLANES - plane);
            if (stride == 1) {
                System.arraycopy(chips.memory.bytes, address * PLANES + plane, frame.indices(), at + x, run);
            } else {
                chips.memory.gather(address, frame.indicesByFours(), (at + x) / PLANES, run / PLANES);
            }
        }
    }

    private boolean isLinear(int counter, int characters) {
        return (stride == 1 || stride == 4) && (counter & (LINEAR_RUN - 1)) + characters <= LINEAR_RUN;
    }

    private int linearAddress(int counter, int rowScan) {
        return chips.crtc.address(counter, rowScan) & chips.addressMask();
    }

    private void refreshDacIndices() {
        long version = (chips.attributes.colorChanges() << 8) | chips.dac.pelMask;
        if (version != dacIndicesVersion) {
            dacIndicesVersion = version;
            dacIndicesArePixels = true;
            for (int pixel = 0; pixel < dacIndices.length; pixel++) {
                dacIndices[pixel] = dacIndex(pixel);
                dacIndicesArePixels &= dacIndices[pixel] == (byte) pixel;
            }
        }
    }

    private void fetch(int counter, int rowScan, int characters) {
        if (!isLinear(counter, characters)) {
            for (int i = 0; i < characters; i++) {
                fetchedInts.put(i, chips.memory.load(address(counter, rowScan, i)));
            }
        } else if (stride == 1) {
            System.arraycopy(
                    chips.memory.bytes, linearAddress(counter, rowScan) * PLANES, fetched, 0, characters * PLANES);
        } else {
            chips.memory.gather(linearAddress(counter, rowScan), fetchedInts, 0, characters);
        }
    }

    private void copyPixels(int skipped, byte[] out, int at, int width) {
        if (dacIndicesArePixels) {
            System.arraycopy(fetched, skipped, out, at, width);
            return;
        }
        for (int x = 0; x < width; x++) {
            out[at + x] = dacIndices[fetched[skipped + x] & 0xFF];
        }
    }

    private void mergePlanes(int characters) {
        for (int i = 0; i < characters; i++) {
            int dots = 0;
            for (int p = 0; p < PLANES; p++) {
                dots |= DOT_BITS[fetched[i * PLANES + p] & 0xFF] << p;
            }
            for (int n = 0; n < DOTS_PER_FETCH; n++) {
                panned[i * DOTS_PER_FETCH + n] = dacIndices[(dots >> (4 * n)) & 0xF];
            }
        }
    }
}
