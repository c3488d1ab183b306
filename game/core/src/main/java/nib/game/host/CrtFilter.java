package nib.game.host;

import java.util.function.IntUnaryOperator;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;

/**
 * Draws a frame as a VGA monitor's tube would, at the size at which it is shown. Scan lines and the mask repeat after a
 * whole number of pixels, and so can make no moiré with the display's own. The lines are as near to the card's 400 or 480
 * as that allows.
 */
final class CrtFilter {
    private static final double GAP_LIGHT = 0.36;

    /** For a picture whose rows are under 1.5 pixels high, where deep gaps would hide whole rows. */
    private static final double SHALLOW_GAP_LIGHT = 0.7;

    /** Places between two of the frame's pixels count in these steps. */
    private static final int STEPS = 256;

    private final IntUnaryOperator format;
    private final Glow glow = new Glow();
    private @Nullable Phosphor phosphor;
    private int[] source = {};
    private int[] columns = {};

    // Two neighbouring rows of the frame at the full width, and a blend of them.
    private int[] upper = {};
    private int[] lower = {};
    private int[] blended = {};

    CrtFilter(IntUnaryOperator format) {
        this.format = format;
    }

    void draw(Frame frame, int[] out, int width, int height) {
        prepare(frame, width);
        Phosphor tube = phosphorFor(frame, height);
        int upperRow = -2;
        for (int y = 0; y < height; y++) {
            int place = place(y, frame.height(), height);
            int row = place / STEPS;
            if (row != upperRow) {
                stepDown(frame, row, row == upperRow + 1);
                upperRow = row;
            }
            int twin = !tube.isGap(y) && y % tube.pitch > 0 ? y - 1 : y - tube.pitch;
            if (twin >= 0 && place(twin, frame.height(), height) == place) {
                System.arraycopy(out, twin * width, out, y * width, width);
            } else {
                tube.shine(rowAt(place % STEPS), y, out);
            }
        }
    }

    private void prepare(Frame frame, int width) {
        if (source.length != frame.width() * frame.height()) {
            source = new int[frame.width() * frame.height()];
        }
        frame.toRgb(source);
        glow.apply(source, frame.width());
        if (columns.length != width) {
            columns = new int[width];
            upper = new int[width];
            lower = new int[width];
            blended = new int[width];
        }
        for (int x = 0; x < width; x++) {
            columns[x] = place(x, frame.width(), width);
        }
    }

    private Phosphor phosphorFor(Frame frame, int height) {
        int rows = Viewport.rows(frame.width());
        int scanLines = rows == 200 ? 2 * rows : rows;
        int pitch = Math.max(2, (height + scanLines / 2) / scanLines);
        double gapLight = 2 * height < 3 * rows ? SHALLOW_GAP_LIGHT : GAP_LIGHT;
        if (phosphor == null || phosphor.pitch != pitch || phosphor.gapLight != gapLight) {
            phosphor = new Phosphor(pitch, gapLight, format);
        }
        return phosphor;
    }

    /** Where a shown pixel lies among the frame's. One that covers two of them lies between, by how much it has of each. */
    private static int place(int shown, int frameSide, int shownSide) {
        int first = shown * frameSide / shownSide;
        int beyond = (shown + 1) * frameSide - (first + 1) * shownSide;
        return first * STEPS + Math.max(0, beyond) * (STEPS - 1) / frameSide;
    }

    private void stepDown(Frame frame, int row, boolean byOne) {
        int[] spare = upper;
        upper = lower;
        lower = spare;
        if (!byOne) {
            widen(row * frame.width(), upper);
        }
        widen(Math.min(row + 1, frame.height() - 1) * frame.width(), lower);
    }

    private void widen(int start, int[] row) {
        for (int x = 0; x < row.length; x++) {
            int at = start + (columns[x] >> 8);
            int part = columns[x] & (STEPS - 1);
            row[x] = part == 0 ? source[at] : blend(source[at], source[at + 1], part);
        }
    }

    private int[] rowAt(int part) {
        if (part == 0) {
            return upper;
        }
        for (int x = 0; x < blended.length; x++) {
            blended[x] = blend(upper[x], lower[x], part);
        }
        return blended;
    }

    private static int blend(int one, int other, int part) {
        int redAndBlue = (one & 0xFF00FF) * (STEPS - part) + (other & 0xFF00FF) * part + 0x800080;
        int green = (one & 0x00FF00) * (STEPS - part) + (other & 0x00FF00) * part + 0x008000;
        return ((redAndBlue & 0xFF00FF00) | (green & 0x00FF0000)) >>> 8;
    }
}
