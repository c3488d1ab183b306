package nib.nibool.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nib.nibool.Edition;
import nib.nibool.builtin.Builtins;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Program;
import nib.nibool.syntax.Sources;

/** Compiles and runs scripts that are held in strings. */
final class Scripts {
    static final String HOST = "host";

    private Scripts() {}

    static <H> Compilation<H> compile(Map<String, String> files, Builtins<H> builtins) {
        return compile(files, builtins, Edition.CURRENT);
    }

    static <H> Compilation<H> compile(Map<String, String> files, Builtins<H> builtins, Edition edition) {
        Sources sources = path -> {
            if (!files.containsKey(path)) {
                throw new IOException("no such file");
            }
            return files.get(path);
        };
        return Compiler.compile("main.con", sources, builtins, Map.of("apple", 7), edition);
    }

    static Compilation<String> compile(String source) {
        return compile(Map.of("main.con", source), Builtins.core());
    }

    static Compilation<String> inFirstEdition(String source) {
        return Compiler.compile("main.con", path -> source, Builtins.core(), Map.of("apple", 7), Edition.FIRST);
    }

    static <H> Program<H> program(Compilation<H> compilation) {
        assertNotNull(compilation.program(), () -> compilation.diagnostics().toString());
        return compilation.program();
    }

    static String inMain(String statements) {
        return "object main { " + statements + " }";
    }

    /** What it prints until it is idle. */
    static List<String> run(Compilation<String> compilation) throws Fault {
        List<String> printed = new ArrayList<>();
        Machine<String> machine = new Machine<>(program(compilation), 1, printed::add);
        while (!machine.isIdle() && !machine.hasQuit() && machine.tick() < 5000) {
            machine.tick(HOST, 0);
        }
        return printed;
    }

    static List<String> run(String source) throws Fault {
        return run(compile(source));
    }

    static void assertPrints(String expected, String source) throws Fault {
        assertEquals(expected, String.join("\n", run(source)));
    }

    static void assertFaults(String fragment, String source) {
        assertContains(fragment, assertThrows(Fault.class, () -> run(source)).report());
    }

    /** That this is the only error or warning. */
    static void assertReports(String fragment, Compilation<?> compilation) {
        assertEquals(
                1,
                compilation.diagnostics().size(),
                () -> compilation.diagnostics().toString());
        assertContains(fragment, compilation.diagnostics().get(0).render());
    }

    static void assertContains(String fragment, String text) {
        assertTrue(text.contains(fragment), text);
    }
}
