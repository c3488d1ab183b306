package nib.tests.comet;

import static nib.tests.comet.CometGame.read;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nib.game.driver.VideoMode;
import nib.game.format.input.InputScript;
import nib.game.screen.Screen;
import nib.game.world.World;
import nib.nibool.builtin.Button;
import nib.nibool.machine.Obj;
import nib.nibool.state.PersistValue;
import nib.nibool.state.Persistence;
import nib.vga.Bus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CometTest {
    private static final int LONGEST = 40_000;

    @ParameterizedTest
    @CsvSource({"alone, 1", "together, 2"})
    void itCanBeWonWithoutAContinue(String name, int players) throws Exception {
        InputScript input = InputScript.read(CometGame.playThrough(name));
        CometGame game = CometGame.from(0);
        World world = game.world();
        Set<String> seen = new LinkedHashSet<>();
        while (!world.isRestarting() && world.ticks() < LONGEST) {
            world.tick(input.at(world.ticks() + 1), null);
            for (String kind : List.of("manta", "serpent", "heart", "meteor")) {
                if (!game.all(kind).isEmpty() && seen.add(kind)) {
                    assertEquals(players, game.all("pilot").size(), kind);
                }
            }
        }
        assertEquals(List.of("manta", "serpent", "heart", "meteor"), List.copyOf(seen));
        assertEquals(3, game.global("continues"));
        assertEquals(3, game.global("stages_cleared"));
        Map<String, PersistValue> kept = Persistence.take(world.machine());
        List<String> names = new ArrayList<>();
        for (int row = 0; row < 5; row++) {
            names.add(kept.get("table.name").text(row));
        }
        assertTrue(names.contains("Player 1") && names.contains("Player " + players), names.toString());
    }

    @Test
    void aPlayerWhoDoesNothingIsOfferedThreeContinues() throws Exception {
        CometGame game = CometGame.from(3).hold(1, 0);
        int offers = 0;
        while (game.world().level() == 3 && game.world().ticks() < LONGEST) {
            if (!game.hold(30, 0).all("menu").isEmpty()) {
                assertEquals(0, read(game.pilot(1), "lives"));
                game.hold(1, Button.FIRE.bit());
                assertEquals(4, read(game.pilot(1), "lives"));
                offers++;
            }
        }
        assertEquals(List.of(3, 0), List.of(offers, game.world().level()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"START", "ALT", "FIRE"})
    void aPauseHoldsEverythingAndLeavingItCostsNothing(Button leave) throws Exception {
        CometGame game = CometGame.from(1).hold(280, 0).hold(1, Button.START.bit());
        Obj drone = game.all("drone").get(0);
        int x = drone.x();
        game.hold(100, 0);
        assertEquals(x, drone.x());
        game.hold(5, leave.bit());
        assertNotEquals(x, drone.x());
        assertEquals(2, read(game.pilot(1), "novas"));
    }

    @Test
    void aNameIsTypedOrSpeltWithThePad() throws Exception {
        CometGame game = CometGame.from(1).hold(50, 0);
        Obj pilot = game.pilot(1);
        pilot.set(pilot.kind().variable("score"), 60_000);
        InputScript input = InputScript.parse("name", """
                60 start
                62 up
                64 fire      # Give up
                66
                120 type="Zoex\\b"
                122 right
                124 up
                126 start
                """);
        while (game.world().ticks() < 130) {
            game.world().tick(input.at(game.world().ticks() + 1), null);
        }
        Map<String, PersistValue> kept = Persistence.take(game.world().machine());
        assertEquals(
                PersistValue.ofTexts(List.of(5), List.of("Halley", "Encke", "ZoeB", "Biela", "Swift")),
                kept.get("table.name"));
        assertEquals(
                PersistValue.ofNumbers(List.of(5), 150_000, 100_000, 60_000, 50_000, 20_000), kept.get("table.score"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void planarShowsWhat13hShows(int stage) throws Exception {
        CometGame game = CometGame.from(stage).hold(300, 0);
        Screen chained = new Screen(game.world().assets(), VideoMode.CHAINED, Bus.INSTANT);
        Screen planar = new Screen(game.world().assets(), VideoMode.PLANAR, Bus.INSTANT);
        int[] expected = new int[320 * 200];
        int[] seen = new int[320 * 200];
        for (int tick = 0; tick < 20; tick++) {
            game.hold(1, Button.ALT.bit());
            chained.show(game.world()).toRgb(expected);
            planar.show(game.world()).toRgb(seen);
            assertArrayEquals(expected, seen, "tick " + tick);
        }
    }
}
