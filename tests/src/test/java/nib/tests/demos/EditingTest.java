package nib.tests.demos;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import nib.game.format.demo.DemoReader;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.replay.FlatCartridge;
import nib.game.saves.Sessions;
import nib.game.session.Session;
import nib.game.world.World;
import nib.tests.Nib;
import nib.tests.ReportLog;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditingTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itOutlivesARestartAndIsPartOfADemoOnEveryHost(boolean editing, @TempDir Path folder) throws Exception {
        Path script = Files.writeString(folder.resolve("a.con"), "object main { print(\"{}\", editing); restart; }");
        Path file = folder.resolve("a.nibdemo");
        LoadedGame game = Loader.load(script, warning -> {});
        World.Start start = new World.Start(1, 0).withEditing(editing);
        try (Session session = Sessions.play(game, start, null, file, new ReportLog())) {
            session.step(0, null);
            session.step(0, null);
        }

        Nib.Result replay = Nib.run("replay", file);
        assertTrue(replay.err().contains("verified 2 ticks"), replay.err());
        assertEquals(editing ? "1\n1\n" : "0\n0\n", replay.out());

        byte[] flat = new FlatCartridge(game.cartridge(), DemoReader.read(file).recording()).toBytes();
        assertEquals(start, FlatCartridge.fromBytes(flat).demo().beginning().start());
    }
}
