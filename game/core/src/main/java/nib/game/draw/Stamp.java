package nib.game.draw;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import nib.game.asset.Picture;
import org.jspecify.annotations.Nullable;

/** A picture made ready to be drawn a word of eight pixels at a time. Each row is padded to whole words. */
public final class Stamp implements Drawable {
    /** Any order would do, if the canvas has the same. This one is native to every host. */
    static final ByteOrder ORDER = ByteOrder.LITTLE_ENDIAN;

    static final long ALL_HOLES = -1;

    private static final int NARROWEST_WITH_SPANS = 64;

    final int width;
    final int height;
    final int wordsPerRow;

    final byte[] pixels;

    /** A view of {@link #pixels}. Not long[], which a 32-bit host may not align. */
    final ByteBuffer colors;

    /** 0xFF for each pixel that is transparent, and for the padding. */
    final ByteBuffer holes;

    /** Whether it has no holes, and is whole pairs of words wide, as a tile is. */
    final boolean isBlock;

    final boolean isEmpty;
    final @Nullable Spans spans;

    /** Draws the one row that its value names. */
    final Drawable row = (canvas, left, top, right, bottom, row) -> canvas.stampRow(this, row, left, top);

    Stamp(Picture picture, byte @Nullable [] scheme) {
        width = picture.width();
        height = picture.height();
        wordsPerRow = (width + 7) / 8;
        pixels = new byte[offset(0, height)];
        byte[] holeBytes = new byte[pixels.length];
        int holeCount = 0;
        for (int y = 0; y < height; y++) {
            System.arraycopy(picture.pixels(), y * width, pixels, offset(0, y), width);
        }
        for (int i = 0; i < holeBytes.length; i++) {
            if (pixels[i] == 0) {
                holeBytes[i] = -1;
                holeCount++;
            }
        }
        BitSet opaqueZeros = picture.opaqueZeros();
        for (int i = opaqueZeros.nextSetBit(0); i >= 0; i = opaqueZeros.nextSetBit(i + 1)) {
            holeBytes[offset(0, i / width) + i % width] = 0;
            holeCount--;
        }
        for (int i = 0; scheme != null && i < holeBytes.length; i++) {
            pixels[i] = (byte) (scheme[pixels[i] & 0xFF] & ~holeBytes[i]);
        }
        colors = ByteBuffer.wrap(pixels).order(ORDER);
        holes = ByteBuffer.wrap(holeBytes).order(ORDER);
        isBlock = holeCount == 0 && wordsPerRow % 2 == 0;
        isEmpty = holeCount == holeBytes.length;
        spans = width >= NARROWEST_WITH_SPANS ? new Spans(holes, wordsPerRow, height) : null;
    }

    /** Its value is a colour for all of it, or {@link Canvas#OWN_COLORS}. */
    @Override
    public void draw(Canvas canvas, int left, int top, int right, int bottom, int solid) {
        canvas.stamp(this, left, top, solid);
    }

    /** Where a word of a row is in {@link #colors} and {@link #holes}. */
    int offset(int word, int y) {
        return (y * wordsPerRow + word) * Long.BYTES;
    }

    /** The colours row by row, with 0 where it is transparent, and not a copy. Callers only read them. */
    public byte[] pixels() {
        return pixels;
    }

    long bytes() {
        return 2L * pixels.length + (spans == null ? 0 : (long) Integer.BYTES * spans.spans.length);
    }
}
