package nib.game.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nib.game.format.image.Image;
import nib.game.format.image.Png;
import nib.game.saves.Sessions;
import nib.game.world.World;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher. Its games are "other" and "walker", and the one example is missing. */
class ChangingGamesTest {
    private PlayerRig rig;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        rig = new PlayerRig(folder);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void aPadOpensAnotherGameAndAKeyComesBackToTheVeryTick() throws Exception {
        rig.start()
                .hold("Right", 7)
                .tap("pad back", "pad dpup", "pad dpup", "pad dpup", "pad a", "pad dpleft", "pad a");
        assertEquals("Another", rig.look.title());
        rig.tap("F4", "Right", "Return", "A").tap("Space");
        assertEquals(List.of("another game", "tick 9 at 7"), rig.printed);
    }

    @Test
    void aGameThatWasLeftIsSavedAndOfferedAtTheNextStart() throws Exception {
        rig.start().hold("Right", 7).tap("F4").click(80, 120).close();
        assertEquals(List.of("another game"), rig.printed);
        assertEquals(7, rig.start().tap("Return", "Return").walkerAt());
    }

    @Test
    void aGameThatIsNotBundledOrSavedCanBeComeBackTo() throws Exception {
        rig.write("mine/game.toml", "[sounds.hum]\nfile = 'hum.mml'\n");
        rig.write("mine/hum.mml", "voice square c1");
        rig.write("mine/main.con", PlayerRig.WALKER);
        rig.start(Sessions.play(rig.load("mine"), new World.Start(1, 0), null, null, rig));
        rig.hold("Right", 5).tap("F4", "Right", "Return", "F4", "Left", "Return", "A");
        assertEquals(5, rig.walkerAt());
    }

    @Test
    void itShowsTheSelectedGamesPictureAndSavedProgress() throws Exception {
        rig.write("other/game.toml", "[about]\npicture = 'cover.png'\nprogress = ['Gems: {sum:gems}']");
        Files.write(rig.folder.resolve("other/cover.png"), Png.encode(Image.direct(1, 1, new int[] {0xFF123456})));
        rig.write("saves/nib.other/persist.json", "{\"format\": 1, \"persist\": {\"gems\": [5, 7]}}");
        rig.start().run(1).tap("F4");
        assertTrue(rig.shows("A run is waiting for you"));
        assertEquals(0x123456, rig.frame.rgb(160, 280));

        assertFalse(rig.point(80, 121).showsLarge("Gems: 12"), "the mouse was lying there");
        assertTrue(rig.point(80, 120).showsLarge("Gems: 12"));
        assertEquals(0x123456, rig.frame.rgb(100, 100));
    }

    @Test
    void aRunOnAnEarlierVersionIsShownAsTheInstalledGame() throws Exception {
        rig.start().hold("Right", 7).close();
        rig.write("walker/game.toml", "[about]\nline = 'Now with gems'");
        rig.write("walker/main.con", "object main { while (true) wait; }");
        assertTrue(rig.start().tap("Return").shows("The game has changed"));
        assertTrue(rig.tap("Return", "F4").showsLarge("Now with gems"));
    }

    @Test
    void aGameThatDoesNotLoadLeavesTheRunningOneAsItWas() throws Exception {
        rig.start().hold("Right", 3).tap("F4", "Down", "Return");
        assertTrue(rig.shows("error"));
        assertEquals(3, rig.rightClick().walkerAt());
    }
}
