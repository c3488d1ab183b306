package nib.nibool.jvm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nib.nibool.Edition;
import nib.nibool.builtin.Builtins;
import nib.nibool.compiler.Compiler;
import nib.nibool.limits.Fault;
import nib.nibool.limits.TickAbandoned;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Program;
import org.junit.jupiter.api.Test;

class JvmBackEndTest {
    private static final String BUSY = """
            proc long often(long n) { return n % 5; }
            proc once() { print("once"); }
            object main {
                long sum;
                while (true) {
                    for (int i = 0; i < 1000; i++) sum += often(i);
                    if (tick == 290) once();
                    wait;
                }
            }""";

    private static List<String> classesAfter(String source, int ticks, int hotSteps) throws Fault {
        return run(source, ticks, hotSteps, new ArrayList<>()).classes().stream()
                .map(generated -> generated.getName().replaceAll("nib.|\\d", ""))
                .toList();
    }

    private static JvmBackEnd run(String source, int ticks, int hotSteps, List<String> printed) throws Fault {
        Program<String> program = Compiler.compile(
                        "test.con", path -> source, Builtins.<String>core(), Map.of(), Edition.CURRENT)
                .program();
        JvmBackEnd backEnd = new JvmBackEnd(program, hotSteps);
        Machine<String> machine = new Machine<>(program.runBy(backEnd), 1, printed::add);
        while (machine.tick() < ticks) {
            machine.tick("", 0);
        }
        return backEnd;
    }

    @Test
    void onlyWhatIsHotIsCompiled() throws Fault {
        assertEquals(List.of(), classesAfter(BUSY, 5, JvmBackEnd.HOT_STEPS));
        assertEquals(List.of("Resume", "Routine"), classesAfter(BUSY, 300, JvmBackEnd.HOT_STEPS));
    }

    @Test
    void aLongLoopIsCompiledWhileItRuns() throws Fault {
        String source = "object main { long sum; for (long i = 0; i < 1000000; i++) sum += i; }";
        assertEquals(List.of("Resume"), classesAfter(source, 1, JvmBackEnd.HOT_STEPS));
    }

    @Test
    void aScriptThatIsTooLargeStaysInterpreted() throws Fault {
        String loop = "object main { long sum; while (true) { %s wait; } }";
        assertEquals(List.of("Resume", "Resume"), classesAfter(loop.formatted("sum += 3;".repeat(100)), 3, 0));
        assertEquals(List.of(), classesAfter(loop.formatted("sum += 3;".repeat(1500)), 3, 0));
    }

    @Test
    void compiledCodeCallsAProcedureThatIsTooLarge() throws Fault {
        List<String> printed = new ArrayList<>();
        run("""
                proc text large(long n, text unit) { %s return format("{} {}", n, unit); }
                object main { for (long i = 0; i < 2; i++) print("{}", large(i, "cogs")); }
                """.formatted("n += 2;".repeat(3000)), 1, 0, printed);
        assertEquals(List.of("6000 cogs", "6001 cogs"), printed);
    }

    @Test
    void theClassesGoWithTheirProgram() throws Fault {
        WeakReference<Class<?>> generated =
                new WeakReference<>(run(BUSY, 3, 0, new ArrayList<>()).classes().get(0));
        for (int tries = 0; tries < 10 && generated.get() != null; tries++) {
            System.gc();
        }
        assertNull(generated.get());
    }

    @Test
    void anEndlessLoopCanBeAbandoned() {
        Program<Transcript> program = Transcript.compile("object main { while (true) z++; }", Edition.CURRENT);
        Machine<Transcript> machine = new Machine<>(JvmBackEnd.accelerate(program), 1, line -> {});
        int[] polls = {0};
        machine.abandonWhen(() -> ++polls[0] == 5);
        assertThrows(TickAbandoned.class, () -> machine.tick(null, 0));
    }
}
