package nib.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** {@code make bench}: every part, or those named. {@code docs/performance.md} says what each measures. */
public final class Bench {
    private record Target(String work, String against, double mostTimes) {}

    private static final List<Target> TARGETS = List.of(
            new Target("scan13h", "floor", 1.3),
            new Target("scanPlanar", "floor", 1.3),
            new Target("polkaTick13h", "floor", 3),
            new Target("polkaTickPlanar", "floor", 3),
            new Target("spritesPlain", "sdlBlit", 1),
            new Target("spritesRecolouredAndFlipped", "sdlBlit", 1));

    private static final List<String> PARTS = List.of(
            "drawing",
            "fire",
            "crt",
            "scripts",
            "demos",
            "export",
            "maps",
            "overlaps",
            "opl",
            "mod",
            "editor",
            "debugger",
            "browser",
            "dos");

    private Bench() {}

    public static void main(String[] args) throws Exception {
        if (args.length == 1) {
            run(args[0]);
            System.out.println();
            return;
        }
        // Each in a Java of its own, since HotSpot compiles by all that it has seen.
        for (String part : args.length > 0 ? List.of(args) : PARTS) {
            List<String> command = new ArrayList<>();
            command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
            command.addAll(List.of("-cp", System.getProperty("java.class.path"), Bench.class.getName(), part));
            if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
                throw new IllegalStateException(part + " failed");
            }
        }
    }

    private static void run(String part) throws Exception {
        switch (part) {
            case "drawing" -> drawing();
            case "fire" -> FireBench.run();
            case "crt" -> CrtBench.run();
            case "scripts" -> ScriptRace.run();
            case "demos" -> DemoBench.run();
            case "export" -> ExportBench.run();
            case "maps" -> MapRace.run();
            case "overlaps" -> OverlapBench.run();
            case "opl" -> OplBench.run();
            case "mod" -> ModBench.run();
            case "editor" -> EditorBench.run();
            case "debugger" -> DebuggerBench.run();
            case "browser" -> BrowserBench.run();
            case "dos" -> DosBench.run();
            default -> throw new IllegalArgumentException(part + " is not one of " + PARTS);
        }
    }

    private static void drawing() throws RunnerException {
        OptionsBuilder options = new OptionsBuilder();
        options.include("ScanBench|TickBench|SpriteBench")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        Map<String, Double> micros = new HashMap<>();
        for (RunResult result : new Runner(options.build()).run()) {
            micros.put(
                    result.getPrimaryResult().getLabel(),
                    result.getPrimaryResult().getStatistics().getMin());
        }
        for (Target target : TARGETS) {
            double time = micros.get(target.work());
            double mark = micros.get(target.against());
            System.out.printf(
                    "%-28s %7.1f us  %5.2f x %-7s (%6.1f us)  target %.1f x  %s%n",
                    target.work(),
                    time,
                    time / mark,
                    target.against(),
                    mark,
                    target.mostTimes(),
                    time <= mark * target.mostTimes() ? "met" : "MISSED");
        }
    }
}
