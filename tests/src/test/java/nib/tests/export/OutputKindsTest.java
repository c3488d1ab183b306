package nib.tests.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import nib.tests.Nib;
import nib.tests.Outside;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every output of every command replaces an earlier one, and nothing else. */
class OutputKindsTest {
    private static final String SCRIPT = "object main { print(\"started\"); wait 3; }";

    @TempDir
    static Path inputs;

    @TempDir
    Path folder;

    @BeforeAll
    static void makeInputs() throws Exception {
        Files.writeString(inputs.resolve("game.con"), SCRIPT);
        Files.writeString(inputs.resolve("card.vgatrace"), "mode 13\n");
        assertEquals(
                0,
                run("run game.con --record run.nibdemo --png", inputs.resolve("frame.png"))
                        .status());
    }

    /** A word with a dot in it is one of the inputs. */
    private static Nib.Result run(String command, Path output) throws Exception {
        return Nib.run(Stream.concat(
                        Arrays.stream(command.split(" ", -1))
                                .map(word -> word.contains(".") ? inputs.resolve(word) : word),
                        Stream.of(output))
                .toArray());
    }

    private static void assertRefused(String command, Path output, String kind) throws Exception {
        byte[] before = Files.readAllBytes(output);
        Nib.Result result = run(command, output);
        assertEquals(2, result.status(), result.err());
        assertTrue(result.err().startsWith(output + ": error: this file is not " + kind), result.err());
        assertEquals("", result.out(), "no work was done");
        assertArrayEquals(before, Files.readAllBytes(output));
    }

    @ParameterizedTest
    @CsvSource({
        "run game.con --record, out.con, a demo",
        "run game.con --png, out.con, a PNG",
        "run game.con --wav, out.con, a WAV",
        "replay run.nibdemo --video, out.avi, an AVI",
        "replay run.nibdemo --video, out.mp4, an MP4",
        "replay run.nibdemo --gif, out.gif, a GIF",
        "replay run.nibdemo --trace, out.con, a trace",
        "replay run.nibdemo --dos, out.con, a DOS program",
        "vga card.vgatrace --png, out.con, a PNG",
        "compare frame.png frame.png --diff, out.con, a PNG",
        "map polka, out.con, a PNG",
        "pack game.con, out.nib, a game",
        "convert frame.png, out.png, a PNG",
        "grab sprite frame.png, out.png, a PNG"
    })
    void aScriptIsKeptButAnEmptyFileOrAnEarlierOutputIsReplaced(String command, String name, String kind)
            throws Exception {
        if (command.endsWith("--video")) {
            Outside.requireVideo();
        }
        Path output = Files.writeString(folder.resolve(name), SCRIPT);
        assertRefused(command, output, kind);

        Files.writeString(output, "");
        assertEquals(0, run(command, output).status());
        byte[] first = Files.readAllBytes(output);
        Files.write(output, Arrays.copyOf(first, first.length + 1));
        assertEquals(0, run(command, output).status());
        assertEquals(first.length, Files.size(output));
    }

    @Test
    void playRefusesBeforeItOpensAWindow() throws Exception {
        assertRefused("play game.con --record", Files.writeString(folder.resolve("mine.con"), SCRIPT), "a demo");
    }

    @Test
    void anotherProgramsFileOfTheSameFormatIsKept() throws Exception {
        Path zip = folder.resolve("sources.nib");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("game.toml"));
        }
        assertRefused("pack game.con", zip, "a game that nib packed");
        Path program = Files.writeString(folder.resolve("GAME.EXE"), "MZ" + "\0".repeat(510));
        assertRefused("vga card.vgatrace --dos", program, "a DOS program that nib wrote");
        Path byHand = Files.writeString(folder.resolve("bars.vgatrace"), "mode 13\nfill 0 140 1 # the top row\n");
        assertRefused("replay run.nibdemo --trace", byHand, "a trace that nib exported");
    }

    @Test
    void aLinkIsJudgedByItsTargetAndWrittenThrough() throws Exception {
        Path target = Files.writeString(folder.resolve("mine.con"), SCRIPT);
        Path link = Files.createSymbolicLink(folder.resolve("link.png"), target.getFileName());
        assertRefused("run game.con --png", link, "a PNG");

        Files.delete(target);
        Nib.Result both = Nib.run("run", inputs.resolve("game.con"), "--png", link, "--wav", target);
        assertTrue(both.err().contains("--png and --wav name the same file"), both.err());
        assertEquals(0, run("run game.con --png", link).status());
        assertTrue(Files.isSymbolicLink(link));
        assertArrayEquals(Files.readAllBytes(inputs.resolve("frame.png")), Files.readAllBytes(target));
    }

    @Test
    void oneRefusedOutputStopsTheOthers() throws Exception {
        Path script = Files.writeString(folder.resolve("mine.con"), SCRIPT);
        Path program = folder.resolve("OUT.EXE");
        assertEquals(
                2,
                Nib.run("vga", inputs.resolve("card.vgatrace"), "--dos", program, "--png", script)
                        .status());
        assertFalse(Files.exists(program));
    }
}
