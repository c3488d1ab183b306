package nib.game.player;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nib.game.host.Event;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
    private static final String FASTER = PlayerRig.WALKER.replace("+= inpx", "+= 2 * inpx");

    private PlayerRig rig;

    @BeforeEach
    void setUp(@TempDir Path folder) throws Exception {
        rig = new PlayerRig(folder);
        rig.startWatching("walker").hold("Right", 10);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    private PlayerRig notice() {
        rig.watcher.look();
        rig.watcher.look();
        return rig.run(1);
    }

    @Test
    void aSaveByRenamingReloadsAndF5ReplaysTheButtonsOnTheNewCode() throws Exception {
        Path draft = rig.write("walker/.main.con.tmp", FASTER);
        assertEquals(10, notice().walkerAt(), "an editor's own files are not the game's");
        Files.move(draft, rig.folder.resolve("walker/main.con"), REPLACE_EXISTING);
        assertEquals(0, notice().walkerAt());
        rig.write("walker/main.con", FASTER.replace("2 * ", "30 * "));
        assertEquals(300, notice().tap("F5").walkerAt());
    }

    @Test
    void aReloadedScriptKnowsThatItIsBeingEdited() throws Exception {
        rig.write("walker/main.con", "object main { print(\"{}\", editing); }");
        notice();
        assertEquals(List.of("1"), rig.printed);
    }

    @Test
    void f5ShowsThePrintsThatWereJustAdded() throws Exception {
        rig.write("walker/main.con", PlayerRig.WALKER.replace("erase;", "erase; if (steps == 4) print(\"at 4\");"));
        notice().tap("F5");
        assertEquals(List.of("at 4"), rig.printed);
    }

    @Test
    void anErrorShowsOverTheOldGameUntilItIsMended() throws Exception {
        rig.write("walker/main.con", "#include \"more.con\"\n" + FASTER);
        assertNotEquals(0, notice().frame.index(160, 5));
        assertTrue(rig.remarks.get(0).contains("main.con:1:"), rig.remarks.toString());
        assertEquals(11, rig.hold("Right", 1).walkerAt());

        rig.write("walker/more.con", "");
        assertEquals(0, notice().frame.index(160, 5));
        assertEquals(2, rig.hold("Right", 1).walkerAt());
    }

    @Test
    void theMenuOffersNoOtherGameWhoseSaveWouldBeWritten() {
        rig.tap("Escape", "Down", "Down", "Down", "Down", "Return", "Down", "Return")
                .run(1);
        assertEquals(0, rig.walkerAt(), "the line under Controls starts over");
        assertTrue(Files.notExists(rig.folder.resolve("saves")));
    }

    @Test
    void aReloadReturnsToTheLevelAndShowsWithoutFocus() throws Exception {
        rig.write(
                "walker/map.tmx",
                "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='14'/>");
        rig.write("walker/game.toml", "[[levels]]\nmap = 'map.tmx'\n[[levels]]\nmap = 'map.tmx'\n");
        rig.write("walker/main.con", "object main { print(\"{}\", startlevel); loadlevel(levelcount); }");
        rig.send(new Event.Focus(false));
        notice().write(
                        "walker/map.tmx",
                        "<map orientation='orthogonal' width='20' height='1' tilewidth='16' tileheight='14'/>");
        notice().write("walker/game.toml", "[[levels]]\nmap = 'map.tmx'\n");
        notice();
        assertEquals(List.of("0", "2", "0"), rig.printed);
    }

    @Test
    void aFaultBeforeTheLevelLoadsDoesNotLoseIt() throws Exception {
        rig.write(
                "walker/map.tmx",
                "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='14'/>");
        rig.write("walker/game.toml", "[[levels]]\nmap = 'map.tmx'\n");
        rig.write("walker/main.con", "object main { loadlevel(1); }");
        notice().write("walker/main.con", "object main { expect(0); loadlevel(1); }");
        notice().write("walker/main.con", "object main { print(\"{}\", startlevel); }");
        notice();
        assertEquals(List.of("1"), rig.printed);
    }
}
