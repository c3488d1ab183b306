package nib.nibool.jvm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import nib.nibool.Edition;
import nib.nibool.machine.BackEnd;
import nib.nibool.machine.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SameAsInterpreterTest {
    private static final int PROGRAMS = Integer.getInteger("nib.programs", 40);
    private static final int TICKS = 24;
    private static final int UNLIMITED = Integer.MAX_VALUE;

    @ParameterizedTest
    @EnumSource
    void randomProgramsRunAlikeWhereverTheBackEndChanges(Edition edition) {
        Set<String> faults = new TreeSet<>();
        int finished = 0;
        for (int seed = 0; seed < PROGRAMS; seed++) {
            String source = RandomProgram.of(seed);
            Program<Transcript> program = Transcript.compile(source, edition);
            Random random = new Random(31L * seed);
            JvmBackEnd eager = new JvmBackEnd(program, 0);
            for (int[] limits :
                    new int[][] {{50_000, UNLIMITED}, {random.nextInt(400), UNLIMITED}, {50_000, random.nextInt(4000)}
                    }) {
                List<String> expected = Transcript.of(program, Transcript.interpreter(), TICKS, limits[0], limits[1]);
                BackEnd warming = new JvmBackEnd(program, 1 + random.nextInt(600));
                for (BackEnd backEnd : List.of(eager, switching(warming, random))) {
                    assertAlike(expected, Transcript.of(program, backEnd, TICKS, limits[0], limits[1]), seed, source);
                }
                expected.stream()
                        .filter(line -> line.contains(": error: "))
                        .forEach(line ->
                                faults.add(line.replaceAll("(?s).*: error: ([a-z ]*[0-9,]* million|[a-z]+).*", "$1")));
                finished += expected.stream().anyMatch(line -> line.startsWith("tick " + TICKS)) ? 1 : 0;
            }
            assertFalse(eager.classes().isEmpty());
        }
        assertTrue(finished > PROGRAMS / 3, "only " + finished + " runs got far");
        assertTrue(faults.containsAll(List.of("more than 100 million", "cannot", "subscript")), faults::toString);
        assertEquals(edition != Edition.FIRST, faults.contains("more than 1,000 million"));
    }

    /** The first edition has no combined instructions, so its code is the plain definition of theirs. */
    @Test
    void combinedInstructionsDoWhatThePlainOnesDo() {
        int compared = 0;
        for (int seed = 0; seed < PROGRAMS; seed++) {
            String source = RandomProgram.of(seed);
            List<String> plain = resultsOf(source, Edition.FIRST);
            List<String> combined = resultsOf(source, Edition.SECOND);
            // The plain code does more work, and so may meet the limit sooner.
            boolean cutShort = plain.get(plain.size() - 1).contains("100 million");
            int length = cutShort ? plain.size() - 1 : combined.size();
            assertAlike(plain.subList(0, plain.size() - (cutShort ? 1 : 0)), combined.subList(0, length), seed, source);
            compared += plain.size();
        }
        assertTrue(compared > 1000 * PROGRAMS, "only " + compared + " lines");
    }

    /** Up to any fault, and without the counts and addresses, which depend on the instructions. */
    private static List<String> resultsOf(String source, Edition edition) {
        List<String> results = new ArrayList<>();
        for (String line : Transcript.of(
                Transcript.compile(source, edition), Transcript.interpreter(), TICKS, 50_000, UNLIMITED)) {
            if (!line.startsWith("work ") && !line.startsWith("waits at ")) {
                results.add(line);
            }
            if (line.contains(": error: ")) {
                break;
            }
        }
        return results;
    }

    /** Uses the back end in some ticks, and the interpreter in the others. */
    private static BackEnd switching(BackEnd backEnd, Random random) {
        long ticks = random.nextLong();
        return processor -> {
            Runnable compiled = backEnd.attach(processor);
            Runnable interpreted = Transcript.interpreter().attach(processor);
            return () -> ((ticks >> processor.machine().tick() & 1) == 0 ? compiled : interpreted).run();
        };
    }

    private static void assertAlike(List<String> expected, List<String> actual, int seed, String source) {
        int line = Arrays.mismatch(expected.toArray(), actual.toArray());
        assertEquals(
                -1,
                line,
                () -> "seed " + seed + "\n" + around(expected, line) + "\n" + around(actual, line) + "\n" + source);
    }

    /** Cuts a short tick off at many points, by its work and by its steps. */
    private static void assertAlikeAtLimits(Program<Transcript> program) {
        JvmBackEnd eager = new JvmBackEnd(program, 0);
        for (int limit = 0; limit < 760; limit += limit < 60 ? 1 : 5) {
            for (int[] limits : new int[][] {{limit, UNLIMITED}, {UNLIMITED, limit}}) {
                assertEquals(
                        Transcript.of(program, Transcript.interpreter(), 1, limits[0], limits[1]),
                        Transcript.of(program, eager, 1, limits[0], limits[1]));
            }
        }
    }

    private static List<String> around(List<String> lines, int line) {
        return lines.subList(Math.max(0, line - 2), Math.min(lines.size(), line + 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 deep          | proc long f(long n) { return f(n + 1) + n; }
            200 deep          | object echo { on m(long n) { return order(self, m(n)); } } proc long f(long n) { return order(place((0, 0), echo), m(n)); }
            256 MB            | proc long f(long n) { long big[1000000]; return f(n + 1) + big[n]; }
            division by zero  | proc long f(long n) { return n < 9 ? f(n + 1) : fdiv(n, n - 9); }
            through none      | proc long f(long n) { obj nobody; return n < 9 ? f(n + 1) : nobody->z; }
            under a handler   | proc long f(long n) { return order(place((0, 0), echo), m(n)); } proc g() { wait; } object echo { on m(long n) { g(); } }
            left side is 9    | proc long f(long n) { expect(n < 9); return f(n + 1); }
            """)
    void aFaultHasTheSameCallChain(String cause, String declarations) {
        Program<Transcript> program = Transcript.compile(
                "#messages m(long n);\n" + declarations + "\nobject main { wait; print(\"{}\", f(0)); }",
                Edition.CURRENT);
        List<String> expected = Transcript.of(program, Transcript.interpreter(), 3, UNLIMITED, UNLIMITED);
        assertTrue(expected.toString().contains(cause), expected::toString);
        assertEquals(expected, Transcript.of(program, new JvmBackEnd(program, 0), 3, UNLIMITED, UNLIMITED));
    }

    @Test
    void aLimitFallsAlikeAnywhereInCountedLoops() {
        Program<Transcript> program = Transcript.compile("""
                char large[1100][1000];
                object main {

                    for (int i = 0; i < 2; i++) {
                        for (long j = 0; j < 3; j++) z += abs(j) + large[j * 500][i] + grid1(-99, -99);
                    }
                    { long n = 3; for (long i = 0; i < n; i++) z++; }
                    for (long i = 0; i < 4; i++) if (z < i) break;
                    { long row = 5; for (int i = 0; i < 12; i++) large[i][row] = 9; }
                }""", Edition.CURRENT);
        assertAlikeAtLimits(program);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (long i = 2; i < 9; i++) few[i] = 7;",
                "for (long i = 0; i < 8; i++) few[i - 1] = 7;",
                "long n = 33000; for (int i = 32760; i < n; i++) many[i - 32760] = 7;",
                "for (long i = 0; i < 700000; i++) many[i] = 7; print(\"{}\", many[699999]);"
            })
    void aFillingLoopEndsWhereAnyOtherWould(String script) {
        Program<Transcript> program =
                Transcript.compile("int few[8]; char many[700000]; object main { " + script + " }", Edition.CURRENT);
        assertEquals(
                Transcript.of(program, new JvmBackEnd(program, 0), 1, UNLIMITED, UNLIMITED),
                Transcript.of(program, Transcript.interpreter(), 1, UNLIMITED, UNLIMITED));
    }

    @Test
    void aLimitFallsAlikeAnywhereAmongRecordsAndTexts() {
        Program<Transcript> program = Transcript.compile("""
                struct span { long from, to; };
                proc span wider(span old) { span made = {old.from - 1, old.to + 1}; return made; }
                object main {
                    span both;
                    text line = "%s";
                    for (int i = 0; i < 3; i++) both = wider(both);
                    for (int i = 0; i < 3; i++) z += line[i] + length(line);
                }""".formatted("long ".repeat(20)), Edition.CURRENT);
        assertAlikeAtLimits(program);
    }

    /** Only the count that follows each 8 MB of new records sees the array that the caller holds. */
    @Test
    void newRecordsBringOnTheCountOfTheStackAlike() {
        Program<Transcript> program = Transcript.compile("""
                struct span { long from, to; };
                long made;
                object hoard { long kept[2000][2000]; }
                proc churn() { while (true) { span s = {made, 1}; span t = s; made += t.to; } }
                proc hold() { long more[1900][1000]; for (int i = 0; i < 16; i++) place |, hoard; place |, filler; churn(); }
                object filler { long kept[2000][1000]; }
                object main { { long first[2000][1100]; } hold(); }""", Edition.CURRENT);
        List<String> expected = Transcript.of(program, Transcript.interpreter(), 1, UNLIMITED, UNLIMITED);
        assertTrue(expected.toString().contains("256 MB") && !expected.contains("made = 0"), expected::toString);
        assertEquals(expected, Transcript.of(program, new JvmBackEnd(program, 0), 1, UNLIMITED, UNLIMITED));
    }

    @Test
    void numbersOutlastWaitsInAScriptAndInAProcedure() {
        Program<Transcript> program = Transcript.compile("""
                proc pace(long rounds) { for (long i = 0; i < rounds; i++) { wait; print("in {}", i); } }
                object main { for (long n = 1; n < 4; n++) { wait; pace(n); wait; print("out {}", n); } }
                """, Edition.CURRENT);
        List<String> expected = Transcript.of(program, Transcript.interpreter(), 14, UNLIMITED, UNLIMITED);
        assertTrue(expected.containsAll(List.of("in 2", "out 3")));
        assertEquals(expected, Transcript.of(program, new JvmBackEnd(program, 0), 14, UNLIMITED, UNLIMITED));
    }

    @Test
    void aTickOfManyPollsCountsAlike() {
        Program<Transcript> program = Transcript.compile("""
                proc long f(long n) { return n % 3; }
                object main { long sum; for (long i = 0; i < 12000000; i++) sum += f(i); print("{}", sum); }
                """, Edition.CURRENT);
        List<String> expected = Transcript.of(program, Transcript.interpreter(), 1, UNLIMITED, UNLIMITED);
        assertTrue(expected.contains("12000000"));
        assertEquals(
                expected,
                Transcript.of(program, new JvmBackEnd(program, JvmBackEnd.HOT_STEPS), 1, UNLIMITED, UNLIMITED));
    }
}
