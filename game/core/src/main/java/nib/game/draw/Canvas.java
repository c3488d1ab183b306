package nib.game.draw;

import java.nio.ByteBuffer;
import java.util.Arrays;
import nib.game.asset.Picture;

/** The picture in main memory, as a DOS game kept it before sending it to the card. All drawing keeps within its clip. */
public final class Canvas {
    /** Passed for no solid colour. */
    static final int OWN_COLORS = -1;

    /** Off-screen pixels on each side of a row, so that two words which straddle an edge need no clipping. */
    private static final int MARGIN = 16;

    private static final long EACH_BYTE = 0x0101010101010101L;

    public final byte[] pixels;

    /** From a pixel to the one below it. */
    public final int pitch;

    final int width;

    // On the screen. Right and bottom are just outside it.
    int clipLeft;
    int clipTop;
    int clipRight;
    int clipBottom;

    private final ByteBuffer words;

    Canvas(int width, int height) {
        this.width = width;
        pitch = width + 2 * MARGIN;
        pixels = new byte[pitch * height];
        words = ByteBuffer.wrap(pixels).order(Stamp.ORDER);
        clip(0, 0, width, height);
    }

    /** Where a pixel is in {@link #pixels}. x may be up to 16 outside the screen. */
    public int offset(int x, int y) {
        return y * pitch + MARGIN + x;
    }

    void clip(int left, int top, int right, int bottom) {
        clipLeft = left;
        clipTop = top;
        clipRight = right;
        clipBottom = bottom;
    }

    /** Draws every pixel, colour 0 too, by pairs of words. Of the clip's sides, only the screen's own may cross it. */
    void block(Stamp stamp, int x, int y) {
        int firstRow = Math.max(0, clipTop - y);
        int rows = Math.min(stamp.height, clipBottom - y) - firstRow;
        for (int word = Math.max(0, -x >> 4) * 2; word < stamp.wordsPerRow && x + 8 * word < width; word += 2) {
            copyColumnPair(stamp, stamp.offset(word, firstRow), offset(x + 8 * word, y + firstRow), rows);
        }
    }

    /** Draws all but the transparent pixels, in one colour or in their {@link #OWN_COLORS}. */
    void stamp(Stamp stamp, int x, int y, int solid) {
        int firstWord = Math.max(0, (clipLeft - x) >> 3);
        int endWord = Math.min(stamp.wordsPerRow, (clipRight - x + 7) >> 3);
        int firstRow = Math.max(0, clipTop - y);
        int endRow = Math.min(stamp.height, clipBottom - y);
        if (firstWord >= endWord || firstRow >= endRow) {
            return;
        }
        boolean cutAtLeft = clipLeft > 0 && x < clipLeft;
        boolean cutAtRight = clipRight < width && x + stamp.width > clipRight;
        if (cutAtLeft) {
            cutColumn(stamp, firstWord++, x, y, solid);
        }
        if (cutAtRight && firstWord < endWord) {
            cutColumn(stamp, --endWord, x, y, solid);
        }
        if (solid == OWN_COLORS && stamp.spans != null) {
            for (int row = firstRow; row < endRow; row++) {
                spanRow(stamp, stamp.spans, row, firstWord, endWord, offset(x, y + row));
            }
        } else if (solid == OWN_COLORS && stamp.isBlock && !cutAtLeft && !cutAtRight) {
            block(stamp, x, y);
        } else {
            for (int word = firstWord; word < endWord; word++) {
                int from = stamp.offset(word, firstRow);
                int to = offset(x + 8 * word, y + firstRow);
                if (solid == OWN_COLORS) {
                    maskWords(stamp, from, stamp.offset(0, 1), to, pitch, endRow - firstRow);
                } else {
                    inkColumn(stamp, from, to, endRow - firstRow, solid * EACH_BYTE);
                }
            }
        }
    }

    /** Draws one row of a stamp on line {@code y}. */
    void stampRow(Stamp stamp, int row, int x, int y) {
        int top = clipTop;
        int bottom = clipBottom;
        clip(clipLeft, Math.max(top, y), clipRight, Math.min(bottom, y + 1));
        stamp(stamp, x, y - row, OWN_COLORS);
        clip(clipLeft, top, clipRight, bottom);
    }

    // In these loops the fields are read first, since only a JIT knows that writing pixels cannot change them.

    private void copyColumnPair(Stamp stamp, int start, int top, int rows) {
        ByteBuffer target = words;
        ByteBuffer colors = stamp.colors;
        int down = pitch;
        int stampDown = stamp.offset(0, 1);
        for (int row = 0, from = start, to = top; row < rows; row++, from += stampDown, to += down) {
            target.putLong(to, colors.getLong(from));
            target.putLong(to + 8, colors.getLong(from + 8));
        }
    }

    private void maskWords(Stamp stamp, int start, int stampStep, int first, int step, int count) {
        ByteBuffer target = words;
        ByteBuffer holes = stamp.holes;
        ByteBuffer colors = stamp.colors;
        for (int i = 0, from = start, to = first; i < count; i++, from += stampStep, to += step) {
            target.putLong(to, (target.getLong(to) & holes.getLong(from)) | colors.getLong(from));
        }
    }

    private void inkColumn(Stamp stamp, int start, int top, int rows, long ink) {
        ByteBuffer target = words;
        ByteBuffer holes = stamp.holes;
        int down = pitch;
        int stampDown = stamp.offset(0, 1);
        for (int row = 0, from = start, to = top; row < rows; row++, from += stampDown, to += down) {
            target.putLong(to, ink ^ ((ink ^ target.getLong(to)) & holes.getLong(from)));
        }
    }

