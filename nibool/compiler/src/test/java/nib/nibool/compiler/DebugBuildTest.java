package nib.nibool.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import nib.nibool.Edition;
import nib.nibool.builtin.Builtins;
import nib.nibool.debug.Tracer;
import nib.nibool.image.Variable;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Program;
import org.junit.jupiter.api.Test;

class DebugBuildTest {
    private record Listener(IntConsumer traps) implements Tracer<String> {
        @Override
        public boolean atTrap(String host, int address) {
            traps.accept(address);
            return true;
        }

        @Override
        public void atFault(String host, String cause, String report) {
            throw new AssertionError(report);
        }
    }

    private static DebugBuild<String> build(String source) {
        return DebugBuild.of("main.con", path -> source, Builtins.core(), Map.of(), Edition.CURRENT);
    }

    private static List<Integer> linesReached(String source) throws Fault {
        List<Integer> addresses = new ArrayList<>();
        Program<String> program = build(source).program(new Listener(addresses::add));
        new Machine<>(program, 1, line -> {}).tick(Scripts.HOST, 0);
        return addresses.stream()
                .map(address -> program.debugInfo().locations().get(address).line())
                .toList();
    }

    @Test
    void aLoopsHeadingIsReachedOnceInEachRound() throws Fault {
        assertEquals(List.of(2, 3, 2, 3, 2, 4, 5, 4, 5, 4, 6, 7, 6), linesReached("""
                object main {
                    while (z < 2)
                        z++;
                    for (int i = 4; i > 0; i -= 2)
                        z++;
                    for (obj each)
                        z++;
                }"""));
    }

    @Test
    void aLineIsReachedOnceUnlessItLoops() throws Fault {
        assertEquals(List.of(2, 3, 3, 3, 4, 4), linesReached("""
                object main {
                    z = 1; if (z) z = 2;
                    for (int i = 0; i < 2; i++) z++;
                    while (z < 5) z++;
                }"""));
    }

    @Test
    void jumpsAndLaterTestsHaveTheirOwnLines() throws Fault {
        assertEquals(List.of(2, 3, 5, 8), linesReached("""
                object main {
                    while (true) {
                        if (z == 1)
                            continue;
                        else if (z == 2)
                            z = 3;
                        else
                            break;
                    }
                }"""));
    }

    @Test
    void trapsCountNoSteps() throws Fault {
        String source = """
                long n;
                proc int odd(long v) {
                    return v & 1;
                }
                object main {
                    while (n < 400000) {
                        n++;
                        switch (odd(n)) {
                            case 0:
                                continue;
                            default:
                                break;
                        }
                    }
                }""";
        List<Integer> plain = countsAtPolls(Scripts.program(Scripts.compile(source)));
        assertTrue(plain.size() > 5);
        assertEquals(plain, countsAtPolls(build(source).program(new Listener(address -> {}))));
    }

    /** The host is polled each time that a fixed number of steps has been counted. */
    private static List<Integer> countsAtPolls(Program<String> program) throws Fault {
        List<Integer> counts = new ArrayList<>();
        Machine<String> machine = new Machine<>(program, 1, line -> {});
        Variable n = program.image().globals().find("n");
        machine.abandonWhen(() -> !counts.add(machine.number(n)));
        machine.tick(Scripts.HOST, 0);
        return counts;
    }
}
