package nib.tests.dos;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import nib.game.format.demo.Demo;
import nib.game.format.demo.DemoReader;
import nib.game.headless.Replay;
import nib.game.load.Loader;
import nib.game.replay.RunLog;
import nib.game.world.input.TickInput;
import nib.tests.Nib;
import nib.tests.demos.KeptDemosTest;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The translated engine, on an emulated 486, against demos that the JVM recorded. */
class DosVerifyTest {
    @TempDir
    Path folder;

    /** All at once, since each keeps a processor busy for seconds. */
    @TestFactory
    List<DynamicTest> everyKeptDemoVerifies() throws Exception {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path demo : KeptDemosTest.demos()) {
            DosMachine machine =
                    new DosMachine(Files.createDirectory(folder.resolve(demo.getFileName()))).pack("demo.exe", demo);
            FutureTask<DosMachine.Outcome> outcome = new FutureTask<>(() -> machine.run("demo /verify"));
            new Thread(outcome).start();
            tests.add(DynamicTest.dynamicTest(
                    demo.getFileName().toString(), () -> assertEquals(onTheJvm(demo), outcome.get())));
        }
        return tests;
    }

    private static DosMachine.Outcome onTheJvm(Path demo) throws Exception {
        StringBuilder out = new StringBuilder();
        Replay replay = new Replay(demo, line -> out.append(line).append('\n'));
        while (!replay.isOver()) {
            replay.step(null);
        }
        String verdict = replay.verdict();
        return new DosMachine.Outcome(0, out + verdict.substring(verdict.indexOf("verified")) + "\n");
    }

    @Test
    void aWrongHashIsNamedByItsTick() throws Exception {
        Path file = Nib.ROOT.resolve("tests/src/test/resources/demos/slips.nibdemo");
        Demo demo = DemoReader.read(file);
        RunLog log = demo.log();
        int state = log.state(12);
        log.cut(11);
        log.add(TickInput.NONE, state + 1);
        DosMachine.Outcome outcome = new DosMachine(folder)
                .pack("demo.exe", Loader.load(demo.game(), file).cartridge(), demo.recording())
                .run("demo /VERIFY");
        assertEquals(1, outcome.level());
        assertTrue(outcome.out().contains("DEMO.EXE: error: the game differs at tick 12 "), outcome.out());
    }

    @Test
    void aDemoThatStartsAtALaterLevelVerifies() throws Exception {
        Path demo = folder.resolve("later.nibdemo");
        Nib.run("run", Nib.ROOT.resolve("data/starter"), "--level", 2, "--ticks", 20, "--record", demo);
        assertEquals(
                onTheJvm(demo), new DosMachine(folder).pack("demo.exe", demo).run("demo /verify"));
    }

    /** In 6 MB the collector goes round many times, in steps between ticks and all at once within the long one. */
    @Test
    void whatIsStillReachedOutlivesItsGarbageAndArithmeticIsJavas() throws Exception {
        String script = """
                text kept[200];
                text garbage;
                object cell { long ballast[500]; text name; while (true) wait; }
                object main {
                    long least = -2147483647 - 1;
                    long minus = -1 - rand(1);
                    print("{} {} {}", least / minus, least % minus, 1 << (33 + minus));
                    cell cells[200];
                    for (long i = 0; i < 3000; i++) {
                        int at = i * 7 % 200;
                        if (cells[at]) kill cells[at];
                        cells[at] = place(|, cell);
                        cells[at]->name = format("cell {}", i);
                        kept[at] = format("cell {}", i);
                        if (i % 20 == 0) wait;
                    }
                    for (long i = 0; i < 50000; i++) garbage = format("more garbage {}", i);
                    int same;
                    for (int i = 0; i < 200; i++) same += cells[i]->name == kept[i];
                    print("{} {}", same, kept[193]);
                    quit;
                }""";
        DosMachine.Outcome outcome = new DosMachine(folder)
                .set("dosbox", "memsize=6")
                .packScript("game.exe", script)
                .run("game");
        assertEquals(0, outcome.level(), outcome.out());
        assertTrue(outcome.out().startsWith("-2147483648 0 1\n200 cell 2999\n"), outcome.out());
    }

    @Test
    void aTimeDemoPrintsItsRateAndSendsEveryFrame() throws Exception {
        Path script = Files.writeString(
                folder.resolve("flash.con"),
                "object main { while (true) { erase; box(0, 0, 320, 200, tick); wait; } }");
        Path demo = folder.resolve("flash.nibdemo");
        Nib.run("run", script, "--ticks", 20, "--record", demo);
        String out = new DosMachine(folder)
                .pack("demo.exe", demo)
                .run("demo /TIMEDEMO")
                .out();
        assertTrue(out.matches("[1-9]\\d* ticks a second\n640\\d\\d bytes a frame to the card\n"), out);
    }
}
