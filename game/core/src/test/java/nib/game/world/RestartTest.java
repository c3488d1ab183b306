package nib.game.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nib.game.TestGame;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;

class RestartTest {
    private final TestGame game = new TestGame();

    @Test
    void onlyPersistVariablesOutliveIt() throws Fault {
        World world = game.run(5, """
                persist int lives = 3; persist text names[2]; persist char seen[2][3]; int plain;
                object other { wait; print("the tick ends"); }
                object main {
                    print("{} {} '{}' {} {} {}", tick, lives, names[1], seen[1][2], plain, camx);
                    lives--; names[1] = "Ann"; seen[1][2] += 7; plain = 9; camx = 4;
                    place |, other;
                    wait;
                    restart;
                }""");
        assertEquals(
                List.of("1 3 '' 0 0 0", "the tick ends", "1 2 'Ann' 7 0 0", "the tick ends", "1 1 'Ann' 14 0 0"),
                game.printed);
        assertEquals(5, world.ticks());
    }

    @Test
    void aButtonHeldThroughItIsNotNewlyPressed() throws Fault {
        World world = game.start("object main { print(\"{} {}\", inps, inpnew); restart; }");
        world.tick(16, null);
        world.tick(17, null);
        assertEquals(List.of("16 16", "17 1"), game.printed);
    }

    @Test
    void theDiceRollOn() throws Fault {
        game.run(2, "object main { print(\"{}\", rand(1000000)); restart; }");
        assertNotEquals(game.printed.get(0), game.printed.get(1));
    }

    @Test
    void quitAndFaultsComeFirst() throws Fault {
        assertFalse(game.main("restart;").isOver());
        assertTrue(game.main("restart; quit;").isOver());
        World world = game.start("object main { restart; expect(0); }");
        assertThrows(Fault.class, () -> world.tick(0, null));
        assertFalse(world.isRestarting());
    }
}
