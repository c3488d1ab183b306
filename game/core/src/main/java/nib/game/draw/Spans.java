package nib.game.draw;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The rows of a wide {@link Stamp} as runs of words. A backdrop is mostly solid or empty, so most of it can be copied in
 * blocks or passed over.
 */
final class Spans {
    /** Fewer solid words than this are quicker to mask with their neighbours than to copy. */
    private static final int SHORTEST_SOLID = 4;

    /** Each span is three numbers: its first word, the word after its last, and 1 if it is solid. */
    static final int SIZE = 3;

    int[] spans = new int[16 * SIZE];

    /** Where each row's spans begin, and the last row's end. */
    final int[] rowStarts;

    private int length;

    /** {@code holes} is as {@link Stamp#holes}. */
    Spans(ByteBuffer holes, int wordsPerRow, int height) {
        rowStarts = new int[height + 1];
        for (int row = 0; row < height; row++) {
            int start = row * wordsPerRow;
            for (int word = 0, end; word < wordsPerRow; word = end) {
                long first = holes.getLong((start + word) * Long.BYTES);
                end = word + 1;
                while (end < wordsPerRow && holes.getLong((start + end) * Long.BYTES) == first) {
                    end++;
                }
                if (first != Stamp.ALL_HOLES) {
                    add(rowStarts[row], word, end, first == 0 && end - word >= SHORTEST_SOLID);
                }
            }
            rowStarts[row + 1] = length;
        }
    }

    private void add(int rowStart, int first, int end, boolean solid) {
        if (!solid && length > rowStart && spans[length - 1] == 0 && spans[length - 2] == first) {
            spans[length - 2] = end;
            return;
        }
        if (length == spans.length) {
            spans = Arrays.copyOf(spans, 2 * length);
        }
        spans[length++] = first;
        spans[length++] = end;
        spans[length++] = solid ? 1 : 0;
    }
}
