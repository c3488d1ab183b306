package nib.game.draw;

import static nib.game.TestGame.picture;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import nib.game.TestGame;
import nib.game.driver.VideoMode;
import nib.game.screen.Screen;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import nib.vga.Bus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Painting and sending only what has changed must show what painting everything does. */
class RepaintTest {
    /** Each tick changes one or two things at random, and leaves the rest alone. */
    private static final String RESTLESS = """
            #messages jolt;
            object bug {
                on jolt {
                    int what = rand(9);
                    if (what == 0) sprite = turnrand(rand(4));
                    if (what == 1) { flags = rand(4); pal = rand(13); }
                    if (what == 2) z = rand(5);
                    if (what == 3 && rand(6) == 0) flags = 16;
                    if (what == 4) { ux = rand(400) - 40; uy = rand(280) - 40; }
                    if (what > 4) ux += rand(5) - 2;
                }
                sprite = rand(3) + 1; ux = rand(320); uy = rand(208);
                while (1) { if (rand(30) == 0) order self, jolt; if (rand(200) == 0) die; wait; }
            }
            object sign {
                window(rand(340) - 40, rand(220) - 20, rand(120), rand(70));
                box(rand(320), rand(200), rand(30), rand(30), rand(9));
                icon(rand(320), 150 + rand(50), rand(3) + 1);
                for (int lines = rand(9) == 0 ? 90 : 1; lines > 0; lines--) write(rand(320), rand(200), 9, "iéiéiéi", SHADOW);
                wait rand(40);
                die;
            }
            object main {
                for (int i = 0; i < 260; i++) grid1[i %% 20][i / 20] = rand(14);
                while (1) {
                    int what = rand(40);
                    if (what < 6) place |, bug;
                    else if (what < 12) place |, sign;
                    else if (what < 18) grid1[rand(20)][rand(13)] = turnrand(rand(14));
                    else if (what == 18) { camx = rand(80) - 40; camy = rand(80) - 40; }
                    else if (what == 19) camx += rand(3) - 1;
                    else if (what == 20 && rand(2)) view(rand(3) ? 182 : rand(2) ? rand(201) : 200);
                    else if (what == 21) backdrop(1, rand(3) ? 0 : 3, 0.5, 0.5, rand(4));
                    else if (what == 22) foreground(1, rand(2) * 3, 0.5, 0, rand(2));
                    else if (what == 23) movebackdrop(1, rand(99), rand(99));
                    else if (what == 24) background = rand(4) ? 0 : rand(9);
                    else if (what < 32) { %s }
                    wait;
                }
            }
            """;

    private static final String PIXELS = """
            if (rand(3) == 0) clearpixels;
            line(rand(320), rand(200), rand(320), rand(200), rand(4));
            pixelz = rand(5);
            pixelsbehind = rand(9) == 0;""";

    private static TestGame game() {
        TestGame game = new TestGame()
                .sprite(picture(21, 17, (x, y) -> x * y % 5 * 37))
                .sprite(picture(16, 16, (x, y) -> 1 + x + y))
                .sprite(picture(150, 40, (x, y) -> x < 2 * y ? 0 : 1 + x % 7));
        IntStream.range(0, 12).forEach(n -> game.tile((x, y) -> n * (x + 3 * y) % 11 + n / 8));
        return game;
    }

    @ParameterizedTest
    @CsvSource({
        "CHAINED, false, 900",
        "CHAINED, true, 400",
        "PLANAR, false, 900",
        "PLANAR, true, 400",
        "HIRES, true, 300"
    })
    void everyFrameEqualsOneThatIsPaintedWhole(VideoMode mode, boolean withPixels, int ticks) throws Fault {
        World world = game().start(RESTLESS.formatted(withPixels ? PIXELS : ""));
        Screen screen = new Screen(world.assets(), mode, Bus.INSTANT);
        Painter whole = new Painter(world.assets(), mode.resolution());
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(0, null);
            whole.forget();
            whole.paint(world, List.of());
            Frames.assertPixels(screen.show(world), (x, y) -> whole.canvas.pixels[whole.canvas.offset(x, y)] & 0xFF);
        }
    }

    @Test
    void onlyTheSquaresThatASpriteLeavesAndEntersArePainted() throws Fault {
        World world = game().main("sprite = 2; ux = 24; uy = 32; wait; ux = 88; wait 9;");
        Painter painter = new Painter(world.assets(), Resolution.LOW);
        painter.paint(world, List.of());
        world.tick(0, null);
        painter.paint(world, List.of());
        for (int row = 0; row < painter.squares.rows(); row++) {
            assertEquals(row == 1 || row == 2 ? 0b100010 : 0, painter.changed.row(row));
        }
        world.tick(0, null);
        painter.paint(world, List.of());
        assertTrue(painter.changed.isEmpty());
    }
}
