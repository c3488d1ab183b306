package nib.vga;

import static nib.vga.chip.VideoMemory.PLANES;
import static nib.vga.chip.VideoMemory.plane;

import nib.vga.chip.Chips;

/**
 * Turns one scan line's worth of memory into DAC indices, a dot at a time, in any configuration. This is the definition that
 * {@link FastSerializer} must match.
 */
class Serializer {
    static final int DOTS_PER_FETCH = 8;

    final Chips chips;

    Serializer(Chips chips) {
        this.chips = chips;
    }

    /** Comes before the lines that are scanned under one state of the registers. */
    void readRegisters() {}

    /** Puts {@code width} indices at {@code at}, for a line that begins {@code panning} dots into {@code counter}. */
    void scan(int counter, int rowScan, int panning, Frame frame, int at, int width) {
        byte[] out = frame.indices();
        for (int x = 0; x < width; x++) {
            int pixel = chips.attributes.eightBitColor()
                    ? (dot(counter, rowScan, panning + 2 * x) << 4) | dot(counter, rowScan, panning + 2 * x + 1)
                    : dot(counter, rowScan, panning + x);
            out[at + x] = dacIndex(pixel);
        }
    }

    /** Fills so many of the frame's lines from {@code at} on, each from {@code pitch} counts after the last. */
    void scanRows(int counter, int pitch, int rows, int panning, Frame frame, int at) {
        for (int row = 0; row < rows; row++) {
            scan(counter + row * pitch, 0, panning, frame, at + row * frame.width(), frame.width());
        }
    }

    final byte dacIndex(int pixel) {
        return (byte) (chips.attributes.dacIndex(pixel) & chips.dac.pelMask);
    }

    final int address(int counter, int rowScan, int character) {
        return chips.crtc.address(counter + character / chips.crtc.charactersPerCount(), rowScan) & chips.addressMask();
    }

    /** Each character fetches 32 bits, which the shift registers hand out as eight dots of four. */
    private int dot(int counter, int rowScan, int x) {
        int data = chips.memory.load(address(counter, rowScan, x / DOTS_PER_FETCH));
        int n = x % DOTS_PER_FETCH;
        if (chips.graphics.shift256()) {
            return (plane(data, n / 2) >> (n % 2 == 0 ? 4 : 0)) & 0xF;
        }
        if (chips.graphics.interleavedShift()) {
            int shift = 6 - 2 * (n % 4);
            return ((plane(data, n / 4) >> shift) & 3) | (((plane(data, n / 4 + 2) >> shift) & 3) << 2);
        }
        int dot = 0;
        for (int p = 0; p < PLANES; p++) {
            dot |= ((plane(data, p) >> (7 - n)) & 1) << p;
        }
        return dot;
    }
}
