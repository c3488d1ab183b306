package nib.game.screen;

import static nib.game.TestGame.picture;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import nib.game.TestGame;
import nib.game.draw.Frames;
import nib.game.driver.VideoMode;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import nib.vga.Bus;
import nib.vga.Frame;
import nib.vga.trace.Playback;
import nib.vga.trace.Trace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScreenTest {
    /** Everything at once, with more tiles and flips than the card's cache holds. The camera rests now and then. */
    private static final String BUSY = """
            object bug {
                sprite = turnrand(1); flags +P; pal = rand(13); z = rand(5);
                while (1) { ux = rand(400) - 40; uy = rand(280) - 40; wait rand(9) + 1; }
            }
            object main {
                for (int i = 0; i < 12; i++) place |, bug;
                cycle(32, 16, 2);
                while (1) {
                    for (int i = 0; i < 20; i++) grid1[rand(20)][rand(13)] = turnrand(rand(402));
                    if (tick % 16 < 8) { camx = rand(80) - 40; camy = rand(80) - 40; }
                    if (tick % 16 == 12) camx++;
                    if (tick % 30 == 0) fade(rand(101), 20);
                    if (tick % 5 == 0) {
                        erase;
                        window(rand(340) - 40, 150 + rand(40), rand(90), rand(50));
                        write(rand(320), 176 + rand(12), 9, "iéi");
                    }
                    if (tick > 200) raster(rand(200), rand(256), rand(64), 0, 0);
                    wait;
                }
            }
            """;

    /** The view is one colour, and another in the next tick. */
    private static final String FLICKER = """
            object main {
                while (1) {
                    for (int i = 0; i < 260; i++) grid1[i % 20][i / 20] = tick % 97;
                    wait;
                }
            }
            """;

    private static TestGame busyGame() {
        TestGame game = new TestGame().sprite(picture(21, 17, (x, y) -> x * y % 5 * 37));
        IntStream.range(0, 400).forEach(n -> game.tile((x, y) -> n * 7 + x * 3 + y * (n / 200 + 17)));
        return game;
    }

    private static int[] rgb(Frame frame) {
        int[] pixels = new int[frame.width() * frame.height()];
        frame.toRgb(pixels);
        return pixels;
    }

    @ParameterizedTest
    @EnumSource
    void everyModeRefreshesAtTheSameRate(VideoMode mode) {
        World world = new TestGame().start("object main {}");
        assertEquals(25_175_000.0 / (800 * 449), new Screen(world.assets(), mode, Bus.INSTANT).refreshHz(), 1e-5);
    }

    @Test
    void planarEqualsChainedInEveryFrame() throws Fault {
        World world = busyGame().start(BUSY);
        Screen chained = new Screen(world.assets(), VideoMode.CHAINED, Bus.INSTANT);
        Screen planar = new Screen(world.assets(), VideoMode.PLANAR, Bus.INSTANT);
        for (int tick = 1; tick <= 400; tick++) {
            world.tick(0, null);
            assertArrayEquals(rgb(chained.show(world)), rgb(planar.show(world)), "tick " + tick);
        }
    }

    /** The steps go through their text, and lack the writes that changed nothing. */
    @ParameterizedTest
    @EnumSource(names = {"CHAINED", "PLANAR"})
    void recordedAccessesShowTheSameFramesAndThenHoldTheLast(VideoMode mode) throws Exception {
        World world = busyGame().run(180, BUSY);
        Screen screen = new Screen(world.assets(), mode, Bus.INSTANT);
        TracingScreen accesses = new TracingScreen(world.assets(), mode);
        List<int[]> expected = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int tick = 0; tick < 50; tick++) {
            world.tick(0, null);
            expected.add(rgb(screen.show(world)));
            accesses.tick(world).forEach(step -> text.append(step).append('\n'));
        }
        accesses.hold(world).forEach(step -> text.append(step).append('\n'));

        List<int[]> played = new ArrayList<>();
        Playback playback = new Playback(Trace.parse(text.toString()), frame -> played.add(rgb(frame)));
        while (played.size() < 54) {
            playback.advance();
        }
        for (int i = 0; i < played.size(); i++) {
            assertArrayEquals(expected.get(Math.min(i, 49)), played.get(i), "frame " + (i + 1));
        }
    }

    @Test
    void aCopyOfTheWorldShowsTheSameFrames() throws Fault {
        World world = busyGame().run(210, BUSY);
        World copy = world.copy();
        for (World each : new World[] {world, copy}) {
            for (int tick = 0; tick < 33; tick++) {
                each.tick(0, null);
            }
        }
        assertArrayEquals(rgb(Frames.show(world, VideoMode.CHAINED)), rgb(Frames.show(copy, VideoMode.CHAINED)));
    }

    @ParameterizedTest
    @EnumSource
    void steadyDrawingAllocatesNothing(VideoMode mode) throws Fault {
        World world = busyGame().run(250, BUSY);
        Screen screen = new Screen(world.assets(), mode, Bus.INSTANT);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 20; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            screen.show(world);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }

    private record Seen(int tornFrames, int pictures) {}

    private static Seen flicker(VideoMode mode, Bus bus) throws Fault {
        TestGame game = new TestGame();
        IntStream.range(0, 97).forEach(n -> game.tile((x, y) -> n));
        World world = game.start(FLICKER);
        Screen screen = new Screen(world.assets(), mode, bus);
        int torn = 0;
        Set<Integer> pictures = new HashSet<>();
        for (int tick = 1; tick <= 60; tick++) {
            world.tick(0, null);
            Frame frame = screen.show(world);
            assertTrue(frame.index(0, 0) <= tick, "a frame shows nothing of a later tick");
            torn += IntStream.range(0, 182).anyMatch(y -> frame.rgb(0, y) != frame.rgb(0, 0)) ? 1 : 0;
            pictures.add(frame.index(0, 0));
        }
        return new Seen(torn, pictures.size());
    }

    @Test
    void onASlowBusChainedTearsAndDropsFramesWhilePlanarFlipsCleanly() throws Fault {
        assertEquals(new Seen(0, 60), flicker(VideoMode.CHAINED, Bus.INSTANT));
        Seen chained = flicker(VideoMode.CHAINED, Bus.ISA);
        assertTrue(chained.tornFrames() > 10 && chained.pictures() < 40, chained.toString());
        Seen planar = flicker(VideoMode.PLANAR, Bus.ISA);
        assertEquals(0, planar.tornFrames());
        assertTrue(planar.pictures() > 5, planar.toString());
    }
}
