package nib.tests.polka;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nib.game.asset.Level;
import nib.game.format.demo.PersistJson;
import nib.nibool.limits.Fault;
import nib.nibool.state.PersistValue;
import nib.tests.Nib;
import org.junit.jupiter.api.Test;

/** Records, the levels that they open, and choosing among those. */
class ProgressTest {
    private static final Path RESOURCES = Nib.ROOT.resolve("tests/src/test/resources/polka");
    private static final List<String> NAMES = PolkaPlayer.POLKA.cartridge().assets().levels().stream()
            .map(Level::name)
            .toList();

    /** The first release saved this with its levels 1 to 3 solved, the first over par, and level 4 begun. */
    private static PolkaPlayer returningPlayer() throws Exception {
        byte[] json = Files.readAllBytes(RESOURCES.resolve("first-progress.json"));
        return PolkaPlayer.atTitle(PersistJson.decode(json).persist()).play("e");
    }

    /** At the choice of levels, with the records up to a number solved but for one. */
    private static PolkaPlayer withRecords(int last, int but, int lastPlayed) throws Fault {
        int[] best = IntStream.range(0, 100)
                .map(i -> i >= 1 && i <= last && i != but ? 200 : 0)
                .toArray();
        return PolkaPlayer.atTitle(Map.of(
                        "best_moves", PersistValue.ofNumbers(List.of(100), best),
                        "last_level", PersistValue.ofNumbers(List.of(), lastPlayed)))
                .play("e");
    }

    private static String title(String name) {
        return NAMES.indexOf(name) + 1 + ". " + name;
    }

    /** Goes to the first level, and from there to the right. */
    private static List<String> openLevels(PolkaPlayer player) throws Fault {
        List<String> open = new ArrayList<>();
        player.play("uuuuuuuu");
        for (String name : NAMES) {
            if (player.reads(title(name))) {
                open.add(name);
                player.tap('r');
            }
        }
        return open;
    }

    /** The file has a line for each of that release's levels, in its order: the name and a solution in par. */
    @Test
    void eachLevelOfTheFirstReleaseKeepsItsParAndTheNumberOfItsRecord() throws Exception {
        List<String> lines = Files.readAllLines(RESOURCES.resolve("first-levels.txt"));
        for (int number = 1; number <= 24; number++) {
            String[] line = lines.get(number - 1).split(": ", 2);
            PolkaPlayer player =
                    PolkaPlayer.inLevel(NAMES.indexOf(line[0]) + 1).play("").play(line[1]);
            player.sees("Best %1$d Par %1$d".formatted(line[1].length()));
            assertEquals(line[1].length(), player.saved("best_moves").number(number), line[0]);
            assertEquals(1, player.saved("starred").number(number));
            assertEquals(number, player.saved("last_level").number(0));
        }
    }

    @Test
    void oldRecordsStayWithTheirLevels() throws Exception {
        PolkaPlayer player = returningPlayer().sees("11. Over the water Par 34 2/48");
        player.play("r").sees("17. True colours Best 43 Par 43");
        player.play("r").sees("40. Room to turn Best 70 Par 70");
        player.play("uuuu").sees("1. First bite Best 31 Par 27");
        player.play("r").sees("2. Tight corner Par 26");
    }

    @Test
    void oldLevelsThatWereOpenStayOpenAndNoMoreOfThemOpenEarly() throws Exception {
        PolkaPlayer player = returningPlayer();
        List<String> open = new ArrayList<>(NAMES.subList(0, 6));
        open.addAll(List.of("Spare key", "Over the water", "True colours", "Room to turn", "The head gardener"));
        assertEquals(open, openLevels(player));

        player.play("uuuuuuuure").play(Solutions.moves(2)).sees("PERFECT!");
        open.add(6, NAMES.get(6));
        assertEquals(open, openLevels(PolkaPlayer.atTitle(player.saved()).play("e")));
    }

    @Test
    void carryingOnLeadsToNoLockedLevel() throws Exception {
        PolkaPlayer player = returningPlayer().play("e").play(Solutions.moves(11));
        assertFalse(player.play("e").sees("11. Over the water Best 34").reads("READY"));
    }

    @Test
    void theLastLevelIsNotTheEndForAPlayerWhoHasComeToItEarly() throws Fault {
        PolkaPlayer player = withRecords(16, 0, 17).play("e").play(Solutions.moves(48));
        player.play("e").sees("48. Doorman Best 104");
    }

    @Test
    void theLastLevelLeftUnsolvedBringsTheEnding() throws Fault {
        PolkaPlayer player = withRecords(48, 25, 25).play("e").play(Solutions.moves(2));
        player.play("e").sees("WELL FED!").sees("Solved: 48 of 48");
    }

    @Test
    void theMouseChoosesAmongOpenLevelsAndTurnsPages() throws Exception {
        PolkaPlayer player = returningPlayer();
        player.point(70, 165).sees("3. Doormat").play("r").sees("4. Narrows");
        assertFalse(player.click(195, 165).sees("4. Narrows").reads("READY"), "level 8 is locked");
        player.click(220, 147).sees("17. True colours").sees("The Ruins");
        player.click(220, 147).sees("40. Room to turn").click(100, 147).sees("17. True colours");
        player.click(120, 165).sees("READY").sees("17. True colours");
        assertTrue(player.play("edde").rightClick().has("logo"));
    }
}
