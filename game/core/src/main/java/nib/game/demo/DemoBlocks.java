package nib.game.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.DeflaterOutputStream;
import nib.game.replay.DemoFormat;
import nib.game.replay.Recording;
import nib.game.world.Beginning;

/** Writes what comes before a demo's log. */
public final class DemoBlocks {
    public static final String MAGIC = "NIBDEMO\u001A";

    /** The last byte of the beginning of a run under {@code --watch}. Other beginnings lack it. */
    public static final int EDITING = 1;

    public interface Contents {
        void writeTo(DataOutputStream out) throws IOException;
    }

    private DemoBlocks() {}

    /** What comes before the game. */
    public static byte[] header(DemoFormat format) {
        return ByteBuffer.allocate(MAGIC.length() + Integer.BYTES)
                .put(MAGIC.getBytes(UTF_8))
                .putInt(format.number())
                .array();
    }

    /** What lies between the game and the log. */
    public static byte[] of(Recording recording) throws IOException {
        Beginning beginning = recording.beginning();
        return of(out -> {
            out.writeLong(beginning.start().seed());
            out.writeInt(beginning.start().level());
            out.writeInt(beginning.start().site());
            out.writeInt(beginning.start().point());
            if (recording.log().format() == DemoFormat.ONE) {
                out.writeByte(beginning.held());
            } else {
                out.writeInt(beginning.held());
            }
            writeSized(out, PersistWriter.encode(new SavedValues(beginning.persist(), true)));
            if (beginning.start().editing()) {
                out.writeByte(EDITING);
            }
        });
    }

    /** A zlib stream, after its length. */
    public static byte[] of(Contents contents) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(packed))) {
            contents.writeTo(out);
        }
        return ByteBuffer.allocate(Integer.BYTES + packed.size())
                .putInt(packed.size())
                .put(packed.toByteArray())
                .array();
    }

    public static void writeSized(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }
}
