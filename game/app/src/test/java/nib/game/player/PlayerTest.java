package nib.game.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import nib.game.host.DisplayOptions;
import nib.game.host.Event;
import nib.game.saves.Sessions;
import nib.game.user.Screenshots;
import nib.game.world.World;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class PlayerTest {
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
    void noTickRunsUnderTheMenuOrWithoutFocusAndHeldKeysAreReleased() throws Exception {
        rig.start().send(new Event.Press("pad dpright", true, false));
        rig.run(3).tap("Escape").run(50).tap("Escape");
        rig.send(new Event.Press("Right", true, false));
        rig.run(1).send(new Event.Focus(false));
        rig.run(50).send(new Event.Focus(true));
        rig.tap("Space");
        assertEquals(List.of("tick 6 at 4"), rig.printed);
    }

    @Test
    void choicesTakeEffectAndComeBackAtTheNextStart() throws Exception {
        rig.start().run(5);
        assertEquals(8191, rig.loudness, 1);
        rig.tap("Escape", "Down", "Return", "Left", "Down", "Return", "Down", "Return", "Down", "Right", "Escape");
        rig.tap("Down", "Return", "Down", "Left", "Left", "Left", "Left", "Left", "Escape");
        rig.tap("Down", "Return", "Down", "Down", "Down", "Down", "Return", "Right", "Return", "pad y", "Escape");
        rig.tap("Escape", "Alt+Return").close();

        rig.start().tap("Down", "Return").run(5).tap("Space", "Right", "pad a", "pad y");
        assertEquals(new DisplayOptions("walker", true, true, true, true), rig.look);
        assertEquals(640, rig.frame.width());
        assertEquals(4095, rig.loudness, 1);
        assertEquals(List.of("tick 8 at 0", "tick 10 at 0"), rig.printed);
        assertEquals(List.of(), rig.remarks);
    }

    @Test
    void settingsWithAMistakeAreUsedAsFarAsTheyGoAndKept() throws Exception {
        String typed = "\uFEFFScan_Lines = true\r\nmusic_volume = 900\r\n";
        Path file = rig.write("config/settings.toml", typed);
        rig.start().tap("Alt+Return");
        assertTrue(rig.look.crt());
        assertTrue(rig.remarks.get(0).startsWith(file + ":2: warning: 'music_volume'"), rig.remarks.toString());
        assertEquals(typed, Files.readString(file.resolveSibling("settings.toml.old")));
    }

    @Test
    void quittingAtTheOfferLosesNothing() throws Exception {
        rig.start().hold("Right", 7).close();
        rig.start().run(9).tap("Escape", "Up", "Return");
        assertTrue(rig.player.isDone());
        rig.close();
        assertEquals(7, rig.start().tap("Return", "Return").walkerAt());
    }

    @Test
    void rewindingRunsBackwardEvenOutOfAFault() throws Exception {
        rig.start().hold("Right", 30).tap("X").run(5);
        assertTrue(rig.player.hasFault());
        assertEquals(1, rig.remarks.size());
        assertEquals(20, rig.hold("Backspace", 11).walkerAt());
        assertFalse(rig.player.hasFault());
        rig.tap("Space");
        assertEquals(List.of("tick 21 at 20"), rig.printed);
    }

    @Test
    void rewindingShowsThatItIsOnAndDoublesItsSpeedEachSecond() throws Exception {
        rig.start().run(4000).send(new Event.Press("Backspace", true, false));
        int expected = 4000;
        for (int speed : new int[] {1, 2, 4, 8, 16, 16}) {
            expected -= 70 * speed;
            assertEquals(expected, rig.run(70).player.session().tick());
            assertTrue(rig.shows("Rewind x" + speed));
        }
        assertFalse(rig.hold("Backspace", 0).run(1).drawsIn(0, 0, 320, 182));
        assertEquals(
                expected + 1 - 10, rig.hold("Backspace", 10).player.session().tick());
        assertTrue(rig.run(1).hold("Backspace", 300).shows("At the start"));
    }

    @Test
    void noFadeHidesTheRewindSign() throws Exception {
        rig.write("walker/main.con", "object main { box(0, 0, 320, 200, 15); fade(0, 0); }");
        assertTrue(rig.start().run(20).hold("F3", 5).shows("Rewind x1"));
        assertEquals(0, rig.frame.rgb(160, 100));
    }

    @Test
    void aDemoCanBePausedSteppedSoughtAndTakenOver() throws Exception {
        Path demo = rig.folder.resolve("walk.nibdemo");
        rig.start(Sessions.play(rig.load("walker"), new World.Start(1, 0), null, demo, rig));
        rig.hold("Right", 300).run(400).close();

        rig.start(Sessions.watch(demo, null, rig));
        assertEquals(10, rig.run(10).tap("Space").run(5).walkerAt());
        assertEquals(11, rig.tap(".", ".", ",").walkerAt());
        assertEquals(27, rig.tap("Tab", "Space").run(1).walkerAt());
        assertEquals(300, rig.tap("Space", "Right").walkerAt());
        assertEquals(27, rig.tap("Left").walkerAt());
        rig.tap("Return", "Left", "Space");
        assertEquals(List.of("tick 30 at 26"), rig.printed);
    }

    @Test
    void settingsThatCannotBeWrittenAreToldOfOnceAndStillTakeEffect() throws Exception {
        rig.start().write("config", "a file where the folder should be");
        rig.tap("Alt+Return", "Alt+Return", "Alt+Return");
        assertTrue(rig.look.fullScreen());
        assertEquals(1, rig.remarks.size(), rig.remarks.toString());
        assertTrue(rig.remarks.get(0).endsWith("; settings are not being saved"));
    }

    @Test
    void aScreenshotIsAnnouncedOnlyAsWhatItCameTo() throws Exception {
        rig.start().run(1).write("blocked", "a file where the folder should be");
        List<String> news = new ArrayList<>();
        for (String folder : List.of("shots", "blocked")) {
            Screenshots screenshots = new Screenshots(rig.folder.resolve(folder), rig, news::add);
            screenshots.save(rig.frame);
            screenshots.finish();
        }
        assertEquals(List.of("Screenshot saved", "The screenshot could not be saved"), news);
    }

    @Test
    void troubleWithSavingShowsInTheWindowForAsLongAsItLasts() throws Exception {
        Path obstacle = rig.write("saves/nib.walker/persist.bak/a file in a folder of that name", "");
        rig.write("walker/main.con", "persist long age; object main { while (1) { age++; wait; } }");
        rig.start();
        while (rig.remarks.isEmpty()) {
            rig.run(1);
        }
        assertTrue(rig.remarks.get(0).endsWith("; progress is not being saved"), rig.remarks.toString());
        assertTrue(rig.run(1).drawsIn(0, 150, 320, 182), "a notice");
        assertFalse(rig.run(500).drawsIn(0, 150, 320, 182));
        assertTrue(rig.drawsIn(260, 0, 320, 12), "a badge");
        assertTrue(rig.tap("Escape").drawsIn(0, 182, 320, 200), "the reason, under the menu");

        Files.delete(obstacle);
        Files.delete(obstacle.getParent());
        rig.tap("Escape");
        while (rig.drawsIn(260, 0, 320, 12)) {
            rig.run(1);
        }
        assertEquals(1, rig.remarks.size());
    }

    @Test
    void theInspectorStepsEitherWay() throws Exception {
        rig.start().hold("Right", 9).tap("F1", "Left", "Left", "Left", "Right").run(20);
        rig.tap("N", "Tab", "Tab", "Tab", "Down", "F1", "F1", "Right", "Right", "F1", "Space");
        assertEquals(List.of("tick 12 at 7"), rig.printed);
    }

    @Test
    void screenshotsHoldTheGameAloneAndNeverReplaceOneAnother() throws Exception {
        rig.start().hold("Right", 4).tap("Escape", "F12", "F12").close();
        assertEquals(
                List.of("nib-0001.png", "nib-0002.png"),
                List.of(rig.folder.resolve("shots").toFile().list()).stream()
                        .sorted()
                        .toList());
        var pixels =
                ImageIO.read(rig.folder.resolve("shots/nib-0002.png").toFile()).getRaster();
        assertEquals(15, pixels.getSample(4, 190, 0));
        assertEquals(0, pixels.getSample(160, 91, 0));
    }
}
