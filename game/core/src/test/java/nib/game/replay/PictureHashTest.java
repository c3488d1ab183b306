package nib.game.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.zip.CRC32;
import nib.vga.Frame;
import nib.vga.Mode;
import nib.vga.Port;
import nib.vga.Vga;
import org.junit.jupiter.api.Test;

class PictureHashTest {
    @Test
    void itIsTheCrcOfEveryPixelWhateverCameBefore() {
        PictureHash hash = new PictureHash();
        Random random = new Random(1);
        Vga card = new Vga();
        Mode.MODE_13H.set(card);
        for (int shown = 0; shown < 200; shown++) {
            for (int runs = random.nextInt(4); runs > 0; runs--) {
                card.fill(random.nextInt(63_000), random.nextInt(1000), random.nextInt(256));
            }
            if (random.nextBoolean()) {
                // In mid-frame, this leaves the frame with no single palette.
                card.awaitLines(random.nextInt(4) == 0 ? 100 : 0);
                card.out(Port.DAC_WRITE_INDEX, random.nextInt(256));
                random.ints(3 * 4, 0, 64).forEach(level -> card.out(Port.DAC_DATA, level));
            }
            card.awaitFrame();
            assertEquals(plainHash(card.frame()), hash.of(card.frame()), "frame " + shown);
        }
    }

    private static int plainHash(Frame frame) {
        CRC32 crc = new CRC32();
        for (int i = 0; i < 320 * 200; i++) {
            int rgb = frame.rgb(i % 320, i / 320);
            crc.update(new byte[] {(byte) rgb, (byte) (rgb >> 8), (byte) (rgb >> 16), 0});
        }
        return (int) crc.getValue();
    }
}
