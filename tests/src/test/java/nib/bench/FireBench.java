package nib.bench;

import java.util.Arrays;
import nib.game.cartridge.Cartridge;
import nib.game.driver.VideoMode;
import nib.game.load.Loader;
import nib.game.screen.Screen;
import nib.game.sound.Samples;
import nib.game.world.World;
import nib.game.world.camera.View;
import nib.nibool.limits.Fault;
import nib.tests.Nib;
import nib.vga.Bus;

/** Whole ticks of the example that computes every pixel: script, drawing, card and RGB. */
final class FireBench {
    private static final double TARGET_MILLIS = 2;
    private static final int TICKS = 200;
    private static final int ROUNDS = 9;

    private FireBench() {}

    static void run() throws Exception {
        System.out.println("A tick of the 320x200 fire: CPU ms, the median of " + ROUNDS + " rounds");
        Cartridge fire = Loader.load(Nib.ROOT.resolve("data/examples/fire"), warning -> {})
                .cartridge();
        for (VideoMode mode : new VideoMode[] {VideoMode.CHAINED, VideoMode.PLANAR}) {
            World world = new World(fire.assets(), fire.program(), new World.Start(1, 0), line -> {});
            Screen screen = new Screen(fire.assets(), mode, Bus.INSTANT);
            double[] millis = new double[ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                millis[round] = time(world, screen);
            }
            Arrays.sort(millis);
            double median = millis[ROUNDS / 2];
            System.out.printf(
                    "%-8s %5.2f  target %.0f  %s%n",
                    mode, median, TARGET_MILLIS, median <= TARGET_MILLIS ? "met" : "MISSED");
        }
    }

    private static double time(World world, Screen screen) throws Fault {
        Samples samples = new Samples();
        int[] rgb = new int[View.WIDTH * View.HEIGHT];
        long start = DemoBench.cpuNanos();
        for (int tick = 0; tick < TICKS; tick++) {
            world.tick(0, samples);
            screen.show(world).toRgb(rgb);
        }
        return (DemoBench.cpuNanos() - start) / 1e6 / TICKS;
    }
}
