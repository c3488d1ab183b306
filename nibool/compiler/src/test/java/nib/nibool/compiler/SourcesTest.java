package nib.nibool.compiler;

import static nib.nibool.compiler.Scripts.assertReports;
import static nib.nibool.compiler.Scripts.run;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nib.nibool.builtin.Builtins;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesTest {
    private static Compilation<String> compile(Map<String, String> files) {
        return Scripts.compile(files, Builtins.core());
    }

    @Test
    void aFileIsReadOnceAndFromItsIncludersFolder() throws Fault {
        Map<String, String> files = Map.of(
                "main.con",
                        "#kident \"absent.txt\"\n#include \"rules\\a.con\"\n#include \"b.con\"\n"
                                + "object main { print(\"{} {} {}\", A, B, @apple + 1); }",
                "rules/a.con", "#include \"../b.con\"\n#include \"./a.con\"\n#include \"../main.con\"\n#define A B + 1",
                "b.con", "#define B 2 // no line end");
        assertEquals(List.of("3 2 8"), run(compile(files)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void lineEndsAndByteOrderMarksChangeNothing(String end) throws Fault {
        String source = "\uFEFF#define A 1 // one\n#include \"b.con\"\nobject main {\nprint(\"{}\", A + B);\n}\n\u001A";
        assertEquals(
                List.of("3"),
                run(compile(Map.of("main.con", source.replace("\n", end), "b.con", "\uFEFF#define B 2" + end))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"../x.con", "a/../../x.con", "..\\x.con", "/x.con", "\\x.con", "C:\\x.con", "", "absent.con"})
    void aFileThatCannotBeHadIsTheOnlyError(String path) {
        Map<String, String> files = Map.of(
                "main.con", "#include \"" + path + "\"\nobject main { x = X; }",
                "x.con", "#define X 1",
                "../x.con", "#define X 1",
                "/x.con", "#define X 1");
        assertReports("main.con:1:10: error: cannot read \"" + path + "\": ", compile(files));
    }

    @Test
    void anErrorNamesTheIncludedFile() {
        assertReports(
                "a/b.con:2:9: error",
                compile(Map.of("main.con", "#include \"a/b.con\"\nobject main {}", "a/b.con", "\nint n = ;")));
    }

    @Test
    void aMissingMainFileIsAnError() {
        assertReports("cannot read \"main.con\": no such file", compile(Map.of()));
    }

    @Test
    void includesMayGo256Deep() throws Fault {
        assertEquals(List.of(), run(compile(chain(256))));
        assertReports("256 deep", compile(chain(257)));
    }

    @Test
    void allFilesTogetherMayHold16Megabytes() throws Fault {
        String main = "#include \"b.con\"\nobject main {}";
        // Each é is two bytes.
        String rest = "//é" + " ".repeat((16 << 20) - main.length() - 4);
        assertEquals(List.of(), run(compile(Map.of("main.con", main, "b.con", rest))));
        assertReports("16 MB", compile(Map.of("main.con", main, "b.con", rest + " ")));
    }

    private static Map<String, String> chain(int depth) {
        Map<String, String> files = new HashMap<>(Map.of("main.con", "#include \"1\"\nobject main {}"));
        for (int i = 1; i <= depth; i++) {
            files.put(String.valueOf(i), i < depth ? "#include \"" + (i + 1) + "\"" : "");
        }
        return files;
    }
}
