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

    /** As games set the card up, pixels go straight from memory to the frame. */
    private void scanPixels(int counter, int rowScan, int skipped, Frame frame, int at, int width) {
        int characters = (skipped + width + PLANES - 1) / PLANES;
        boolean direct = dacIndicesArePixels && isLinear(counter, characters);
        if (direct && stride == 1) {
            int first = linearAddress(counter, rowScan) * PLANES + skipped;
            System.arraycopy(chips.memory.bytes, first, frame.indices(), at, width);
        } else if (direct && skipped == 0 && width % PLANES == 0) {
            chips.memory.gather(linearAddress(counter, rowScan), frame.indicesByFours(), at / PLANES, characters);
        } else {
            fetch(counter, rowScan, characters);
            copyPixels(skipped, frame.indices(), at, width);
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
