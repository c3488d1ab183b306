package nib.tests.author;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nib.tests.Nib;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TestCommandTest {
    @TempDir
    Path folder;

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    @Test
    void eachTestGetsALineAndOnlyAFailedOneShowsWhatItPrinted() throws Exception {
        write("game.toml", "[sounds.ouch]\nfile = \"ouch.mml\"\n");
        write("ouch.mml", "voice square o3 l8 g d");
        write("main.con", "#include \"testament.con\"\nobject main {}");
        write("testament.con", "proc int twice(int n) { return 2 * n; }");
        write("test.con", "object main { sound(@ouch); print(\"quiet\"); }");
        write(
                "rules/sums_test.con",
                "#include \"../testament.con\"\nobject main { print(\"loud\"); expect(twice(2) == 5); }");
        write("tests/kit.con", "proc nap() { wait 3; }");
        write("tests/buttons.con", "#include \"kit.con\"\nobject main { nap(); expect(inpx == 1); }");
        write("tests/buttons.input", "1 right\n");
        write("tests/endless.con", "object main { wait 5000; }");
        write("tests/stuck.con", "object main { pause self; wait; expect(false); }");
        write("tests/typo.con", "object mian {}");

        Nib.Result result = Nib.run("test", folder);
        assertEquals("""
                FAIL  rules/sums_test.con: this expectation does not hold: the left side is 4 and the right is 5
                ok    test.con
                ok    tests/buttons.con
                FAIL  tests/endless.con: this test did not finish: scripts are still going at tick 4200; end it with 'quit;', or give --ticks
                FAIL  tests/stuck.con: this test did not finish: its main is paused, and no script is left to let it go on
                FAIL  tests/typo.con: there is no 'object main', which is where a game begins
                2 passed, 4 failed
                """, result.out());
        assertEquals(1, result.status());
        assertTrue(result.err().startsWith("loud\n" + folder.resolve("rules/sums_test.con") + ":2:"), result.err());
        assertEquals(
                0,
                Nib.run("test", folder.resolve("tests/endless.con"), "--ticks", 5001)
                        .status());
    }

    @ParameterizedTest
    @ValueSource(strings = {"polka", "hopper", "cellar", "comet"})
    void theBundledGamesPassTheirOwn(String game) throws Exception {
        Nib.Result result = Nib.run("test", game);
        assertEquals(0, result.status(), result.out() + result.err());
        assertEquals("", result.err());
    }

    @Test
    void aGameWithNoTestsDoesNotPass() throws Exception {
        write("game.toml", "");
        Nib.Result result = Nib.run("test", folder);
        assertEquals(2, result.status());
        assertTrue(result.err().contains("has no tests"), result.err());
    }

    @Test
    void aNewGameHasATestThatNoticesABrokenRule() throws Exception {
        Nib.run("new", folder);
        assertEquals(
                "ok    tests/rules.con\n1 passed\n", Nib.run("test", folder).out());
        write("things.con", Files.readString(folder.resolve("things.con")).replace("gems_left--;", ""));
        assertEquals(1, Nib.run("run", folder.resolve("tests/rules.con")).status());
    }
}
