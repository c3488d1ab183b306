package nib.tests.polka;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import nib.nibool.builtin.Button;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Obj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PolkaLevelsTest {
    /** These change their sprite or colour with the clock, even at rest. */
    private static final Set<String> FIDGETS = Set.of("snake", "key", "burrow", "beetle");

    static IntStream levels() {
        return IntStream.rangeClosed(1, PolkaPlayer.LEVELS);
    }

    @ParameterizedTest
    @MethodSource("levels")
    void theRecordedSolutionWinsInExactlyPar(int level) throws Fault {
        PolkaPlayer player = PolkaPlayer.inLevel(level);
        for (int buttons : Solutions.buttons(level)) {
            player.hold(buttons, 1);
        }
        int par = Solutions.moves(level).length();
        player.play("").sees("PERFECT!").sees("%d moves Best %d Par %d".formatted(par, par, par));
    }

    private static List<String> looks(PolkaPlayer player) {
        return player.objects().stream().map(PolkaLevelsTest::look).sorted().toList();
    }

    private static String look(Obj o) {
        int sprite = FIDGETS.contains(o.kind().name()) ? 0 : o.sprite();
        return "%s at %d,%d,%d dir %d pal %d sprite %d"
                .formatted(o.kind().name(), o.x(), o.y(), o.z(), o.dir(), o.pal(), sprite);
    }

    @ParameterizedTest
    @MethodSource("levels")
    void undoRetracesEveryStepAndTheLevelCanStillBeWon(int level) throws Fault {
        String moves = Solutions.moves(level);
        PolkaPlayer player = PolkaPlayer.inLevel(level);
        List<List<String>> before = new ArrayList<>(List.of(looks(player)));
        for (int i = 0; i < moves.length() - 1; i++) {
            before.add(looks(player.play(moves.substring(i, i + 1)).hold(0, 40)));
        }
        for (int i = before.size() - 2; i >= moves.length() / 8; i--) {
            assertEquals(before.get(i), looks(player.tap('x')), "after " + i + " moves");
        }
        player.play(moves.substring(moves.length() / 8)).sees("PERFECT!");
    }

    @Test
    void aLessonShowsItsHintForThreeMoves() throws Fault {
        PolkaPlayer player = PolkaPlayer.inLevel(4).play("ul").sees("Snakes can't swim");
        assertFalse(player.play("l").reads("Snakes can't swim"));
    }

    @Test
    void anyOtherLevelGivesItsHintOnlyWhenAsked() throws Fault {
        String hint = "One boulder can stop the other";
        PolkaPlayer player = PolkaPlayer.inLevel(8);
        assertFalse(player.play("").reads(hint));
        assertFalse(player.play("ruuue").sees("Give me a hint").reads(hint));
        player.play("ue").sees(hint).play("ll").sees(hint);
        assertFalse(player.play("l").reads(hint));
    }

    @Test
    void aHeldUndoRunsBackToTheStart() throws Fault {
        PolkaPlayer player = PolkaPlayer.on("oo@a..... .........").play("rrrrr");
        assertEquals("oo@a..... .........", player.hold(Button.ALT.bit(), 70).board());
    }

    @Test
    void aRetryCanBeUndone() throws Fault {
        PolkaPlayer player = PolkaPlayer.on("oo@a. ....a").play("rd");
        assertEquals("oo@a. ....a", player.play("ede").board());
        assertEquals(".ooo. ...@a", player.play("x").board());
    }

    @Test
    void theLastMoveThatCanBeRememberedWearsTheSnakeOut() throws Fault {
        PolkaPlayer player = PolkaPlayer.on("oo@ ...").play("dlur".repeat(2500)).play("");
        player.sees("WORN OUT!").sees("Moves 9999").play("x").sees("Moves 9998");
    }

    @Test
    void theViewCanRoamOverALargeLevelAndComesBack() throws Fault {
        PolkaPlayer player = PolkaPlayer.inLevel(46).play("eue").hold(Button.RIGHT.bit(), 100);
        assertEquals(
                16 * (player.world.machine().grid().columns() - 20),
                player.world.camera().x());
        assertEquals(0, player.play("e").sees("0 (par").world.camera().x());
    }

    /** Level 0 is the title, from which the buttons wander through the menus and the arcade. */
    @Test
    void randomButtonsNeverFault() throws Fault {
        for (int level = 0; level <= PolkaPlayer.LEVELS; level++) {
            Random random = new Random(level);
            PolkaPlayer player = PolkaPlayer.inLevel(level);
            for (int press = 0; press < (level == 0 ? 5000 : 300); press++) {
                String letters = level == 0 ? "udlrfxe" : "uuuuuuuuddddddddllllllllrrrrrrrrrrffffxxe";
                int buttons = PolkaPlayer.button(letters.charAt(random.nextInt(letters.length())))
                        .bit();
                player.hold(random.nextInt(30) == 0 ? random.nextInt(128) : buttons, 1 + random.nextInt(6));
                player.hold(0, random.nextInt(100) == 0 ? 200 : random.nextInt(6));
                assertTrue(player.objects().size() < 300, "objects pile up in level " + level);
            }
        }
    }
}
