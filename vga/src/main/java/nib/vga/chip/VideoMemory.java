package nib.vga.chip;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** Four planes side by side. An address holds one byte of each, handled as an int with plane 0 lowest. */
public final class VideoMemory {
    public static final int PLANES = 4;
    public static final int ALL_PLANES = 0xF;

    /** Plane p of address a is at {@code 4 * a + p}: the order in which 256-colour pixels are shown. */
    public final byte[] bytes;

    private final IntBuffer ints;

    public VideoMemory(int kilobytes) {
        bytes = new byte[kilobytes * 1024];
        ints = intView(bytes);
    }

    int addresses() {
        return bytes.length / PLANES;
    }

    public int load(int address) {
        return ints.get(address);
    }

    /** Changes the planes whose bits are set in {@code planes}. */
    public void store(int address, int data, int planes) {
        int unchanged = spread(planes ^ ALL_PLANES);
        ints.put(address, unchanged == 0 ? data : (load(address) & unchanged) | (data & ~unchanged));
    }

    /** Loads so many addresses, each the fourth after the last, into an {@link #intView} from {@code to} on. */
    public void gather(int address, IntBuffer out, int to, int count) {
        IntBuffer memory = ints;
        for (int i = 0; i < count; i++) {
            out.put(to + i, memory.get(address + 4 * i));
        }
    }

    /** Stores so many ints of an {@link #intView}, from {@code from} on, at every fourth address, as chain-4 does. */
    public void scatter(int address, IntBuffer source, int from, int count) {
        IntBuffer memory = ints;
        for (int i = 0; i < count; i++) {
            memory.put(address + 4 * i, source.get(from + i));
        }
    }

    /** Turns one bit a plane into one byte a plane, 00 or FF. */
    public static int spread(int planes) {
        return ((planes * 0x204081) & 0x01010101) * 0xFF;
    }

    static int inEveryPlane(int value) {
        return value * 0x01010101;
    }

    public static int plane(int data, int plane) {
        return (data >> (8 * plane)) & 0xFF;
    }

    /** Reads and writes an array four bytes at a time, in the order of the planes. */
    public static IntBuffer intView(byte[] array) {
        return ByteBuffer.wrap(array).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    }
}
