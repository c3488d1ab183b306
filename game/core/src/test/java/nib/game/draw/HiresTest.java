package nib.game.draw;

import static nib.game.TestGame.picture;
import static nib.game.draw.Frames.assertPixels;
import static nib.game.draw.Frames.at;
import static org.junit.jupiter.api.Assertions.assertEquals;

import nib.game.TestGame;
import nib.game.asset.Art;
import nib.game.asset.Picture;
import nib.game.asset.Tile;
import nib.game.driver.VideoMode;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import nib.vga.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HiresTest {
    private final TestGame game = new TestGame();

    private static Frame show(World world) {
        Frame frame = Frames.show(world, VideoMode.HIRES);
        assertEquals(640, frame.width());
        assertEquals(480, frame.height());
        return frame;
    }

    @Test
    void tilesAre32By32AcrossAllBanks() throws Fault {
        game.tiles.add(new Tile(new Art(picture(16, 14, (x, y) -> 1), picture(32, 32, (x, y) -> 1 + x + 7 * y))));
        assertPixels(
                show(game.main("camx = -1; camy = -3;")),
                (x, y) -> x >= 2 && y >= 6 && y < 416 ? 1 + (x - 2) % 32 + 7 * ((y - 6) % 32) : 0);
    }

    @Test
    void aSpriteIsCentredAtTwiceItsUnitsAndClippedToTheView() throws Fault {
        game.sprites.add(new Art(picture("9"), picture("123", "456", "789")));
        assertPixels(
                show(game.main("ux = 100; uy = 51; camy = 1; sprite = 1 + HFLIP;")), at(199, 99, "321", "654", "987"));
        assertPixels(show(game.main("ux = 320; uy = 208; sprite = 1;")), at(639, 415, "1"));
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "2, 5", "7, 16", "11, 25", "12, 27", "14, 32"})
    void artWithNoHiresVersionIsScaledAndKeepsItsSchemes(int height, int scaled) throws Fault {
        World world =
                game.sprite(picture(5, height, (x, y) -> 20)).main("ux = 50; uy = 50; sprite = 1; flags +P; pal = 1;");
        int top = 100 - scaled / 2;
        assertPixels(show(world), (x, y) -> x >= 95 && x < 105 && y >= top && y < top + scaled ? 36 : 0);
    }

    @Test
    void theScalerSmoothsDiagonalsWithTheColoursItHas() {
        assertEquals(
                picture("112222", "111222", "111222", "111112", "111111", "111111"),
                ArtScaler.enlarge(picture("122", "112", "111"), 6));
    }

    @Test
    void theStatusBarFillsItsRoomAndItsContentsAreCentred() throws Fault {
        game.wedges.set(0, new Art(picture("1"), picture("4", "5")));
        // Line 191 is 21 of the 41 scaled lines down, and they begin 11 into the 64.
        assertPixels(show(game.main("statusbar; box(10, 191, 1, 1, 9);")), (x, y) -> {
            if (x / 2 == 10 && (y == 448 || y == 449)) {
                return 9;
            }
            return y < 416 ? 0 : y == 416 || y == 479 || x == 0 || x == 639 ? 4 : 5;
        });
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 320, 200, 0, 0", // the whole screen, with no hires image
        "0, 0, 320, 200, 640, 480",
        "0, 0, 320, 200, 640, 457",
        "0, 0, 320, 200, 640, 400",
        "0, 0, 320, 182, 0, 0", // the view
        "0, 182, 320, 18, 0, 0", // the status bar
        "0, 182, 320, 18, 640, 41",
        "31, 170, 9, 21, 0, 0",
        "31, 185, 9, 8, 18, 18",
        "31, 185, 9, 8, 32, 32",
        "31, 5, 9, 11, 18, 25",
        "-7, -9, 333, 231, 0, 0",
        "315, 195, 16, 14, 32, 32"
    })
    void anIconCoversWhatABoxCovers(int left, int top, int width, int height, int hiresWidth, int hiresHeight)
            throws Fault {
        Picture hires = hiresWidth == 0 ? null : picture(hiresWidth, hiresHeight, (x, y) -> 9);
        game.sprites.add(new Art(picture(width, height, (x, y) -> 9), hires));
        Frame box = show(game.main("box(%d, %d, %d, %d, 9);".formatted(left, top, width, height)));
        assertPixels(show(game.main("icon(%d, %d, 1);".formatted(left + width / 2, top + height / 2))), box::index);
    }

    @Test
    void eachLineOfAnIconLiesWhereABoxOnThatLineDoes() throws Fault {
        game.sprite(picture(320, 197, (x, y) -> 1 + y));
        Frame boxes = show(game.main("for (int i = 0; i < 197; i++) box(0, 3 + i, 320, 1, 1 + i);"));
        assertPixels(show(game.main("icon(160, 101, 1);")), boxes::index);
    }

    @Test
    void aFullScreenHiresImageIsShownPixelForPixel() throws Fault {
        Picture hires = picture(640, 480, (x, y) -> (x + 3 * y) % 256);
        game.sprites.add(new Art(picture(320, 200, (x, y) -> 1), hires));
        assertPixels(show(game.main("icon(160, 100, 1);")), hires::at);
    }

    @Test
    void aboveTheStatusBarAHiresImageOfAnotherSizeKeepsIt() throws Fault {
        game.sprites.add(new Art(picture("9"), picture("123", "456", "789")));
        assertPixels(show(game.main("icon(100, 14, 1);")), at(199, 31, "123", "456", "789"));
    }
}
