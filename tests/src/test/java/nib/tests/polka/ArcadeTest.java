package nib.tests.polka;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import nib.game.format.demo.PersistJson;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Obj;
import nib.nibool.state.PersistValue;
import nib.tests.Nib;
import org.junit.jupiter.api.Test;

class ArcadeTest {
    private static final int COLUMNS = 20;
    private static final int WORLD_TILES = 96;
    private static final int FLOOR_TILES = 16;
    private static final Map<Character, Integer> STEPS = Map.of('u', -COLUMNS, 'd', COLUMNS, 'l', -1, 'r', 1);

    private static PolkaPlayer arcade(Map<String, PersistValue> saved) throws Fault {
        return PolkaPlayer.atTitle(saved).play("de").sees("READY");
    }

    private static int square(Obj object) {
        return (object.y() >> 20) * COLUMNS + (object.x() >> 20);
    }

    /** The first step of a shortest way to fruit. The youngest segment is where the head is bound. */
    private static char towardFruit(PolkaPlayer player) {
        List<Obj> body = player.all("segment");
        int head = square(body.get(body.size() - 1));
        char[] firstStep = new char[COLUMNS * 13];
        for (String kind : List.of("segment", "pot", "crate", "beetle", "boulder")) {
            player.all(kind).forEach(object -> firstStep[square(object)] = '#');
        }
        var grid = player.world.machine().grid();
        for (int square = 0; square < firstStep.length; square++) {
            if (grid.get(square % COLUMNS, square / COLUMNS) % WORLD_TILES >= FLOOR_TILES) {
                firstStep[square] = '#';
            }
        }
        for (Queue<Integer> open = new ArrayDeque<>(List.of(head)); !open.isEmpty(); ) {
            int from = open.remove();
            if (player.all("fruit").stream().anyMatch(fruit -> square(fruit) == from)) {
                return firstStep[from];
            }
            for (char letter : List.of('u', 'd', 'l', 'r')) {
                int to = from + STEPS.getOrDefault(letter, 0);
                if (firstStep[to] == 0) {
                    firstStep[to] = from == head ? letter : firstStep[from];
                    open.add(to);
                }
            }
        }
        return 'r';
    }

    private static PolkaPlayer eatUntil(PolkaPlayer player, String words) throws Fault {
        player.hold(PolkaPlayer.button('r').bit(), 1).hold(0, 1);
        for (int step = 0; step < 500 && !player.reads(words); step++) {
            long laid = youngestSegment(player);
            player.hold(PolkaPlayer.button(towardFruit(player)).bit(), 1);
            for (int tick = 0; tick < 12 && youngestSegment(player) == laid; tick++) {
                player.hold(0, 1);
            }
            player.hold(0, 1);
        }
        return player.sees(words);
    }

    private static long youngestSegment(PolkaPlayer player) {
        return player.all("segment").stream().mapToLong(Obj::serial).max().orElse(0);
    }

    @Test
    void theSnakeNeverStopsAndAWallEndsTheRound() throws Fault {
        PolkaPlayer player = arcade(Map.of()).play("d").hold(0, 250).sees("Play again");
        assertFalse(player.has("snake"));
        assertTrue(player.play("de").has("logo"));
    }

    @Test
    void aPauseHoldsTheSnake() throws Fault {
        PolkaPlayer player = arcade(Map.of()).play("re").sees("PAUSED");
        String board = player.board();
        assertEquals(board, player.hold(0, 500).board());
    }

    @Test
    void tenFruitLeadToTheNextArenaWhereTheSnakeGrowsBack() throws Fault {
        PolkaPlayer player = eatUntil(arcade(Map.of()).sees("Lily pond"), "Score 100");
        player.hold(0, 120).sees("Course 2").sees("Colonnade");
        assertTrue(player.has("beetle") && player.has("paint"));
        assertEquals(3, player.all("segment").size());
        assertEquals(
                10,
                player.tap('r')
                        .hold(0, 66 - Solutions.TICKS_PER_MOVE)
                        .all("segment")
                        .size());
    }

    @Test
    void aTypedNameJoinsTheTableOfTheFirstRelease() throws Exception {
        Path released = Nib.ROOT.resolve("tests/src/test/resources/polka/first-high-scores.json");
        PolkaPlayer player =
                arcade(PersistJson.decode(Files.readAllBytes(released)).persist());
        eatUntil(player, "Score 30").play("ede").play("").sees("30 points!");
        player.type("Zoë Winterx\b").play("e").sees("1. ONE 900 2. TWO 30 3. Zoë Winter 30 4. THR 20 5. FOU 15");

        assertEquals(PersistValue.ofNumbers(List.of(5), 900, 30, 30, 20, 15), player.saved("high_scores"));
        assertEquals(
                List.of("ONE", "TWO", "Zoë Winter", "THR", "FOU"),
                IntStream.range(0, 5).mapToObj(player.saved("high_names")::text).toList());
    }

    private static PolkaPlayer askedForName() throws Fault {
        return eatUntil(arcade(Map.of()), "Score 10").play("ede").play("").sees("What is your name?");
    }

    /** The cursor begins on Done, under the last of thirteen columns. Rows and columns wrap around. */
    @Test
    void aNameCanBePickedWithAPad() throws Fault {
        PolkaPlayer player = askedForName().play("df" + "rddf" + "rfx" + "uuulf");
        assertEquals("Ma", player.sees("Play again").saved("high_names").text(0));
    }

    @Test
    void aNameCanBePickedWithTheMouse() throws Fault {
        PolkaPlayer player = askedForName().click(54, 75).click(54, 114).click(33, 101);
        player.rightClick().click(54, 114).click(250, 140);
        assertEquals("Boo", player.sees("Play again").saved("high_names").text(0));
    }

    @Test
    void aNameStopsAtTwelveLettersAndCancellingKeepsTheScore() throws Fault {
        askedForName().type("abcdefghijklmnop").sees("abcdefghijkl_").play("le").sees("1. --- 10");
    }
}
