package nib.tests.hopper;

import static nib.nibool.builtin.Button.ALT;
import static nib.nibool.builtin.Button.DOWN;
import static nib.nibool.builtin.Button.FIRE;
import static nib.nibool.builtin.Button.RIGHT;
import static nib.nibool.builtin.Button.START;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Squares here are the maps' own, fringe included. The ground of the hills is row 11, at y = 176. */
class HopperRulesTest {
    private static final int GROUND = 176;

    @ParameterizedTest
    @CsvSource({"1, 16, 32", "40, 52, 63"})
    void aJumpIsAsHighAsTheButtonIsLong(int held, int least, int most) throws Fault {
        HopperPlayer player = HopperPlayer.in(1, "doorstep");
        int height = 0;
        for (int tick = 0; tick < 60; tick++) {
            height = Math.max(height, GROUND - (tick < held ? player.hold(1, FIRE) : player.hold(1)).feet());
        }
        assertTrue(height >= least && height <= most, "he rose " + height);
    }

    @ParameterizedTest
    @CsvSource({"4, true", "9, false"})
    void aJumpJustAfterLeavingALedgeCounts(int late, boolean jumps) throws Fault {
        HopperPlayer player = HopperPlayer.in(1, "doorstep").standOn(29, 8);
        while (player.x() < 31 * 16 + 5) {
            player.hold(1, RIGHT);
        }
        assertEquals(jumps, player.hold(late, RIGHT).hold(10, FIRE).feet() < 8 * 16);
    }

    @ParameterizedTest
    @CsvSource({"10, true", "1, false"})
    void aJumpJustBeforeLandingCounts(int ticksIntoTheFall, boolean jumps) throws Fault {
        HopperPlayer player = HopperPlayer.in(1, "doorstep").hold(10);
        player.standOn(4, 5).hold(8).first("hopper").setY((GROUND - 16 - 56) << 16);
        assertEquals(jumps, player.hold(ticksIntoTheFall).hold(24, FIRE).feet() < GROUND - 16);
    }

    @Test
    void heCannotStandOrJumpUnderTheSecondRoomsCeiling() throws Fault {
        HopperPlayer player = HopperPlayer.in(1, "burrow").hold(120, RIGHT);
        assertEquals(10 * 16 - 5, player.x());
        int inside = player.hold(40, RIGHT, DOWN).hold(20).x();
        assertEquals(GROUND, player.hold(10, FIRE).feet());
        assertEquals(inside + 30, player.hold(40, RIGHT).x(), 3, "he still crawls, at 0.75 a tick");
    }

    @Test
    void aPlankLetsHimUpAndHoldsHimUntilHeDrops() throws Fault {
        HopperPlayer player =
                HopperPlayer.in(1, "burrow").standOn(36, 11).hold(30, FIRE).hold(30);
        assertEquals(8 * 16, player.feet());
        assertEquals(GROUND, player.hold(2, DOWN).hold(2, DOWN, FIRE).hold(25).feet());
    }

    @Test
    void theBoomerangWaitsUntilItIsRecalled() throws Fault {
        HopperPlayer player = HopperPlayer.in(1, "doorstep").hold(1, ALT).hold(100);
        assertEquals(player.x() + 103, player.first("boomerang").x() >> 16, 2);
        assertEquals(List.of(), player.hold(1, ALT).hold(25).all("boomerang"));
    }

    @Test
    void heComesBackAtTheFlagAndFliesApartOnlyOnGameOver() throws Fault {
        HopperPlayer player = HopperPlayer.in(2, "oak")
                .standOn(25, 10)
                .hold(30, RIGHT)
                .hold(70)
                .standOn(3, 10);
        assertEquals("autumn", player.site());
        for (int life = 4; life > 1; life--) {
            assertEquals(List.of(), player.standOn(3, 20).hold(40).all("debris"));
            assertTrue(player.hold(120).world.isFrozen(), "READY");
            assertEquals(List.of("autumn", 3 * 16 + 8), List.of(player.hold(70).site(), player.x()));
        }
        assertTrue(player.standOn(3, 20).hold(40).all("debris").size() >= 9);

        assertEquals(List.of("Try again", "Warp", "Title"), player.hold(120).choices());
        player.tap(START).hold(30);
        assertEquals(List.of("oak", 4), List.of(player.site(), player.global("lives")));
    }
}
