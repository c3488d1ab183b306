package nib.nibool.compiler;

import static nib.nibool.builtin.Origin.OURS;
import static nib.nibool.compiler.Scripts.HOST;
import static nib.nibool.compiler.Scripts.assertContains;
import static nib.nibool.compiler.Scripts.assertPrints;
import static nib.nibool.compiler.Scripts.inMain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import nib.nibool.Edition;
import nib.nibool.builtin.Builtins;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Program;
import org.junit.jupiter.api.Test;

/** Script memory counts the texts and pointers that are in use, and not what earlier code left in registers. */
class LiveMemoryTest {
    private static final String PROCEDURES = """
            proc text hundred() { return format("{100}", 1); }
            proc int nap() { wait; return 0; }
            proc int take(text t, int n) { return n; }""";
    /** A text of 100 characters, with the 48 bytes of any reference. */
    private static final int HUNDRED = 248;

    private static Compilation<String> compile(String source, Edition edition) {
        Builtins<String> table = Builtins.core();
        table.function("text later", OURS, "", (host, call) -> {
            call.result("kept");
            call.sleep(1);
        });
        return Scripts.compile(Map.of("main.con", source), table, edition);
    }

    private static long bytesWhileWaiting(String statements, Edition edition) throws Fault {
        Program<String> program = Scripts.program(compile(PROCEDURES + inMain(statements), edition));
        Machine<String> machine = new Machine<>(program, 1, line -> {});
        machine.tick(HOST, 0);
        return machine.bytes();
    }

    /** How much more is counted if the text comes from {@code hundred()} than if it is never set. */
    private static long costOfText(String statements, Edition edition) throws Fault {
        return bytesWhileWaiting(statements.replace("TEXT", "hundred()"), edition)
                - bytesWhileWaiting(statements.replace(" = TEXT", ""), edition);
    }

    @Test
    void aLocalCountsWhileItIsInScope() throws Fault {
        assertEquals(HUNDRED, costOfText("{ text t = TEXT; wait; }", Edition.CURRENT));
        assertEquals(HUNDRED, costOfText("{ text t = TEXT; nap(); }", Edition.CURRENT));
    }

    @Test
    void aLeftoverCountsOnlyInTheFirstEdition() throws Fault {
        String leftover = "{ text t = TEXT; } { int n; wait; }";
        assertEquals(0, costOfText(leftover, Edition.CURRENT));
        assertEquals(HUNDRED, costOfText(leftover, Edition.FIRST));
    }

    @Test
    void aPendingArgumentCounts() throws Fault {
        assertEquals(2 * HUNDRED, costOfText("{ text t = TEXT; take(t, nap()); }", Edition.CURRENT));
    }

    @Test
    void theResultOfABuiltinOutlastsItsSleep() throws Fault {
        assertEquals(
                List.of("kept kept"), Scripts.run(compile(inMain("print(\"{} {}\", later, later);"), Edition.CURRENT)));
    }

    @Test
    void leftoversAboveTheRunningFrameCountOnlyInTheFirstEdition() throws Fault {
        // 190 frames leave 15 MB of text behind. Making 16 MB more has the stack counted, with 6 MB free.
        String source = """
                char ballast[250 << 20];
                proc fill(text t, int n) { text a = t, b = t, c = t, d = t, e = t, f = t, g = t, h = t, i = t; if (n) fill(t, n - 1); }
                object main {
                    fill(format("{4096}", 1), 190);
                    for (int i = 0; i < 2000; i++) { text page = format("{4096}", i); }
                    print("done");
                }""";
        assertPrints("done", source);
        assertContains(
                "256 MB",
                assertThrows(Fault.class, () -> Scripts.run(compile(source, Edition.FIRST)))
                        .report());
    }
}
