package nib.game.player;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import nib.game.host.Event;
import nib.game.replay.Recording;
import nib.game.replay.RunLog;
import nib.game.save.Storage;
import nib.game.save.StorageException;
import nib.game.session.Session;
import nib.game.world.Beginning;
import nib.game.world.World;
import nib.game.world.camera.View;
import nib.game.world.input.TickInput;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectorTest {
    private PlayerRig rig;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        rig = new PlayerRig(folder);
        rig.write("other/main.con", """
                char seen[][];
                int table[100];
                text tales[2] = {"a tale that is much too long for one line of the inspector, and so has a tail"};
                proc rest(int naps) {
                    wait 30000;
                }
                object main {
                    char mine[30][20];
                    camx = 24;
                    grid1[3][2] = 5;
                    seen[3][2] = 7;
                    mine[3][2] = 9;
                    table[99] = 4321;
                    for (int lap = 6; ; lap++) rest(2);
                }
                """);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    private void inspect() throws StorageException {
        rig.start(rig.open("other")).run(2).tap("F1");
    }

    private void assertShows(String... texts) {
        for (String text : texts) {
            assertTrue(rig.shows(text), text);
        }
    }

    @Test
    void aClickedSquareShowsItsValueInEveryGrid() throws Exception {
        inspect();
        rig.click(30, 33);
        assertShows("Square [3][2]", "grid1 = 5", "seen = 7", "main #1 mine = 9");
    }

    @Test
    void anObjectShowsTheLocalsOfEachCallThatItWaitsIn() throws Exception {
        inspect();
        rig.tap("N");
        assertShows("main.con:5", "naps = 2", "main.con:14", "lap = 6");
    }

    @Test
    void recordsAreShownAsTheyAreWritten() throws Exception {
        rig.write("other/main.con", """
                enum mood { CALM, CROSS };
                struct wave { kind what; fixed speed; mood temper; };
                object main {
                    wave waves[] = {{main, 0.5, CROSS}, {none, 4}};
                    { fixed steps[] = {1.25, 2}; wait 30000; }
                }
                """);
        inspect();
        rig.tap("N");
        assertShows("steps = {1.25, 2}", "what = main", "0.5", "CROSS", "what = none");
    }

    @Test
    void arraysAreShownToTheirEnds() throws Exception {
        inspect();
        rig.tap("Tab");
        assertFalse(rig.shows("4321"));
        rig.tap("End");
        assertShows("4321", "tail");
    }

    @Test
    void theCardPageExplainsTheGamesOwnFrame() throws Exception {
        inspect();
        rig.tap("Tab", "Tab", "Tab", "Tab");
        assertShows("320x200, 256 colours, chain-4, 70.086 Hz", "Miscellaneous Output = 63h");
        rig.tap("End");
        assertShows("Color Select = 00h", "none");
    }

    @Test
    void thePlanesHoldNothingOfThePageBefore() throws Exception {
        rig.write("config/settings.toml", "mode = 'planar'\n");
        inspect();
        rig.tap("Tab", "Tab", "Tab");
        int[] afterThePalette = planes();
        rig.tap("Tab", "Tab", "Tab", "Tab", "Tab", "F1").run(2).tap("F1");
        for (int i = 0; i < 3; i++) {
            rig.send(new Event.Press("Tab", true, false));
        }
        rig.run(1);
        assertArrayEquals(planes(), afterThePalette);
    }

    /** The top of the card's memory, and the part where planar mode's second page lies. */
    private int[] planes() {
        IntStream.Builder pixels = IntStream.builder();
        for (int page = 0; page < 2; page++) {
            IntStream.range(0, View.WIDTH * View.STATUS_TOP)
                    .forEach(i -> pixels.add(rig.frame.index(i % View.WIDTH, i / View.WIDTH)));
            rig.tap("Down", "Down", "Down", "Down");
        }
        return pixels.build().toArray();
    }

    @Test
    void theFooterHasRoomForASixDigitTick() throws Exception {
        RunLog log = new RunLog();
        IntStream.range(0, 200_000).forEach(tick -> log.add(TickInput.of(0), 1));
        Recording demo = new Recording(new Beginning(new World.Start(1, 0), 0, Map.of()), log);
        Session session = Session.watch(rig.load("other").version(), demo, Storage.NONE, rig);
        session.revisit(200_000);
        rig.start(session).tap("F1");
        assertShows("« Tick 200000 »", "Tab: page   F1: play");
    }
}
