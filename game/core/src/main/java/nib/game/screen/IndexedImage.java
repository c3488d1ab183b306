package nib.game.screen;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import nib.game.asset.Palette;
import nib.vga.Frame;

/**
 * Keeps an array of pixels in step with indexed frames of one size. Most of a frame is usually as the last one was, and
 * comparing indices is many times quicker than looking them up.
 */
public final class IndexedImage {
    /** How many pixels are compared at once, from a row's end. */
    private static final int BLOCK = 32;

    /** A set of DAC entries has a bit for each group of so many. */
    private static final int GROUP = Palette.SIZE / Integer.SIZE;

    private static final int EVERY_GROUP = -1;

    private final IntUnaryOperator format;
    private final int[] pixels;
    private final int[] palette = new int[Palette.SIZE];
    private final byte[][] rows;
    /** For each row, a set with all the entries that it shows. A colour that cycles leaves the other rows alone. */
    private final int[] entries;

    private final boolean[] changed;

    private byte[] spareRow;
    private boolean isStale = true;

    /** {@code format} turns 0xRRGGBB into a pixel. */
    public IndexedImage(IntUnaryOperator format, int[] pixels, int width, int height) {
        this.format = format;
        this.pixels = pixels;
        rows = new byte[height][width];
        entries = new int[rows.length];
        changed = new boolean[height];
        spareRow = new byte[width];
        Arrays.fill(entries, EVERY_GROUP);
    }

    /** To be called when something else has written the pixels. */
    public void forget() {
        isStale = true;
    }

    public void update(Frame frame) {
        int recolored = loadPalette(frame) | (isStale ? EVERY_GROUP : 0);
        isStale = false;
        for (int y = 0; y < rows.length; y++) {
            byte[] old = rows[y];
            byte[] row = spareRow;
            frame.copyIndices(y, row, 0);
            rows[y] = row;
            spareRow = old;
            boolean same = Arrays.equals(row, old);
            if (!same) {
                entries[y] = EVERY_GROUP;
            } else if (recolored != 0 && entries[y] == EVERY_GROUP) {
                entries[y] = entriesOf(row);
            }
            boolean whole = (entries[y] & recolored) != 0;
            changed[y] = whole || !same;
            if (whole) {
                lookUp(y, 0, row.length);
            } else if (!same) {
                lookUp(y, Arrays.mismatch(row, old), endOfChanges(row, old));
            }
        }
    }

    /** Whether the last update wrote any of a row. */
    public boolean hasChanged(int y) {
        return changed[y];
    }

    /** Gives the set of entries that changed. */
    private int loadPalette(Frame frame) {
        int set = 0;
        for (int index = 0; index < palette.length; index++) {
            int color = format.applyAsInt(frame.color(index));
            if (color != palette[index]) {
                palette[index] = color;
                set |= 1 << (index / GROUP);
            }
        }
        return set;
    }

    private static int entriesOf(byte[] row) {
        int set = 0;
        for (byte index : row) {
            set |= 1 << ((index & 0xFF) / GROUP);
        }
        return set;
    }

    private static int endOfChanges(byte[] row, byte[] old) {
        int end = row.length;
        while (end > BLOCK && Arrays.equals(row, end - BLOCK, end, old, end - BLOCK, end)) {
            end -= BLOCK;
        }
        return end;
    }

    private void lookUp(int y, int from, int to) {
        byte[] row = rows[y];
        int[] colors = palette;
        int[] out = pixels;
        int start = y * row.length;
        for (int x = from; x < to; x++) {
            out[start + x] = colors[row[x] & (colors.length - 1)];
        }
    }
}
