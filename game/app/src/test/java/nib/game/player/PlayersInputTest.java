package nib.game.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import nib.game.headless.Replay;
import nib.game.host.Event;
import nib.game.input.Bindings;
import nib.game.input.Controls;
import nib.game.input.PadSeats;
import nib.game.input.SharedKeys;
import nib.game.save.DemoStore;
import nib.game.save.GameVersion;
import nib.game.save.Storage;
import nib.game.saves.Sessions;
import nib.game.session.Session;
import nib.game.world.World;
import nib.game.world.input.InputState;
import nib.game.world.input.TickInput;
import nib.game.world.text.KeyNames;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several players, the mouse, typing and prompts, from a host's events to the game. */
class PlayersInputTest {
    private static final String PRESSES = "for (int n = 1; n <= 4; n++) if (inpnew(n)) print(\"{}:{}\", n, inpnew(n));";

    private PlayerRig rig;
    private Path demo;

    @BeforeEach
    void makeRig(@TempDir Path folder) throws Exception {
        rig = new PlayerRig(folder);
        demo = folder.resolve("run.nibdemo");
    }

    @AfterEach
    void close() {
        rig.close();
    }

    private PlayerRig play(int players, String eachTick) throws Exception {
        rig.write("game/game.toml", "players = " + players);
        rig.write("game/main.con", "text name; object main { while (1) { " + eachTick + " wait; } }");
        return rig.start(Sessions.play(rig.load("game"), new World.Start(1, 0), null, demo, rig))
                .run(1);
    }

    private void tapPad(int pad, String control) {
        rig.send(new Event.Press(control, true, false, pad))
                .send(new Event.Press(control, false, false, pad))
                .run(2);
    }

    /** As a host reports a key that types. */
    private void type(String key, String text) {
        rig.send(new Event.Press(key, true, false))
                .send(new Event.Typed(text))
                .send(new Event.Press(key, false, false))
                .run(2);
    }

    private void assertTheRecordingReplays() throws Exception {
        List<String> played = List.copyOf(rig.printed);
        rig.printed.clear();
        rig.player.close();
        Replay replay = new Replay(demo, rig.printed::add);
        while (!replay.isOver()) {
            replay.step(null);
        }
        assertTrue(replay.verdict().contains("verified"));
        assertEquals(played, rig.printed);
    }

    private int picture() {
        int[] rgb = new int[rig.frame.width() * rig.frame.height()];
        rig.frame.toRgb(rgb);
        return Arrays.hashCode(rgb);
    }

    @Test
    void aGameForOneGetsEveryKeyAndPad() throws Exception {
        play(1, PRESSES).tap("Left", "D", "I");
        tapPad(7, "pad a");
        tapPad(9, "pad b");
        assertEquals(List.of("1:4", "1:8", "1:16", "1:32"), rig.printed);
    }

    @Test
    void theKeyboardSplitsAmongAsManyAsTheGameTakes() throws Exception {
        play(3, PRESSES)
                .tap("Left", "D", "I", "Keypad 8", "Right Shift", "Return")
                .run(1);
        assertEquals(List.of("2:4", "1:8", "3:1", "2:16", "1:64"), rig.printed);
        assertTheRecordingReplays();
    }

    @Test
    void aPadKeepsItsPlayerWhenAnotherIsUnplugged() throws Exception {
        play(2, PRESSES).send(new Event.PadAdded(7, Map.of())).send(new Event.PadAdded(9, Map.of()));
        tapPad(9, "pad a");
        rig.send(new Event.PadRemoved(7));
        tapPad(9, "pad b");
        rig.send(new Event.PadAdded(12, Map.of()));
        tapPad(12, "pad dpup");
        tapPad(PadSeats.ON_SCREEN, "pad start");
        assertEquals(List.of("2:16", "2:32", "1:1", "1:64"), rig.printed);
    }

    @Test
    void aPlayersKeyIsReboundInTheMenuAndKept() throws Exception {
        play(2, PRESSES)
                .tap("Escape", "Down", "Down", "Down", "Return", "Return", "Down", "Return", "Return", "W")
                .close();
        assertTrue(Files.readString(rig.folder.resolve("config/settings.toml")).contains("[player2]\nup = [\"W\"]"));
        play(2, PRESSES).tap("W", "Up");
        assertEquals(List.of("2:1", "1:1"), rig.printed);
        assertEquals(List.of(), rig.remarks);
    }

    @Test
    void aClickWithinOneTickIsSeenWhereItHappened() throws Exception {
        play(1, "print(\"{},{} {}\", mousex, mousey, mouseb);");
        List.of(
                        new Event.Mouse(5, 5, 0),
                        new Event.Mouse(31, 170, 2),
                        new Event.Mouse(32, 171, 0),
                        new Event.Mouse(400, -3, 0))
                .forEach(rig::send);
        rig.run(3);
        assertEquals(List.of("0,0 0", "31,170 2", "32,171 0", "319,0 0"), rig.printed);
        assertTheRecordingReplays();
    }

