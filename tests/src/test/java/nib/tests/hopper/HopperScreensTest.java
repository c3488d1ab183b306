package nib.tests.hopper;

import static nib.nibool.builtin.Button.ALT;
import static nib.nibool.builtin.Button.DOWN;
import static nib.nibool.builtin.Button.FIRE;
import static nib.nibool.builtin.Button.RIGHT;
import static nib.nibool.builtin.Button.START;
import static nib.nibool.builtin.Button.UP;
import static nib.tests.hopper.HopperPlayer.variable;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import nib.game.asset.Level;
import nib.game.format.demo.PersistJson;
import nib.game.world.World;
import nib.game.world.input.TickInput;
import nib.nibool.builtin.Button;
import nib.nibool.limits.Fault;
import nib.nibool.state.PersistValue;
import nib.tests.Nib;
import org.junit.jupiter.api.Test;

/** The title, the menus and what is saved. */
class HopperScreensTest {
    private static final World.Start PLAIN = new World.Start(1, 0);

    private static HopperPlayer title(Map<String, PersistValue> saved) throws Fault {
        return new HopperPlayer(PLAIN, saved).hold(5);
    }

    /** What is saved after clearing the hills by the well, with 7 cogs. */
    private static Map<String, PersistValue> inTheCaves() throws Fault {
        HopperPlayer player = HopperPlayer.in(1, "well");
        player.world.machine().set(HopperPlayer.GLOBALS.get("cogs"), 7);
        return player.standOn(16, 27).hold(260).saved();
    }

    @Test
    void theOpeningEndsByItselfOrAtAPress() throws Fault {
        HopperPlayer player = title(Map.of()).tap(START).hold(100);
        assertTrue(player.has("opening"));
        assertTrue(player.copy().tap(FIRE).hold(40).has("status"));
        assertTrue(player.hold(12 * 70).has("status"));
    }

    @Test
    void theAttractModePlaysThreeSitesUnhurtAndSavesNothing() throws Fault {
        HopperPlayer player = title(Map.of());
        Map<String, PersistValue> before = player.saved();
        player.hold(720);
        assertTrue(player.copy().tap(UP).hold(25).has("logo"), "any button ends it");
        Set<String> crossed = new TreeSet<>();
        while (player.has("attraction")) {
            assertTrue(RouteFinder.isUnhurt(player), "`make routes` records the reels again");
            if (player.x() > 36 * 16) {
                crossed.add(player.site());
            }
            player.hold(1);
        }
        assertEquals(Set.of("boughs", "mouth", "cellar"), crossed);
        assertTrue(player.hold(25).has("logo"));
        assertEquals(before, player.saved());
    }

    @Test
    void aPauseHoldsEverythingAndItsFirstChoiceCarriesOn() throws Fault {
        HopperPlayer player = HopperPlayer.in(1, "doorstep").tap(START);
        List<Integer> place = List.of(player.x(), player.feet());
        assertEquals("Carry on", player.choices().get(0));
        for (Button resume : List.of(FIRE, ALT, START)) {
            HopperPlayer resumed = player.copy().hold(20, RIGHT).tap(resume).hold(10);
            assertFalse(resumed.world.isFrozen() || resumed.has("boomerang"));
            assertEquals(place, List.of(resumed.x(), resumed.feet()));
        }
    }

    @Test
    void aDirectionThatWasDownBeforeThePauseLeavesItsMenuAlone() throws Fault {
        HopperPlayer player = HopperPlayer.in(1, "doorstep").hold(30, DOWN).hold(1, DOWN, START);
        assertTrue(player.hold(12, DOWN).tap(FIRE).hold(10).has("status"));
        assertFalse(player.world.isFrozen());
    }

    @Test
    void continueBeginsTheKeptLevelWithItsCogs() throws Fault {
        HopperPlayer player = title(inTheCaves());
        assertEquals(List.of("Continue", "New game", "Warp", "Help"), player.choices());
        player.tap(FIRE).hold(30);
        assertEquals(List.of("mouth", 7, 4), List.of(player.site(), player.global("cogs"), player.global("lives")));
    }

    @Test
    void aNewGameReplacesTheKeptOneOnlyWhenToldTo() throws Fault {
        HopperPlayer asked = title(inTheCaves()).tap(DOWN, FIRE);
        assertEquals("Continue", asked.copy().tap(FIRE).choices().get(0));
        assertEquals(0, keptLevel(asked.copy().tap(UP, FIRE)));
        assertEquals(3, keptLevel(asked.tap(DOWN, FIRE)));
    }

