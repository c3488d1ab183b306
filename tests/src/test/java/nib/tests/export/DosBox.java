package nib.tests.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import nib.tests.Display;
import nib.tests.Outside;

/** DOSBox on a display of its own, running {@code OUT.EXE} from a folder. */
public final class DosBox implements AutoCloseable {
    private static final String SETTINGS = """
            [sdl]
            usescancodes=false
            [dosbox]
            machine=%s
            captures=shots
            [render]
            scaler=none
            [cpu]
            core=normal
            cycles=fixed 10000
            [mixer]
            nosound=true
            [midi]
            mididevice=none
            %s
            [autoexec]
            mount c .
            c:
            echo.>STARTED
            %s
            if errorlevel 1 goto end
            echo.>FINE
            :end
            echo.>ENDED
            """;

    private final Path folder;
    private final Display display;
    private Path recording;

    /** {@code svga_s3} captures exact colours. Only {@code vgaonly} follows changes in mid-frame. */
    public DosBox(Path folder, String machine) throws Exception {
        this(folder, machine, "", "OUT.EXE");
    }

    /** {@code settings} are sections of DOSBox's own file. */
    public DosBox(Path folder, String machine, String settings, String command) throws Exception {
        Outside.require("dosbox", "dosbox");
        this.folder = folder;
        Files.createDirectory(folder.resolve("shots"));
        Files.writeString(folder.resolve("dosbox.conf"), SETTINGS.formatted(machine, settings, command));
        display = new Display(folder, 800, 600);
        ProcessBuilder dosbox = new ProcessBuilder("dosbox", "-conf", "dosbox.conf");
        dosbox.environment().put("HOME", folder.toString());
        dosbox.environment().put("SDL_AUDIODRIVER", "dummy");
        dosbox.environment().put("SDL_VIDEO_WINDOW_POS", "0,0");
        display.start(dosbox.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile()));
    }

    /** Waits for DOSBox's own screenshot to be the same as {@code expected}, twice running, and gives the report. */
    public String awaitShot(Path expected) throws Exception {
        awaitFile("STARTED");
        String[] reports = {"", ""};
        try {
            Display.await("the same picture in DOSBox", () -> {
                Optional<Path> shot = shoot();
                if (shot.isPresent()) {
                    reports[0] = reports[1];
                    reports[1] = Compared.report(shot.get(), expected).text();
                    Files.delete(shot.get());
                }
                return reports[0].startsWith("same") && reports[1].startsWith("same");
            });
        } catch (AssertionError e) {
            throw new AssertionError(e.getMessage() + "\n" + reports[1], e);
        }
        return reports[1];
    }

    /** A key that is pressed while DOSBox remakes its window is lost, so this may take several calls. */
    private Optional<Path> shoot() throws Exception {
        try (Stream<Path> shots = Files.list(folder.resolve("shots"))) {
            Optional<Path> shot =
                    shots.filter(file -> file.toString().endsWith(".png")).findFirst();
            if (shot.isEmpty()) {
                press("ctrl+F5");
            }
            return shot.isPresent() && isWhole(shot.get()) ? shot : Optional.empty();
        }
    }

    private static boolean isWhole(Path png) throws IOException {
        String bytes = Files.readString(png, ISO_8859_1);
        return bytes.startsWith("IEND", bytes.length() - 8);
    }

    /** With no window manager, the keyboard follows the pointer. */
    public void press(String... keys) throws Exception {
        for (String key : keys) {
            display.xdotool("mousemove", "20", "20", "key", key);
        }
    }

    /** For long enough that a game which polls will see it. DOSBox must be recording. */
    public void hold(String key) throws Exception {
        display.xdotool("mousemove", "20", "20", "keydown", key);
        pass(0.4);
        display.xdotool("keyup", key);
    }

    /** DOSBox takes the first click for itself, to capture the mouse. It must be recording. */
    public void click() throws Exception {
        display.xdotool("click", "1", "mousedown", "1");
        pass(0.4);
        display.xdotool("mouseup", "1");
        pass(0.4);
    }

    /** Has DOSBox record its sound as a WAV file from now on. */
    public Path recordSound() throws Exception {
        awaitFile("STARTED");
        Display.await("DOSBox to record", () -> {
            press("ctrl+F6");
            Thread.sleep(500);
            try (Stream<Path> files = Files.list(folder.resolve("shots"))) {
                recording = files.filter(file -> file.toString().endsWith(".wav"))
                        .findFirst()
                        .orElse(null);
            }
            return recording != null;
        });
        return recording;
    }

    /** Waits for at least so much of DOSBox's own time, as the recording shows it in steps of 0.37 s. */
    public void pass(double seconds) throws Exception {
        long end = Files.size(recording) + (long) (seconds * 4 * 44_100);
        Display.await("time to pass in DOSBox", () -> Files.size(recording) >= end);
    }

    public boolean hasEnded() {
        return Files.exists(folder.resolve("ENDED"));
    }

    /** Waits for the program to end, and says whether its exit status was 0. */
    public boolean endsWell() throws Exception {
        awaitFile("ENDED");
        return Files.exists(folder.resolve("FINE"));
    }

    private void awaitFile(String name) throws Exception {
        Display.await(name + " from DOS", () -> Files.exists(folder.resolve(name)));
    }

    @Override
    public void close() {
        display.close();
    }
}
