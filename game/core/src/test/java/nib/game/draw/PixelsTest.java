package nib.game.draw;

import static nib.game.draw.Frames.assertPixels;
import static nib.game.draw.Frames.assertShows;
import static nib.game.draw.Frames.at;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import nib.game.TestGame;
import nib.game.driver.VideoMode;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import nib.vga.Frame;
import org.junit.jupiter.api.Test;

class PixelsTest {
    private static final String PATTERN =
            "for (int i = 0; i < 320; i++) for (int j = 0; j < 200; j++) pixels[i][j] = i + 3 * j;";

    private final TestGame game = new TestGame().sprite(TestGame.picture("12.", "345"));

    @Test
    void theGridCoversTheWholeScreenAndShowsTheTilesThroughColourZero() throws Fault {
        game.tile((x, y) -> 7);
        assertShows(game.main(PATTERN), (x, y) -> (x + 3 * y) % 256 == 0 && y < 182 ? 7 : (x + 3 * y) % 256);
    }

    @Test
    void at640x480APixelCoversWhatABoxDoes() throws Fault {
        for (String view : List.of("view(182);", "view(200);")) {
            String column = view + "for (int j = 0; j < 200; j++) ";
            Frame boxes = Frames.show(game.main(column + "box(j, j, 1, 1, 1 + j);"), VideoMode.HIRES);
            assertPixels(Frames.show(game.main(column + "pixels[j][j] = 1 + j;"), VideoMode.HIRES), boxes::index);
        }
        assertPixels(
                Frames.show(game.main("view(200);" + PATTERN), VideoMode.HIRES),
                (x, y) -> (x / 2 + 3 * ((5 * y + 4) / 12)) % 256);
    }

    @Test
    void aPointerFindsTheLineThatIsShownUnderIt() throws Fault {
        for (String view : List.of("view(182);", "view(200);")) {
            World world = game.main(view + "for (int j = 0; j < 200; j++) pixels[0][j] = j;");
            for (VideoMode mode : VideoMode.values()) {
                Frame frame = Frames.show(world, mode);
                for (int y = 0; y < frame.height(); y++) {
                    assertEquals(
                            frame.index(0, y), Picker.line(world, mode.resolution(), (y + 0.5) * 200 / frame.height()));
                }
            }
        }
    }

    @Test
    void itLiesUnderTheSpritesOrAtItsOwnDepthAndAlwaysUnderText() throws Fault {
        String scene = """
                object dot { sprite = 1; }
                object main {
                    place((1, 2), dot)->z = -32768; place((4, 2), dot)->z = 5; place((7, 2), dot)->z = 4;
                    fillrect(0, 0, 10, 1, 9); box(9, 0, 1, 1, 8); %s
                }""";
        assertShows(game.run(1, scene.formatted("")), at(0, 0, "1291291298", "345345345."));
        assertShows(game.run(1, scene.formatted("pixelz = 5;")), at(0, 0, "9991299998", "345345345."));
    }

    @Test
    void shapesHaveTheseOutlinesAndFillJustThem() throws Fault {
        assertShows(
                game.main("rect(1, 0, 4, 3, 1); fillrect(6, 0, 2, 2, 2);"), at(1, 0, "1111.22", "1..1.22", "1111..."));
        assertShows(
                game.main("circle(3, 3, 3, 1); fillcircle(10, 3, 3, 2); circle(3, 3, 0, 3); circle(10, 3, 1, 4);"),
                at(
                        0,
                        0,
                        "..111....222..",
                        ".1...1..22222.",
                        "1.....12224222",
                        "1..3..12242422",
                        "1.....12224222",
                        ".1...1..22222.",
                        "..111....222.."));
        assertShows(
                game.main("triangle(0, 0, 4, 4, 0, 4, 1); filltriangle(9, 0, 6, 3, 12, 3, 2);"),
                at(0, 0, "1........2...", "11......222..", "1.1....22222.", "1..1..2222222", "11111........"));
        assertShows(game.main("rect(5, 5, 0, 3, 1); rect(5, 5, 3, -1, 1); fillcircle(5, 5, -1, 1);"), (x, y) -> 0);
    }

