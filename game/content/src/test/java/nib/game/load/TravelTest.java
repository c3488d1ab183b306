package nib.game.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nib.game.driver.VideoMode;
import nib.game.format.Refusals;
import nib.game.screen.Screen;
import nib.game.world.Outlines;
import nib.game.world.World;
import nib.game.world.text.DrawCommand;
import nib.nibool.limits.Fault;
import nib.vga.Bus;
import nib.vga.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Playing worlds: transfers, READY, checkpoints and headers. */
class TravelTest extends WorldWorkshop {
    /** After READY it walks right from x = 152, and its box's centre passes the meadow's edge in tick 163. */
    private static final String WALKER = """
        object main {
            hitbox(1, 0, 0, 8, 8);
            animate(@dot);
            mag = 2.0; y = 0.25;
            warp(self, 1, 1, 2);
            y += 0.25;
            wait;
            while (true) {
                slide(mag, 0);
                if (crossedge(self) == RIGHT) {
                    print("{}: site {} at {} {}", tick, site, ux, y - (280 << 16));
                    wait;
                    print("{}: speed {}, animating {}", tick, mag >> 16, animating);
                }
                camera(|);
                wait;
            }
        }""";

    @Test
    void anEdgeFreezesTheActionAndBringsThePlayerInIntact() throws Exception {
        World world = start(GAME, WALKER);
        List<Integer> frozen = new ArrayList<>();
        for (int tick = 1; tick <= 250; tick++) {
            if (run(world, 1).isFrozen()) {
                frozen.add(tick);
            }
        }
        assertEquals(List.of("163: site 2 at 20 16384", "241: speed 2, animating 1"), printed);
        assertEquals(
                IntStream.concat(IntStream.rangeClosed(2, 71), IntStream.rangeClosed(164, 240))
                        .boxed()
                        .toList(),
                frozen);
        assertEquals(new World.Start(1, 1, 2, 2), world.here());
    }

    @ParameterizedTest
    @CsvSource({"PLANAR", "HIRES"})
    void thePanIsSmoothAndShowsNoVoid(VideoMode mode) throws Exception {
        World world = run(start(GAME, WALKER), 160);
        Screen plain = new Screen(world.assets(), VideoMode.CHAINED, Bus.INSTANT);
        Screen other = new Screen(world.assets(), mode, Bus.INSTANT);
        int lastX = 316;
        for (int tick = 161; tick <= 245; tick++) {
            int[] view = view(plain.show(run(world, 1)));
            int[] otherView = view(other.show(world));
            assertFalse(Arrays.stream(otherView).anyMatch(color -> color == 0), "void in tick " + tick);
            assertTrue(mode != VideoMode.PLANAR || Arrays.equals(view, otherView), "planar differs in tick " + tick);
            int x = player(view) % 320;
            assertTrue(player(view) >= 0 && Math.abs(x - lastX) <= 9, "the player jumped to " + x + " in " + tick);
            lastX = x;
        }
    }

    @Test
    void aCopyMadeInATransferGoesOnAlike() throws Exception {
        World world = run(start(GAME, WALKER), 190);
        World copy = world.copy();
        Screen screen = new Screen(world.assets(), VideoMode.CHAINED, Bus.INSTANT);
        for (int ticks : new int[] {1, 20, 60}) {
            assertTrue(Arrays.equals(view(screen.show(run(world, ticks))), view(screen.show(run(copy, ticks)))));
        }
    }

    @Test
    void thePlayerBlinksAtReadyAndAShakeStaysInTheFringe() throws Exception {
        World world = start(GAME, "object main { sprite = @dot; warp(self, 1, 0, 0); shake(200, 70); }");
        Screen screen = new Screen(world.assets(), VideoMode.CHAINED, Bus.INSTANT);
        StringBuilder seen = new StringBuilder();
        for (int tick = 0; tick < 22; tick++) {
            int[] view = view(screen.show(run(world, 1)));
            assertFalse(Arrays.stream(view).anyMatch(color -> color == 0));
            seen.append(player(view) < 0 ? '.' : 'o');
        }
        assertEquals("ooooo.....ooooo.....oo", seen.toString());
    }

    @Test
    void doorsCheckpointsAndRetiredObjects() throws Exception {
        map(
                "meadow",
                22,
                15,
                layer("ground", room(22, 15, '.', -1, 12))
                        + objects(
                                start("", 3, 12),
                                object("coin", "a", 5, 5, ""),
                                object("coin", "b", 6, 5, ""),
                                object("door", "", 7, 5, "")));
        run(start(GAME, """
            #messages use(obj by);
            object coin { text name; print("coin {}", name); if (name == "a") { retire; } }
            object door { on use(obj by) { transfer(by, "Tower", 2); print("the door lives on"); } }
            object main {
                proc report() { print("{} {} {} {}", tick, sitename(level, site), ux, uy); wait; }
                hitbox(1, 2, 4, 8, 8);
                warp(self, 1, 0, 0); report();
                order target(door), use(self); expect(!target(coin)); report();
                respawn(self); report();
                transfer(self, "tower", 0); checkpoint(2); expect(ischeckpoint(2) && !ischeckpoint(1)); report();
                respawn(self); report();
                warp(self, 1, 1, 1);
            }"""), 400);
        assertEquals(
                List.of(
                        "1 meadow 54 196",
                        "coin a",
                        "coin b",
                        "72 tower 54 276",
                        "150 meadow 54 196",
                        "coin b",
                        "221 tower 150 324",
                        "299 tower 54 276",
                        "coin a",
                        "coin b"),
                printed);
    }

