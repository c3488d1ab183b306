package nib.tests.polka;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.Random;
import nib.game.world.input.TickInput;
import nib.nibool.builtin.Button;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;

/** The arcade for two, through its screens. Polka's own test scripts have the ways that two snakes can meet. */
class MatchTest {
    private static PolkaPlayer atTheKeys() throws Fault {
        return PolkaPlayer.atTitle(Map.of()).play("dde").sees("TWO PLAYERS");
    }

    /** Both starts are nearer to the wall above or below than to anything ahead. */
    private static PolkaPlayer swerve(PolkaPlayer match, int player, Button way) throws Fault {
        return match.hold(TickInput.pack(player, way.bit()), 1).hold(0, 250);
    }

    @Test
    void threeRoundsWinTheMatchAndADrawCountsForNobody() throws Fault {
        PolkaPlayer match = atTheKeys().sees("WASD").sees("Arrows").play("e");
        swerve(match, 1, Button.UP).sees("BLUE'S ROUND").sees("- 0 1");
        assertEquals(1, match.all("snake").size());
        swerve(match.play("e").sees("Colonnade"), 2, Button.DOWN).sees("YELLOW'S ROUND");
        match.play("e").hold(0, 400).sees("A DRAW").sees("- 1 1");
        swerve(match.play("e"), 1, Button.UP).sees("- 1 2");
        swerve(match.play("e"), 1, Button.UP).sees("BLUE WINS!").sees("- 1 3");
        swerve(match.play("ee").play("e"), 2, Button.DOWN).sees("- 1 0");
    }

    @Test
    void theSecondPlayerCanPauseAndTheKeyboardIsWholeAgainAfterwards() throws Fault {
        PolkaPlayer match = atTheKeys().play("e").hold(0, 50);
        assertEquals(2, match.world.input().players());
        match.hold(TickInput.pack(2, Button.START.bit()), 1).hold(0, 500).sees("PAUSED");
        assertTrue(match.play("de").has("logo"));
        assertEquals(1, match.world.input().players());
    }

    @Test
    void randomSteeringNeverFaults() throws Fault {
        Random random = new Random(1);
        PolkaPlayer match = atTheKeys();
        for (int press = 0; press < 2000; press++) {
            int buttons = TickInput.pack(1, 1 << random.nextInt(4)) | TickInput.pack(2, 1 << random.nextInt(4));
            match.hold(match.has("menu") ? Button.FIRE.bit() : buttons, 1).hold(0, 1 + random.nextInt(20));
            assertTrue(match.all("snake").size() <= 2);
        }
    }
}
