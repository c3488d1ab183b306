package nib.nibool.compiler;

import static nib.nibool.compiler.Scripts.assertReports;
import static nib.nibool.compiler.Scripts.compile;
import static nib.nibool.compiler.Scripts.inMain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nib.nibool.limits.Fault;
import nib.nibool.syntax.Spelling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosticsTest {
    @Test
    void anErrorShowsItsPlaceItsLineAndACaret() {
        assertEquals(
                List.of(
                        "main.con:3:14: error: 'scroe' is not declared; did you mean 'score'?",
                        "\tprint(\"é🐍\", scroe);",
                        "\t            ^"),
                compile("int score;\r\nobject main {\r\n\tprint(\"é🐍\", scroe);\r\n}")
                        .diagnostics()
                        .get(0)
                        .render()
                        .lines()
                        .toList());
    }

    @Test
    void aFaultShowsTheKindTheTickAndTheCallChain() {
        String source = """
                #messages poke;
                proc int half(int n) { return 1 / n; }
                object door { on poke { half(0); } }
                object main {
                    wait 2;
                    order place(|, door), poke;
                }""";
        assertEquals("""
                main.con:2:33: error: division by zero
                proc int half(int n) { return 1 / n; }
                                                ^
                  in object door, in tick 3
                  in proc half (main.con:2)
                  called from on poke of door (main.con:3)
                  called from the script of main (main.con:6)""", assertThrows(Fault.class, () -> Scripts.run(source)).report());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            sprite = @aple;              ~ no asset 'aple'; did you mean 'apple'?
            place |, mian;               ~ did you mean 'main'?
            self->sprit = 1;             ~ did you mean 'sprite'?
            flags +p;                    ~ did you mean 'P'?
            again: goto agian;           ~ did you mean 'again'?
            Int n;                       ~ did you mean 'int'?
            pirnt("a");                  ~ did you mean 'print'?
            wiat 5;                      ~ did you mean 'wait'?
            x = fmull(1, 2);             ~ did you mean 'fmul'?
            zmove z;                     ~ takes its values in brackets
            zmove 3;                     ~ a command takes its values in brackets
            x == 3;                      ~ '==' only compares
            ++x;                         ~ goes after the variable
            x = y++;                     ~ has no value
            x = self.y;                  ~ write p->y
            x = 'ab';                    ~ exactly one character
            x = 3rd;                     ~ a name cannot start with a digit
            print("\\\\q");              ~ may follow a backslash
            x = é;                       ~ names are made of
            x = ‘;                       ~ curly quote
            print("{x}", 1);             ~ write {{ for the sign itself
            print("{c}", "a");           ~ value 1 is text
            print(x);                    ~ text must come first
            x = min(1);                  ~ its form is long min(long a, long b)
            x = main;                    ~ a kind of object, not one object
            obj p = 0;                   ~ write 'none' for no object
            x = 1 ? 2 : "a";             ~ must be alike
            x = 1 is main;               ~ 'is' needs a pointer
            x = (1, 2);                  ~ this is a coordinate pair
            x = y(1, 2);                 ~ takes no round brackets
            x = grid1[1];                ~ needs two subscripts or a pair
            proc f() {} f;               ~ call it with brackets
            proc int f() { return; }     ~ 'return' needs a value
            int f(int n) { }             ~ a procedure starts with 'proc'
            { int a; int a; }            ~ already declared
            switch (x) { x = 1; }        ~ must follow a 'case'
            if (x and y) x = 1;          ~ write && for 'and'
            if (not x) x = 1;            ~ write ! for 'not'
            if (x => 1) x = 1;           ~ the '=' comes second
            if (x) {} elif (y) x = 1;    ~ write 'else if'
            if (x) {} elif (y) {}        ~ write 'else if'
            obj p = new main();          ~ as in place(|, apple)
            obj p = null;                ~ write 'none' for no object
            this->x = 1;                 ~ the running object is 'self'
            const N = 3; x = N;      ~ as in const int LIMIT = 5;
            string s = "a";              ~ write 'text'
            float f = 1.5;               ~ a 'fixed' holds fractions
            int dist = dist(3, 4);       ~ declared at main.con:1 hides the built-in one
            for (i = 0; i < 3; i++) {}   ~ 'i' is not declared
            /* never closed              ~ never closed
            if (x) {                     ~ this '{' is not closed
            """)
    void aSlipIsNamed(String statements, String fragment) {
        Compilation<String> compilation = compile(inMain(statements.replace("\\\\", "\\")));
        assertReports(fragment, compilation);
        assertNull(compilation.program());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            ``                                               ~ there is no 'object main'
            object Main {}                                   ~ 1:8: error: there is no 'object main'
            main { }                                         ~ must stand inside an object
            print("hello");                                  ~ must stand inside an object
            object main {} }                                 ~ closes nothing
            object main {} object main {}                    ~ already declared
            object a { object main {}                        ~ missing before the 'object' on line 1
            `#defne A 1`                                     ~ did you mean '#define'?
            `# define A 1`                                   ~ write no space after it
            `# don't`                                        ~ a comment starts with //
            object main { self->n = 1; } #general int n;     ~ used before it is declared
            `#define A = 1`                                  ~ takes no '='
            object main { order self, m; } #messages m;      ~ used before it is declared
            object main { flags +A; } #flags A;              ~ used before it is declared
            object main { x = n; int n; }                    ~ used before it is declared
            object a { int n; } object main { x = n; }       ~ belongs to the object a
            object a { proc f() {} } object main { f(); }    ~ belongs to the object a
            """)
    void aSlipInTheWholeIsNamed(String source, String fragment) {
        assertReports(fragment, compile(source));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            int v = 0.25;                ~ would count as 16384; declare it as 'fixed v'
            on m { wait; }               ~ a handler cannot wait
            if (x); { }                  ~ this ';' ends the 'if'
            """)
    void aUsualSlipIsOnlyWarnedOf(String statements, String fragment) {
        Compilation<String> compilation = compile("#messages m;" + inMain(statements));
        assertReports(fragment, compilation);
        assertReports(": warning: ", compilation);
        assertNotNull(compilation.program());
    }

    @Test
    void soundCodeIsNotWarnedOf() {
        String sound = "long v = 1.5; int w = 7.5 >> 16; place (x >> 16, y / 1.0), main; { int x; grid1(x, 0) = 1; }";
        assertEquals(List.of(), compile(inMain(sound)).diagnostics());
    }

    @Test
    void aLongLineIsClippedAndControlCharactersAreNotPassedOn() {
        String report = compile(inMain("x = 1;".repeat(1000) + "x = \u001B[2J;" + "x = 1;".repeat(1000)))
                .diagnostics()
                .get(0)
                .render();
        assertTrue(report.length() < 500 && report.indexOf('\u001B') < 0, report);
        String[] lines = report.split("\n", -1);
        assertEquals('?', lines[1].charAt(lines[2].indexOf('^')));
    }

    @Test
    void theNearestNameDoesNotDependOnOrder() {
        assertEquals("cat", Spelling.nearest("bat", List.of("rat", "cat", "dog")));
        assertEquals("cat", Spelling.nearest("bat", List.of("cat", "rat")));
        assertEquals("speed", Spelling.nearest("SPEED", List.of("SPEND", "speed")));
        assertNull(Spelling.nearest("q", List.of("x", "y")));
        assertNull(Spelling.nearest("banana", List.of("apple")));
    }
}
