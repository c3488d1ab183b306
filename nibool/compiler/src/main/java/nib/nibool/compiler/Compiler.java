package nib.nibool.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import nib.nibool.Edition;
import nib.nibool.builtin.Builtins;
import nib.nibool.check.BuiltinScope;
import nib.nibool.check.Checker;
import nib.nibool.codegen.Generator;
import nib.nibool.machine.Program;
import nib.nibool.numbers.NumberRules;
import nib.nibool.syntax.Observer;
import nib.nibool.syntax.Parser;
import nib.nibool.syntax.Problems;
import nib.nibool.syntax.Scanner;
import nib.nibool.syntax.Sources;
import nib.nibool.syntax.Stmt;
import nib.nibool.syntax.Tokens;
import nib.nibool.typed.Checked;
import org.jspecify.annotations.Nullable;

/** Scans, parses, checks and generates. */
public final class Compiler {
    /** The deepest nesting that the parser allows needs a few megabytes, which is more than threads usually have. */
    private static final long STACK_BYTES = 64 << 20;
    /** What dense code needs. With less, the collector would labour for many seconds before it gave up. */
    private static final int HEAP_BYTES_PER_TOKEN = 100;

    private static final String TOO_LARGE =
            "these scripts are too large to compile in the memory that Java has been given";

    /**
     * What the front end made of some scripts.
     *
     * @param syntaxProblems those that were found before the checker ran
     * @param withSlips the problems and the slips with numbers, which take a pass that few of an editor's questions need
     */
    public record Inspection(
            Tokens tokens,
            List<Stmt> tree,
            List<Problems.Problem> problems,
            List<Problems.Problem> syntaxProblems,
            Supplier<List<Problems.Problem>> withSlips) {}

    private Compiler() {}

    /**
     * {@code assets} gives the number of each {@code @name}. The sources are read on another thread, while this waits.
     */
    public static <H> Compilation<H> compile(
            String mainPath, Sources sources, Builtins<H> builtins, Map<String, Integer> assets, Edition edition) {
        return withLargeStack(() -> compileHere(mainPath, sources, builtins, assets, edition));
    }

    /** Goes as far as the checker, and gives all that was understood, however broken the rest is. */
    public static Inspection inspect(
            String mainPath, Sources sources, Builtins<?> builtins, Map<String, Integer> assets, Observer observer) {
        return withLargeStack(() -> {
            Tokens tokens = new Tokens();
            Problems problems = new Problems(tokens);
            Scanner.scan(mainPath, sources, tokens, problems, Edition.CURRENT);
            List<Stmt> tree = List.of();
            List<Problems.Problem> syntaxProblems = List.of();
            Supplier<List<Problems.Problem>> all = problems::inReadingOrder;
            try {
                tree = Parser.parse(tokens, problems, observer);
                syntaxProblems = problems.inReadingOrder();
                Checker checker = new Checker(new BuiltinScope(builtins), assets, tokens, problems, observer);
                checker.check(tree);
                all = () -> withLargeStack(() -> withSlips(problems, checker, tokens, builtins));
            } catch (Problems.GiveUp e) {
                // The problems say why.
            }
            return new Inspection(tokens, tree, problems.inReadingOrder(), syntaxProblems, all);
        });
    }

    private static List<Problems.Problem> withSlips(
            Problems problems, Checker checker, Tokens tokens, Builtins<?> builtins) {
        try {
            NumberRules.check(checker.numberUses(), tokens, builtins, problems);
        } catch (Problems.GiveUp e) {
            // The problems say why.
        }
        return problems.inReadingOrder();
    }

    static <T> T withLargeStack(Supplier<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Thread thread = new Thread(null, () -> result.complete(work.get()), "compiler", STACK_BYTES);
        thread.setUncaughtExceptionHandler((failed, cause) -> result.completeExceptionally(cause));
        thread.start();
        return result.join();
    }

    private static <H> Compilation<H> compileHere(
            String mainPath, Sources sources, Builtins<H> builtins, Map<String, Integer> assets, Edition edition) {
        Tokens tokens = new Tokens();
        Problems problems = new Problems(tokens);
        Scanner.scan(mainPath, sources, tokens, problems, edition);
        Program<H> program = translate(tokens, problems, builtins, assets, edition);
        List<Diagnostic> diagnostics = new ArrayList<>();
        for (Problems.Problem problem : problems.inReadingOrder()) {
            diagnostics.add(new Diagnostic(problem));
        }
        return new Compilation<>(program, diagnostics);
    }

    private static <H> @Nullable Program<H> translate(
            Tokens tokens, Problems problems, Builtins<H> builtins, Map<String, Integer> assets, Edition edition) {
        if (tokens.size() > Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_TOKEN) {
            problems.error(0, TOO_LARGE);
            return null;
        }
        try {
            BuiltinScope library = new BuiltinScope(builtins);
            Checked checked = check(tokens, problems, library, builtins, assets, edition);
            if (problems.hasErrors()) {
                return null;
            }
            Generator.Output output = Generator.generate(checked, library, edition, tokens, problems);
            return builtins.link(output.image(), output.debugInfo());
        } catch (Problems.GiveUp e) {
            return null;
        } catch (OutOfMemoryError e) {
            problems.error(0, TOO_LARGE);
            return null;
        }
    }

    /** Once this returns, the syntax tree is garbage, which leaves the collector less to copy. */
    private static Checked check(
            Tokens tokens,
            Problems problems,
            BuiltinScope library,
            Builtins<?> builtins,
            Map<String, Integer> assets,
            Edition edition) {
        Checker checker = new Checker(library, assets, tokens, problems, Observer.NONE);
        Checked checked = checker.check(Parser.parse(tokens, problems, Observer.NONE));
        if (edition != Edition.FIRST) {
            NumberRules.check(checker.numberUses(), tokens, builtins, problems);
        }
        return checked;
    }
}
