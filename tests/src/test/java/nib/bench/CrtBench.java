package nib.bench;

import java.util.Arrays;
import nib.game.cartridge.Cartridge;
import nib.game.driver.VideoMode;
import nib.game.host.DisplayOptions;
import nib.game.host.MonitorImage;
import nib.game.load.Loader;
import nib.game.screen.Screen;
import nib.game.world.World;
import nib.tests.Nib;
import nib.vga.Bus;
import nib.vga.Frame;

/** What the CRT look adds to each frame that a window presents. */
final class CrtBench {
    private static final DisplayOptions CRT = new DisplayOptions("", false, false, true, false);
    private static final int FRAMES = 20;
    private static final int ROUNDS = 9;

    private CrtBench() {}

    static void run() throws Exception {
        System.out.println("A frame with the CRT look: CPU ms, the median of " + ROUNDS + " rounds");
        Cartridge plasma = Loader.load(Nib.ROOT.resolve("data/examples/plasma"), warning -> {})
                .cartridge();
        World world = new World(plasma.assets(), plasma.program(), new World.Start(1, 0), line -> {});
        world.tick(0, null);
        for (VideoMode mode : new VideoMode[] {VideoMode.CHAINED, VideoMode.HIRES}) {
            Frame frame = new Screen(plasma.assets(), mode, Bus.INSTANT).show(world);
            System.out.printf("%-8s 960x720 %5.2f  1440x1080 %5.2f%n", mode, time(frame, 720), time(frame, 1080));
        }
    }

    private static double time(Frame frame, int height) {
        MonitorImage image = new MonitorImage(rgb -> rgb);
        double[] millis = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = DemoBench.cpuNanos();
            for (int i = 0; i < FRAMES; i++) {
                image.set(frame, CRT, 2 * height, height);
            }
            millis[round] = (DemoBench.cpuNanos() - start) / 1e6 / FRAMES;
        }
        Arrays.sort(millis);
        return millis[ROUNDS / 2];
    }
}
