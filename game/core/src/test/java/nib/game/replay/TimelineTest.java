package nib.game.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nib.game.TestGame;
import nib.game.cartridge.Cartridge;
import nib.game.world.World;
import nib.game.world.input.TickInput;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimelineTest {
    private static final int MINUTE = 4206;
    private static final String BUSY = """
            persist long total;
            object spark { wait rand(30); total += ux; die; }
            object main {
                while (1) {
                    place (inps, tick), spark;
                    if (rand(400) == 0) restart;
                    wait;
                }
            }""";

    private final TestGame game = new TestGame();

    private static Cartridge cartridge(World world) {
        return new Cartridge(world.assets(), world.program(), null, 0);
    }

    private Timeline start(String source) {
        World world = game.start(source);
        return new Timeline(cartridge(world), new Recording(world.beginning(), new RunLog()), game.printed::add);
    }

    @Test
    void anEconomizingRunRewindsWithOrWithoutItsSnapshots() throws Fault {
        Timeline hashed = start(BUSY);
        Timeline frugal = start(BUSY);
        frugal.economize(1 << 20);
        for (int tick = 0; tick < 500; tick++) {
            hashed.play(TickInput.of(tick % 128), null);
            frugal.play(TickInput.of(tick % 128), null);
        }
        RunHasher hasher = new RunHasher(cartridge(frugal.world()));
        frugal.seek(490);
        assertTrue(hasher.stateMatches(frugal.world(), hashed.recording().log()));
        assertTrue(frugal.ticksRepeated() < 100, frugal.ticksRepeated() + " ticks");
        frugal.economize(0);
        frugal.seek(480);
        assertTrue(hasher.stateMatches(frugal.world(), hashed.recording().log()));
        assertTrue(frugal.ticksRepeated() >= 480, frugal.ticksRepeated() + " ticks");
    }

    @Test
    void thereIsNoRoomToGoBackOnceTheGameHasFilledHalfOfASmallMachine() throws Fault {
        Timeline run = start("""
                object hoard { long gold[250000]; wait 5; die; }
                object main { place |, hoard; wait; place |, hoard; wait; place |, hoard; wait 99; }""");
        run.economize(5_000_000);
        for (int tick = 1; tick <= 9; tick++) {
            run.play(TickInput.NONE, null);
            // Each hoard is a megabyte. They die from tick 6 on, but the way back leads through all three.
            assertEquals(tick < 3 || tick > 6, run.hasRoomToGoBack(), "tick " + tick);
        }
    }

    @Test
    void anyMixOfSeekingAndPlayingLeavesTheRunThatItsButtonsMake() throws Fault {
        Random dice = new Random(6);
        Timeline timeline = start(BUSY);
        RunLog log = timeline.recording().log();
        RunHasher hasher = new RunHasher(cartridge(timeline.world()));
        for (int round = 0; round < 60; round++) {
            for (int ticks = 1 + dice.nextInt(300); ticks > 0; ticks--) {
                timeline.play(TickInput.of(dice.nextInt(128)), null);
            }
            for (int seeks = dice.nextInt(20); seeks > 0; seeks--) {
                int near = Math.max(1, timeline.world().ticks() - 1);
                int goal = dice.nextBoolean() ? near : Math.max(1, log.length() - dice.nextInt(200));
                timeline.seek(goal);
                assertEquals(goal, timeline.world().ticks());
                assertTrue(hasher.stateMatches(timeline.world(), log), "at tick " + goal);
            }
        }
        World straight = game.start(BUSY);
        hasher = new RunHasher(cartridge(straight));
        while (straight.ticks() < log.length()) {
            straight.tick(log.input(straight.ticks() + 1), null);
            assertTrue(hasher.stateMatches(straight, log) && hasher.pictureMatches(straight, log));
        }
    }

    @Test
    void seekingPrintsNothing() throws Fault {
        Timeline timeline = start("object main { while (1) { print(\"{}\", tick); wait; } }");
        for (int tick = 0; tick < 100; tick++) {
            timeline.play(TickInput.of(0), null);
        }
        game.printed.clear();
        IntStream.of(99, 98, 3, 60).forEach(timeline::seek);
        timeline.play(TickInput.of(0), null);
        assertEquals(List.of("61"), game.printed);
        assertEquals(61, timeline.recording().log().length());
    }

    @Test
    void aFaultIsUndoneByGoingBack() throws Fault {
        Timeline timeline = start("object main { while (1) { expect(inps == 0); wait; } }");
        timeline.play(TickInput.of(0), null);
        assertThrows(Fault.class, () -> timeline.play(TickInput.of(1), null));
        assertThrows(Fault.class, () -> timeline.play(TickInput.of(0), null));
        assertEquals(2, timeline.recording().log().length());
        timeline.seek(1);
        assertNull(timeline.fault());
        timeline.seek(2);
        assertNotNull(timeline.fault());
        timeline.seek(1);
        timeline.play(TickInput.of(0), null);
        assertNull(timeline.fault());
    }

    /** With 2 MB of state only 31 snapshots fit. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2000})
    void noStepOfAMinuteOfRewindingPlaysManyTicks(int kilobytes) throws Fault {
        Timeline timeline = start("char ballast[" + kilobytes + "][1024]; object main { }");
        IntStream.range(0, 3 * MINUTE)
                .forEach(tick -> timeline.recording().log().add(TickInput.NONE, 1));
        timeline.seek(3 * MINUTE);
        long most = 0;
        for (int tick = 3 * MINUTE - 1; tick >= 2 * MINUTE; tick--) {
            long before = timeline.ticksRepeated();
            timeline.seek(tick);
            // The first step may find the last snapshot a whole interval away.
            most = tick == 3 * MINUTE - 1 ? 0 : Math.max(most, timeline.ticksRepeated() - before);
        }
        assertTrue(most <= 80, most + " ticks in one step");
    }

    @Test
    void snapshotsStayWithinTheirBudget() throws Fault {
        World world = game.start("char ballast[20000][1024]; object main { }");
        Snapshots snapshots = new Snapshots();
        for (int tick = 1; tick <= 8; tick++) {
            world.tick(0, null);
            snapshots.keep(world, tick);
        }
        assertEquals(
                3,
                IntStream.rangeClosed(1, 8)
                        .filter(tick -> snapshots.latest(tick) == tick)
                        .count());
    }
}
