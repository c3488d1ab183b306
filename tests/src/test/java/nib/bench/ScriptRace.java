package nib.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nib.nibool.Edition;
import nib.nibool.builtin.Builtins;
import nib.nibool.compiler.Compiler;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Program;
import nib.tests.Nib;
import nib.tests.Outside;

/** Races whole processes of {@code nib run} against Lua, and measures how scripts' costs grow. */
public final class ScriptRace {
    private static final Path WORKLOADS = Nib.ROOT.resolve("tests/src/test/resources/bench");
    private static final List<String> NAMES =
            List.of("swarm", "life", "messages", "fire", "raycaster", "paths", "crowd");
    /** These lean on what nib is slowest at. */
    private static final List<String> HARD_CASES = List.of("sparks", "sort", "words", "vectors");

    private static final int RACES = 3;
    /** The first few only warm Java up. */
    private static final int TRIALS = 8;

    private interface Job {
        void run() throws IOException, InterruptedException, Fault;
    }

    private ScriptRace() {}

    public static void main(String[] args) throws IOException, InterruptedException, Fault {
        run();
    }

    static void run() throws IOException, InterruptedException, Fault {
        raceAll();

        System.out.printf(
                "%nScripts at ten times the size, in milliseconds: whole processes, and compiling and running in a warm one%n");
        System.out.printf(
                "%-40s %8s %8s %6s %8s %8s %6s%n", "job", "1x", "10x", "ratio", "warm 1x", "warm 10x", "ratio");
        grow("200 ticks of 6,000 objects", swarm(6000), swarm(60_000));
        grow("source of 1,000 kinds", source(1000), source(10_000));
        grow("500,000 placings and kills among 6,000", churn(6000), churn(60_000));
    }

    private static void raceAll() throws IOException, InterruptedException, Fault {
        List<String> all = new ArrayList<>(List.of("empty"));
        all.addAll(NAMES);
        all.addAll(HARD_CASES);
        Map<String, double[]> best = new HashMap<>();
        // In rounds, so that a busy spell on the machine spoils only one of each workload's races.
        for (int round = 0; round < RACES; round++) {
            for (String workload : all) {
                best.merge(workload, race(workload), ScriptRace::least);
            }
        }
        System.out.printf(
                "Scripts: whole processes, best of %d, in seconds, less the %.2f that nib takes to start%n",
                RACES, best.get("empty")[0]);
        System.out.printf(
                "%-10s %8s %8s %8s %12s %8s %8s%n",
                "workload", "nib run", "luajit", "ratio", "interpreter", "lua5.4", "ratio");
        double product = printRows(NAMES, best);
        System.out.printf(
                "against LuaJIT, the geometric mean is %.2f (target 1, and none over 2); against Lua 5.4 the target is 0.8%n",
                Math.pow(product, 1.0 / NAMES.size()));
        System.out.printf("%nWhat nib is slowest at%n");
        product *= printRows(HARD_CASES, best);
        System.out.printf(
                "with these, the geometric mean is %.2f%n",
                Math.pow(product, 1.0 / (NAMES.size() + HARD_CASES.size())));
    }

    /** Gives the product of the ratios to LuaJIT. */
    private static double printRows(List<String> workloads, Map<String, double[]> best) {
        double[] start = best.get("empty");
        double product = 1;
        for (String workload : workloads) {
            double[] times = best.get(workload);
            Arrays.setAll(times, runner -> times[runner] - start[runner]);
            product *= times[0] / times[1];
            String row = String.format(
                    "%-10s %8.2f %8.2f %8.2f %12.2f %8.2f %8.2f",
                    workload, times[0], times[1], times[0] / times[1], times[2], times[3], times[2] / times[3]);
            System.out.println(row.replace("    NaN", "missing"));
        }
        return product;
    }

    private static double[] least(double[] some, double[] others) {
        Arrays.setAll(some, runner -> Math.min(some[runner], others[runner]));
        return some;
    }

