package nib.game.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nib.game.saves.Sessions;
import nib.game.world.World;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The engine's menus, by mouse and finger, and their prompts. */
class MenuTest {
    private PlayerRig rig;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        rig = new PlayerRig(folder);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    /** The middle of a row in a menu of so many. */
    private static int row(int row, int rows) {
        return 98 - 6 * rows + 12 * row;
    }

    @Test
    void movingSelectsAndAMouseThatLiesStillDoesNot() throws Exception {
        rig.start().tap("Escape").point(160, row(6, 7)).point(160, row(6, 7));
        assertFalse(rig.tap("Return").showsWindow());
        assertTrue(rig.tap("Escape").point(161, row(6, 7)).tap("Return").player.isDone());
    }

    @Test
    void aClickChoosesAndTheRightButtonOrAClickOutsideGoesBack() throws Exception {
        rig.start().tap("Escape").click(160, row(1, 7)).click(160, row(3, 5));
        assertTrue(rig.look.crt());
        rig.rightClick().click(160, row(2, 7));
        assertTrue(rig.click(120, row(1, 2)).click(120, row(1, 2)).shows("« 80% »"));
        assertTrue(rig.click(252, row(1, 2)).shows("« 90% »"));
        assertTrue(rig.click(5, 5).shows("Carry on"));
        assertFalse(rig.tap("X").showsWindow());
    }

    @Test
    void theClickThatClosesAMenuDoesNotReachTheGame() throws Exception {
        rig.write("walker/main.con", "object main { while (!mouseb) wait; print(\"{}\", mousex); }");
        rig.start().tap("Escape").click(160, row(0, 7)).run(3).click(9, 9);
        assertEquals(List.of("9"), rig.printed);
    }

    @Test
    void oneStrayTapDoesNotThrowASavedRunAway() throws Exception {
        rig.start().hold("Right", 7).close();
        rig.start().click(160, row(1, 4)).click(5, 5).rightClick();
        assertTrue(rig.player.session().canResume());
        assertEquals(0, rig.click(160, row(1, 4)).walkerAt());
    }

    @Test
    void promptsFollowTheBindingsAndTheDevice() throws Exception {
        rig.write("config/settings.toml", "[controls]\nfire = ['Up', 'K', 'pad a']\nalt = ['L']\nstart = ['J']");
        Path demo = rig.folder.resolve("walk.nibdemo");
        rig.start(Sessions.play(rig.load("walker"), new World.Start(1, 0), null, demo, rig));
        assertTrue(rig.run(9).tap("Escape").shows("K: choose   L: back"));
        assertTrue(rig.tap("pad dpup").shows("A: choose   B: back"));
        rig.close();

        rig.start(Sessions.watch(demo, null, rig)).run(2);
        assertTrue(rig.shows("Up: pause   Tab: fast   J: take over"));
        assertEquals(2, rig.tap("K").run(3).player.session().tick());
        assertFalse(rig.tap("J").player.session().isReplaying());
    }
}