    @Test
    void aGameThatReadsNeitherLogsNoMouseAndNoText() throws Exception {
        play(1, PRESSES)
                .send(new Event.Mouse(5, 5, 1))
                .send(new Event.Typed("secret"))
                .run(1);
        assertEquals(
                List.of(TickInput.NONE, TickInput.NONE), rig.player.session().inputs());
    }

    @Test
    void backspaceCorrectsWhileTheGameReadsTextAndF3StillRewinds() throws Exception {
        play(1, "name = typeinto(name, 9); if (inpnew) print(\"{} {}\", inpnew, name);");
        type("A", "ab");
        rig.hold("Backspace", 5).tap("Return");
        assertEquals(List.of("4 ab", "64 a"), rig.printed);
        assertEquals(6, rig.hold("F3", 3).player.session().tick());
    }

    @Test
    void whileTypingOnlyTheArrowsEnterAndPadsAreButtons() throws Exception {
        play(2, "typing = 1; name = typeinto(name, 9); if (inpnew) print(\"{} {}\", inpnew, name);");
        type("W", "w");
        type("Space", " ");
        type("X", "ë");
        rig.tap("Left Shift", "Left", "Return").run(1);
        tapPad(3, "pad a");
        assertEquals(List.of("4 w ë", "64 w ë", "16 w ë"), rig.printed);
        assertTheRecordingReplays();
    }

    @Test
    void pastedTextIsTypedOnOneLineAndRecorded() throws Exception {
        play(1, "if (typed != \"\") print(\"[{}] {}\", substr(typed, 0, 9), length(typed));");
        rig.send(new Event.Pasted("Zoë\r\nA\tB\b")).run(2);
        rig.send(new Event.Pasted("x".repeat(5000))).run(2);
        assertEquals(List.of("[Zoë A B ] 8", "[xxxxxxxxx] 4096"), rig.printed);
        assertTheRecordingReplays();
    }

    @Test
    void onlyThePlayerTakesAnOfferToCopy() throws Exception {
        play(1, "offercopy(tick < 8 ? format(\"tick {}\", tick) : \"\");").tap("Left", "X");
        assertEquals(List.of(), rig.copied);
        rig.send(new Event.Copy()).run(1).hold("Space", 3).run(1);
        rig.send(new Event.Copy()).tap("Space");
        assertEquals(List.of("tick 3", "tick 5"), rig.copied);
    }

    @Test
    void rewindingResumingAndWatchingCopyNothing() throws Exception {
        rig.write("game/main.con", "object main { while (1) { if (inpnew) offercopy(\"code\"); wait; } }");
        rig.write("game/game.toml", "");
        rig.start(rig.open("game")).run(2).tap("Space").run(3).hold("F3", 3).close();
        assertEquals(List.of("code"), rig.copied);

        rig.start(rig.open("game")).run(1).tap("Return").run(3);
        assertEquals("code", rig.player.session().world().input().offered(), "the run should be resumed");
        DemoStore.Contents run = rig.player.session().asDemo();
        GameVersion game = rig.player.session().game();
        rig.close();
        rig.start(Session.watch(game, run.recording(), Storage.NONE, rig)).run(5);
        assertEquals("code", rig.player.session().world().input().offered(), "the demo should be played");
        assertEquals(List.of("code"), rig.copied);
    }

    @Test
    void backspaceRewindsOutOfAFaultInAGameThatTakesText() throws Exception {
        play(1, "typing = 1; expect(tick < 5);").run(9).hold("Backspace", 2);
        assertEquals(3, rig.player.session().tick());
    }

    @Test
    void promptsFollowTheBindingsAndTheRunDoesNot() throws Exception {
        String prompt = "erase; write(160, 9, 15, \"%s\", CENTER); z = textwidth(\"[key:fire]\");";
        int usual = pictureOf(prompt, "Space Arrows");
        int rebound = pictureOf(prompt, "Left Alt Arrows");
        int onPad = pictureOf(prompt, "Cross D-pad");
        assertNotEquals(usual, rebound);

        assertEquals(usual, pictureOf(prompt, "[key:fire] [key:move]"));
        String recorded = HexFormat.of().formatHex(Files.readAllBytes(demo));
        rig.write("config/settings.toml", "[controls]\nfire = ['Left Alt', 'pad a']");
        play(1, prompt.formatted("[key:fire] [key:move]"));
        assertEquals(rebound, picture());
        rig.send(new Event.PadAdded(1, Map.of("pad a", "Cross"))).run(1);
        assertEquals(onPad, picture());
        rig.close();
        assertEquals(recorded, HexFormat.of().formatHex(Files.readAllBytes(demo)));
    }

    private int pictureOf(String prompt, String words) throws Exception {
        play(1, prompt.formatted(words)).run(1).close();
        return picture();
    }

    @Test
    void theUsualNamesAreThoseOfTheDefaultKeys() throws Exception {
        InputState game = play(4, "").player.session().world().input();
        Controls controls = new Controls(new Bindings(), new SharedKeys(), () -> game);
        for (int player = 1; player <= 4; player++) {
            for (String word :
                    List.of("up", "down", "left", "right", "fire", "alt", "start", "move", "rewind", "menu")) {
                assertEquals(KeyNames.USUAL.of(player, word), controls.of(player, word));
            }
        }
    }
}