    /** The times of nib, LuaJIT, nib's interpreter alone and Lua 5.4. */
    private static double[] race(String workload) throws IOException, InterruptedException, Fault {
        Path script = WORKLOADS.resolve(workload + ".con");
        String twin = WORKLOADS.resolve(workload + ".lua").toString();
        List<ProcessBuilder> runners = List.of(
                Nib.command(Map.of(), "run", script),
                new ProcessBuilder("luajit", twin),
                Nib.command(Map.of("NIB_JAVA_OPTIONS", "-Dnib.interpret=true"), "run", script),
                new ProcessBuilder("lua5.4", twin));
        double[] times = new double[runners.size()];
        List<String> outputs = new ArrayList<>();
        for (int i = 0; i < times.length; i++) {
            ProcessBuilder runner = runners.get(i);
            boolean installed = i % 2 == 0 || Outside.has(runner.command().get(0));
            times[i] = installed ? seconds(() -> outputs.add(outputOf(runner))) : Double.NaN;
        }
        if (outputs.stream().distinct().count() != 1) {
            throw new IllegalStateException(workload + " printed different results: " + outputs);
        }
        return times;
    }

    private static String outputOf(ProcessBuilder runner) throws IOException, InterruptedException {
        Process process = runner.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(runner.command() + " failed: " + output);
        }
        return output;
    }

    private static void grow(String title, String small, String large) throws IOException, InterruptedException, Fault {
        double[] whole = {wholeProcess(small), wholeProcess(large)};
        double[] warm = {best(TRIALS, () -> play(small)), best(TRIALS, () -> play(large))};
        System.out.printf("%-40s", title);
        for (double[] times : List.of(whole, warm)) {
            System.out.printf(" %8.0f %8.0f %6.1f", 1000 * times[0], 1000 * times[1], times[1] / times[0]);
        }
        System.out.println();
    }

    private static double wholeProcess(String source) throws IOException, InterruptedException, Fault {
        Path script = Files.writeString(Files.createTempFile("nib", ".con"), source);
        try {
            return best(RACES, () -> outputOf(Nib.command(Map.of(), "run", script)));
        } finally {
            Files.delete(script);
        }
    }

    private static double best(int runs, Job job) throws IOException, InterruptedException, Fault {
        double best = Double.MAX_VALUE;
        for (int run = 0; run < runs; run++) {
            best = Math.min(best, seconds(job));
        }
        return best;
    }

    private static double seconds(Job job) throws IOException, InterruptedException, Fault {
        long start = System.nanoTime();
        job.run();
        return (System.nanoTime() - start) / 1e9;
    }

    private static void play(String source) throws Fault {
        Program<String> program = Compiler.compile(
                        "main.con", path -> source, Builtins.<String>core(), Map.of(), Edition.CURRENT)
                .program();
        Machine<String> machine = new Machine<>(program, 1, line -> {});
        while (!machine.hasQuit()) {
            machine.tick("", 0);
        }
    }

    private static String swarm(int objects) {
        return """
                object bee { mag = 1.0; while (1) { dir += 3; move; wait; } }
                object main { for (long i = 0; i < %d; i++) place |, bee; wait 200; quit; }
                """.formatted(objects);
    }

    /** Kills at random, so that no end of any list is favoured. */
    private static String churn(int objects) {
        return """
                obj motes[%d];
                object mote {}
                object main {
                    for (long i = 0; i < %<d; i++) motes[i] = place(|, mote);
                    for (long i = 0; i < 500000; i++) { long n = rand(%<d); kill motes[n]; motes[n] = place(|, mote); }
                    quit;
                }
                """.formatted(objects);
    }

    private static String source(int objects) {
        StringBuilder source = new StringBuilder("object main { quit; }\n");
        for (int i = 0; i < objects; i++) {
            source.append("""
                    #messages poke%d(int force);
                    int count%<d;
                    proc int twice%<d(int n) { return n < 0 ? -n : n * 2; }
                    object thing%<d {
                        int own = 3;
                        on poke%<d(int force) { own += twice%<d(force); }
                        for (int i = 0; i < own; i++) { count%<d++; order self, poke%<d(i); wait; }
                    }
                    """.formatted(i));
        }
        return source.toString();
    }
}
