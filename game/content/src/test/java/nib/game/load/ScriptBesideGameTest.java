package nib.game.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nib.game.cartridge.Cartridge;
import nib.game.format.Refusals;
import nib.game.io.Failure;
import nib.game.load.files.GameFiles;
import nib.game.load.files.Pack;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptBesideGameTest extends WorldWorkshop {
    private static final String TOML = "id = 'orchard'\n" + GAME + "[[headers]]\nlevel = 1\nset = { lives = 3 }";

    @BeforeEach
    void makeGameWithObjects() throws IOException {
        write("game.toml", TOML);
        write("main.con", "int lives; object bee { } object ant { int legs, age; obj friend; } object main { }");
        String ant = object("ant", "", 4, 4, """
            <property name='legs' value='6'/><property name='age' value='2'/>
            <property name='friend' type='object' value='9'/>""");
        String bee = object("bee", "", 3, 3, "").replace("<object ", "<object id='9' ");
        map("meadow", 22, 15, layer("ground", room(22, 15, '.', -1, 12)) + objects(bee, ant));
    }

    @Test
    void aScriptThatUsesAnAssetGetsTheGameButNotItsId() throws Exception {
        LoadedGame loaded = script("object main { print(\"{} {}\", @dot, levelcount); }");
        assertEquals(List.of("1 1"), prints(loaded));
        assertNull(loaded.cartridge().id());
        assertEquals(List.of(), warnings);
    }

    @Test
    void aLevelLoadsWithoutWhatTheScriptLacks() throws Exception {
        LoadedGame loaded = script("""
            object ant { int legs; obj friend; print("{} {}", legs, !friend); }
            object main { loadlevel(1); }""");
        assertEquals(List.of("6 1"), prints(loaded));
        assertEquals(1, warnings.size());
        Refusals.assertMentions(warnings.get(0), "test.con: warning:", "left out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"object main { ", "object main { loadlevel(0); ", "proc warp() { } object main { warp(); "})
    void aScriptThatNeedsNothingRunsAlone(String opening) throws Exception {
        LoadedGame loaded = script(opening + "print(\"@dot {}\", levelcount); }");
        assertEquals(List.of("@dot 0"), prints(loaded));
        assertEquals(List.of(game.resolve("test.con")), loaded.inputs());
    }

    @Test
    void aBrokenGameStopsOnlyAScriptThatCannotCompileWithoutIt() throws Exception {
        write("game.toml", "[[");
        LoadedGame loaded = script("object main { if (startlevel) loadlevel(startlevel); print(\"alone\"); }");
        assertEquals(List.of("alone"), prints(loaded));
        Refusals.assertMentions(warnings.get(0), "game.toml: warning: this game has errors");
        Failure failure = assertThrows(Failure.class, () -> script("object main { sprite = @dot; }"));
        Refusals.assertMentions(failure.report(), "game.toml:1:");
    }

    @Test
    void aMisspeltAssetGetsAHint() {
        Failure failure = assertThrows(Failure.class, () -> script("object main { sprite = @dots; }"));
        Refusals.assertMentions(failure.report(), "test.con:1:", "'dot'");
    }

    @Test
    void itsPackAndItsDemoRunTheSameScript() throws Exception {
        LoadedGame loaded = script("object main { loadlevel(1); print(\"{} {}\", @dot, level); }");
        assertEquals(List.of("1 1"), prints(Loader.load(loaded.copy(), outside.resolve("test.nibdemo"))));
        Path pack = outside.resolve("test.nib");
        try (GameFiles files = GameFiles.open(game.resolve("test.con"))) {
            Loader.load(files, warnings::add);
            Pack.write(files, pack);
        }
        assertEquals(List.of("1 1"), prints(load(pack)));
    }

    private LoadedGame script(String source) throws IOException, Failure {
        write("test.con", source);
        return load(game.resolve("test.con"));
    }

    private static List<String> prints(LoadedGame loaded) throws Fault {
        List<String> lines = new ArrayList<>();
        Cartridge cartridge = loaded.cartridge();
        run(new World(cartridge.assets(), cartridge.program(), new World.Start(1, 0), lines::add), 2);
        return lines;
    }
}
