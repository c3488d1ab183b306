package nib.tests.polka;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import nib.tests.Display;
import nib.tests.Nib;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowPlayTest {
    /** Whether a 16x14 frame of Polka's own art is on a square. */
    private static boolean shows(BufferedImage screen, String art, int frame, int column, int row) {
        return shows(screen, art, new Rectangle(frame % 16 * 16, frame / 16 * 14, 16, 14), 16 * column, 14 * row);
    }

    /** On 1600x1200 each of the card's pixels is 5 by 6. */
    private static boolean shows(BufferedImage screen, String art, Rectangle part, int left, int top) {
        try {
            BufferedImage sheet = ImageIO.read(
                    Nib.ROOT.resolve("data/polka/art/" + art + ".png").toFile());
            for (int y = 0; y < part.height; y++) {
                for (int x = 0; x < part.width; x++) {
                    int wanted = sheet.getRGB(part.x + x, part.y + y);
                    if (wanted >>> 24 != 0 && screen.getRGB((left + x) * 5 + 2, (top + y) * 6 + 3) != wanted) {
                        return false;
                    }
                }
            }
            return true;
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void theFirstLevelCanBePlayedInTheWindow(@TempDir Path folder) throws Exception {
        try (Display display = new Display(folder, 1600, 1200)) {
            display.startWindowManager();
            display.play(Map.of());
            display.awaitScreen("the window", screen -> (screen.getRGB(800, 600) & 0xFFFFFF) != 0);
            display.xdotool("key", "alt+Return");
            display.awaitScreen("the title's beehive", screen -> shows(screen, "tiles", 64 + 5, 1, 9));
            display.xdotool("key", "Return");
            display.awaitScreen("the snake", screen -> shows(screen, "snake", 7, 6, 8));
            assertTrue(shows(display.screen(), "fruit", 1, 10, 8));

            for (char move : Solutions.moves(1).toCharArray()) {
                String key = Map.of('u', "Up", 'd', "Down", 'l', "Left", 'r', "Right")
                        .get(move);
                display.xdotool("key", "--delay", "0", key, "sleep", "0.2");
            }
            display.awaitScreen("the star for par", screen -> shows(screen, "medal", new Rectangle(11, 10), 79, 55));
            display.xdotool("key", "Return");
            display.awaitScreen("the second level", screen -> shows(screen, "fruit", 3, 9, 7));
            assertEquals("", display.errors());
        }
    }
}
