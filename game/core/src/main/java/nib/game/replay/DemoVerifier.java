package nib.game.replay;

import java.util.function.Consumer;
import nib.game.cartridge.Cartridge;
import nib.game.sound.Samples;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import org.jspecify.annotations.Nullable;

/** Plays a recording once from its start, and checks every hash. Each host words its verdict through this. */
public final class DemoVerifier {
    /** The replay did not go as recorded, or ended in a fault. The message is the whole report. */
    public static final class Mismatch extends Exception {
        private static final long serialVersionUID = 1;

        Mismatch(String report) {
            super(report);
        }

        public String report() {
            return String.valueOf(getMessage());
        }
    }

    private final String name;
    private final RunLog log;
    private final World world;
    private final RunHasher hasher;
    private int frozenTicks;
    private int pictures;
    private int wrongPictures;
    private int firstWrongPicture;

    /** {@code name} is what reports call the demo, and {@code print} is given what the scripts print. */
    public DemoVerifier(String name, Cartridge game, Recording recording, Consumer<String> print) {
        this.name = name;
        log = recording.log();
        world = new World(game.assets(), game.program(), recording.beginning(), print);
        hasher = new RunHasher(game);
    }

    public World world() {
        return world;
    }

    public boolean isOver() {
        return world.ticks() == log.length();
    }

    /** Fails where the game differs from the recording, and at a fault. A changed picture waits for the verdict. */
    public void step(@Nullable Samples heard) throws Mismatch {
        int tick = world.ticks() + 1;
        boolean faulted = log.state(tick) == RunLog.FAULT;
        try {
            world.tick(log.input(tick), heard);
        } catch (Fault fault) {
            String verdict = faulted
                    ? name + ": the recording ends in this same fault, after " + RunReports.span(tick)
                    : differs("this fault is not in the recording");
            throw new Mismatch(RunReports.fault(fault, world) + "\n" + verdict);
        }
        if (!hasher.stateMatches(world, log)) {
            throw new Mismatch(differs(
                    faulted ? "the recording has a fault there" : "what scripts can see is not as it was recorded"));
        }
        frozenTicks += world.isFrozen() ? 1 : 0;
        if (log.hasPicture(tick)) {
            pictures++;
            if (!hasher.pictureMatches(world, log) && wrongPictures++ == 0) {
                firstWrongPicture = tick;
            }
        }
    }

    private String differs(String how) {
        return name + ": error: the game differs at tick " + world.ticks() + " (" + RunReports.time(world.ticks())
                + "): " + how + (wrongPictures > 0 ? "; the picture differs from tick " + firstWrongPicture : "");
    }

    /** What has been verified so far, as in {@code verified 140 ticks (0:02.00), of which 0:00.00 frozen}. */
    public String verdict() throws Mismatch {
        if (wrongPictures > 0) {
            throw new Mismatch(name + ": error: the picture differs at tick " + firstWrongPicture + " ("
                    + RunReports.time(firstWrongPicture) + "), and in " + wrongPictures + " of the " + pictures
                    + " frames that were checked; the game itself is the same for all "
                    + RunReports.span(world.ticks()));
        }
        return "verified " + RunReports.span(world.ticks()) + ", of which " + RunReports.time(frozenTicks) + " frozen";
    }
}
