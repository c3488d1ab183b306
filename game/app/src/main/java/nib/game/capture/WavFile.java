package nib.game.capture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Collection;
import nib.game.io.Failure;
import nib.game.io.FileKind;
import nib.game.io.OutputFile;
import nib.game.sound.Mixer;
import nib.game.sound.Samples;

/** Sound as 16-bit stereo WAV, written as it comes. The JDK's writer needs to know the length beforehand. */
public final class WavFile implements AutoCloseable {
    private static final int HEADER_BYTES = 44;
    private static final int FRAME_BYTES = 2 * Short.BYTES;
    private static final long MAX_BYTES = 0xFFFF_FFFFL;

    private final Path name;
    private final int rate;
    private final OutputFile file;
    private final ByteBuffer bytes = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);
    private long size = HEADER_BYTES;

    public WavFile(Path name, Collection<Path> inputs) throws Failure {
        this(name, Mixer.RATE, inputs);
    }

    public WavFile(Path name, int rate, Collection<Path> inputs) throws Failure {
        this.name = name;
        this.rate = rate;
        file = new OutputFile(name, FileKind.WAV, inputs);
    }

    public void add(Samples tick) throws Failure {
        bytes.clear();
        for (int frame = 0; frame < tick.frames(); frame++) {
            bytes.putShort(tick.get(frame, 0)).putShort(tick.get(frame, 1));
        }
        append();
    }

    /** Adds up to 1,024 frames of 16-bit samples, each a left and then a right. */
    public void add(int[] pairs, int frames) throws Failure {
        bytes.clear();
        for (int i = 0; i < 2 * frames; i++) {
            bytes.putShort((short) pairs[i]);
        }
        append();
    }

    private void append() throws Failure {
        if (size + bytes.position() > MAX_BYTES) {
            throw Failure.call(name, "a WAV file holds at most 4 GB, about six and a half hours; ask for fewer ticks");
        }
        file.write(size, bytes.flip());
        size += bytes.limit();
    }

    public void commit() throws Failure {
        bytes.clear().put("RIFF".getBytes(US_ASCII)).putInt((int) (size - 8));
        bytes.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16);
        bytes.putShort((short) 1).putShort((short) 2); // PCM, two channels
        bytes.putInt(rate).putInt(rate * FRAME_BYTES);
        bytes.putShort((short) FRAME_BYTES).putShort((short) Short.SIZE);
        bytes.put("data".getBytes(US_ASCII)).putInt((int) (size - HEADER_BYTES));
        file.write(0, bytes.flip());
        file.commit();
    }

    @Override
    public void close() throws Failure {
        file.close();
    }
}
