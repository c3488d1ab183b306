package nib.tests.polka;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;

class PolkaMenusTest {
    /** The middle of the pause menu's second line. */
    private static final int TRY_AGAIN = 53;

    private static final String BEFORE = "oo@.a";
    private static final String AFTER = ".oo@a";

    private static PolkaPlayer paused() throws Fault {
        return PolkaPlayer.on("oo@.a").play("re").sees("Carry on");
    }

    @Test
    void everyWayOutOfThePauseButAChoiceLosesNothing() throws Fault {
        for (PolkaPlayer player :
                new PolkaPlayer[] {paused().play("e"), paused().play("f"), paused().play("x"), paused().rightClick()}) {
            assertFalse(player.reads("Carry on"));
            assertEquals(AFTER, player.board());
        }
    }

    @Test
    void aMovingMouseSelectsAndAClickChooses() throws Fault {
        assertEquals(BEFORE, paused().point(160, TRY_AGAIN).play("e").board());
        assertEquals(BEFORE, paused().click(160, TRY_AGAIN).board());
        paused().click(10, TRY_AGAIN).sees("Carry on");
    }

    @Test
    void aMouseThatLiesStillChangesNothing() throws Fault {
        assertEquals(
                AFTER, PolkaPlayer.on(BEFORE).point(160, TRY_AGAIN).play("ree").board());
    }
}
