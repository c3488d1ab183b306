package nib.bench;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nib.game.cartridge.Cartridge;
import nib.game.load.LoadedGame;
import nib.game.replay.Recording;
import nib.game.saves.Sessions;
import nib.game.session.Session;
import nib.game.time.TickRate;
import nib.game.world.World;
import nib.game.world.input.TickInput;
import nib.nibool.builtin.Button;
import nib.tests.Nib;
import nib.tests.ReportLog;
import nib.tests.cellar.CellarPlay;
import nib.tests.dos.DosMachine;
import nib.tests.polka.Solutions;

/** The DOS player in DOSBox, whose clock counts instructions, so that every host gives the same figures. */
final class DosBench {
    private static final int TICKS = 1050;
    private static final double TICK_MILLIS = 1000.0 * TickRate.DOTS_PER_TICK / TickRate.DOTS_PER_SECOND;
    private static final double BIOS_TICKS_PER_SECOND = 1_193_182 / 65_536.0;
    private static final Pattern REPORT =
            Pattern.compile("(\\d+) ticks a second\n(\\d+) bytes.*\n([\\d.]+) ms.* (\\d+)\n");

    private DosBench() {}

    static void run() throws Exception {
        Path folder = Files.createTempDirectory(Nib.ROOT.resolve("target"), "dos");
        LoadedGame polka = DemoBench.load(Nib.ROOT.resolve("data/polka"));
        int level = Solutions.busiestLevel(polka.cartridge().assets());
        int[] solution = Solutions.buttons(level);
        time(
                folder,
                "Polka's busiest level",
                30_000,
                polka.cartridge(),
                record(polka, level, solution.length, tick -> solution[tick]));

        LoadedGame hopper = DemoBench.load(Nib.ROOT.resolve("data/hopper"));
        time(folder, "Hopper, scrolling", 50_000, hopper.cartridge(), record(hopper, 1, TICKS, DosBench::runAndJump));

        LoadedGame cellar = DemoBench.load(Nib.ROOT.resolve("data/cellar"));
        List<Integer> win = CellarPlay.winning(Files.createDirectory(folder.resolve("cellar")))
                .buttons();
        time(folder, "Cellar, won", 50_000, cellar.cartridge(), record(cellar, 0, win.size(), win::get));

        LoadedGame comet = DemoBench.load(Nib.ROOT.resolve("data/comet"));
        time(folder, "Comet's last stage", 70_000, comet.cartridge(), record(comet, 3, TICKS, DosBench::weaveAndFire));

        timeStart(folder, polka);
    }

    /** To and fro in the first level, which scrolls the view in three ticks out of five. */
    private static int runAndJump(int tick) {
        return (tick / 280 % 2 == 0 ? Button.RIGHT : Button.LEFT).bit() | (tick % 48 < 24 ? Button.FIRE.bit() : 0);
    }

    private static int weaveAndFire(int tick) {
        return (tick / 70 % 2 == 0 ? Button.UP : Button.DOWN).bit() | Button.FIRE.bit();
    }

    private static Recording record(LoadedGame game, int level, int ticks, IntUnaryOperator buttons) throws Exception {
        try (Session session = Sessions.play(game, new World.Start(1, level), null, null, new ReportLog())) {
            for (int tick = 0; tick < ticks; tick++) {
                session.step(TickInput.of(buttons.applyAsInt(tick)), null);
            }
            return session.asDemo().recording();
        }
    }

    private static void time(Path folder, String what, int cycles, Cartridge game, Recording demo) throws Exception {
        DosMachine machine =
                new DosMachine(folder).set("cpu", "cycles=fixed " + cycles).pack("demo.exe", game, demo);
        for (String mode : new String[] {"13h", "planar"}) {
            String out = machine.run("demo /timedemo /" + mode).out();
            Matcher report = REPORT.matcher(out);
            if (!report.find()) {
                throw new IllegalStateException(out);
            }
            int rate = Integer.parseInt(report.group(1));
            double pause = Double.parseDouble(report.group(3)) / TICK_MILLIS;
            System.out.printf(
                    "%-22s %-6s %,d cycles  %3d ticks a second  target 70  %-6s  longest %.1f ticks (at %s)  target 3  %-6s  %s bytes a frame%n",
                    what,
                    mode,
                    cycles,
                    rate,
                    verdict(rate >= 70),
                    pause,
                    report.group(4),
                    verdict(pause < 3),
                    report.group(2));
        }
    }

    /** From the command to the end of a demo of the title's first frame, by the BIOS's clock. */
    private static void timeStart(Path folder, LoadedGame polka) throws Exception {
        new DosMachine(folder)
                .set("cpu", "cycles=fixed 30000")
                .assemble("clock")
                .pack("demo.exe", polka.cartridge(), record(polka, 0, 2, tick -> 0))
                .run("clock >CLOCK", "demo /timedemo", "clock >>CLOCK");
        ByteBuffer clock =
                ByteBuffer.wrap(Files.readAllBytes(folder.resolve("CLOCK"))).order(ByteOrder.LITTLE_ENDIAN);
        double seconds = (clock.getInt(4) - clock.getInt(0)) / BIOS_TICKS_PER_SECOND;
        System.out.printf(
                "%-29s 30,000 cycles  %.1f s  target 3  %s%n", "To Polka's title", seconds, verdict(seconds <= 3));
    }

    private static String verdict(boolean met) {
        return met ? "met" : "MISSED";
    }
}
