package nib.game.capture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import nib.game.io.Failure;
import nib.game.io.FileKind;
import nib.game.io.OutputFile;
import nib.game.time.TickRate;
import nib.vga.Frame;

/** Part of a run as an animated GIF that loops. Each frame after the first holds only the pixels that changed. */
public final class GifFile implements AutoCloseable {
    /**
     * The ticks that become frames.
     *
     * @param first counts from 1
     */
    public record Ticks(int first, int every) {
        boolean includes(int tick) {
            return tick >= first && (tick - first) % every == 0;
        }
    }

    private static final String METADATA = "javax_imageio_gif_image_1.0";
    private static final int MOST_COLORS = 256;

    /** The index of a pixel that stays as it was, and its place holder among the colours. */
    private static final int UNCHANGED = 0;

    private static final int NO_COLOR = -1;

    private final Path name;
    private final Ticks ticks;
    private final int width;
    private final int height;
    private final OutputFile file;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ByteArrayOutputStream unwritten = new ByteArrayOutputStream();
    private final ImageOutputStream stream = new MemoryCacheImageOutputStream(unwritten);
    private int[] shown;
    private long written;
    private int tick;
    private int frames;

    GifFile(Path name, Collection<Path> inputs, Ticks ticks, int width, int height) throws Failure {
        this.name = name;
        this.ticks = ticks;
        this.width = width;
        this.height = height;
        file = new OutputFile(name, FileKind.GIF, inputs);
        shown = new int[width * height];
        Arrays.fill(shown, NO_COLOR);
        writer.setOutput(stream);
    }

    /** Takes the frame of every tick, and keeps those that are wanted. */
    void add(Frame frame) throws Failure {
        if (!ticks.includes(++tick)) {
            return;
        }
        int[] colors = new int[width * height];
        // A slow bus can give a frame a row for each scan line.
        Arrays.setAll(
                colors, at -> frame.rgb(at % width * frame.width() / width, at / width * frame.height() / height));
        BufferedImage image = changesTo(colors);
        shown = colors;
        try {
            if (frames == 0) {
                writer.prepareWriteSequence(null);
            }
            writer.writeToSequence(new IIOImage(image, null, describe(image)), null);
            frames++;
            flush();
        } catch (IOException e) {
            throw Failure.call(name, e);
        }
    }

    /** If the changes have too many colours it gives the whole picture, for which ImageIO picks the best 256. */
    private BufferedImage changesTo(int[] colors) {
        Map<Integer, Integer> indexOf = new LinkedHashMap<>(Map.of(NO_COLOR, UNCHANGED));
        byte[] indices = new byte[colors.length];
        for (int at = 0; at < colors.length; at++) {
            if (colors[at] != shown[at]) {
                indices[at] = indexOf.computeIfAbsent(colors[at], added -> indexOf.size())
                        .byteValue();
            }
        }
        if (indexOf.size() > MOST_COLORS) {
            BufferedImage whole = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            whole.setRGB(0, 0, width, height, colors, 0, width);
            return whole;
        }
        int[] palette =
                Arrays.copyOf(indexOf.keySet().stream().mapToInt(color -> color).toArray(), MOST_COLORS);
        IndexColorModel model =
                new IndexColorModel(Byte.SIZE, MOST_COLORS, palette, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
        BufferedImage changes = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
        changes.getRaster().setDataElements(0, 0, width, height, indices);
        return changes;
    }

    private IIOMetadata describe(BufferedImage image) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(METADATA);
        child(root, "ImageDescriptor").setAttribute("interlaceFlag", "FALSE");
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("delayTime", Long.toString(hundredthsAt(frames + 1) - hundredthsAt(frames)));
        if (frames == 0) {
            IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0}); // for ever
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.setFromTree(METADATA, root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        return (IIOMetadataNode) parent.getElementsByTagName(name).item(0);
    }

    /** GIF counts in hundredths of a second. Rounding each frame's start, and not its length, keeps the speed true. */
    private long hundredthsAt(int frame) {
        return Math.round(100.0 * frame * ticks.every * TickRate.DOTS_PER_TICK / TickRate.DOTS_PER_SECOND);
    }

    private void flush() throws IOException, Failure {
        stream.flush();
        file.write(written, ByteBuffer.wrap(unwritten.toByteArray()));
        written += unwritten.size();
        unwritten.reset();
    }

    /** Refuses a run that ended before the first tick, so call it before any other file is committed. */
    void commit() throws Failure {
        if (frames == 0) {
            throw Failure.call(name, "the run ends before tick " + ticks.first + ", so there is nothing to show");
        }
        try {
            writer.endWriteSequence();
            flush();
        } catch (IOException e) {
            throw Failure.call(name, e);
        }
        file.commit();
    }

    @Override
    public void close() throws Failure {
        writer.dispose();
        file.close();
    }
}
