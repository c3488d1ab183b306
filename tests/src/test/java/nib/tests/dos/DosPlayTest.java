package nib.tests.dos;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nib.tests.Nib;
import nib.tests.export.DosBox;
import nib.tests.polka.Solutions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The program as a player meets it: in DOSBox's window, with real keys. */
class DosPlayTest {
    private static final Path PROBE = DosMachine.RESOURCES.resolve("probe");
    private static final String SETTINGS = "[cpu]\ncycles=fixed 30000\n[mixer]\nrate=44100\n";
    private static final int WAV_HEADER = 44;
    private static final Map<Character, String> ARROWS = Map.of('u', "Up", 'd', "Down", 'l', "Left", 'r', "Right");

    @TempDir
    Path folder;

    @Test
    void polkasFirstLevelIsWonAndItsRecordKept() throws Exception {
        DosMachine machine = new DosMachine(folder).pack("OUT.EXE", Nib.ROOT.resolve("data/polka"));
        String moves = Solutions.moves(1);
        // The keys that start the recording would also fire, so the game waits for them.
        try (DosBox box = new DosBox(folder, "svga_s3", SETTINGS, "pause\nOUT.EXE")) {
            box.recordSound();
            box.press("a");
            box.pass(4);
            box.press("Return");
            box.pass(2);
            // The game remembers two moves.
            for (int i = 0; i < moves.length(); i++) {
                box.press(ARROWS.get(moves.charAt(i)));
                box.pass(i % 2 * 0.1);
            }
            box.pass(1);
            quit(box);
        }
        machine.packScript(
                "OUT.EXE", "persist int best_moves[100]; object main { print(\"{}\", best_moves[1]); quit; }");
        assertEquals(
                moves.length() + "",
                machine.run("OUT").out().lines().findFirst().orElseThrow());
    }

    /** DOSBox has a joystick of its own if one is asked for, and its mapper lets keys work it. */
    @Test
    void theJoystickIsAPadAndAGameThatFillsTheMemoryIsNotRewound() throws Exception {
        DosMachine machine = new DosMachine(folder).packScript("OUT.EXE", """
                long hoard[1600000];
                object main {
                    while (!(inpnew & START)) {
                        if (inpnew) print("{}", inpnew & LEFT ? "left" : inpnew & DOWN ? "down" : inpnew & FIRE ? "fire" : "?");
                        wait;
                    }
                    quit;
                }""");
        Files.writeString(folder.resolve("keys.map"), """
                jaxis_0_0- "key 97"
                jaxis_0_1+ "key 98"
                jbutton_0_0 "key 99"
                jbutton_0_2 "key 100"
                key_f3 "key 284"
                hand_recwave "key 287"
                """);
        String settings = SETTINGS + "[sdl]\nmapperfile=keys.map\n[joystick]\njoysticktype=4axis\nbuttonwrap=true\n";
        try (DosBox box = new DosBox(folder, "svga_s3", settings, "OUT.EXE >SAID.TXT")) {
            box.recordSound();
            box.pass(2);
            for (String key : List.of("a", "F3", "b", "c", "d")) {
                box.hold(key);
            }
            assertTrue(box.endsWell(), machine.text("SAID.TXT"));
        }
        assertTrue(machine.text("SAID.TXT").startsWith("left\ndown\nfire\n"), machine.text("SAID.TXT"));
    }

    private static void quit(DosBox box) throws Exception {
        box.press("Escape", "Up", "Return");
        assertTrue(box.endsWell());
    }

    @Test
    void whatIsSeenAndHeardIsOursAndTheSettingsAreKept() throws Exception {
        DosMachine machine = new DosMachine(folder).pack("OUT.EXE", PROBE);
        Path picture = folder.resolve("ours.png");
        Path sound = folder.resolve("ours.wav");
        Path keys = Files.writeString(folder.resolve("keys.txt"), "2 up\n3\n70 down\n71\n");
        Nib.run("run", PROBE, "--ticks", 140, "--input", keys, "--png", picture, "--wav", sound);
        Path recorded;
        try (DosBox box = new DosBox(folder, "vgaonly", SETTINGS, "OUT.EXE >SAID.TXT")) {
            box.awaitShot(picture);
            recorded = box.recordSound();
            box.press("Up");
            box.pass(1);
            box.press("Down");
            box.pass(1);
            box.press("shift+q", "Escape", "Down", "Return", "Right", "Escape", "Escape");
            box.awaitShot(picture);
            box.click();

            quit(box);
        }
        assertTrue(machine.text("SAID.TXT").contains("typed Q\nbuttons 1\nbuttons 0\n"), machine.text("SAID.TXT"));
        assertTrue(machine.text("OUT.CFG").contains("mode = planar\n"), machine.text("OUT.CFG"));
        assertSoundsAlike(samples(sound), samples(recorded));
    }

    /** The samples are ours, though DOSBox sets their volume. The FM note is made by DOSBox's own chip. */
    private static void assertSoundsAlike(ShortBuffer ours, ShortBuffer theirs) {
        int ourBeep = onset(ours, 0);
        int theirBeep = onset(theirs, 0);
        assertTrue(likeness(ours, ourBeep, theirs, theirBeep, 20_000) > 0.99, "the beep");
        assertEquals(
                2,
                Math.sqrt(product(theirs, theirBeep, theirs, theirBeep, 20_000)
                        / product(theirs, theirBeep + 1, theirs, theirBeep + 1, 20_000)),
                0.05,
                "its pan");
        int beepEnds = 2 * 26_000;
        double note =
                likeness(ours, onset(ours, ourBeep + beepEnds), theirs, onset(theirs, theirBeep + beepEnds), 8000);
        assertTrue(note > 0.9, "the FM note: " + note);
    }

    private static ShortBuffer samples(Path wav) throws Exception {
        return ByteBuffer.wrap(Files.readAllBytes(wav))
                .position(WAV_HEADER)
                .slice()
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
    }

    /** The index of the first left sample that is loud. */
    private static int onset(ShortBuffer sound, int from) {
        int at = from;
        while (Math.abs(sound.get(at)) < 500) {
            at += 2;
        }
        return at;
    }

    /** The best correlation of the left channels, within a few milliseconds either way. */
    private static double likeness(ShortBuffer one, int from, ShortBuffer other, int otherFrom, int frames) {
        double best = 0;
        for (int at = otherFrom - 200; at <= otherFrom + 200; at += 2) {
            double scale = product(one, from, one, from, frames) * product(other, at, other, at, frames);
            best = Math.max(best, product(one, from, other, at, frames) / Math.sqrt(scale));
        }
        return best;
    }

    private static double product(ShortBuffer one, int from, ShortBuffer other, int otherFrom, int frames) {
        double sum = 0;
        for (int i = 0; i < 2 * frames; i += 2) {
            sum += (double) one.get(from + i) * other.get(otherFrom + i);
        }
        return sum;
    }
}
