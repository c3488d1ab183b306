package nib.nibool.compiler;

import static nib.nibool.compiler.Scripts.assertFaults;
import static nib.nibool.compiler.Scripts.assertPrints;
import static nib.nibool.compiler.Scripts.assertReports;
import static nib.nibool.compiler.Scripts.compile;
import static nib.nibool.compiler.Scripts.inMain;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;

/** Each limit at its value and just past it, and sizes that have no limit. */
class LimitsTest {
    private static final String NO_MEMORY = "256 MB";
    private static final String NO_WORK = "100 million";

    private static String each(int count, IntFunction<String> piece) {
        return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining());
    }

    private static void assertFaultsPast(int limit, String fragment, IntFunction<String> source) throws Fault {
        Scripts.run(source.apply(limit));
        assertFaults(fragment, source.apply(limit + 1));
    }

    private static void assertRefusedPast(int limit, String fragment, IntFunction<String> source) throws Fault {
        Scripts.run(source.apply(limit));
        assertReports(fragment, compile(source.apply(limit + 1)));
    }

    @Test
    void work() throws Fault {
        assertFaultsPast(
                100_000_000,
                NO_WORK,
                n -> inMain("wait; for (long i = 0; i < " + n + "; i++) {} wait; for (int i = 0; i < 9; i++) {}"));
    }

    @Test
    void jumpsCallsAndVisitsAreWorkToo() throws Fault {
        // Copying an array counts each cell, which uses up all but 1,000 quickly.
        String prelude = "#messages m; char a[99998], b[99998]; proc f() {} object rock { on m {} }";
        String spend =
                "for (int i = 0; i < 100; i++) place |, rock; wait; for (int i = 0; i < 1000; i++) a = b; int n;";
        assertFaultsPast(1000, NO_WORK, n -> prelude + inMain(spend + "again: n++; if (n <= " + n + ") goto again;"));
        assertFaultsPast(1000, NO_WORK, n -> prelude + inMain(spend + "f();".repeat(n)));
        assertFaultsPast(10, NO_WORK, n -> prelude + inMain(spend + "order all rock, m;".repeat(n)));
        assertFaultsPast(10, NO_WORK, n -> prelude + inMain(spend + "for (rock r) {}".repeat(n)));
        assertFaultsPast(9, NO_WORK, n -> prelude + inMain(spend + "target(rock);".repeat(n)));
    }

    @Test
    void placings() throws Fault {
        assertFaultsPast(
                1_000_000,
                "1,000,000",
                n -> "object mote {}"
                        + inMain("for (long i = 0; i < " + n + "; i++) kill place(|, mote); wait; place |, mote;"));
    }

    @Test
    void liveObjects() throws Fault {
        assertFaultsPast(
                65_536,
                "65,536",
                n -> "object mote {}" + inMain("for (long i = 1; i < " + n + "; i++) place |, mote;"));
    }

    @Test
    void handlersAndPlacingsCountAsCalls() throws Fault {
        assertFaultsPast(
                200,
                "200 deep",
                n -> "#messages m(int n);"
                        + inMain("on m(int n) { if (n > 1) order self, m(n - 1); } order self, m(" + n + ");"));
        // Each doll is one placing and one call.
        assertFaultsPast(
                100,
                "200 deep",
                n -> "int left = " + n + "; proc obj more() { left--; return left ? place(|, doll) : none; }"
                        + "object doll { obj inner = more(); }" + inMain("place |, doll;"));
    }

    @Test
    void aDeepChainOutlastsAWait() throws Fault {
        assertPrints(
                "20100",
                "proc long sum(int n) { wait; return n == 1 ? 1 : n + sum(n - 1); }"
                        + inMain("print(\"{}\", sum(200));"));
    }

    @Test
    void textLength() throws Fault {
        assertRefusedPast(4096, "4,096", n -> inMain("text t = \"" + "🐍".repeat(n) + "\";"));
        assertFaultsPast(4096, "4,096", n -> inMain("text t = format(\"{" + n + "}\", \"🐍\");"));
    }

    @Test
    void memoryForGlobals() throws Fault {
        // grid1 counts 568 bytes, the array 48 beside its cells, and main 164.
        int room = (256 << 20) - 568 - 48;
        assertFaultsPast(room - 164, NO_MEMORY, n -> "char big[" + n + "]; object main {}");
        assertReports(NO_MEMORY, compile("char big[" + (room + 1) + "]; object main {}"));
        assertReports(NO_MEMORY, compile("obj big[2147483647][2147483647]; object main {}"));
    }

    @Test
    void memoryForObjectsComesBackAtTheirDeath() throws Fault {
        String whale = "object whale { long fat[1000][1000]; }";
        assertFaultsPast(
                67,
                NO_MEMORY,
                n -> whale + inMain("kill place(|, whale); for (int i = 0; i < " + n + "; i++) place |, whale;"));
        assertFaults(NO_MEMORY, "object whale { text fat[2147483647][2147483647]; }" + inMain("place |, whale;"));
    }

    @Test
    void textCountsAsMemoryWhereverItIsHeld() throws Fault {
        String full = "format(\"{4096}\", 1)";
        // Beside grid1, main and 48 bytes for each cell, this many texts of 8,192 bytes fit.
        assertFaultsPast(
                ((256 << 20) - 568 - 164 - 48 * 40_001) / 8192,
                NO_MEMORY,
                n -> "text all_of[40000];"
                        + inMain("{ text t = " + full + "; for (long i = 0; i < " + n + "; i++) all_of[i] = t; }"));
        assertFaults(NO_MEMORY, "object page { text t = " + full + "; }" + inMain("while (1) place |, page;"));
        assertFaults(
                NO_MEMORY,
                "object page { { text t = " + full + "; wait 9; } }"
                        + inMain("for (long i = 0; i < 40000; i++) place |, page;"));
        assertFaults(
                NO_MEMORY,
                "proc f() {" + each(2000, i -> "text t" + i + " = " + full + ";") + "f(); }" + inMain("f();"));
        assertPrints(
                "done",
                "object page { text t = " + full + "; { text u = t; wait; } die; }"
                        + inMain(
                                "for (int i = 0; i < 50; i++) { for (int j = 0; j < 1000; j++) place |, page; wait; } print(\"done\");"));
    }

    @Test
    void nesting() throws Fault {
        assertRefusedPast(256, "nested", n -> inMain("x = " + "(".repeat(n) + "y" + ")".repeat(n) + ";"));
        assertRefusedPast(256, "nested", n -> inMain("x = " + "~".repeat(n) + "y;"));
        assertRefusedPast(256, "nested", n -> inMain("x = " + "abs(".repeat(n) + "y" + ")".repeat(n) + ";"));
        assertRefusedPast(256, "nested", n -> inMain("{".repeat(n) + "}".repeat(n)));
        assertRefusedPast(256, "nested", n -> inMain("if (1) ".repeat(n) + "x = 1;"));
        assertRefusedPast(256, "nested", n -> inMain("main me = self; kill self" + "->me".repeat(n) + ";"));
    }

    @Test
    void theDeepestNestingOfEverySortAtOnceCompiles() throws Fault {
        String ranks = "y || 1 && y | y ^ y & y == y < y << y + y * (".repeat(255) + "1" + ")".repeat(255);
        assertPrints("0", inMain("while (!z) ".repeat(255) + "{ z = 1; print(\"{}\", " + ranks + "); }"));
        String arrows = "self";
        for (int i = 0; i < 250; i++) {
            arrows = "(" + arrows + ")" + "->me".repeat(255);
        }
        assertReports("too many locals", compile(inMain("main me = self; kill " + arrows + ";")));
    }

    @Test
    void longRunsAreNotNesting() throws Fault {
        assertPrints("200000", inMain("x = 1; print(\"{}\", x" + " + x".repeat(199_999) + ");"));
        assertPrints(
                "1 0", inMain("print(\"{} {}\", !y" + " && !y".repeat(50_000) + ", y" + " < y".repeat(50_000) + ");"));
        assertPrints(
                "19999",
                inMain("x = 19999;" + each(20_000, i -> "if (x == " + i + ") y = " + i + "; else ")
                        + "y = 0; print(\"{}\", y);"));
        assertPrints(
                "19999",
                inMain("x = 19999; print(\"{}\", " + each(20_000, i -> "x == " + i + " ? " + i + " : ") + "0);"));
    }

    @Test
    void locals() throws Fault {
        assertRefusedPast(20_000, "20,000", n -> inMain("{" + each(n, i -> "int v" + i + ";") + "}"));
    }

    @Test
    void flags() throws Fault {
        assertRefusedPast(
                24,
                "24 flags",
                n -> each(n, i -> "#flags F" + i + ";") + inMain("flags +F23; expect(has(F23) && !has(F0));"));
    }

    @Test
    void numbers() throws Fault {
        assertPrints("-1 -1 2147483647", inMain("print(\"{} {} {}\", 4294967295, 0x00FFFFFFFF, 32767.99999);"));
        for (String tooLarge : new String[] {"4294967296", "0x100000000", "65535.999999", "9".repeat(100_000)}) {
            assertReports("32 bits", compile(inMain("x = " + tooLarge + ";")));
        }
    }

    @Test
    void errors() {
        assertEquals(
                100,
                compile(inMain("x = ;\n".repeat(50) + "x = nope;\n".repeat(50)))
                        .diagnostics()
                        .size());
        assertEquals(
                100,
                compile(inMain("x = ;\n".repeat(50) + "x = nope;\n".repeat(51)))
                        .diagnostics()
                        .size());
    }

    @Test
    void theErrorsShownAreTheFirstHundred() {
        var shown = compile(inMain("x = nope;\nx = ;\n".repeat(120))).diagnostics();
        assertEquals(100, shown.size());
        Scripts.assertContains("main.con:100:", shown.get(99).render());
    }

    @Test
    void manyMessagesEachFindTheirHandler() throws Fault {
        assertPrints(
                "0 64 256 0",
                each(300, i -> "#messages m" + i + ";")
                        + inMain(
                                "on m0 { return 0; } on m64 { return 64; } on m256 { return 256; }"
                                        + "print(\"{} {} {} {}\", order(self, m0), order(self, m64), order(self, m256), order(self, m128));"));
    }
}
