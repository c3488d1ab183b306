package nib.game.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import nib.vga.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrtFilterTest {
    private static final DisplayOptions CRT = new DisplayOptions("", false, false, true, false);
    private static final double[] LINEAR = IntStream.range(0, 256)
            .mapToDouble(level -> level <= 10 ? level / 3294.6 : Math.pow((level + 14.025) / 269.025, 2.4))
            .toArray();

    private final MonitorImage image = new MonitorImage(rgb -> rgb);

    private static int[] picture(int width, IntUnaryOperator color) {
        return IntStream.range(0, width * (width == 320 ? 200 : 480)).map(color).toArray();
    }

    private static double meanLight(int[] rgb, int shift) {
        double sum = 0;
        for (int color : rgb) {
            sum += LINEAR[(color >> shift) & 0xFF];
        }
        return sum / rgb.length;
    }

    private void assertAsBright(int[] plain, double leastPart, double mostPart) {
        for (int shift = 0; shift < 24; shift += 8) {
            double part = meanLight(image.pixels(), shift) / meanLight(plain, shift);
            assertTrue(part >= leastPart && part <= mostPart, Integer.toHexString(plain[0]) + " keeps " + part);
        }
    }

    @ParameterizedTest
    @CsvSource({"320, 480", "320, 1080", "640, 480", "640, 900"})
    void darkMiddlingAndBrightPicturesKeepTheirLight(int frameWidth, int height) {
        for (int color : new int[] {0x101418, 0x608030, 0xE0C0F0, 0xFFFFFF}) {
            int[] even = picture(frameWidth, i -> color);
            image.set(Frame.of(frameWidth, even), CRT, 9999, height);
            assertAsBright(even, 0.999, 1.06);
        }
        for (int darkest : new int[] {8, 80, 176}) {
            Random random = new Random(darkest);
            int[] busy = picture(frameWidth, i -> 0x010101 * (darkest + random.nextInt(80)));
            image.set(Frame.of(frameWidth, busy), CRT, 9999, height);
            // Any scaling blends neighbours, which costs so rough a picture a little light.
            assertAsBright(busy, darkest == 8 ? 0.93 : 0.99, 1.03);
        }
    }

    /** A pattern that repeats exactly, after a few of the display's pixels, has no moiré. */
    @ParameterizedTest
    @CsvSource({"320, 333, 2", "320, 800, 2", "320, 1037, 3", "320, 1200, 3", "640, 960, 2", "640, 1441, 4"})
    void anEvenColourShowsOnlyScanLinesAndTheMask(int frameWidth, int height, int pitchOnScreen) {
        image.set(Frame.of(frameWidth, picture(frameWidth, i -> 0x808080)), CRT, 9999, height);
        assertEquals(image.viewport().width(), image.enlargedWidth());
        assertEquals(image.viewport().height(), image.enlargedHeight());
        int pitch = pitchOnScreen * image.height() / image.enlargedHeight();
        int[] out = image.pixels();
        int width = image.width();
        assertTrue(
                IntStream.range(0, out.length).allMatch(i -> out[i] == out[i / width % pitch * width + i % width % 3]));
        assertTrue((out[(pitch - 1) * width] >> 16) < (out[0] >> 16) * 0.8, "a gap");
        assertTrue((out[0] >> 16) > (out[1] >> 16) && (out[2] & 0xFF) > (out[1] & 0xFF), "red, green and blue stripes");
    }

    @Test
    void aBrightShapeGlowsOnlyNearItself() {
        image.set(Frame.of(320, picture(320, i -> i % 320 >= 160 ? 0xFFFFFF : 0)), CRT, 960, 720);
        int[] row = Arrays.copyOf(image.pixels(), 960);
        assertTrue((row[477] >> 16) > 40 && (row[477] >> 16) < 110, Integer.toHexString(row[477]));
        assertEquals(0, row[450]);
        assertEquals(0, row[0]);
    }
}
