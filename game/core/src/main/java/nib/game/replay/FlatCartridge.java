package nib.game.replay;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.CRC32;
import nib.game.cartridge.Cartridge;
import nib.game.cartridge.Lz77;
import nib.game.world.Beginning;
import nib.game.world.World;
import nib.game.world.input.TickInput;
import nib.nibool.bytes.ByteReader;
import nib.nibool.bytes.ByteWriter;
import nib.nibool.state.PersistBytes;
import org.jspecify.annotations.Nullable;

/**
 * What a host with no loader is given: a cartridge, and perhaps a demo of it, as one array of bytes.
 *
 * <p>The bytes are made afresh for the build that reads them, so they have no version. A CRC-32 at their end catches a
 * copy that is damaged or cut short.
 */
public record FlatCartridge(Cartridge game, @Nullable Recording demo) {
    /** While it is read, a compressed cartridge is in memory once more, so a larger one is left as it is. */
    private static final int LARGEST_COMPRESSED = 2_500_000;

    public byte[] toBytes() throws IOException {
        return toBytes(true);
    }

    /** Unless it is {@code whole}, it is for a small host: compressed, and without the art for 640x480. */
    public byte[] toBytes(boolean whole) throws IOException {
        byte[] contents = contents(whole);
        boolean compressed = !whole && contents.length <= LARGEST_COMPRESSED;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ByteWriter out = new ByteWriter(new DataOutputStream(bytes));
        out.flag(compressed);
        if (compressed) {
            Lz77.write(contents, out);
        } else {
            out.raw().write(contents);
        }
        out.raw().writeInt(checksum(bytes.toByteArray(), bytes.size()));
        return bytes.toByteArray();
    }

    private byte[] contents(boolean withHiresArt) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ByteWriter out = new ByteWriter(new DataOutputStream(bytes));
        game.write(out, withHiresArt);
        out.optional(demo, recording -> {
            writeBeginning(recording.beginning(), out);
            writeLog(recording.log(), out);
        });
        return bytes.toByteArray();
    }

    public static FlatCartridge fromBytes(byte[] bytes) throws IOException {
        int end = bytes.length - Integer.BYTES;
        if (end <= 0 || ByteBuffer.wrap(bytes).getInt(end) != checksum(bytes, end)) {
            throw new IOException("the cartridge is damaged or cut short");
        }
        ByteReader in = reader(bytes);
        if (in.flag()) {
            in = reader(Lz77.read(in));
        }
        return new FlatCartridge(Cartridge.read(in), in.flag() ? new Recording(readBeginning(in), readLog(in)) : null);
    }

    private static ByteReader reader(byte[] bytes) {
        return new ByteReader(new DataInputStream(new BlockInput(bytes)));
    }

    /** TeaVM's library copies a byte at a time, which takes a 486 a tenth of a second for a game. */
    private static final class BlockInput extends ByteArrayInputStream {
        BlockInput(byte[] bytes) {
            super(bytes);
        }

        @Override
        @SuppressWarnings("UnsynchronizedOverridesSynchronized") // The core has one thread.
        public int read(byte[] into, int from, int most) {
            int length = Math.min(most, count - pos);
            System.arraycopy(buf, pos, into, from, length);
            pos += length;
            return length == 0 && most > 0 ? -1 : length;
        }
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    private static void writeBeginning(Beginning beginning, ByteWriter out) throws IOException {
        World.Start start = beginning.start();
        out.raw().writeLong(start.seed());
        out.numbers(start.level(), start.site(), start.point());
        out.flag(start.editing());
        out.numbers(beginning.held());
        PersistBytes.write(beginning.persist(), out);
    }

    private static Beginning readBeginning(ByteReader in) throws IOException {
        World.Start start = new World.Start(in.raw().readLong(), in.number(), in.number(), in.number(), in.flag());
        return new Beginning(start, in.number(), PersistBytes.read(in));
    }

    private static void writeLog(RunLog log, ByteWriter out) throws IOException {
        out.numbers(log.format().number(), log.length());
        for (int tick = 1; tick <= log.length(); tick++) {
            TickInput input = log.input(tick);
            out.numbers(input.buttons(), input.mouseX(), input.mouseY(), input.mouseButtons());
            out.string(input.typed());
            out.raw().writeInt(log.state(tick));
            out.flag(log.hasPicture(tick));
            if (log.hasPicture(tick)) {
                out.raw().writeInt(log.picture(tick));
            }
        }
    }

    private static RunLog readLog(ByteReader in) throws IOException {
        RunLog log = new RunLog(Objects.requireNonNull(DemoFormat.numbered(in.number())));
        for (int ticks = in.number(); log.length() < ticks; ) {
            log.add(
                    new TickInput(in.number(), in.number(), in.number(), in.number(), in.string()),
                    in.raw().readInt());
            if (in.flag()) {
                log.addPicture(in.raw().readInt());
            }
        }
        return log;
    }
}