    @Test
    void aLineHasTheNearestPixelForEachStepOfItsLongerAxis() throws Fault {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            int x1 = random.nextInt(600) - 140;
            int y1 = random.nextInt(400) - 100;
            // With an odd length no step falls halfway between two pixels.
            int length = random.nextInt(300) | 1;
            int along = random.nextBoolean() ? length : -length;
            int aside = random.nextInt(2 * length + 1) - length;
            int dx = round % 2 == 0 ? along : aside;
            int dy = round % 2 == 0 ? aside : along;
            boolean[][] expected = new boolean[1400][1400];
            for (double step = 0; step <= length; step++) {
                expected[500 + x1 + (int) Math.round(dx * step / length)][
                        500 + y1 + (int) Math.round(dy * step / length)] = true;
            }
            World world = game.main("line(%d, %d, %d, %d, 1);".formatted(x1, y1, x1 + dx, y1 + dy));
            assertPixels(Frames.show(world, VideoMode.CHAINED), (x, y) -> expected[500 + x][500 + y] ? 1 : 0);
        }
    }

    @Test
    void everythingClipsHoweverFarItReaches() throws Fault {
        String far = "long far = 2000000000;";
        assertShows(
                game.main(far + "line(-far, -far, far, far, 1); plot(-1, 5, 2); plot(5, 200, 2);"),
                (x, y) -> x == y ? 1 : 0);
        for (String shape : List.of(
                "clearpixels(1);",
                "fillrect(-100000, -100000, far, far, 1);",
                "fillcircle(100000, 0, far, 1); circle(0, 0, far, 2);",
                "filltriangle(-far, -far, far, -far, 0, far, 1);",
                "drawsprite(-100000, -100000, far, far, 1);")) {
            assertShows(game.main(far + shape), (x, y) -> 1);
        }
        assertShows(game.main("clearpixels(1); clearpixels;"), (x, y) -> 0);
    }

    @Test
    void aSpriteIsDrawnPlainFlippedStretchedOrAsOneColumn() throws Fault {
        assertShows(
                game.main(
                        "fillrect(0, 0, 9, 1, 9); drawsprite(-1, 0, 1); drawsprite(3, 0, 1 + HFLIP); drawsprite(6, 0, 1 + VFLIP); drawsprite(0, 0, 77);"),
                at(0, 0, "299921345", "45.54312."));
        assertShows(
                game.main("drawsprite(-1, -1, 6, 4, 1); drawsprite(6, 0, 1, 1, 1);"),
                at(0, 0, "122...4", "34455..", "34455.."));
        assertShows(
                game.main("drawcolumn(0, -1, 6, 1, 1); drawcolumn(1, 0, 2, 1, -1); drawcolumn(2, 0, 4, 1 + VFLIP, 3);"),
                at(0, 0, "2.3", "253", "4.1", "4.1", "4.."));
    }

    @Test
    void aProgramThatNeverUsesItHasNoGrid() throws Fault {
        World plain = game.main("");
        assertFalse(plain.pixels().isUsed());
        assertEquals(plain.bytes() + 64_000, game.main("plot(0, 0, 1);").bytes());
        assertEquals(
                plain.machine().bytes(),
                game.main("pixels[0][0] = 1;").machine().bytes());
    }

    @Test
    void itIsAnArrayLikeAnyOther() throws Fault {
        game.run(1, """
                char saved[320][200];
                object main { plot(3, 4, 5); saved = pixels; clearpixels; print("{}", pixels[3][4]); pixels = saved; print("{}", pixels[3][4]); }""");
        assertEquals(List.of("0", "5"), game.printed);
    }

    @Test
    void aScriptsOwnNamesHideTheNewOnes() throws Fault {
        World world = game.run(1, """
                #flags BEHIND;
                int view = 3;
                object main { int background = 1; print("{} {}", pixels(2), line() + background); flags +BEHIND; expect(flags > 255); }
                proc int pixels(int n) { return n * view; }
                proc int line() { return 7; }""");
        assertFalse(world.pixels().isUsed());
        assertEquals(List.of("6 8"), game.printed);

        World both = game.run(1, "char pixels[2][2]; object main { pixels[1][1] = 4; plot(0, 0, 6); }");
        assertTrue(both.pixels().isUsed());
        assertShows(both.copy(), at(0, 0, "6"));
    }
}
