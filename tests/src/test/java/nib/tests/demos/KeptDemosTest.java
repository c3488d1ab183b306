package nib.tests.demos;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import nib.game.cartridge.Cartridge;
import nib.game.format.demo.Demo;
import nib.game.format.demo.DemoReader;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.replay.DemoVerifier;
import nib.game.saves.Sessions;
import nib.game.session.Session;
import nib.game.world.World;
import nib.game.world.input.TickInput;
import nib.nibool.jvm.JvmBackEnd;
import nib.tests.Nib;
import nib.tests.ReportLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** These demos must verify in every release. If one fails, mend the engine: never record it again. */
public class KeptDemosTest {
    public static List<Path> demos() throws IOException {
        try (Stream<Path> files = Files.list(Nib.ROOT.resolve("tests/src/test/resources/demos"))) {
            return files.filter(file -> file.toString().endsWith(".nibdemo"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("demos")
    void itVerifies(Path demo) throws Exception {
        verify(demo, System.getProperty("java.home"));
    }

    /** {@link CartridgeTest} verifies them in the interpreter alone. */
    @ParameterizedTest
    @MethodSource("demos")
    void itVerifiesWithEveryRoutineCompiled(Path file) throws Exception {
        Demo demo = DemoReader.read(file);
        Cartridge game = Loader.load(demo.game(), file).cartridge();
        JvmBackEnd backEnd = new JvmBackEnd(game.program(), 0);
        DemoVerifier verifier =
                new DemoVerifier("demo", game.withProgram(game.program().runBy(backEnd)), demo.recording(), line -> {});
        while (!verifier.isOver()) {
            verifier.step(null);
        }
        assertTrue(verifier.verdict().startsWith("verified "));
    }

    @ParameterizedTest
    @MethodSource("demos")
    void itVerifiesOnJava25(Path demo) throws Exception {
        Optional<File> home = Stream.ofNullable(new File("/usr/lib/jvm").listFiles())
                .flatMap(Stream::of)
                .filter(jdk -> jdk.getName().matches(".*\\D25(\\D.*)?") && new File(jdk, "bin/java").canExecute())
                .findFirst();
        assumeTrue(home.isPresent(), "there is no Java 25 in /usr/lib/jvm");
        verify(demo, home.get().toString());
    }

    /** Its map, its pictures and its accents are all read differently in the second edition. */
    @Test
    void aPackedGameOfTheFirstEditionReadsItsFilesAsItDid(@TempDir Path folder) throws Exception {
        Path kept = Nib.ROOT.resolve("tests/src/test/resources/demos");
        Path shown = folder.resolve("shown.png");
        Nib.Result result = Nib.run("run", kept.resolve("first-edition-map.nib"), "--ticks=2", "--png", shown);
        assertEquals(
                List.of("0 0 1 2 4 4", "0x0 0 4 7 0", "0x0 0 0 0 0"),
                result.out().lines().toList());
        assertEquals(
                0,
                Nib.run("compare", kept.resolve("first-edition-map.png"), shown).status());
    }

    /** A saved run is a demo, so these stand for the saves of earlier releases too. */
    @ParameterizedTest
    @ValueSource(strings = {"polka", "hopper", "cellar", "comet"})
    void asASavedRunItGoesOnUnderTodaysGame(String name, @TempDir Path save) throws Exception {
        Path run = Files.copy(
                Nib.ROOT.resolve("tests/src/test/resources/demos/" + name + ".nibdemo"), save.resolve("run.nibdemo"));
        int length = DemoReader.read(run).log().length();
        LoadedGame game = Loader.load(Nib.ROOT.resolve("data").resolve(name), warning -> {});
        ReportLog console = new ReportLog();
        try (Session session = Sessions.play(game, new World.Start(0, 0), save, null, console)) {
            session.startResuming();
            session.finishWork();
            session.step(0, null);
        }
        assertEquals(List.of(), console.reports);
        String verdict = Nib.run("replay", run).err();
        assertTrue(verdict.contains("verified " + (length + 1) + " ticks"), verdict);
    }

    @Test
    void aDemoInFormatOneCanBeTakenOver(@TempDir Path folder) throws Exception {
        Path mine = folder.resolve("mine.nibdemo");
        Path kept = Nib.ROOT.resolve("tests/src/test/resources/demos/sampler.nibdemo");
        try (Session session = Sessions.watch(kept, mine, new ReportLog())) {
            session.startSeek(20);
            session.finishWork();
            session.takeOver();
            session.step(new TickInput(0x04_08, 31, 170, 1, "a"), null);
        }
        assertEquals(TickInput.of(8), DemoReader.read(mine).log().input(21));
        verify(mine, System.getProperty("java.home"));
    }

    private static void verify(Path demo, String javaHome) throws Exception {
        Nib.Result result = Nib.runWith(Map.of("JAVA_HOME", javaHome), "replay", demo);
        assertEquals(0, result.status(), result.err());
        assertFalse(result.err().contains("cut off"), result.err());
    }
}
