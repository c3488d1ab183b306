package nib.game.draw;

import static nib.game.draw.Frames.assertPixels;
import static nib.game.draw.Frames.assertShows;
import static nib.game.draw.Frames.at;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nib.game.TestGame;
import nib.game.asset.Art;
import nib.game.driver.VideoMode;
import nib.game.screen.Screen;
import nib.game.world.World;
import nib.nibool.Edition;
import nib.nibool.limits.Fault;
import nib.vga.Bus;
import org.junit.jupiter.api.Test;

class LayersTest {
    private final TestGame game = new TestGame().sprite(TestGame.picture("123", "456"));

    @Test
    void theLayersLieInThisOrder() throws Fault {
        // Each is one pixel narrower than the one behind it.
        for (int color = 2; color <= 7; color++) {
            game.sprite(TestGame.picture(String.valueOf(color).repeat(8 - color) + ".".repeat(color)));
        }
        game.tile((x, y) -> 0).tile((x, y) -> y == 0 && x < 3 ? 5 : 0);
        World world = game.run(1, """
                object thing {}
                object main {
                    background = 1;
                    backdrop(9, 3); backdrop(2, 2);
                    obj hidden = place((4, 0), thing);
                    hidden->sprite = 4; hidden->z = 99; hidden->flags +BEHIND;
                    grid1[0][0] = 1;
                    place((4, 0), thing)->sprite = 6;
                    foreground(1, 7);
                }""");
        assertShows(world, (x, y) -> y >= 182 ? 0 : y == 0 && x < 6 ? 7 - x : 1);
    }

    @Test
    void pixelsCanGoBehindTheTiles() throws Fault {
        game.tile((x, y) -> x % 2 * 5);
        assertShows(game.main("clearpixels(9); pixelsbehind = true;"), (x, y) -> y < 182 && x % 2 == 1 ? 5 : 9);
    }

    @Test
    void inTheFirstEditionNoSpriteGoesBehind() throws Fault {
        game.tile((x, y) -> 5);
        String hide = "sprite = 1; ux = 1; uy = 2; flags = 16;";
        assertEquals(5, Frames.show(game.main(hide), VideoMode.CHAINED).index(0, 0));
        game.edition = Edition.FIRST;
        assertEquals(1, Frames.show(game.main(hide), VideoMode.CHAINED).index(0, 0));
    }

    @Test
    void sceneryScrollsAtItsOwnRatesAndRepeats() throws Fault {
        String camera = "camx = 10; camy = 32;"; // 28 lines down
        assertShows(
                game.main(camera + "backdrop(1, 1, 0.5, 0.25, 0); movebackdrop(1, 20, 10);"), at(15, 3, "123", "456"));
        assertShows(
                game.main(camera + "foreground(1, 1, 2.0, 0, REPEATX);"),
                (x, y) -> y < 2 ? 1 + (x + 20) % 3 + 3 * y : 0);
        assertShows(
                game.main(camera + "backdrop(1, 1 + HFLIP, -0.5, 0.25, REPEATX + REPEATY);"),
                (x, y) -> y < 182 ? 3 - (x + 1) % 3 + (y + 7) % 2 * 3 : 0);
        assertShows(game.main("backdrop(1, 1); backdrop(1, 0);"), (x, y) -> 0);
    }

    @Test
    void at640x480SceneryScrollsInThatModesPixels() throws Fault {
        game.sprites.add(new Art(TestGame.picture("1"), TestGame.picture("12", "34")));
        World world = game.main("camx = 3; camy = 16; backdrop(1, 2, 0.5, 0.5, 0); movebackdrop(1, 10, 14);");
        assertPixels(Frames.show(world, VideoMode.HIRES), at(17, 16, "12", "34"));
    }

    @Test
    void theViewCanChangeItsHeightFromFrameToFrame() throws Fault {
        game.tile((x, y) -> 1 + x + 16 * y);
        World world = game.start("""
                int heights[6] = {200, 182, 100, 190, 200, 200};
                object main {
                    resizegrid(30, 30);
                    for (int i = 0; i < 6; i++) { view(heights[i]); camx = 5 * (i / 4); camy = 15; wait; }
                }""");
        Screen chained = new Screen(world.assets(), VideoMode.CHAINED, Bus.INSTANT);
        Screen planar = new Screen(world.assets(), VideoMode.PLANAR, Bus.INSTANT);
        for (int lines : List.of(200, 182, 100, 190, 200, 200)) {
            world.tick(0, null);
            int left = world.camera().x();
            for (Screen screen : List.of(chained, planar)) {
                assertPixels(screen.show(world), (x, y) -> y < lines ? 1 + (x + left) % 16 + (y + 13) % 14 * 16 : 0);
            }
        }
    }

    @Test
    void theWholeScreenViewFills640x480Too() throws Fault {
        game.tile((x, y) -> 3);
        assertPixels(Frames.show(game.main("view(200); resizegrid(20, 15);"), VideoMode.HIRES), (x, y) -> 3);
    }

    @Test
    void aScriptSizesTheGridAndTheCameraKeepsTheViewInsideIt() throws Fault {
        game.run(1, """
                char seen[][];
                object main {
                    resizegrid(50, 40);
                    seen[49][39] = 1;
                    camera(9999, 9999);
                    print("{} {} {} {} {}", columns, rows, camx, camy, viewheight);
                    view(200);
                    camera(9999, 9999);
                    print("{} {}", camy, viewheight);
                }""");
        assertEquals(List.of("50 40 480 432 208", "411 229"), game.printed);
        game.tile((x, y) -> 3);
        assertShows(game.main("resizegrid(2, 1);"), (x, y) -> x < 32 && y < 14 ? 3 : 0);
    }

    @Test
    void theConversionsAgreeWithWhereASpriteIsDrawn() throws Fault {
        game.sprite(TestGame.picture("1"));
        World world = game.main("""
                camx = 7; camy = -21; ux = 50; uy = 77; sprite = 2;
                print("{} {} {} {} {}", screenx(ux), screeny(uy), worldx(43), tolines(-1), tounits(182));
                for (int row = -30; row < 30; row++) expect(screeny(worldy(row)) == row && screeny(worldy(row) - 1) < row);""");
        assertEquals(List.of("43 86 50 -1 208"), game.printed);
        assertShows(world, at(43, 86, "1"));
    }

    @Test
    void badArgumentsAreFaults() {
        assertFaults("backdrop(n + 33, 1);", "backdrops are numbered from 1 to 32, not 33");
        assertFaults("moveforeground(n, 1, 1);", "foregrounds are numbered from 1 to 32, not 0");
        assertFaults("view(n + 201);", "the view can have 0 to 200 lines, not 201");
        assertFaults("resizegrid(5, n);", "a grid can have 1 to 2,047 squares a side, not 5 by 0");
    }

    private void assertFaults(String statement, String message) {
        String report =
                assertThrows(Fault.class, () -> game.main("int n;" + statement)).report();
        assertTrue(report.contains(message), report);
    }
}
