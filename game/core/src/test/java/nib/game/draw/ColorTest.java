package nib.game.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import nib.game.TestGame;
import nib.game.asset.Art;
import nib.game.asset.Palette;
import nib.game.asset.Picture;
import nib.game.driver.VideoMode;
import nib.game.screen.Screen;
import nib.game.world.World;
import nib.game.world.color.PaletteEffects;
import nib.nibool.limits.Fault;
import nib.vga.Bus;
import nib.vga.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ColorTest {
    private final TestGame game = new TestGame();

    private static int red(int rgb) {
        return rgb >> 18;
    }

    private List<Integer> watch(VideoMode mode, int ticks, String statements, ToIntFunction<Frame> what) throws Fault {
        World world = game.start("object main { " + statements + " }");
        Screen screen = new Screen(world.assets(), mode, Bus.INSTANT);
        List<Integer> seen = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(0, null);
            seen.add(what.applyAsInt(screen.show(world)));
        }
        return seen;
    }

    @ParameterizedTest
    @EnumSource
    void aFadeChangesTheDacInTheFrameOfItsTick(VideoMode mode) throws Fault {
        String script = "wait; fade(0, 4); while (fading) wait; print(\"{}\", tick); wait; fade(100, 0);";
        assertEquals(List.of(40, 30, 20, 10, 0, 40), watch(mode, 6, script, frame -> red(frame.color(40))));
        assertEquals(List.of("5"), game.printed);
    }

    @Test
    void aFadeMayGoTowardAColour() throws Fault {
        assertEquals(List.of(50, 60), watch(VideoMode.CHAINED, 2, "fade(0, 2, 60);", frame -> red(frame.color(40))));
    }

    @ParameterizedTest
    @CsvSource({"2, 10 10 12 12 11 10", "-1, 10 11 12 10 11 10"})
    void cyclingPassesColoursAlongUntilStopped(int ticks, String reds) throws Fault {
        String script = "cycle(10, 3, " + ticks + "); wait 5; cycle(10, 3, 0);";
        List<Integer> seen = watch(VideoMode.PLANAR, 6, script, frame -> red(frame.color(10)));
        assertEquals(reds, String.join(" ", seen.stream().map(String::valueOf).toList()));
    }

    @Test
    void setcolorKeepsSixBitsAChannel() throws Fault {
        Frame frame =
                Frames.show(game.main("int high = 99; int low = -1; setcolor(0, high, low, 33);"), VideoMode.CHAINED);
        assertTrue(frame.isIndexed());
        assertEquals(0xFF0086, frame.rgb(0, 0));
    }

    @ParameterizedTest
    @CsvSource({"CHAINED, 7, 182, 200", "PLANAR, 7, 182, 200", "HIRES, 16, 416, 480"})
    void aRasterChangeShowsFromItsLineOnInEveryFrame(VideoMode mode, int first, int second, int height) throws Fault {
        World world =
                game.start("object main { raster(7, 0, 20, 0, 0); raster(182, 0, 40, 0, 0); wait 2; rasteroff; }");
        Screen screen = new Screen(world.assets(), mode, Bus.INSTANT);
        for (int tick = 1; tick <= 2; tick++) {
            world.tick(0, null);
            Frame frame = screen.show(world);
            assertFalse(frame.isIndexed());
            assertEquals(height, frame.height());
            for (int y = 0; y < height; y++) {
                assertEquals(y < first ? 0 : y < second ? 20 : 40, red(frame.rgb(5, y)), "line " + y);
            }
        }
        world.tick(0, null);
        assertEquals(0, red(screen.show(world).rgb(5, height - 1)));
    }

    @Test
    void aStillIsFinishedAndInTheColoursGivenEvenOnASlowBus() throws Fault {
        World world = game.main("fade(0, 0); msg(\"i\");");
        Frame frame = new Screen(world.assets(), VideoMode.CHAINED, Bus.ISA)
                .showStill(world, List.of(), new PaletteEffects(world.assets().palette()));
        assertEquals(255, frame.index(159, 90));
        assertEquals(63, red(frame.rgb(159, 90)));
    }

    private static TestGame withRedPalette() {
        TestGame game = new TestGame();
        game.sprites.add(new Art(Picture.blank(0, 0), null, new Palette(0x000000, 0xA40000, 0xFC0000)));
        return game;
    }

    @Test
    void aScriptSwitchesPalettesAndReadsColoursBack() throws Fault {
        TestGame game = withRedPalette();
        World world = game.main("""
        proc show() { print("{} {} {} {}", getred(2), getgreen(2), getblue(2), fading); }
        show(); setpalette(1); show(); setcolor(2, 7, 8, 9); show(); setpalette(0); show();
        setpalette(1); box(0, 0, 1, 1, 2);""");
        assertEquals(List.of("2 0 10 0", "63 0 0 0", "7 8 9 0", "2 0 10 0"), game.printed);
        for (VideoMode mode : VideoMode.values()) {
            assertEquals(0xFF0000, Frames.show(world, mode).color(2));
        }
        assertThrows(Fault.class, () -> game.main("setpalette(2);"));
    }

    @Test
    void aFadeBetweenPalettesTakesEqualStepsAndSparesAColourThatIsSetMeanwhile() throws Fault {
        TestGame game = withRedPalette();
        game.run(5, """
        object main {
            fadepalette(1, 4);
            setcolor(2, 5, 5, 5);
            while (true) { print("{} {} {} {}", getred(1), getblue(1), getred(2), fading); wait; }
        }""");
        assertEquals(List.of("11 7 5 1", "21 5 5 1", "31 2 5 1", "41 0 5 0", "41 0 5 0"), game.printed);
    }
}
