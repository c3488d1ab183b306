package nib.game.replay;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.function.IntUnaryOperator;
import java.util.zip.CRC32;
import nib.game.screen.IndexedImage;
import nib.game.world.camera.View;
import nib.vga.Frame;

/**
 * The CRC-32 of a 320x200 frame's pixels. Only the rows that differ from the last frame's are hashed. A CRC is linear, so
 * that of the whole follows from those of its rows.
 */
final class PictureHash {
    private static final int ROW_BYTES = View.WIDTH * Integer.BYTES;
    private static final int POLYNOMIAL = 0xEDB88320;

    /** By the place of a byte in a CRC and its value: what that adds to the CRC once another row has followed. */
    private final int[] pastARow = tableOfRows();

    private final int[] pixels = new int[View.WIDTH * View.HEIGHT];
    private final IndexedImage image = new IndexedImage(IntUnaryOperator.identity(), pixels, View.WIDTH, View.HEIGHT);
    private final int[] rowHashes = new int[View.HEIGHT];
    private final ByteBuffer row = ByteBuffer.allocate(ROW_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final IntBuffer rowAsInts = row.asIntBuffer();
    private final CRC32 crc = new CRC32();

    int of(Frame frame) {
        if (frame.isIndexed()) {
            image.update(frame);
        } else {
            frame.toRgb(pixels);
            image.forget();
        }
        int hash = 0;
        for (int y = 0; y < View.HEIGHT; y++) {
            if (!frame.isIndexed() || image.hasChanged(y)) {
                rowHashes[y] = hashOfRow(y);
            }
            hash = carry(hash) ^ rowHashes[y];
        }
        return hash;
    }

    private int hashOfRow(int y) {
        rowAsInts.clear();
        rowAsInts.put(pixels, y * View.WIDTH, View.WIDTH);
        crc.reset();
        crc.update(row.array(), 0, ROW_BYTES);
        return (int) crc.getValue();
    }

    private int carry(int hash) {
        return pastARow[hash & 0xFF]
                ^ pastARow[0x100 | (hash >> 8 & 0xFF)]
                ^ pastARow[0x200 | (hash >> 16 & 0xFF)]
                ^ pastARow[0x300 | hash >>> 24];
    }

    private static int[] tableOfRows() {
        int[] table = new int[Integer.BYTES << Byte.SIZE];
        int effect = Integer.MIN_VALUE;
        for (int i = 0; i < ROW_BYTES * Byte.SIZE; i++) {
            effect = shift(effect);
        }
        // That is the top bit's. Each lower bit is one shift further on.
        for (int bit = Integer.SIZE - 1; bit >= 0; bit--, effect = shift(effect)) {
            for (int value = 0; value <= 0xFF; value++) {
                table[(bit / Byte.SIZE) << Byte.SIZE | value] ^= (value >> (bit % Byte.SIZE) & 1) * effect;
            }
        }
        return table;
    }

    /** What a zero bit of the message does to a CRC. */
    private static int shift(int hash) {
        return (hash >>> 1) ^ ((hash & 1) * POLYNOMIAL);
    }
}
