package nib.tests.language;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nib.game.format.input.InputScript;
import nib.game.io.Failure;
import nib.nibool.Edition;
import nib.nibool.builtin.Builtins;
import nib.nibool.compiler.Compilation;
import nib.nibool.compiler.Compiler;
import nib.nibool.jvm.JvmBackEnd;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Program;
import nib.tests.Nib;

/**
 * A script that says what it must print, in {@code // expect:} comments, and marks each line at fault with {@code //
 * error}.
 */
record Case(String name, String source) {
    static final Path FOLDER = Nib.ROOT.resolve("tests/src/test/resources/nibool");
    static final int TICKS = 4200;

    private static final Pattern EXPECTATION = Pattern.compile("// expect: ?(.*)");
    private static final Pattern ERROR = Pattern.compile("\\.con:(\\d+):\\d+: error: ");

    static List<Case> all() {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".con"))
                    .sorted()
                    .map(Case::named)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Case named(String name) {
        try {
            return new Case(name, Files.readString(FOLDER.resolve(name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path input() {
        return FOLDER.resolve(name.replace(".con", ".input"));
    }

    Compilation<Case> compile() {
        return Compiler.compile(name, path -> source, Builtins.core(), Map.of("apple", 1), Edition.CURRENT);
    }

    /** Runs it in this process for at most that many ticks, handing the machine to {@code between} before each. */
    Nib.Result run(int ticks, UnaryOperator<Machine<Case>> between) throws Failure {
        return run(UnaryOperator.identity(), ticks, between);
    }

    /** With every routine compiled to JVM bytecode from the start. */
    Nib.Result runCompiled() throws Failure {
        return run(program -> program.runBy(new JvmBackEnd(program, 0)), TICKS, UnaryOperator.identity());
    }

    private Nib.Result run(UnaryOperator<Program<Case>> prepare, int ticks, UnaryOperator<Machine<Case>> between)
            throws Failure {
        Compilation<Case> compilation = compile();
        List<String> errors = new ArrayList<>();
        compilation.diagnostics().forEach(diagnostic -> errors.add(diagnostic.render()));
        if (compilation.program() == null) {
            return new Nib.Result(1, "", String.join("\n", errors));
        }
        IntUnaryOperator buttons = (Files.exists(input()) ? InputScript.read(input()) : InputScript.NONE)::buttonsAt;
        StringBuilder out = new StringBuilder();
        Machine<Case> machine = new Machine<>(
                prepare.apply(compilation.program()),
                1,
                line -> out.append(line).append('\n'));
        try {
            while (machine.tick() < ticks && !machine.hasQuit() && !machine.isIdle()) {
                machine = between.apply(machine);
                machine.tick(this, buttons.applyAsInt(machine.tick() + 1));
            }
            return new Nib.Result(0, out.toString(), String.join("\n", errors));
        } catch (Fault fault) {
            return new Nib.Result(1, out.toString(), fault.report());
        }
    }

    Nib.Result run() throws Failure {
        return run(TICKS, UnaryOperator.identity());
    }

    void verify(Nib.Result result) {
        List<String> lines = source.lines().toList();
        List<Integer> marked = IntStream.rangeClosed(1, lines.size())
                .filter(line -> lines.get(line - 1).endsWith("// error"))
                .boxed()
                .toList();
        assertEquals(
                marked,
                ERROR.matcher(result.err())
                        .results()
                        .map(match -> Integer.valueOf(match.group(1)))
                        .toList(),
                result.err());
        assertEquals(
                EXPECTATION
                        .matcher(source)
                        .results()
                        .map(match -> match.group(1))
                        .toList(),
                result.out().lines().toList());
        assertEquals(marked.isEmpty() ? 0 : 1, result.status());
    }

    @Override
    public String toString() {
        return name;
    }
}
