package nib.tests.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import nib.tests.Nib;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GifExportTest {
    @TempDir
    Path folder;

    @Test
    void itHasTheFramesOfTheChosenTicksAtTheirSpeedAndLoops() throws Exception {
        // All 256 colours differ, and all are new in tick 13, which leaves no index for unchanged pixels.
        Path demo = Demos.record(folder, "colours", 26, """
                for (int c = 0; c < 256; c++) {
                    box(c, 0, 1, 5, c);
                    if (tick == 13) setcolor(c, c % 64, c / 64, 33);
                }
                """);
        Path gif = folder.resolve("run.gif");
        Path frames = folder.resolve("frames");
        Nib.Result result = Nib.run("replay", demo, "--gif", gif, "--from", 4, "--every", 3, "--frames", frames);
        assertEquals(0, result.status(), result.err());

        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        BufferedImage shown = new BufferedImage(320, 200, BufferedImage.TYPE_INT_RGB);
        List<String> delays = new ArrayList<>();
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            reader.setInput(in);
            for (int frame = 0; frame < reader.getNumImages(true); frame++) {
                shown.getGraphics().drawImage(reader.read(frame), 0, 0, null);
                Path png = frames.resolve(String.format(Locale.ROOT, "frame%06d.png", 4 + 3 * frame));
                assertArrayEquals(pixels(ImageIO.read(png.toFile())), pixels(shown), png.toString());
                delays.add(delay(reader, frame));
            }
        }
        // Three ticks are 4.28 hundredths of a second.
        assertEquals("4 5 4 4 4 5 4 4", String.join(" ", delays));
        assertTrue(Files.readString(gif, StandardCharsets.ISO_8859_1).contains("NETSCAPE2.0\3\1\0\0"));
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, 320, 200, null, 0, 320);
    }

    private static String delay(ImageReader reader, int frame) throws Exception {
        IIOMetadataNode root =
                (IIOMetadataNode) reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
        return ((IIOMetadataNode)
                        root.getElementsByTagName("GraphicControlExtension").item(0))
                .getAttribute("delayTime");
    }

    @ParameterizedTest
    @CsvSource({"--from, 46, the run ends before tick 46", "--every, 1, --every must be from 2"})
    void aWrongOptionWritesNothing(String option, int value, String message) throws Exception {
        Path gif = folder.resolve("run.gif");
        Nib.Result result = Nib.run("replay", Demos.scrolling(folder), "--gif", gif, option, value);
        assertEquals(2, result.status());
        assertTrue(result.err().contains(message), result.err());
        assertFalse(Files.exists(gif));
    }
}
