package nib.game.draw;

import java.nio.ByteBuffer;
import nib.game.world.camera.View;
import nib.game.world.pixel.Pixels;

/**
 * Draws the grid {@code pixels}. Its cells run down each column, and are read as words of eight, so that the empty
 * ones cost little.
 */
final class PixelPainter implements Drawable {
    private static final int WORD = Long.BYTES;
    private static final int WORDS_PER_COLUMN = View.HEIGHT / WORD;

    /** Changes are reported for this many columns together. */
    private static final int STRIP = 8;

    /** For each column, a bit for each word that is not empty. */
    private final int[] filled = new int[View.WIDTH];

    /** The same for each strip. */
    private final int[] strips = new int[View.WIDTH / STRIP];

    /** Where each row begins on the canvas. */
    private final int[] lines = new int[View.HEIGHT + 1];

    private Resolution resolution = Resolution.LOW;
    private byte[] cells = {};
    private ByteBuffer words = ByteBuffer.wrap(cells);

    /** Reads the grid, which must be in use. All that it shows now or showed before counts as changed. */
    @SuppressWarnings("ReferenceEquality")
    void survey(Pixels pixels, Resolution at, SquareSet changed) {
        if (cells != pixels.cells() || resolution != at) {
            cells = pixels.cells();
            words = ByteBuffer.wrap(cells).order(Stamp.ORDER);
            resolution = at;
            for (int row = 0; row < lines.length; row++) {
                lines[row] = at.yOfUnstretchedEdge(row);
            }
        }
        for (int strip = 0; strip < strips.length; strip++) {
            int any = 0;
            for (int x = strip * STRIP; x < (strip + 1) * STRIP; x++) {
                filled[x] = filledWords(words, x * View.HEIGHT);
                any |= filled[x];
            }
            addStrip(changed, strip, any | strips[strip]);
            strips[strip] = any;
        }
    }

    private static int filledWords(ByteBuffer words, int start) {
        long any = 0;
        for (int word = 0; word < WORDS_PER_COLUMN; word++) {
            any |= words.getLong(start + word * WORD);
        }
        int bits = 0;
        for (int word = 0; any != 0 && word < WORDS_PER_COLUMN; word++) {
            if (words.getLong(start + word * WORD) != 0) {
                bits |= 1 << word;
            }
        }
        return bits;
    }

    private void addStrip(SquareSet set, int strip, int bits) {
        for (int rest = bits, carried; rest != 0; rest &= carried) {
            carried = rest + (rest & -rest);
            set.add(
                    resolution.x(strip * STRIP),
                    lines[Integer.numberOfTrailingZeros(rest) * WORD],
                    resolution.x((strip + 1) * STRIP),
                    lines[Integer.numberOfTrailingZeros(carried) * WORD]);
        }
    }

    @Override
    public void cover(SquareSet covered, int left, int top, int right, int bottom) {
        for (int strip = 0; strip < strips.length; strip++) {
            addStrip(covered, strip, strips[strip]);
        }
    }

    @Override
    public void draw(Canvas canvas, int left, int top, int right, int bottom, int unused) {
        int firstLine = Math.max(top, canvas.clipTop);
        int endLine = Math.min(bottom, canvas.clipBottom);
        int doubling = resolution == Resolution.LOW ? 0 : 1;
        int wanted = 0;
        for (int word = 0; word < WORDS_PER_COLUMN; word++) {
            if (lines[word * WORD] < endLine && lines[(word + 1) * WORD] > firstLine) {
                wanted |= 1 << word;
            }
        }
        for (int x = canvas.clipLeft; x < canvas.clipRight; x++) {
            int column = x >> doubling;
            for (int rest = filled[column] & wanted, carried; rest != 0; rest &= carried) {
                carried = rest + (rest & -rest);
                int first = Integer.numberOfTrailingZeros(rest) * WORD;
                int end = Integer.numberOfTrailingZeros(carried) * WORD;
                if (doubling == 0) {
                    drawRun(canvas, x, Math.max(first, firstLine), Math.min(end, endLine));
                } else {
                    drawEnlargedRun(canvas, x, first, end, firstLine, endLine);
                }
            }
        }
    }

    private void drawRun(Canvas canvas, int x, int firstRow, int endRow) {
        byte[] source = cells;
        byte[] target = canvas.pixels;
        int down = canvas.pitch;
        int to = canvas.offset(x, firstRow);
        for (int from = x * View.HEIGHT + firstRow, end = x * View.HEIGHT + endRow; from < end; from++, to += down) {
            if (source[from] != 0) {
                target[to] = source[from];
            }
        }
    }

    private void drawEnlargedRun(Canvas canvas, int x, int firstRow, int endRow, int firstLine, int endLine) {
        for (int row = firstRow; row < endRow; row++) {
            byte color = cells[x / 2 * View.HEIGHT + row];
            for (int y = Math.max(firstLine, lines[row]); color != 0 && y < Math.min(endLine, lines[row + 1]); y++) {
                canvas.pixels[canvas.offset(x, y)] = color;
            }
        }
    }
}
