package nib.game.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import nib.game.demo.DemoBlocks;
import nib.game.demo.DemoLog;
import nib.game.format.demo.Demo;
import nib.game.format.demo.DemoReader;
import nib.game.io.Failure;
import nib.game.replay.RunLog;
import nib.game.session.Session;
import nib.game.world.input.TickInput;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;

class RecordingTest extends SessionFixture {
    /** The log of 150 ticks, with three pictures and the end mark. */
    private static final int LOG_BYTES = 150 * 5 + 3 * 9 + 5;

    private byte[] record() throws Exception {
        try (Session session = play(null, demo)) {
            hold(session, UP, 149);
            hold(session, DOWN, 1);
        }
        return Files.readAllBytes(demo);
    }

    private void rewrite(Demo changed, RunLog log) throws IOException {
        try (OutputStream out = Files.newOutputStream(demo)) {
            out.write(DemoBlocks.header(log.format()));
            out.write(changed.game().demoBlock());
            out.write(DemoBlocks.of(changed.recording()));
            out.write(new DemoLog.Writer(0).upTo(log, log.length(), true));
        }
    }

    /** Stands for a later engine that treats the same files in another way. */
    private void changeInDemo(String path, UnaryOperator<String> edit) throws Exception {
        Demo read = DemoReader.read(demo);
        String before = new String(Objects.requireNonNull(read.game().files().get(path)), UTF_8);
        read.game().files().put(path, edit.apply(before).getBytes(UTF_8));
        rewrite(read, read.log());
    }

    private Failure refusal() {
        return assertThrows(Failure.class, () -> verify(demo));
    }

    @Test
    void aDemoNeedsNeitherTheGameNorTheSave() throws Exception {
        try (Session session = play(saves, null)) {
            hold(session, UP, 7);
        }
        try (Session session = play(saves, demo)) {
            hold(session, UP, 139);
            status(session);
        }
        Files.delete(script);
        printed.clear();
        assertEquals(demo + ": verified 140 ticks (0:02.00), of which 0:00.00 frozen", verify(demo));
        assertEquals(List.of("tick 140 score 139 best 146"), printed);
    }

    @Test
    void frozenTimeIsTold() throws Exception {
        Files.writeString(script, "object main { wait 10; freeze; wait 70; thaw; wait 100; }");
        record();
        assertSays("150 ticks (0:02.14), of which 0:01.00 frozen", verify(demo));
    }

    @Test
    void aChangedGameIsNamedAtItsFirstTick() throws Exception {
        record();
        changeInDemo("game.con", text -> text.replace("wait;", "z = tick == 83; wait;"));
        assertSays("the game differs at tick 83 ", refusal().report());
        assertEquals(1, refusal().exitStatus());
    }

    @Test
    void aChangedPictureIsToldFromAChangedGame() throws Exception {
        record();
        changeInDemo("game.con", text -> text.replace("wait;", "if (tick == 83) subs(\"Hello\", 999); wait;"));
        assertSays(
                "the picture differs at tick 140 (0:02.00), and in 2 of the 3 frames",
                refusal().report());
    }

    @Test
    void aDemoKeepsTheEnginesPaletteAndFont() throws Exception {
        record();
        changeInDemo("/palette.gpl", text -> text.replaceFirst("(?m)^ *0\\s+0\\s+0", "80 0 0"));
        assertSays("the picture differs at tick 70", refusal().report());
        changeInDemo("/font.png", text -> "no picture");
        assertSays("font.png: error", refusal().report());
    }

    @Test
    void rewindingLeavesTheSurvivingTimeline() throws Exception {
        byte[] straight = record();
        try (Session session = play(null, demo)) {
            hold(session, UP, 60);
            hold(session, FIRE, 200);
            session.flush();
            seek(session, 60);
            hold(session, UP, 89);
            status(session);
            hold(session, FIRE, 100);
            session.flush();
            seek(session, 150);
        }
        assertArrayEquals(straight, Files.readAllBytes(demo));
    }

    @Test
    void startingOverKeepsEachFinishedRecordingUnderAFreeName() throws Exception {
        Path taken = Files.writeString(demo.resolveSibling("run-1.nibdemo"), "another's");
        try (Session session = play(null, demo)) {
            for (int ticks : new int[] {100, 20, 3}) {
                hold(session, UP, ticks);
                session.startOver();
            }
        }
        assertEquals("another's", Files.readString(taken));
        assertSays("verified 100 ticks", verify(demo.resolveSibling("run-2.nibdemo")));
        assertSays("verified 20 ticks", verify(demo.resolveSibling("run-3.nibdemo")));
        assertSays("verified 3 ticks", verify(demo));
        assertEquals(2, warnings.size());
        assertSays("run-2.nibdemo: warning: the finished recording is kept", warnings.get(0));
    }

