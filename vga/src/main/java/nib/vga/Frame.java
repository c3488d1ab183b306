package nib.vga;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import nib.vga.chip.Dac;
import nib.vga.chip.VideoMemory;

/**
 * One picture as the monitor received it, without the border. It has one pixel per addressable pixel, except that it
 * has one row per scan line if the scan lines of a pixel row differ. Colours are 0xRRGGBB.
 */
public final class Frame {
    private final int[] palette = new int[Dac.ENTRIES];
    private int width;
    private int height;
    private boolean indexed = true;

    /** Lines one after another. A line that is known to repeat the one above is not stored again. */
    private byte[] indices = {};

    private IntBuffer indicesByFours = VideoMemory.intView(indices);
    /** The same lines in colour, filled only if one palette does not describe the whole frame. */
    private int[] colors = {};

    /** How many pixels of those arrays are in use. */
    private int stored;

    /** Where each row begins in those arrays. */
    private int[] rowStarts = {};

    /** An empty frame, to copy others into. */
    public Frame() {}

    /** A picture that no card made, for a host to show among the card's own. It takes over {@code rgb}. */
    public static Frame of(int width, int[] rgb) {
        Frame frame = new Frame();
        frame.width = width;
        frame.indexed = false;
        frame.colors = rgb;
        frame.reserveLines(rgb.length / width);
        while (frame.stored < rgb.length) {
            frame.addLine();
        }
        return frame;
    }

    /** Allocates only if this frame has never held one as large. */
    public void copyFrom(Frame other) {
        width = other.width;
        height = other.height;
        indexed = other.indexed;
        stored = other.stored;
        reserve(stored, height);
        System.arraycopy(other.palette, 0, palette, 0, palette.length);
        System.arraycopy(other.rowStarts, 0, rowStarts, 0, height);
        System.arraycopy(other.indices, 0, indices, 0, stored);
        if (!indexed) {
            System.arraycopy(other.colors, 0, colors, 0, stored);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Whether each pixel is {@code color(index(x, y))}: the DAC did not change in mid-frame and nothing was blanked. */
    public boolean isIndexed() {
        return indexed;
    }

    /** The DAC entry that a pixel showed, or 0 where it was blanked. */
    public int index(int x, int y) {
        return indices[at(x, y)] & 0xFF;
    }

    /** The same for a whole row, into {@code out} from {@code to} on. */
    public void copyIndices(int y, byte[] out, int to) {
        System.arraycopy(indices, at(0, y), out, to, width);
    }

    /** A DAC entry as it stood at the first line. */
    public int color(int dacIndex) {
        return palette[dacIndex];
    }

    public int rgb(int x, int y) {
        return colorAt(at(x, y));
    }

    /** Fills the first {@code width * height} elements of {@code out}, row by row. */
    public void toRgb(int[] out) {
        if (indexed && rowsAreInOneRun()) {
            lookUpAll(palette, out, stored);
            return;
        }
        for (int y = 0; y < height; y++) {
            if (indexed) {
                lookUp(rowStarts[y], palette, out, y * width, width);
            } else {
                System.arraycopy(colors, rowStarts[y], out, y * width, width);
            }
        }
    }

    private boolean rowsAreInOneRun() {
        for (int y = 0; y < height; y++) {
            if (rowStarts[y] != y * width) {
                return false;
            }
        }
        return stored == height * width;
    }

    /** With one index for both arrays, and a table that a byte cannot overrun, the loop needs no checks. */
    private void lookUpAll(int[] table, int[] out, int count) {
        byte[] source = indices;
        int mask = table.length - 1;
        for (int i = 0; i < count; i++) {
            out[i] = table[source[i] & mask];
        }
    }

    private int at(int x, int y) {
        return rowStarts[Objects.checkIndex(y, height)] + Objects.checkIndex(x, width);
    }

    private int colorAt(int at) {
        return indexed ? palette[indices[at] & 0xFF] : colors[at];
    }

    private void lookUp(int from, int[] table, int[] out, int to, int count) {
        byte[] source = indices;
        for (int i = 0; i < count; i++) {
            out[to + i] = table[source[from + i] & 0xFF];
        }
    }

    // The rest is how the beam builds a frame. Until mergeScanLines, a row is a scan line.

    void begin(int width, int[] dacColors) {
        this.width = width;
        height = 0;
        stored = 0;
        indexed = true;
        System.arraycopy(dacColors, 0, palette, 0, palette.length);
    }

    /** Makes room for so many more, which {@link #addLine} and {@link #repeatLine} need. */
    void reserveLines(int count) {
        reserve(stored + count * width, height + count);
    }

    /** Adds a line, and says where in {@link #indices} it goes. {@link #colorLine} must follow. */
    int addLine() {
        rowStarts[height++] = stored;
        stored += width;
        return stored - width;
    }

    /** The same for rows of several lines each, in an indexed frame whose colours they keep. */
    int addRows(int rows, int linesPerRow) {
        int[] starts = rowStarts;
        for (int line = 0; line < linesPerRow; line++) {
            for (int row = 0, at = height + line; row < rows; row++, at += linesPerRow) {
                starts[at] = stored + row * width;
            }
        }
        height += rows * linesPerRow;
        stored += rows * width;
        return stored - rows * width;
    }

    byte[] indices() {
        return indices;
    }

    IntBuffer indicesByFours() {
        return indicesByFours;
    }

    /** Records the colours of the line just added. Pixels from {@code unblanked} on are blanked. */
    void colorLine(int[] dacColors, boolean dacChanged, int unblanked) {
        int start = stored - width;
        if (indexed && (dacChanged || unblanked < width)) {
            indexed = false;
            reserve(stored, height);
            lookUp(0, palette, colors, 0, start);
        }
        if (!indexed) {
            lookUp(start, dacColors, colors, start, unblanked);
            Arrays.fill(indices, start + unblanked, stored, (byte) 0);
            Arrays.fill(colors, start + unblanked, stored, 0);
        }
    }

    void repeatLine() {
        rowStarts[height++] = stored - width;
    }

    /** Keeps one scan line of each pixel row, if that loses nothing. */
    void mergeScanLines(int linesPerRow) {
        if (height % linesPerRow != 0) {
            return;
        }
        for (int top = 0; top < height; top += linesPerRow) {
            for (int line = top + 1; line < top + linesPerRow; line++) {
                if (!looksTheSame(rowStarts[line - 1], rowStarts[line])) {
                    return;
                }
            }
        }
        height /= linesPerRow;
        for (int y = 0; y < height; y++) {
            rowStarts[y] = rowStarts[y * linesPerRow];
        }
    }

    private boolean looksTheSame(int one, int other) {
        if (one == other || (indexed && Arrays.equals(indices, one, one + width, indices, other, other + width))) {
            return true;
        }
        for (int x = 0; x < width; x++) {
            if (colorAt(one + x) != colorAt(other + x)) {
                return false;
            }
        }
        return true;
    }

    private void reserve(int pixels, int rows) {
        if (indices.length < pixels) {
            indices = Arrays.copyOf(indices, Math.max(pixels, 2 * indices.length));
            indicesByFours = VideoMemory.intView(indices);
        }
        if (!indexed && colors.length < indices.length) {
            colors = Arrays.copyOf(colors, indices.length);
        }
        if (rowStarts.length < rows) {
            rowStarts = Arrays.copyOf(rowStarts, Math.max(rows, 2 * rowStarts.length));
        }
    }
}
