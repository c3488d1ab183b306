package nib.game.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import nib.game.asset.Picture;
import org.junit.jupiter.api.Test;

class CanvasTest {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 12;

    /** Solid, or with stretches of solid, empty and speckled pixels. */
    private static Picture picture(Random random) {
        int width = random.nextBoolean() ? 16 * random.nextInt(1, 12) : random.nextInt(1, 200);
        boolean solid = random.nextInt(4) == 0;
        int[] stretch = new int[2];
        return Picture.of(width, random.nextInt(1, 9), (x, y) -> {
            if (stretch[0]-- == 0) {
                stretch[0] = random.nextInt(90);
                stretch[1] = random.nextInt(3);
            }
            return solid || stretch[1] > random.nextInt(2) ? random.nextInt(4) * 85 : Picture.TRANSPARENT;
        });
    }

    @Test
    void aStampIsItsOpaquePixelsWithinTheClip() {
        Random random = new Random(1);
        for (int round = 0; round < 5000; round++) {
            Canvas canvas = new Canvas(WIDTH, HEIGHT);
            canvas.fill(0, 0, WIDTH, HEIGHT, 7);
            int left = Math.max(0, random.nextInt(-WIDTH, WIDTH));
            int right = Math.min(WIDTH, random.nextInt(left + 1, 2 * WIDTH));
            int top = random.nextInt(4);
            int bottom = HEIGHT - random.nextInt(4);
            canvas.clip(left, top, right, bottom);
            Picture picture = picture(random);
            int atX = random.nextInt(-picture.width(), WIDTH);
            int atY = random.nextInt(-8, HEIGHT);
            int solid = random.nextInt(4) == 0 ? random.nextInt(256) : Canvas.OWN_COLORS;

            canvas.stamp(new Stamp(picture, null), atX, atY, solid);

            for (int y = 0; y < HEIGHT; y++) {
                for (int x = 0; x < WIDTH; x++) {
                    boolean inside = x >= Math.max(left, atX)
                            && x < Math.min(right, atX + picture.width())
                            && y >= Math.max(top, atY)
                            && y < Math.min(bottom, atY + picture.height());
                    int color = inside ? picture.colorAt(x - atX, y - atY) : Picture.TRANSPARENT;
                    int expected = color == Picture.TRANSPARENT ? 7 : solid == Canvas.OWN_COLORS ? color : solid;
                    assertEquals(expected, canvas.pixels[canvas.offset(x, y)] & 0xFF);
                }
            }
        }
    }
}
