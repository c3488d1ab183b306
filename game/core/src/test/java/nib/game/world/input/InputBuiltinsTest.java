package nib.game.world.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nib.game.TestGame;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputBuiltinsTest {
    private final TestGame game = new TestGame();

    private List<String> printed(String eachTick, TickInput... inputs) throws Fault {
        World world = game.start("text name; object main { while (1) { " + eachTick + " wait; } }");
        for (TickInput input : inputs) {
            world.tick(input, null);
        }
        return game.printed;
    }

    private static TickInput typing(String text) {
        return new TickInput(0, 0, 0, 0, text);
    }

    @Test
    void eachPlayerHasButtonsOfTheirOwnAndThoseWithNoNumberAreTheFirsts() throws Fault {
        assertEquals(
                List.of("8 8 | 5 5 -1 -1 | 0 64", "8 8 | 20 16 -1 0 | 0 0"),
                printed(
                        "print(\"{} {} | {} {} {} {} | {} {}\", inps, inps(1), inps(2), inpnew(2), inpx(2), inpy(2), inps(3), inpnew(4));",
                        TickInput.of(0x40_00_05_08),
                        TickInput.of(0x40_00_14_08)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5})
    void thereAreOnlyFourPlayers(int player) {
        String report = assertThrows(Fault.class, () -> game.main("int n = " + player + "; z = inpx(n);"))
                .report();
        assertTrue(report.contains("there is no player " + player), report);
    }

    @Test
    void aButtonThatStaysDownThroughARestartIsNotNew() throws Fault {
        TickInput held = TickInput.of(0x10_00_00);
        assertEquals(List.of("16", "0"), printed("print(\"{}\", inpnew(3)); restart;", held, held));
    }

    @Test
    void theMouseAndTheTextAreThoseOfTheTick() throws Fault {
        assertEquals(
                List.of("319 170 3 <Zoë>", "0 0 0 <>"),
                printed(
                        "print(\"{} {} {} <{}>\", mousex, mousey, mouseb, typed);",
                        new TickInput(0, 319, 170, 3, "Zoë"),
                        TickInput.NONE));
    }

    @Test
    void typingEditsATextByWholeCharacters() throws Fault {
        assertEquals(
                List.of("a", "ab😀", "abc"),
                printed(
                        "name = typeinto(name, 3); print(\"{}\", name);",
                        typing("\ba\n"),
                        typing("b😀x"),
                        typing("\bc")));
    }

    @Test
    void anyPlayersFireOrAClickClosesAMessage() throws Fault {
        assertEquals(
                List.of("0", "1", "0", "0"),
                printed(
                        "print(\"{}\", msgopen); msg(\"i\");",
                        TickInput.NONE,
                        TickInput.of(0x20_00),
                        TickInput.of(0x10_00),
                        new TickInput(0, 0, 0, 1, "")));
    }
}
