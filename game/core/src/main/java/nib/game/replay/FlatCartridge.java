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
    public byte[] toBytes() throws IOException {
        return toBytes(true);
    }

    /** A host that has no 640x480 can do without the art for it, which is most of a game. */
    public byte[] toBytes(boolean withHiresArt) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ByteWriter out = new ByteWriter(new DataOutputStream(bytes));
        game.write(out, withHiresArt);
        out.optional(demo, recording -> {
            writeBeginning(recording.beginning(), out);
            writeLog(recording.log(), out);
        });
        out.raw().writeInt(checksum(bytes.toByteArray(), bytes.size()));
        return bytes.toByteArray();
    }

    public static FlatCartridge fromBytes(byte[] bytes) throws IOException {
        int end = bytes.length - Integer.BYTES;
        if (end <= 0 || ByteBuffer.wrap(bytes).getInt(end) != checksum(bytes, end)) {
            throw new IOException("the cartridge is damaged or cut short");
        }
        ByteReader in = new ByteReader(new DataInputStream(new ByteArrayInputStream(bytes)));
        return new FlatCartridge(Cartridge.read(in), in.flag() ? new Recording(readBeginning(in), readLog(in)) : null);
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
