package nib.bench;

import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import nib.game.driver.VideoMode;
import nib.game.host.DisplayOptions;
import nib.game.host.MonitorImage;
import nib.game.io.Failure;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.screen.Screen;
import nib.game.sound.Samples;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import nib.tests.Nib;
import nib.tests.polka.Solutions;
import nib.vga.Bus;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Whole ticks of Polka, while the level with the most objects is played through: scripts, sound, drawing, card, RGB. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
public class TickBench {
    private final Samples samples = new Samples();
    private final MonitorImage image = new MonitorImage(IntUnaryOperator.identity());
    private final DisplayOptions options = new DisplayOptions("", false, false, false, false);
    private World start;
    private World world;
    private Screen chained;
    private Screen planar;
    private int[] buttons;
    private int tick;

    @Setup
    public void load() throws Failure {
        LoadedGame polka = Loader.load(Nib.ROOT.resolve("data/polka"), warning -> {});
        int busiest = Solutions.busiestLevel(polka.cartridge().assets());
        buttons = Solutions.buttons(busiest);
        start = new World(
                polka.cartridge().assets(), polka.cartridge().program(), new World.Start(1, busiest), line -> {});
        chained = new Screen(polka.cartridge().assets(), VideoMode.CHAINED, Bus.INSTANT);
        planar = new Screen(polka.cartridge().assets(), VideoMode.PLANAR, Bus.INSTANT);
    }

    @Benchmark
    public int[] polkaTick13h() throws Fault {
        return tick(chained);
    }

    @Benchmark
    public int[] polkaTickPlanar() throws Fault {
        return tick(planar);
    }

    private int[] tick(Screen screen) throws Fault {
        if (tick == 0) {
            world = start.copy();
        }
        world.tick(buttons[tick], samples);
        tick = (tick + 1) % buttons.length;
        image.set(screen.show(world), options, 960, 720);
        return image.pixels();
    }
}
