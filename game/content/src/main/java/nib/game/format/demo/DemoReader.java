package nib.game.format.demo;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import nib.game.demo.DemoBlocks;
import nib.game.demo.DemoLog;
import nib.game.demo.PersistWriter;
import nib.game.format.Input;
import nib.game.format.Limits;
import nib.game.io.Failure;
import nib.game.replay.DemoFormat;
import nib.game.replay.RunLog;
import nib.game.world.Beginning;
import nib.game.world.World;
import nib.game.world.input.TickInput;

/** Reads a demo, which may come from a stranger or stop anywhere in its log. */
public final class DemoReader {
    private static final int NAME_BYTES = 4096;
    private static final int PACKED_BYTES = Limits.FILE_BYTES + (Limits.FILE_BYTES >> 2);

    private DemoReader() {}

    /** By its name, or else by its first bytes, since {@code --record} takes any name. */
    public static boolean isDemo(Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".nibdemo")) {
            return true;
        }
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return readMagic(in);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static boolean readMagic(InputStream in) throws IOException {
        return new String(in.readNBytes(DemoBlocks.MAGIC.length()), US_ASCII).equals(DemoBlocks.MAGIC);
    }

    public static Demo read(Path file) throws Failure {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw Failure.call(file, "this is a folder or a device, not a demo");
        }
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            DemoFormat format = format(in);
            GameCopy game = game(in);
            Beginning beginning = beginning(in, format);
            RunLog log = new RunLog(format);
            return new Demo(game, beginning, log, DemoLog.read(in, log));
        } catch (EOFException e) {
            throw Failure.call(file, "the demo is cut off or damaged before its first tick");
        } catch (ZipException e) {
            throw Failure.call(file, "the demo is damaged: " + e.getMessage());
        } catch (IOException e) {
            throw Failure.call(file, e);
        }
    }

    private static DemoFormat format(DataInputStream in) throws IOException {
        if (!readMagic(in)) {
            throw new IOException("this is not a demo; make one with --record");
        }
        long version = Integer.toUnsignedLong(in.readInt());
        if (version > DemoFormat.LATEST.number()) {
            throw new IOException("this demo is in format " + version + ", and this nib reads only up to format "
                    + DemoFormat.LATEST.number() + "; it needs a newer nib");
        }
        DemoFormat format = DemoFormat.numbered((int) version);
        if (format == null) {
            throw new ZipException("there is no format " + version);
        }
        return format;
    }

    private static GameCopy game(DataInputStream file) throws IOException {
        try (DataInputStream in = unpack(file)) {
            String start = name(in);
            String title = name(in);
            int count = in.readInt();
            if (count < 0 || count > Limits.ZIP_ENTRIES) {
                throw new IOException("the demo has too many files; the limit is " + Limits.spell(Limits.ZIP_ENTRIES));
            }
            SortedMap<String, byte[]> files = new TreeMap<>();
            for (int room = Limits.FILE_BYTES; count > 0; count--) {
                String path = name(in);
                byte[] contents = sized(in, room, "its game is larger than the limit of 512 MB");
                room -= contents.length;
                files.put(path, contents);
            }
            checkEnd(in);
            return new GameCopy(start, title, files);
        }
    }

    private static Beginning beginning(DataInputStream file, DemoFormat format) throws IOException {
        try (DataInputStream in = unpack(file)) {
            World.Start start = new World.Start(in.readLong(), in.readInt(), in.readInt(), in.readInt());
            int held = format == DemoFormat.ONE ? in.readByte() : in.readInt();
            byte[] values =
                    sized(in, PersistWriter.MOST_BYTES, "its persist values are larger than the limit of 64 MB");
            int mark = in.read();
            checkEnd(in);
            if ((mark >= 0 && mark != DemoBlocks.EDITING)
                    || (held & ~TickInput.ALL_BUTTONS) != 0
                    || (start.level() | start.site() | start.point()) < 0) {
                throw new ZipException("its start is out of range");
            }
            return new Beginning(
                    start.withEditing(mark == DemoBlocks.EDITING),
                    held,
                    PersistJson.decode(values).persist());
        }
    }

    private static DataInputStream unpack(DataInputStream file) throws IOException {
        byte[] packed = sized(file, PACKED_BYTES, "a part of it is larger than the limit of 512 MB");
        return new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(packed)));
    }

    /** Reaching the end is what makes zlib test its checksum. */
    private static void checkEnd(DataInputStream in) throws IOException {
        if (in.read() >= 0) {
            throw new ZipException("a part of it is too long");
        }
    }

    private static String name(DataInputStream in) throws IOException {
        return Input.decode(sized(in, NAME_BYTES, "a name in it is too long"));
    }

    private static byte[] sized(DataInputStream in, int limit, String otherwise) throws IOException {
        int size = in.readInt();
        if (size < 0 || size > limit) {
            throw new ZipException(otherwise);
        }
        byte[] bytes = in.readNBytes(size);
        if (bytes.length < size) {
            throw new EOFException();
        }
        return bytes;
    }
}
