package nib.tests.hopper;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import nib.game.asset.Level;
import nib.game.driver.VideoMode;
import nib.game.format.input.InputScript;
import nib.game.screen.Screen;
import nib.game.world.World;
import nib.game.world.terrain.Terrain;
import nib.tests.Nib;
import nib.vga.Bus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HopperPlayThroughTest {
    private static final int LONGEST = 30_000;

    private static InputScript recording(String branch) throws Exception {
        return InputScript.read(HopperRoutes.recording(branch));
    }

    @ParameterizedTest
    @CsvSource({
        "high, ridge boughs swarm ladder ferry oak hollow oak autumn updraught court balcony",
        "low, well mouth battery lava shaft quarry gatehouse chimney grotto cellar boiler"
    })
    void eachBranchLeadsFromTheTitleToTheEnding(String branch, String between) throws Exception {
        InputScript buttons = recording(branch);
        HopperPlayer player = new HopperPlayer(new World.Start(1, 0));
        List<String> sites = new ArrayList<>();
        while (!player.world.isRestarting() && player.world.ticks() < LONGEST) {
            player.world.tick(buttons.buttonsAt(player.world.ticks() + 1), null);
            if (sites.isEmpty() || !sites.get(sites.size() - 1).equals(player.site())) {
                sites.add(player.site());
            }
            assertEquals(List.of(), player.all("wreck"));
            assertFalse(showsVoid(player.world), "tick " + player.world.ticks());
        }
        assertEquals(
                "doorstep brook burrow orchard fork " + between + " stair pendulums works belfry",
                String.join(" ", sites));
        assertEquals(List.of(), player.all("owl"));
        assertEquals(0, player.saved().get("kept.level").number(0), "a game that is won is no longer kept");
        assertEquals(1, player.hold(2).all("logo").size());
    }

    /** Whether a corner of the view lies outside every site. */
    private static boolean showsVoid(World world) {
        return IntStream.range(0, 4).anyMatch(corner -> {
            int x = world.camera().shownX() + corner % 2 * 319;
            int y = world.camera().shownY() + corner / 2 * 207;
            return world.shownAt(Math.floorDiv(x, 16), Math.floorDiv(y, 16)) == Terrain.NO_TILE;
        });
    }

    @Test
    void planarShowsWhat13hShowsInEveryFrameOfEveryTransfer() throws Exception {
        InputScript buttons = recording("high");
        World world = new HopperPlayer(new World.Start(1, 0)).world;
        Screen chained = new Screen(world.assets(), VideoMode.CHAINED, Bus.INSTANT);
        Screen planar = new Screen(world.assets(), VideoMode.PLANAR, Bus.INSTANT);
        int[] expected = new int[320 * 200];
        int[] seen = new int[320 * 200];
        int frames = 0;
        while (!world.isRestarting() && world.ticks() < LONGEST) {
            world.tick(buttons.buttonsAt(world.ticks() + 1), null);
            if (world.isFrozen()) {
                chained.show(world).toRgb(expected);
                planar.show(world).toRgb(seen);
                assertArrayEquals(expected, seen, "tick " + world.ticks());
                frames++;
            }
        }
        assertTrue(frames > 17 * 77, frames + " frames");
    }

    @Test
    void everyStartPointIsOnSafeGroundAndNoExitLeadsNowhere() throws Exception {
        List<Level> levels = HopperPlayer.HOPPER.cartridge().assets().levels();
        assertEquals(List.of(), HopperPlayer.WARNINGS);
        for (int level = 1; level <= levels.size(); level++) {
            for (int site = 1; site <= levels.get(level - 1).sites().size(); site++) {
                int points = levels.get(level - 1).site(site).starts().size();
                assertTrue(points > 0);
                for (int point = 1; point <= points; point++) {
                    World.Start start = new World.Start(1, level, site, point);
                    HopperPlayer player = new HopperPlayer(start).hold(1);
                    List<Integer> place = List.of(player.x(), player.feet());
                    // Only a boss comes for a player who stands still.
                    for (int tick = player.has("owl") || player.has("toad") ? 150 : 700; tick > 0; tick--) {
                        assertEquals(place, List.of(player.hold(1).x(), player.feet()), start.toString());
                    }
                    assertEquals(start, player.world.here());
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            --level 9                 # 4  Clock Tower
            --level 2 --site cellar   # 3  ladder
            --site stair --start 3    # has: 1, 2
            """)
    void aWrongNameListsTheRightOnes(String options, String phrase) throws Exception {
        Nib.Result result = Nib.run((Object[]) ("run hopper " + options).split(" ", -1));
        assertEquals(2, result.status());
        assertTrue(result.err().contains(phrase), result.err());
    }

    @Test
    void theMapHasEverySiteWithItsJunctionsAndStartPoints(@TempDir Path folder) throws Exception {
        Path png = folder.resolve("hills.png");
        assertEquals(0, Nib.run("map", "hopper", "--level", 1, png).status());
        BufferedImage map = ImageIO.read(png.toFile());
        // From left to right the sites are 42, 50, 46, 72, 28 and 40 squares wide; the fork and the well are 58 high.
        assertEquals(List.of(278 * 16, 58 * 14), List.of(map.getWidth(), map.getHeight()));
        // The doorstep's top is on row 13. Its junction is its last column, and its start point is on square (4, 10).
        assertTrue(isMostly(map.getRGB(41 * 16 + 1, 18 * 14), false, true));
        assertFalse(isMostly(map.getRGB(41 * 16 + 1, 25 * 14), false, true));
        assertTrue(isMostly(map.getRGB(4 * 16 + 3, 23 * 14 + 3), true, true));
    }

    private static boolean isMostly(int rgb, boolean red, boolean green) {
        return ((rgb >> 16) & 0xFF) > 170 == red && ((rgb >> 8) & 0xFF) > 170 == green && (rgb & 0xFF) < 130;
    }
}
