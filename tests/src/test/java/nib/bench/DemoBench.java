package nib.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import nib.game.headless.Replay;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.saves.Sessions;
import nib.game.session.Session;
import nib.game.world.World;
import nib.tests.Nib;
import nib.tests.ReportLog;
import nib.tests.polka.Solutions;

/** Verifying an hour of Polka, and rewinding a minute of small and large games. Times are the thread's CPU time. */
final class DemoBench {

    static final int MINUTE = 4205;
    private static final int HOUR = 60 * MINUTE;
    private static final String CROWD = """
            object bee { int age; mag = 0.5; while (1) { dir += rand(9) - 4; move; age++; wait; } }
            object main { for (int i = 0; i < 5000; i++) place (160, 100), bee; }""";
    private static final String FIELD = """
            int field[2047][2047];
            object main { while (1) { field[rand(2047)][rand(2047)]++; wait; } }""";

    private DemoBench() {}

    static void run() throws Exception {
        LoadedGame polka = load(Nib.ROOT.resolve("data/polka"));
        World.Start busiest =
                new World.Start(1, Solutions.busiestLevel(polka.cartridge().assets()));
        Path demo = Files.createTempFile("bench", ".nibdemo");
        Path script = Files.createTempFile("bench", ".con");
        try {
            try (Session session = Sessions.play(polka, busiest, null, demo, new ReportLog())) {
                wander(session, HOUR);
            }
            verify(demo);
            rewind("Polka", polka, busiest);
            rewind("5,000 objects", load(Files.writeString(script, CROWD)), new World.Start(1, 0));
            rewind("an 8 MB array", load(Files.writeString(script, FIELD)), new World.Start(1, 0));
        } finally {
            Files.delete(demo);
            Files.delete(script);
        }
    }

    static LoadedGame load(Path game) throws Exception {
        return Loader.load(game, warning -> {});
    }

    static void wander(Session session, int ticks) throws Exception {
        Random dice = new Random(1);
        for (int tick = 0; tick < ticks; tick++) {
            session.step(tick % 8 == 0 ? 1 << dice.nextInt(4) : 0, null);
        }
    }

    private static void verify(Path demo) throws Exception {
        Replay replay = new Replay(demo, line -> {});
        while (replay.world().ticks() < MINUTE) {
            replay.step(null);
        }
        double early = heldMegabytes();
        long start = cpuNanos();
        while (replay.world().ticks() < HOUR / 2) {
            replay.step(null);
        }
        long halfway = cpuNanos();
        while (!replay.isOver()) {
            replay.step(null);
        }
        double lateTimes = 30 * 60e9 / (cpuNanos() - halfway);
        double times = 59 * 60e9 / (cpuNanos() - start);
        System.out.printf(
                "verifying an hour of Polka   %.0f x real time  target 3000 x  %s%n",
                times, times >= 3000 ? "met" : "MISSED");
        System.out.printf("  its second half, when HotSpot has little left to compile, %.0f x%n", lateTimes);
        System.out.printf(
                "  the demo is %.1f MB; the heap holds %.1f MB after a minute and %.1f MB after the hour%n",
                Files.size(demo) / 1e6, early, heldMegabytes());
        replay.verdict();
    }

    private static void rewind(String name, LoadedGame game, World.Start start) throws Exception {
        double before = heldMegabytes();
        try (Session session = Sessions.play(game, start, null, null, new ReportLog())) {
            long began = cpuNanos();
            wander(session, 3 * MINUTE);
            double microsPerTick = (cpuNanos() - began) / 1e3 / (3 * MINUTE);
            double megabytes = heldMegabytes() - before;
            long[] steps = new long[MINUTE];
            for (int step = 0; step < MINUTE; step++) {
                began = cpuNanos();
                session.startSeekBy(-1);
                session.finishWork();
                steps[step] = cpuNanos() - began;
            }
            megabytes = Math.max(megabytes, heldMegabytes() - before);
            Arrays.sort(steps);
            System.out.printf(
                    "rewinding %-18s %5.1f MB  target 128 MB  %s; a step back %.2f ms, at worst %.1f; a tick %.0f us%n",
                    name,
                    megabytes,
                    megabytes <= 128 ? "met" : "MISSED",
                    steps[MINUTE / 2] / 1e6,
                    steps[MINUTE - 1] / 1e6,
                    microsPerTick);
        }
    }

    static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static double heldMegabytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }
}
