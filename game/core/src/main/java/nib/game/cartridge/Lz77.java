package nib.game.cartridge;

import java.io.IOException;
import java.util.Arrays;
import nib.nibool.bytes.ByteReader;
import nib.nibool.bytes.ByteWriter;

/**
 * Stores bytes with each long repeat as a reference to the earlier copy, as LZ77 does. Music is most of a game, and repeats
 * a great deal. Short repeats are left alone, since a 486 reads plain bytes sooner.
 *
 * <p>After the length come, in turn, some plain bytes and then a repeat's length and distance.
 */
public final class Lz77 {
    private static final int SHORTEST = 20;
    private static final int HASH_BITS = 18;

    private Lz77() {}

    public static void write(byte[] bytes, ByteWriter out) throws IOException {
        out.number(bytes.length);
        int[] lastSeen = new int[1 << HASH_BITS];
        int written = 0;
        for (int at = 0; at + SHORTEST <= bytes.length; at++) {
            int hash = hash(bytes, at);
            int earlier = lastSeen[hash];
            lastSeen[hash] = at;
            int length = at < written || earlier == at ? 0 : matchLength(bytes, earlier, at);
            if (length >= SHORTEST) {
                out.bytes(Arrays.copyOfRange(bytes, written, at));
                out.numbers(length, at - earlier);
                written = at + length;
            }
        }
        out.bytes(Arrays.copyOfRange(bytes, written, bytes.length));
        out.numbers(0, 0);
    }

    public static byte[] read(ByteReader in) throws IOException {
        byte[] bytes = new byte[in.number()];
        for (int at = 0, length = -1; length != 0; at += length) {
            int plain = in.number();
            in.raw().readFully(bytes, at, plain);
            at += plain;
            length = in.number();
            int source = at - in.number();
            // A repeat may overlap its source. Each copy then doubles what there is to copy from.
            for (int to = at; to < at + length; to += to - source) {
                System.arraycopy(bytes, source, bytes, to, Math.min(to - source, at + length - to));
            }
        }
        return bytes;
    }

    private static int hash(byte[] bytes, int at) {
        int hash = 0;
        for (int i = at; i < at + SHORTEST; i++) {
            hash = (hash + bytes[i]) * 0x9E3779B1;
        }
        return hash >>> (Integer.SIZE - HASH_BITS);
    }

    private static int matchLength(byte[] bytes, int earlier, int at) {
        int length = 0;
        while (at + length < bytes.length && bytes[earlier + length] == bytes[at + length]) {
            length++;
        }
        return length;
    }
}
