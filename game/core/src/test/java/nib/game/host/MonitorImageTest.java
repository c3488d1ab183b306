package nib.game.host;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.Random;
import nib.vga.Mode;
import nib.vga.Port;
import nib.vga.Vga;
import org.junit.jupiter.api.Test;

class MonitorImageTest {
    private static final int PIXELS = 320 * 200;

    @Test
    void eachFrameIsShownWholeWhateverCameBefore() {
        MonitorImage image = new MonitorImage(rgb -> ~rgb);
        Random random = new Random(1);
        Vga card = new Vga();
        Mode.MODE_13H.set(card);
        for (int shown = 0; shown < 300; shown++) {
            for (int runs = random.nextInt(6); runs > 0; runs--) {
                byte[] run = new byte[1 + random.nextInt(random.nextBoolean() ? 3 : 500)];
                random.nextBytes(run);
                if (random.nextInt(10) > 0) { // Most rows have few colours, so that a change of one leaves some alone.
                    Arrays.fill(run, run[0]);
                }
                card.write(random.nextInt(PIXELS - run.length), run, 0, run.length);
            }
            if (random.nextInt(3) == 0) {
                // In mid-frame, this leaves the frame with no single palette.
                card.awaitLines(random.nextInt(4) == 0 ? 100 : 0);
                card.out(Port.DAC_WRITE_INDEX, random.nextInt(256));
                random.ints(3, 0, 64).forEach(level -> card.out(Port.DAC_DATA, level));
            }
            card.awaitFrame();
            boolean crt = random.nextInt(20) == 0;
            // At this size the CRT look has as many pixels as the frame.
            image.set(card.frame(), new DisplayOptions("", true, false, crt, false), 320, 200);
            if (!crt) {
                int[] expected = new int[PIXELS];
                Arrays.setAll(expected, i -> ~card.frame().rgb(i % 320, i / 320));
                assertArrayEquals(expected, image.pixels(), "frame " + shown);
            }
        }
    }
}