    @Test
    void aGameBegunWithLevelLeavesTheKeptOneAlone() throws Fault {
        HopperPlayer player = new HopperPlayer(new World.Start(1, 1, 6, 1), inTheCaves());
        assertEquals("boughs", player.hold(75).standOn(36, 11).hold(260).site());
        assertEquals(3, keptLevel(player));
    }

    private static int keptLevel(HopperPlayer player) {
        return player.saved().get("kept.level").number(0);
    }

    @Test
    void warpOffersOnlyPlacesReached() throws Fault {
        assertEquals(List.of("Clover Hills"), title(Map.of()).tap(DOWN, FIRE).choices());
        HopperPlayer player = title(inTheCaves()).tap(DOWN, DOWN, FIRE);
        assertEquals(List.of("Clover Hills", "Crystal Caves"), player.choices());
        assertEquals(
                List.of("Hopper's Doorstep", "The Wishing Well"),
                player.tap(FIRE).choices());
        assertEquals("well", player.tap(DOWN, FIRE, DOWN, FIRE).hold(40).site());
    }

    @Test
    void anAuthorMayWarpToAnyStartPoint() throws Fault {
        HopperPlayer watching =
                new HopperPlayer(PLAIN.withEditing(true)).hold(5).tap(DOWN, FIRE);
        HopperPlayer begunInALevel =
                HopperPlayer.in(1, "brook").tap(START, UP, FIRE).hold(30).tap(DOWN, FIRE);
        for (HopperPlayer player : List.of(watching, begunInALevel)) {
            World.Start here =
                    player.tap(UP, FIRE, DOWN, DOWN, DOWN, FIRE).hold(40).world.here();
            assertEquals(List.of(4, 3, 2), List.of(here.level(), here.site(), here.point()));
        }
    }

    @Test
    void everySiteHasAName() throws Fault {
        for (Level level : HopperPlayer.HOPPER.cartridge().assets().levels()) {
            HopperPlayer player = HopperPlayer.in(1, "doorstep").tap(START, DOWN, DOWN, FIRE);
            for (int row = player.choices().indexOf(level.name()); row > 0; row--) {
                player.tap(DOWN);
            }
            List<String> names = player.tap(FIRE).choices();
            assertEquals(level.sites().size(), Set.copyOf(names).size());
            assertTrue(names.stream().noneMatch(level.siteNames()::contains), names.toString());
        }
    }

    /** Version 0.1.0 wrote the file. */
    @Test
    void aReleasedRecordIsKeptAndOpensThePlacesThatItProves() throws Exception {
        Map<String, PersistValue> released = PersistJson.decode(
                        Files.readAllBytes(Nib.ROOT.resolve("tests/src/test/resources/hopper/released-persist.json")))
                .persist();
        HopperPlayer player = title(released);
        assertEquals(117, player.global("most_cogs"));
        assertEquals(
                List.of("Clover Hills", "Treetops", "Crystal Caves"),
                player.tap(DOWN, FIRE).choices());
        assertEquals(7, player.tap(FIRE).choices().size());
        // That version had 107 cogs before the ferry, and 118 before the oak.
        assertEquals(
                List.of("Sunset Boughs", "Wasp Alley", "Squirrel's Ladder", "The Sky Ferry"),
                player.tap(ALT, DOWN, FIRE).choices());

        Map<String, PersistValue> later = new HashMap<>(title(Map.of()).saved());
        later.putAll(released);
        assertEquals(1, title(later).tap(DOWN, FIRE, FIRE).choices().size(), "a record made today proves nothing more");
    }

    @Test
    void theMouseSelectsChoosesAndGoesBack() throws Fault {
        HopperPlayer player = title(Map.of());
        int warpLine = variable(player.first("menu"), "top") + 20;
        player.world.tick(new TickInput(0, 160, warpLine, 0, ""), null);
        assertEquals(1, variable(player.first("menu"), "cursor"));
        player.world.tick(new TickInput(0, 160, warpLine, TickInput.LEFT_CLICK, ""), null);
        assertEquals(List.of("Clover Hills"), player.choices());
        player.world.tick(new TickInput(0, 160, warpLine, TickInput.RIGHT_CLICK, ""), null);
        assertEquals(List.of("New game", "Warp", "Help"), player.choices());
    }
}