    @Test
    void aFaultReplays() throws Exception {
        try (Session session = play(null, demo)) {
            hold(session, START, 3);
            assertThrows(Fault.class, () -> session.step(ALT, null));
        }
        assertSays("this expectation does not hold", refusal().report());
        assertSays("this is tick 4 of the run", refusal().report());
        assertSays("ends in this same fault", refusal().report());
        changeInDemo("game.con", text -> text.replace("ALT", "0"));
        assertSays(
                "differs at tick 4 (0:00.06): the recording has a fault there",
                refusal().report());
    }

    @Test
    void aWatchedDemoCanBeSoughtAndTakenOver() throws Exception {
        byte[] original = record();
        Path branch = demo.resolveSibling("branch.nibdemo");
        try (Session session = Sessions.watch(demo, branch, this)) {
            hold(session, ALT, 200);
            assertEquals(150, session.tick());
            seek(session, 20);
            assertFalse(Files.exists(branch));
            session.takeOver();
            assertEquals("tick 21 score 20 best 20", status(session));
            assertEquals(21, session.length());
            assertEquals(
                    20 * UP + DOWN,
                    session.inputs().stream().mapToInt(TickInput::buttons).sum());
        }
        assertSays("verified 21 ticks", verify(branch));
        assertArrayEquals(original, Files.readAllBytes(demo));
        assertEquals(List.of(), warnings);
    }

    @Test
    void aLogCutAnywhereKeepsEveryWholeTick() throws Exception {
        byte[] whole = record();
        for (int kept = 0; kept < LOG_BYTES; kept++) {
            Files.write(demo, Arrays.copyOf(whole, whole.length - LOG_BYTES + kept));
            Demo cut = DemoReader.read(demo);
            int second = 70 * 5 + 9;
            int ticks = kept / second * 70 + Math.min(70, kept % second / 5);
            assertEquals(Math.min(150, ticks), cut.log().length());
            assertEquals(DemoLog.Ending.CUT_OFF, cut.ending());
        }
        assertSays("150 ticks (0:02.14), of which 0:00.00 frozen; the recording was cut off there", verify(demo));
    }

    @Test
    void noChangedByteGoesUnnoticed() throws Exception {
        byte[] whole = record();
        for (int at = 0; at < whole.length; at += at < 20 || at > whole.length - LOG_BYTES - 80 ? 1 : 37) {
            byte[] damaged = whole.clone();
            damaged[at] ^= (byte) 0x81;
            Files.write(demo, damaged);
            try {
                assertNotEquals(DemoLog.Ending.CLOSED, DemoReader.read(demo).ending(), "byte " + at);
            } catch (Failure refused) {
                assertEquals(2, refused.exitStatus());
            }
        }
    }

    @Test
    void damageIsNotTakenForAChangedGame() throws Exception {
        byte[] bytes = record();
        bytes[bytes.length - LOG_BYTES + 500] ^= 1;
        Files.write(demo, bytes);
        assertSays("damaged after 70 ticks", refusal().report());
        assertEquals(2, refusal().exitStatus());
    }

    @Test
    void aNewerFormatIsRefusedByName() throws Exception {
        Files.write(demo, ByteBuffer.wrap(record()).putInt(8, 3).array());
        assertSays("this demo is in format 3", refusal().report());
    }

    @Test
    void aGameThatClaimsToBeHugeIsRefusedBeforeItIsInflated() throws Exception {
        Files.write(
                demo, ByteBuffer.wrap(record()).putInt(12, Integer.MAX_VALUE).array());
        assertSays("larger than the limit of 512 MB", refusal().report());
    }

    @Test
    void aDemoMayLastAHundredHoursAndNoLonger() throws Exception {
        byte[] whole = record();
        int ticksPerWrite = 1 << 16;
        byte[] ticks = new byte[5 * ticksPerWrite];
        Arrays.fill(ticks, (byte) 1);
        try (OutputStream out = Files.newOutputStream(demo)) {
            out.write(whole, 0, whole.length - LOG_BYTES);
            for (int left = 25_231_069; left > 0; left -= ticksPerWrite) {
                out.write(ticks, 0, 5 * Math.min(left, ticksPerWrite));
            }
            assertEquals(25_231_069, DemoReader.read(demo).log().length());
            out.write(ticks, 0, 5);
        }
        assertSays("the limit is 100 hours", refusal().report());
    }

    @Test
    void aDemoMayNotReplaceItsGame() {
        assertTrue(
                assertThrows(Failure.class, () -> play(null, script)).report().contains("one of the inputs"));
    }
}
