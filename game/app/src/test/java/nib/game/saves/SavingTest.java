package nib.game.saves;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nib.game.io.Failure;
import nib.game.session.Session;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest extends SessionFixture {
    private void score(int points) throws Exception {
        try (Session session = play(saves, null)) {
            hold(session, UP, points);
        }
    }

    private String resumed() throws Exception {
        try (Session session = play(saves, null)) {
            resume(session);
            return status(session);
        }
    }

    private String startedOver() throws Exception {
        try (Session session = play(saves, null)) {
            session.startOver();
            return status(session);
        }
    }

    private String afresh() throws Exception {
        try (Session session = play(saves, null)) {
            assertFalse(session.canResume());
            return status(session);
        }
    }

    @Test
    void playGoesOnFromTheVeryTick() throws Exception {
        score(1500);
        assertEquals("tick 1501 score 1500 best 1500", resumed());
        assertEquals("tick 1502 score 1500 best 1500", resumed());
        assertEquals(2, printed.size(), "resuming prints nothing again");
        assertSays("verified 1502 ticks", verify(saves.resolve("run.nibdemo")));
        assertFalse(Files.exists(saves.resolve("earlier")));
        assertEquals(List.of(), warnings);
    }

    @Test
    void nothingIsWrittenBeforeThePlayerHasChosen() throws Exception {
        score(1500);
        byte[] run = Files.readAllBytes(saves.resolve("run.nibdemo"));
        try (Session session = play(saves, null)) {
            session.startResuming();
            session.work();
            session.cancelWork();
            assertTrue(session.canResume());
            session.flush();
        }
        assertArrayEquals(run, Files.readAllBytes(saves.resolve("run.nibdemo")));
    }

    @Test
    void startingOverKeepsTheValuesAndTheOldRun() throws Exception {
        score(30);
        try (Session session = play(saves, null)) {
            session.startOver();
            hold(session, UP, 4);
            assertEquals("tick 5 score 4 best 34", status(session));
            session.startOver();
            assertEquals("tick 1 score 0 best 34", status(session));
        }
        assertSays("verified 30 ticks", verify(saves.resolve("earlier/1.nibdemo")));
        assertSays("verified 5 ticks", verify(saves.resolve("earlier/2.nibdemo")));
        assertEquals("tick 2 score 0 best 34", resumed());
    }

    @Test
    void theSavedRunBeginsAtTheLastRestartAndARecordingDoesNot() throws Exception {
        try (Session session = play(saves, demo)) {
            hold(session, UP, 100);
            hold(session, START, 1);
            hold(session, UP, 80);
        }
        assertSays("verified 80 ticks", verify(saves.resolve("run.nibdemo")));
        assertSays("verified 181 ticks", verify(demo));
        assertEquals("tick 81 score 80 best 180", resumed());
    }

    @Test
    void rewindingPastARestartTakesTheSaveBackToo() throws Exception {
        try (Session session = play(saves, null)) {
            hold(session, UP, 100);
            hold(session, START, 1);
            hold(session, UP, 80);
            session.flush();
            seek(session, 40);
        }
        assertEquals("tick 41 score 40 best 40", resumed());
    }

    @Test
    void aGameThatQuitStartsAfresh() throws Exception {
        try (Session session = play(saves, null)) {
            hold(session, UP | LEFT, 3);
        }
        assertEquals("tick 1 score 0 best 1", afresh());
        assertEquals("tick 2 score 0 best 1", resumed());
        assertEquals(List.of(), warnings);
    }

    @Test
    void aRunThatFaultedGoesOnFromTheTickBefore() throws Exception {
        try (Session session = play(saves, null)) {
            hold(session, UP, 9);
            assertThrows(Fault.class, () -> session.step(ALT, null));
        }
        assertEquals("tick 10 score 9 best 9", resumed());
    }

    @Test
    void aChangedGameKeepsTheValuesThatItDoesNotKnow() throws Exception {
        score(30);
        Files.writeString(script, COUNTER.replace("best", "record"));
        assertEquals("tick 1 score 0 record 0", startedOver());
        Files.writeString(script, "persist int first = 4;\n" + COUNTER);
        assertEquals("tick 1 score 0 best 30", startedOver());
        assertSays("verified 30 ticks", verify(saves.resolve("earlier/1.nibdemo")));
        assertEquals(List.of(), warnings);
    }

    @Test
    void valuesFitThemselvesToChangedDeclarations() throws Exception {
        Files.createDirectories(saves);
        Files.writeString(saves.resolve("persist.json"), """
                {"persist": {"small": 300, "grid": [[1, 2, 3], [4, 5, 6]], "name": 7, "plain": 1}}""");
        Files.writeString(script, """
                persist char small; persist int grid[3][2]; persist text name = "Ann"; int plain;
                object main { print("{} {} {} {} {}", small, grid[1][1], grid[2][0], name, plain); }""");
        String before = Files.readString(saves.resolve("persist.json"));
        assertEquals("255 5 0 Ann 0", afresh());
        assertWarnedOnce("can no longer hold the saved value of 'grid', 'name', 'small'");
        assertEquals(before, Files.readString(saves.resolve("earlier/1.json")));
    }

    @Test
    void valuesThatAreOnlyWidenedNeedNoCopy() throws Exception {
        Files.createDirectories(saves);
        Files.writeString(saves.resolve("persist.json"), "{\"persist\": {\"grid\": [[1, 2], [3, 4]]}}");
        Files.writeString(script, "persist long grid[3][3]; object main { print(\"{}\", grid[1][1]); }");
        assertEquals("4", afresh());
        assertEquals(List.of(), warnings);
        assertFalse(Files.exists(saves.resolve("earlier")));
    }

    @Test
    void goingOnKeepsACopyOfValuesThatWereEdited() throws Exception {
        score(30);
        String edited = "{\"persist\": {\"best\": 999}}";
        Files.writeString(saves.resolve("persist.json"), edited);
        assertEquals("tick 31 score 30 best 30", resumed());
        assertEquals(edited, Files.readString(saves.resolve("earlier/1.json")));
    }

    @Test
    void damagedValuesAreKeptAndTheLastGoodOnesUsed() throws Exception {
        score(30);
        Files.writeString(saves.resolve("persist.json"), "{\"persist\": {\"be");
        try (Session session = play(saves, null)) {
            assertEquals("tick 1 score 0 best 30", status(session));
        }
        assertWarnedOnce("the save is damaged (line 1: ");
        assertEquals("{\"persist\": {\"be", Files.readString(saves.resolve("earlier/1.json")));
        assertEquals("tick 2 score 0 best 30", resumed());
        assertEquals(List.of(), warnings);
    }

    @Test
    void aDamagedRunIsKeptAndTheValuesUsed() throws Exception {
        score(30);
        Files.writeString(saves.resolve("run.nibdemo"), "junk");
        assertEquals("tick 1 score 0 best 30", afresh());
        assertWarnedOnce("this is not a demo");
        assertEquals("junk", Files.readString(saves.resolve("earlier/1.nibdemo")));
    }

    @Test
    void aSaveFromANewerNibIsLeftAlone() throws Exception {
        Files.createDirectories(saves);
        String newer = "{\"format\": 2, \"persist\": []}";
        Files.writeString(saves.resolve("persist.json"), newer);
        score(3);
        assertWarnedOnce("format 2, which needs a newer nib; progress will not be saved");
        assertEquals(newer, Files.readString(saves.resolve("persist.json")));
    }

    @Test
    void aFolderThatCannotBeMadeDoesNotEndPlay() throws Exception {
        Files.writeString(saves, "in the way");
        score(200);
        assertWarnedOnce("progress will not be saved");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "..", "../polka", "nib.polka", "a/b", "Polka", "nul", "com1", "-x"})
    void anIdIsChecked(String id) throws Exception {
        Path manifest = Files.writeString(script.resolveSibling("game.toml"), "script = 'game.con'\nid = '" + id + "'");
        assertSays(
                "game.toml:2:1: error: the id",
                assertThrows(Failure.class, () -> load(manifest)).report());
    }
}