    @Test
    void headersBranchAndMerge() throws Exception {
        run(start(GAME + """
            [[headers]]
            level = 'land'
            start = 2
            set = { pace = 1.5, motto = 'first' }
            [[headers]]
            name = 'high'
            level = 1
            site = 'tower'
            set = { pace = '@dot' }
            [[headers]]
            name = 'low'
            level = 1
            site = 2
            start = 2
            set = { pace = -3, motto = 'last' }
            """, """
            long pace; text motto;
            object main {
                proc report() { print("{} {} {} {} {}", header, site, ux, pace, motto); wait; }
                warp(self, 1, 0, 0); report();
                finish(self); report();
                finish(self, "land"); finish(self, "LOW"); report();
                expect(finish(self) == 0);
                warp(self, 1, 2, 1); report();
            }"""), 300);
        assertEquals(
                List.of("land 1 152 98304 first", "high 2 152 1 first", "low 2 56 -3 last", "high 2 152 1 last"),
                printed);
    }

    @Test
    void aWarpFindsTheHeaderOfASiteWithoutStartPoints() throws Exception {
        map("tower", 22, 25, layer("ground", room(22, 25, ',', 17, -1)));
        run(start(GAME + """
            [[headers]]
            level = 1
            [[headers]]
            name = 'high'
            level = 1
            site = 'tower'
            """, "object main { warp(self, 1, 2, 0); print(header); }"), 1);
        assertEquals(List.of("high"), printed);
    }

    @Test
    void loadlevelPutsTheCameraInsideTheFringe() throws Exception {
        run(start(GAME, """
            object main {
                loadlevel(1); print("{} {}", camx, camy);
                loadlevel(0); print("{} {}", camx, camy);
            }"""), 1);
        assertEquals(List.of("16 16", "0 0"), printed);
    }

    @Test
    void aKeptObjectStaysPutInTheLevelThroughATransferInTheTickOfItsPlacing() throws Exception {
        run(start(GAME, """
            object pet { flags +KEEP; print("{} {}", ux, uy); }
            object main { loadlevel(1); place (400, 0), pet; transfer(self, "tower", 1); }"""), 1);
        // The tower's corner is 22 squares to the right of the meadow's, and 5 above it.
        assertEquals(List.of("48 80"), printed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            transfer(self, "cave", 1); # there is no site 'cave'; there are: meadow, tower
            finish(self, "cave");      # there is no header 'cave'; there are: land
            warp(self, 1, 3, 1);       # there is no site 3; level 1 has 2
            checkpoint(3);             # no start point 3; site 'meadow' has 2
            respawn(none);             # was given none
            """)
    void aWrongNameListsTheRightOnes(String statement, String phrase) throws Exception {
        World world = start(GAME, "object main { loadlevel(1); " + statement + " }");
        Refusals.assertMentions(assertThrows(Fault.class, () -> run(world, 1)).report(), phrase);
    }

    @Test
    void theOutlinesShowHitboxesAndTheActiveSiteInWhite() throws Exception {
        World world = run(start(GAME, "object main { hitbox(1, 0, 0, 10, 16); warp(self, 1, 1, 1); }"), 1);
        List<DrawCommand> commands = Outlines.of(world);
        // The box is 10 by 16 units around (56, 200), and the view begins at (16, 16).
        assertEquals(
                new DrawCommand.Box(35, 154, 1, 14, world.assets().palette().nearest(0x00FF00)), commands.get(1));
        // On the minimap a square is a pixel, and the tower's top row is 5 above the meadow's.
        assertTrue(commands.contains(new DrawCommand.Box(5, 10, 20, 1, 15)));
        assertFalse(commands.contains(new DrawCommand.Box(27, 5, 20, 1, 15)));
    }

    private static int[] view(Frame frame) {
        int lines = frame.height() == 200 ? 182 : 416;
        return IntStream.range(0, frame.width() * lines)
                .map(i -> frame.index(i % frame.width(), i / frame.width()))
                .toArray();
    }

    private static int player(int[] view) {
        return IntStream.range(0, view.length)
                .filter(i -> view[i] >= 200)
                .findFirst()
                .orElse(-1);
    }
}
