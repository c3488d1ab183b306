package nib.tests.polka;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Map;
import nib.nibool.builtin.Button;
import nib.nibool.limits.Fault;
import nib.nibool.state.PersistValue;
import org.junit.jupiter.api.Test;

/** The editor as its users work it. A new level is a lawn with the snake at (5, 6), a fruit, and the burrow at (15, 6). */
class LevelEditorTest {
    private static final String LAWN_IN_TEN = "1249R-E8DW8-QFACT-EWMR";
    private static final String HOME = "rrrrrrrrrr";
    private static final int HEDGE = 16;

    private static PolkaPlayer atShelf(Map<String, PersistValue> saved) throws Fault {
        return PolkaPlayer.atTitle(saved).play("ddde");
    }

    /** The cursor is at (10, 3), with a hedge for its brush. */
    private static PolkaPlayer inNewLevel() throws Fault {
        return atShelf(Map.of()).play("e");
    }

    private static PolkaPlayer entering(String code) throws Fault {
        return atShelf(Map.of()).play("de").type(code).play("e");
    }

    private static int tile(PolkaPlayer player, int column, int row) {
        return player.world.machine().grid().get(column, row);
    }

    private static PolkaPlayer clickSquare(PolkaPlayer player, int column, int row) throws Fault {
        return player.click(16 * column + 8, 14 * row + 7);
    }

    @Test
    void buttonsPaintALineThatJoinsUpAndIsUndoneAsOne() throws Fault {
        PolkaPlayer player = inNewLevel();
        int fire = Button.FIRE.bit();
        player.hold(fire, 2)
                .hold(fire | Button.RIGHT.bit(), 2)
                .hold(fire | Button.DOWN.bit(), 2)
                .play("");
        assertEquals(HEDGE + 2, tile(player, 10, 3));
        assertEquals(HEDGE + 4 + 8, tile(player, 11, 3));
        assertEquals(HEDGE + 1, tile(player, 11, 4));

        assertEquals(HEDGE + 8, tile(player.play("f"), 11, 3), "painting it again rubs it out");
        assertEquals(0, tile(player.play("xx"), 11, 3) / HEDGE);
        player.play("x").sees("nothing to undo");
        assertEquals(HEDGE + 4 + 8, tile(player.play("erre"), 11, 3));
        assertEquals(96 + HEDGE + 4 + 8, tile(player.play("erex"), 11, 3), "the tools open on Redo, beside World");
    }

    @Test
    void aSolvedLevelIsSharedWithItsMovesAsPar() throws Fault {
        PolkaPlayer player = inNewLevel().play("ee").play(HOME).sees("10 moves Best 10");
        player.play("dde").sees("My level 1, par 10").sees(LAWN_IN_TEN.replace('-', ' '));
        assertEquals(LAWN_IN_TEN, player.world.input().offered());
        player.point(240, 190).play("df").sees("My level 1, par 10"); // Ctrl+C presses fire
        assertEquals("", player.play("x").world.input().offered());
        player.play("e").sees("Undo");
    }

    @Test
    void theMouseAlonePaintsSolvesAndShares() throws Fault {
        PolkaPlayer player = PolkaPlayer.atTitle(Map.of()).click(160, 159).click(60, 150);
        clickSquare(player.click(220, 190), 1, 4).sees("Burrow");
        clickSquare(player, 7, 5);
        clickSquare(player, 10, 6).rightClick().rightClick();
        player.click(295, 190);
        clickSquare(player, 5, 11).sees("Moves 1").rightClick().sees("Moves 0");
        clickSquare(clickSquare(clickSquare(player, 9, 6), 9, 6), 7, 1).play("").sees("3 moves");
        player.click(160, 121).sees("My level 1, par 3").click(240, 190).sees("Share it");
    }

    @Test
    void aLevelThatCannotBePlayedSaysWhy() throws Fault {
        PolkaPlayer player = inNewLevel();
        clickSquare(player, 15, 6).play("ee").sees("needs a burrow").play("x");
        clickSquare(clickSquare(player, 5, 5), 5, 7);
        clickSquare(player.play("edre"), 6, 6);
        clickSquare(player.play("edre"), 6, 6).play("ee").sees("no room for its first move");
    }

    @Test
    void workSurvivesQuittingAndARecordSurvivesASlip() throws Fault {
        PolkaPlayer player = inNewLevel().play("ee").play(HOME).play("ef");
        PolkaPlayer later = atShelf(player.saved()).sees("My level 1 Not solved");
        assertEquals(HEDGE, tile(later, 10, 3));
        later.play("edde").sees("Solve the level first").play("e");
        later.play("ede" + "f" + "errrex" + "ele").sees("Best 10");
    }

    @Test
    void aLevelIsRenamedCopiedRemovedAndBroughtBack() throws Fault {
        PolkaPlayer player = inNewLevel().play("ele" + "eddde").type("\b".repeat(10) + "Maze");
        player.play("e" + "edddde").sees("Maze 2 Maze");
        player.play("euee").sees("Maze 2 Maze").play("euede");
        assertFalse(player.reads("Maze 2"));
        atShelf(player.saved()).play("de").sees("Maze 2 Maze");
    }

    @Test
    void aHeldDirectionRepeatsOnTheKeyboard() throws Fault {
        PolkaPlayer player = atShelf(Map.of()).play("df" + "ddr");
        // From D, it steps at once, and in the 24th and 30th ticks after that.
        player.hold(Button.RIGHT.bit(), 32).play("ff").sees("GG_");
    }

    @Test
    void aPadEntersACodeAndPlaysAgainstItsPar() throws Fault {
        String keys = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        PolkaPlayer player = atShelf(Map.of()).play("df" + "dr");
        int at = 0;
        for (char letter : LAWN_IN_TEN.replace("-", "").toCharArray()) {
            int to = keys.indexOf(letter);
            String across = (to % 13 < at % 13 ? "l" : "r").repeat(Math.abs(to % 13 - at % 13));
            String along = (to < at ? "u" : "d").repeat(Math.abs(to / 13 - at / 13));
            // The last row of letters is short.
            player.play((to < at ? along + across : across + along) + "f");
            at = to;
        }
        player.play("u".repeat(at / 13 + 1) + "r".repeat(2 - at % 13 * 3 / 13) + "f");
        player.sees("Gift 1 Not solved Par 10");
        player.play("ff").play("rrx" + HOME.substring(1)).sees("PERFECT!");
    }

    @Test
    void aTypoIsNamedAndMended() throws Fault {
        entering("1249r e8dw8 qfakt ewmr")
                .sees("typo in group 3. Should QFAKT be QFACT?")
                .play("e")
                .sees("Gift 1");
        entering("1249r e8dw8 ewmr").sees("a part is missing").play("e").sees("1249R E8DW8 EWMR");
    }

    @Test
    void theLongestQueueOnBeltsDoesNotFault() throws Fault {
        PolkaPlayer player = entering(
                        "107AT-C2AVF-GY220-8RGQ7-P01EP-WC2J1-X5FYF-W95H2-7TP2X-WJFF2-8D916-8VVH0-006J4-56G3")
                .play("ee")
                .play("r");
        assertEquals(74, player.sees("1 (par 1)").all("crate").size());
    }
}
