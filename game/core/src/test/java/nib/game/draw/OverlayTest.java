package nib.game.draw;

import static nib.game.TestGame.picture;
import static nib.game.draw.Frames.assertShows;
import static nib.game.draw.Frames.at;

import nib.game.TestGame;
import nib.game.asset.Art;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverlayTest {
    private final TestGame game = new TestGame();

    @Test
    void textIsOneBitProportionalAndFixedToTheScreen() throws Fault {
        World world = game.main("camx = 5; camy = 5; write(10, 20, 7, \"ié i\\né€\");");
        assertShows(world, at(10, 20, "7.77..7", "7..7..7", "77..7..", ".7....."));
    }

    @Test
    void eachLineIsAlignedByItself() throws Fault {
        assertShows(game.main("write(10, 0, 7, \"ii\\ni\", CENTER);"), at(8, 0, "7.7", "7.7", ".7.", ".7."));
        assertShows(game.main("write(10, 0, 7, \"ii\\ni\", FLUSHRIGHT);"), at(6, 0, "7.7", "7.7", "..7", "..7"));
    }

    @Test
    void aShadowFallsDownAndRight() throws Fault {
        World world = game.main("box(0, 0, 3, 3, 5); write(0, 0, 7, \"i\", SHADOW);");
        assertShows(world, at(0, 0, "755", "7.5", "5.5"));
    }

    @Test
    void textIsClippedToTheScreenAndCrossesIntoTheStatusBar() throws Fault {
        assertShows(game.main("write(-1, -1, 7, \"é\");"), at(0, 0, "7"));
        assertShows(game.main("write(319, 199, 7, \"éé\\né\");"), at(319, 199, "7"));
        assertShows(game.main("write(4, 181, 7, \"i\");"), at(4, 181, "7", "7"));
        assertShows(game.main("write(320, 0, 7, \"é\"); write(0, -32768, 7, \"é\");"), (x, y) -> 0);
    }

    @Test
    void aWedgeIsSweptRoundAWindowWithMitredCorners() throws Fault {
        assertShows(
                game.main("window(3, 178, 8, 7);"),
                at(3, 178, "11111111", "12222221", "12333321", "12333321", "12333321", "12222221", "11111111"));
    }

    @Test
    void aWideWedgeRepeatsAndColourZeroShowsWhatIsBelow() throws Fault {
        game.wedges.add(new Art(picture("45", "..")));
        World world = game.main("box(1, 1, 3, 1, 9); wedge = 1; window(0, 0, 5, 4);");
        assertShows(world, at(0, 0, "45454", "59995", "4...4", "45454"));
    }

    @ParameterizedTest
    @CsvSource({
        "-2, -2, 40, 40",
        "310, 190, 40, 40",
        "-9000, -9000, 32767, 32767",
        "5, 5, 3, 1",
        "5, 5, 0, 9",
        "9, 9, -4, -4",
        "400, 0, 9, 9",
        "0, -50, 9, 9"
    })
    void aWindowOfAnySizeIsClipped(int left, int top, int width, int height) throws Fault {
        assertShows(game.main("window(%d, %d, %d, %d);".formatted(left, top, width, height)), (x, y) -> {
            int depth = Math.min(Math.min(x - left, left + width - 1 - x), Math.min(y - top, top + height - 1 - y));
            return depth < 0 ? 0 : Math.min(3, depth + 1);
        });
    }

    @Test
    void theStatusBarIsAWindowBelowTheView() throws Fault {
        assertShows(game.main("statusbar;"), (x, y) -> {
            int depth = Math.min(Math.min(x, 319 - x), Math.min(y - 182, 199 - y));
            return depth < 0 ? 0 : Math.min(3, depth + 1);
        });
    }

    @Test
    void anIconIsCentredAndMayTakeAScheme() throws Fault {
        game.sprite(picture(3, 1, (x, y) -> 16 + x));
        World world = game.main("icon(1, 190, 1 + HFLIP); icon(4, 190, 1, 2);");
        int[] shown = {18, 17, 16, 48, 49, 50};
        assertShows(world, (x, y) -> y == 190 && x < 6 ? shown[x] : 0);
    }

    @ParameterizedTest
    @CsvSource({"1, 1223", "2, 1223", "3, 11.3", "4, ...3"})
    void marksLieByDepthAndStayUntilTheirObjectErasesThemOrDies(int tick, String row) throws Fault {
        World world = game.run(tick, """
                object front { box(1, 0, 2, 1, 2); wait 2; die; }
                object back { z = -1; box(0, 0, 2, 1, 1); wait 3; erase; }
                object main { place |, front; place |, back; box(3, 0, 1, 1, 3); }
                """);
        assertShows(world, at(0, 0, row));
    }

    @Test
    void aSubtitleIsCentredAboveItsLineAndEnds() throws Fault {
        String script = "object main { subset(100, 6); subs(\"ii\", 2); }";
        assertShows(game.run(2, script), at(158, 98, "6.6", "6.6"));
        assertShows(game.run(3, script), (x, y) -> 0);
    }

    @Test
    void aMessageSitsInAWindowInTheBrightestColour() throws Fault {
        // Two pixels of text, and three of border and four of padding on each side.
        assertShows(game.main("msg(\"i\");"), (x, y) -> {
            int depth = Math.min(Math.min(x - 152, 167 - x), Math.min(y - 83, 98 - y));
            return x == 159 && (y == 90 || y == 91) ? 255 : depth < 0 ? 0 : Math.min(3, depth + 1);
        });
    }
}