    /** A column of words that a side of the clip may run through. */
    private void cutColumn(Stamp stamp, int word, int x, int y, int solid) {
        int left = x + 8 * word;
        long inside = (-1L << (8 * Math.max(0, clipLeft - left))) & (-1L >>> (8 * Math.max(0, left + 8 - clipRight)));
        long ink = solid == OWN_COLORS ? 0 : solid * EACH_BYTE;
        ByteBuffer target = words;
        ByteBuffer holes = stamp.holes;
        ByteBuffer colors = stamp.colors;
        int down = pitch;
        int stampDown = stamp.offset(0, 1);
        int firstRow = Math.max(0, clipTop - y);
        int end = stamp.offset(word, Math.min(stamp.height, clipBottom - y));
        for (int from = stamp.offset(word, firstRow), to = offset(left, y + firstRow);
                from < end;
                from += stampDown, to += down) {
            long under = target.getLong(to);
            long over = solid == OWN_COLORS ? colors.getLong(from) : ink;
            target.putLong(to, under ^ ((under ^ over) & inside & ~holes.getLong(from)));
        }
    }

    /** {@code origin} is where the row's first word would go. */
    private void spanRow(Stamp stamp, Spans all, int row, int firstWord, int endWord, int origin) {
        int[] spans = all.spans;
        int start = stamp.offset(0, row);
        for (int at = all.rowStarts[row], end = all.rowStarts[row + 1]; at < end; at += Spans.SIZE) {
            int first = Math.max(firstWord, spans[at]);
            int count = Math.min(endWord, spans[at + 1]) - first;
            if (spans[at + 2] == 0) {
                maskWords(stamp, start + 8 * first, 8, origin + 8 * first, 8, count);
            } else if (count > 0) {
                System.arraycopy(stamp.pixels, start + 8 * first, pixels, origin + 8 * first, 8 * count);
            }
        }
    }

    /** It takes no notice of the clip. */
    void copyLine(int from, int to) {
        System.arraycopy(pixels, offset(0, from), pixels, offset(0, to), width);
    }

    void fill(int left, int top, int right, int below, int color) {
        int from = Math.max(clipLeft, left);
        int to = Math.min(clipRight, right);
        int firstRow = Math.max(clipTop, top);
        int endRow = Math.min(clipBottom, below);
        if (from >= to || firstRow >= endRow) {
            return;
        }
        if (to - from == width) {
            Arrays.fill(pixels, offset(0, firstRow), offset(width, endRow - 1), (byte) color);
            return;
        }
        for (int y = firstRow; y < endRow; y++) {
            Arrays.fill(pixels, offset(from, y), offset(to, y), (byte) color);
        }
    }

    /**
     * Repeats a wedge along the four edges of a rectangle, and fills the rest. Each of the wedge's rows makes one ring,
     * shorter than the last, which mitres the corners.
     */
    void window(Picture wedge, int left, int top, int right, int below) {
        int rings = Math.min(wedge.height(), (Math.min(right - left, below - top) + 1) / 2);
        for (int ring = 0; ring < rings; ring++) {
            verticalEdge(wedge, ring, top, below, left + ring);
            verticalEdge(wedge, ring, top, below, right - 1 - ring);
            horizontalEdge(wedge, ring, left, right, top + ring);
            horizontalEdge(wedge, ring, left, right, below - 1 - ring);
        }
        int inside = wedge.colorAt(0, wedge.height() - 1);
        if (inside != Picture.TRANSPARENT) {
            fill(left + rings, top + rings, right - rings, below - rings, inside);
        }
    }

    private void horizontalEdge(Picture wedge, int ring, int left, int right, int y) {
        if (y >= clipTop && y < clipBottom) {
            int from = Math.max(clipLeft, left + ring);
            repeatRow(wedge, ring, from - left, Math.min(clipRight, right - ring) - from, offset(from, y), 1);
        }
    }

    private void verticalEdge(Picture wedge, int ring, int top, int below, int x) {
        if (x >= clipLeft && x < clipRight) {
            int from = Math.max(clipTop, top + ring);
            repeatRow(wedge, ring, from - top, Math.min(clipBottom, below - ring) - from, offset(x, from), pitch);
        }
    }

    /** Draws {@code count} pixels, {@code step} apart, from a row that repeats for ever, less its first {@code skip}. */
    private void repeatRow(Picture wedge, int row, int skip, int count, int start, int step) {
        int period = wedge.width();
        if (step == 1 && count > 2 * period && isOpaque(wedge, row)) {
            repeatRow(wedge, row, skip, period, start, 1);
            for (int done = period; done < count; done *= 2) {
                System.arraycopy(pixels, start, pixels, start + done, Math.min(done, count - done));
            }
            return;
        }
        for (int first = 0; first < Math.min(period, count); first++) {
            int color = wedge.colorAt((skip + first) % period, row);
            if (color != Picture.TRANSPARENT) {
                for (int i = first; i < count; i += period) {
                    pixels[start + i * step] = (byte) color;
                }
            }
        }
    }

    private static boolean isOpaque(Picture wedge, int row) {
        for (int x = 0; x < wedge.width(); x++) {
            if (wedge.colorAt(x, row) == Picture.TRANSPARENT) {
                return false;
            }
        }
        return true;
    }
}
