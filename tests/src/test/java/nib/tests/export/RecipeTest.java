package nib.tests.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nib.tests.Display;
import nib.tests.Nib;
import nib.tests.Outside;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Types the first recipe of {@code docs/preservation.md}, from its second line on, and presses the keys that it names. */
class RecipeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "polka, 100, 1, vgaonly",
        "hopper, 300, 31 start;35;61 start;65;188 right fire;220 right;244 right fire;276 right, vgaonly"
    })
    void aRunIsTheSameInDosBox(String game, int ticks, String moves, String machine) throws Exception {
        Outside.require("dosbox", "dosbox");
        Outside.requireVideo();
        Path input = Files.writeString(folder.resolve("moves.txt"), moves.replace(';', '\n'));
        assertEquals(
                0,
                Nib.run("run", game, "--input", input, "--ticks", ticks, "--record", folder.resolve("run.nibdemo"))
                        .status());
        List<String> recipe = Files.readString(Nib.ROOT.resolve("docs/preservation.md"))
                .split("```\n", 3)[1]
                .lines()
                .skip(1)
                .toList();
        try (Display display = new Display(folder, 800, 600)) {
            for (String line : recipe) {
                Process command = display.start(shell(line));
                if (line.startsWith("dosbox")) {
                    film(display, ticks);
                }
                assertEquals(0, command.waitFor(), line + "\n" + Files.readString(folder.resolve("log")));
            }
        }
        assertTrue(Files.readString(folder.resolve("log")).startsWith("same: "));
        assertTrue(Files.readString(folder.resolve("RUN.conf")).contains("machine=" + machine));
    }

    private ProcessBuilder shell(String line) {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", "exec " + line);
        shell.environment().merge("PATH", Nib.PROGRAM.getParent().toString(), (path, nib) -> nib + ":" + path);
        shell.environment()
                .putAll(Map.of("HOME", folder.toString(), "SDL_AUDIODRIVER", "dummy", "SDL_VIDEO_WINDOW_POS", "0,0"));
        return shell.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
    }

    private void film(Display display, int frames) throws Exception {
        // If DOSBox missed Ctrl or Alt while it made its window, F5 alone would end the pause.
        display.awaitScreen("the pause", RecipeTest::showsGreyText);
        display.xdotool("mousemove", "20", "20", "sleep", "1", "key", "--delay", "200", "ctrl+alt+shift+F5");
        Display.await("DOSBox to film", this::isFilming);
        display.xdotool("key", "space");
        Path video = folder.resolve("capture/run_000.avi");
        Display.await(
                "the run to end",
                () -> Files.exists(video)
                        && Files.readString(video, ISO_8859_1).split("00dc", -1).length > frames + 10);
        display.xdotool("key", "ctrl+F9");
    }

    private static boolean showsGreyText(BufferedImage screen) {
        return Arrays.stream(screen.getRGB(0, 0, 640, 400, null, 0, 640)).anyMatch(rgb -> (rgb & 0xF0F0F0) == 0xA0A0A0);
    }

    private boolean isFilming() throws Exception {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.anyMatch(file -> file.toString().endsWith(".avi"));
        }
    }
}
