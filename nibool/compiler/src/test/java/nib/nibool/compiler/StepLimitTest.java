package nib.nibool.compiler;

import static nib.nibool.compiler.Scripts.HOST;
import static nib.nibool.compiler.Scripts.assertFaults;
import static nib.nibool.compiler.Scripts.assertPrints;
import static nib.nibool.compiler.Scripts.inMain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nib.nibool.Edition;
import nib.nibool.builtin.Builtins;
import nib.nibool.limits.Fault;
import nib.nibool.limits.TickAbandoned;
import nib.nibool.machine.Machine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The limit on steps in a tick, and the host's way to end a tick sooner. */
class StepLimitTest {
    private static final String NO_STEPS = "1,000 million steps";
    private static final String LONG_RUN = "x++;".repeat(999);

    /**
     * Quickly uses up all but 207,990,999 steps: one to set i, and in each round 8 for the copy, 8 for each cell and
     * one for the jump back.
     */
    private static String nearTheLimit(String declarations, String statements) {
        return "char a[99000], b[99000];" + declarations + inMain("for (int i = 0; i < 1000; i++) a = b;" + statements);
    }

    private static String longRounds(int rounds) {
        return nearTheLimit("", "for (long j = 0; j < " + rounds + "; j++) {" + LONG_RUN + "} print(\"done\");");
    }

    private static Compilation<String> compile(String source, Edition edition) {
        return Scripts.compile(Map.of("main.con", source), Builtins.core(), edition);
    }

    private static Machine<String> machine(String source, Edition edition) {
        return new Machine<>(Scripts.program(compile(source, edition)), 1, line -> {});
    }

    @Test
    void everyInstructionThatRunsIsAStep() throws Fault {
        // A round is 1,000 steps, which leaves 998 for the print.
        assertPrints("done", longRounds(207_990));
        assertFaults(NO_STEPS, longRounds(207_991));
    }

    @Test
    void theFirstEditionHasNoSuchLimit() throws Fault {
        assertEquals(List.of("done"), Scripts.run(compile(longRounds(207_991), Edition.FIRST)));
    }

    @Test
    void codeThatIsSkippedCountsNothing() throws Fault {
        assertPrints("0", inMain("for (long i = 0; i < 20000000; i++) if (y) {" + LONG_RUN + "} print(\"{}\", x);"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "again: RUN goto again;",
                "while (1) straight();",
                "tree(40);",
                "while (1) order all main, m;",
                "place |, link;"
            })
    void everyWayToRepeatIsCounted(String repeat) {
        String declarations = """
                #messages m;
                proc straight() { RUN }
                proc tree(int n) { RUN if (n) { tree(n - 1); tree(n - 1); } }
                object link { RUN RUN place |, link; die; }""";
        assertFaults(
                NO_STEPS, nearTheLimit(declarations, "on m { RUN }" + repeat).replace("RUN", LONG_RUN));
    }

    @Test
    void onlyScatteredReadsOfALargeArrayCountExtra() throws Fault {
        String reads = "for (long j = 0; j < 990000; j++) {"
                + "x = big[j * STRIDE & 0x1FFFFF]; x = big[(j + 1) * STRIDE & 0x1FFFFF];".repeat(3) + "}";
        String source = nearTheLimit("char big[0x200000];", reads + "print(\"done\");");
        assertPrints("done", source.replace("STRIDE", "1"));
        assertFaults(NO_STEPS, source.replace("STRIDE", "100003"));
    }

    @ParameterizedTest
    @EnumSource(Edition.class)
    void aLongLoopIsAbandonedAtTheFirstPollThatAsks(Edition edition) {
        Machine<String> machine = machine(inMain("while (1) {" + LONG_RUN + "}"), edition);
        List<Integer> polledAt = new ArrayList<>();
        machine.abandonWhen(() -> polledAt.add(machine.oldest().x()) && polledAt.size() == 3);

        assertThrows(TickAbandoned.class, () -> machine.tick(HOST, 0));
        // A poll comes with the first round to end past 500,000 steps.
        assertEquals(List.of(501 * 999, 1002 * 999, 1503 * 999), polledAt);
        assertEquals(1503 * 999, machine.oldest().x());
        assertThrows(IllegalStateException.class, () -> machine.tick(HOST, 0));
        assertThrows(IllegalStateException.class, machine::copy);
    }

    @Test
    void aCopyIsNotAbandonedWithItsOriginal() throws Fault {
        Machine<String> machine = machine("char a[99000], b[99000];" + inMain("a = b; x = 1;"), Edition.CURRENT);
        machine.abandonWhen(() -> true);
        Machine<String> copy = machine.copy();
        assertThrows(TickAbandoned.class, () -> machine.tick(HOST, 0));
        copy.tick(HOST, 0);
        assertEquals(1, copy.oldest().x());
    }
}
