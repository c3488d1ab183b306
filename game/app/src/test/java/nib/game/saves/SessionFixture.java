package nib.game.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nib.game.headless.Replay;
import nib.game.io.Failure;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.session.Console;
import nib.game.session.Session;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A game, its save folder and a place for a demo. */
abstract class SessionFixture implements Console {
    static final int UP = 1;
    static final int DOWN = 2;
    static final int LEFT = 4;
    static final int FIRE = 16;
    static final int ALT = 32;
    static final int START = 64;

    static final String COUNTER = """
            persist long best;
            long score;
            object main {
                while (1) {
                    if (inps & UP) { score++; best++; }
                    if (inps & DOWN) print("tick {} score {} best {}", tick, score, best);
                    if (inps & LEFT) quit;
                    if (inps & START) restart;
                    expect(!(inps & ALT));
                    x += rand(1000);
                    wait;
                }
            }""";

    final List<String> printed = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    Path script;
    Path saves;
    Path demo;

    @BeforeEach
    void writeGame(@TempDir Path folder) throws IOException {
        script = Files.writeString(folder.resolve("game.con"), COUNTER);
        saves = folder.resolve("saves");
        demo = folder.resolve("run.nibdemo");
    }

    static LoadedGame load(Path game) throws Failure {
        return Loader.load(game, warning -> {});
    }

    Session play(@Nullable Path saveFolder, @Nullable Path record) throws Failure {
        return Sessions.play(load(script), new World.Start(5, 0), saveFolder, record, this);
    }

    @Override
    public void print(String line) {
        printed.add(line);
    }

    @Override
    public void report(String text) {
        warnings.add(text);
    }

    static void resume(Session session) {
        session.startResuming();
        session.finishWork();
    }

    static void seek(Session session, int tick) {
        session.startSeek(tick);
        session.finishWork();
    }

    static void hold(Session session, int buttons, int ticks) throws Fault {
        for (int tick = 0; tick < ticks; tick++) {
            session.step(buttons, null);
        }
    }

    /** Plays one more tick, in which the game tells how it stands. */
    String status(Session session) throws Fault {
        session.step(DOWN, null);
        return printed.get(printed.size() - 1);
    }

    String verify(Path file) throws Failure {
        Replay replay = new Replay(file, printed::add);
        while (!replay.isOver()) {
            replay.step(null);
        }
        return replay.verdict();
    }

    static void assertSays(String part, String text) {
        assertTrue(text.contains(part), text);
    }

    void assertWarnedOnce(String part) {
        assertEquals(1, warnings.size(), warnings::toString);
        assertSays(part, warnings.remove(0));
    }
}
