package nib.tests.language;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import nib.game.io.Failure;
import nib.tests.Nib;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConformanceTest {
    @ParameterizedTest
    @MethodSource("nib.tests.language.Case#all")
    void theCasePassesUnderEachBackEnd(Case script) throws Failure {
        Nib.Result interpreted = script.run();
        script.verify(interpreted);
        assertEquals(interpreted, script.runCompiled());
    }

    @ParameterizedTest
    @ValueSource(strings = {"program_snake.con", "formats.con", "error_statements.con", "fault_division.con"})
    void theCasePassesThroughTheBuiltProgram(String name) throws IOException, InterruptedException {
        Case script = Case.named(name);
        Path file = Case.FOLDER.resolve(name);
        script.verify(
                Files.exists(script.input()) ? Nib.run("run", file, "--input", script.input()) : Nib.run("run", file));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void theManualsExamplePasses(Case example) throws Failure {
        assertTrue(
                example.source().contains("// expect:") || example.source().contains("// error"), "it shows no result");
        Nib.Result result = example.run();
        example.verify(result);
        assertEquals(result, example.runCompiled());
        assertEquals(-1, result.err().indexOf(": warning: "), result.err());
    }

    static List<Case> examples() throws IOException {
        String manual = Files.readString(Nib.ROOT.resolve("docs/nibool.md"));
        return Pattern.compile("```c\n(.*?)```", Pattern.DOTALL)
                .matcher(manual)
                .results()
                .map(block -> new Case(
                        "line-" + manual.substring(0, block.start()).lines().count() + ".con", block.group(1)))
                .toList();
    }
}
