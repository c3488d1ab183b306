package nib.game.session;

import java.util.function.Consumer;
import nib.game.replay.DemoFormat;
import nib.game.replay.Recording;
import nib.game.replay.RunLog;
import nib.game.replay.Timeline;
import nib.game.save.GameVersion;
import nib.game.save.SavedRun;
import nib.nibool.limits.Fault;

/**
 * Replays a saved run to its last tick. If the game has changed since, the run is first tried on the installed
 * version, and then on the copy that it holds.
 */
final class Resumption {
    /** A run on its own version can only differ through damage, so its state is checked just now and then. */
    private static final int TICKS_PER_CHECK = 700;

    private final SavedRun run;
    private final RunLog log;
    private final Consumer<String> print;
    private GameVersion version;
    private Timeline timeline;
    private boolean failed;

    Resumption(SavedRun run, GameVersion installed, Consumer<String> print) {
        this.run = run;
        this.print = print;
        log = run.recording().log();
        version = installed;
        // Another version may draw other pictures, so it makes a log of its own, in the latest format.
        timeline = new Timeline(
                installed.cartridge(),
                isOnOwnVersion()
                        ? run.recording()
                        : new Recording(run.recording().beginning(), new RunLog()),
                print);
    }

    GameVersion version() {
        return version;
    }

    Timeline timeline() {
        return timeline;
    }

    /** Whether the run replays on no version that is to be had. */
    boolean hasFailed() {
        return failed;
    }

    /** Replays one more tick, and tells whether any are left. */
    boolean advance() {
        if (isOnOwnVersion()) {
            failed = !replayTick();
        } else if (!tryTick()) {
            GameVersion copy = run.game();
            failed = copy == null;
            if (copy != null) {
                version = copy;
                timeline = new Timeline(copy.cartridge(), run.recording(), print);
            }
        }
        return !failed && timeline.tick() < log.length();
    }

    private boolean isOnOwnVersion() {
        return version.equals(run.game());
    }

    private boolean replayTick() {
        timeline.seek(timeline.tick() + 1);
        boolean due = timeline.tick() % TICKS_PER_CHECK == 0 || timeline.tick() == log.length();
        return timeline.fault() == null && (!due || timeline.matches(log));
    }

    private boolean tryTick() {
        int tick = timeline.tick() + 1;
        try {
            timeline.playAgain(log.input(tick));
        } catch (Fault fault) {
            return false;
        }
        return timeline.tick() == tick
                && (log.format() == DemoFormat.LATEST
                        ? timeline.recording().log().state(tick) == log.state(tick)
                        : timeline.matches(log));
    }

    int percent() {
        return (int) (100L * timeline.tick() / log.length());
    }
}
