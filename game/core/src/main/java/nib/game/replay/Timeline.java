package nib.game.replay;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import nib.game.cartridge.Cartridge;
import nib.game.sound.Samples;
import nib.game.world.World;
import nib.game.world.input.TickInput;
import nib.nibool.limits.Fault;
import nib.nibool.limits.TickAbandoned;
import org.jspecify.annotations.Nullable;

/**
 * A run that can go to any tick of its log, by restoring a snapshot and playing on from there. A seek advances one tick
 * at a time, so that the caller can show its progress and cancel it.
 */
public final class Timeline {
    /** Snapshots are this many ticks apart, or more if copying would then cost over {@link #BYTES_PER_TICK}. */
    private static final int CLOSEST = 16;

    private static final int BYTES_PER_TICK = 32 << 10;
    /** How many ticks are played toward a new snapshot for each step back. */
    private static final int PREFETCH_TICKS = 8;

    private static final int NOT_HASHED = RunLog.FAULT + 1;

    private final Cartridge game;
    private final Recording recording;
    private final RunLog log;
    private final RunHasher hasher;
    private final Consumer<String> print;
    private final Snapshots snapshots = new Snapshots();
    private BooleanSupplier abandonTick = () -> false;
    private boolean economizing;

    /** What the run could take in all, while economizing. */
    private long allowedBytes;

    /** The most that the world has taken. A seek may come through that tick. */
    private long peakBytes;

    private boolean quiet;
    private long ticksRepeated;

    private World world;
    private @Nullable Fault fault;
    /** Whether {@link #world} stands in the middle of an abandoned tick. It can then be drawn, but not run. */
    private boolean broken;

    /** The world that is on its way to {@link #goal}. It is {@link #world} itself in a short seek forward. */
    private @Nullable World seeker;

    private int origin;
    private int goal;

    /** A world that is on its way to {@link #prefetchGoal}, to leave a snapshot there. */
    private @Nullable World prefetcher;

    private int prefetchGoal;

    public Timeline(Cartridge game, Recording recording, Consumer<String> print) {
        this.game = game;
        this.recording = recording;
        this.print = line -> {
            if (!quiet) {
                print.accept(line);
            }
        };
        log = recording.log();
        hasher = new RunHasher(game);
        world = restore(0);
    }

    /** Seeking replaces it. */
    public World world() {
        return world;
    }

    public Recording recording() {
        return recording;
    }

    /** The last tick that has run to its end. */
    public int tick() {
        return world.ticks() - (broken ? 1 : 0);
    }

    /** What the present tick ended in, if it did. */
    public @Nullable Fault fault() {
        return fault;
    }

    /**
     * Lets the host break off a long tick. The method that ran it then throws {@link TickAbandoned}, the tick is not
     * logged, and a seek to the tick before may be left pending.
     */
    public void abandonWhen(BooleanSupplier wanted) {
        abandonTick = wanted;
    }

    /**
     * Keeps the run and its snapshots to the memory that the world has now, and {@code spareBytes} more. It neither logs
     * nor checks hashes, so its log is no demo.
     */
    public void economize(long spareBytes) {
        economizing = true;
        allowedBytes = world.bytes() + spareBytes;
        snapshots.setBudget(snapshotBudget(world));
    }

    /** Going back makes a second world before it lets go of the present one. */
    public boolean hasRoomToGoBack() {
        return !economizing || world.bytes() + Math.max(peakBytes, world.bytes()) <= allowedBytes / 16 * 15;
    }

    /** The present needs room too, and so does a step back. Half is left for garbage, which is collected slowly. */
    private long snapshotBudget(World present) {
        return Math.max(0, allowedBytes / 2 - 2 * present.bytes());
    }

    /** Plays a new tick in place of all that followed the present one. After a quit it does nothing. */
    public void play(TickInput given, @Nullable Samples heard) throws Fault {
        if (fault != null) {
            throw fault;
        }
        if (world.machine().hasQuit()) {
            return;
        }
        // Format 1 has room for no more, and the games that it holds ask for no more.
        TickInput input = log.format() == DemoFormat.ONE ? TickInput.of(TickInput.unpack(1, given.buttons())) : given;
        log.cut(world.ticks());
        snapshots.dropAfter(world.ticks());
        prefetcher = null;
        try {
            run(world, input, heard);
        } catch (Fault e) {
            log.add(input, RunLog.FAULT);
            fault = e;
            throw e;
        }
        if (economizing) {
            log.add(world.input().now(), NOT_HASHED);
        } else {
            hasher.log(world, log);
        }
        keepIfDue(world);
    }

    /** The same for a tick that the player has seen before, and which therefore prints nothing. */
    public void playAgain(TickInput input) throws Fault {
        quiet = true;
        try {
            play(input, null);
        } finally {
            quiet = false;
        }
    }

    /** Plays the log's next tick. */
    public void replay(@Nullable Samples heard) throws Fault {
        if (fault != null) {
            throw fault;
        }
        try {
            run(world, log.input(world.ticks() + 1), heard);
        } catch (Fault e) {
            fault = e;
            throw e;
        }
        keepIfDue(world);
    }

    /** Whether the present tick went as a log says: the run's own, or one of another version of the game. */
    public boolean matches(RunLog recorded) {
        return fault == null && (economizing || hasher.stateMatches(world, recorded));
    }

    /** Ends the log at the present tick. */
    public void seal() {
        log.cut(tick());
        if (!broken && !economizing) {
            hasher.seal(world, log);
        }
    }

    /** Goes as near to a tick as the log allows, all at once. */
    public void seek(int tick) {
        startSeek(tick);
        while (isSeeking()) {
            continueSeek();
        }
    }

    /** Takes the place of any seek that is under way. The present stays as it is until {@link #continueSeek}. */
    public void startSeek(int tick) {
        goal = Math.max(0, Math.min(log.length(), tick));
        int nearest = snapshots.latest(goal);
        if (seeker == null || seeker.ticks() > goal || seeker.ticks() < nearest) {
            boolean onward = !broken && fault == null && world.ticks() <= goal && world.ticks() >= nearest;
            seeker = onward ? world : restore(goal);
            origin = seeker.ticks();
        }
    }

    public boolean isSeeking() {
        return seeker != null || broken;
    }

    /** Where the seek that is under way will end, or else the present tick. */
    public int destination() {
        return seeker != null ? goal : tick();
    }

    public int seekPercent() {
        return seeker == null ? 0 : (int) (100L * (seeker.ticks() - origin) / Math.max(1, goal - origin));
    }

    /** Stays at the present tick. After an abandoned tick, the way back to the last whole one is still pending. */
    public void cancelSeek() {
        seeker = null;
    }

    /** Plays one more tick toward the goal, printing nothing, and arrives if that was the last. */
    public void continueSeek() {
        World moving = seeker;
        if (moving == null) {
            startSeek(tick());
            return;
        }
        try {
            if (moving.ticks() < goal) {
                repeat(moving);
                keepIfDue(moving);
            }
            if (moving.ticks() == goal) {
                arrive(moving, null);
            }
        } catch (Fault e) {
            arrive(moving, e);
        }
    }

    private void arrive(World there, @Nullable Fault ending) {
        boolean back = there.ticks() < tick();
        world = there;
        fault = ending;
        broken = false;
        seeker = null;
        // The prefetcher is one more copy, outside the budget.
        if (back && world.bytes() <= snapshots.budget() / 4) {
            prefetch();
        }
    }

    /** How many ticks seeking has played in all: its cost, counted rather than timed. */
    long ticksRepeated() {
        return ticksRepeated;
    }

    /** Puts snapshots in the gaps that rewinding is coming to, a little at a time, so that no one step is slow. */
    private void prefetch() {
        for (int i = 0; i < PREFETCH_TICKS; i++) {
            World moving = prefetcher != null && prefetchGoal < world.ticks() ? prefetcher : startPrefetch();
            prefetcher = null;
            if (moving == null) {
                return;
            }
            try {
                repeat(moving);
            } catch (Fault e) {
                throw new IllegalStateException("a tick that once ran has faulted", e);
            }
            if (moving.ticks() == prefetchGoal) {
                snapshots.keep(moving, world.ticks());
            } else {
                prefetcher = moving;
            }
        }
    }

    /** Toward the middle of the nearest gap that is wide for its distance. */
    private @Nullable World startPrefetch() {
        int now = world.ticks();
        for (int end = now; end > 0; end = snapshots.latest(end - 1)) {
            int start = snapshots.latest(end - 1);
            if (end - start > Math.max(PREFETCH_TICKS, 2 * (now - end))) {
                prefetchGoal = (start + end) / 2;
                return restore(start);
            }
        }
        return null;
    }

    private World restore(int tick) {
        World restored = snapshots.restore(tick);
        return restored != null ? restored : new World(game.assets(), game.program(), recording.beginning(), print);
    }

    private void repeat(World moving) throws Fault {
        ticksRepeated++;
        quiet = true;
        try {
            run(moving, log.input(moving.ticks() + 1), null);
        } finally {
            quiet = false;
        }
    }

    private void run(World moving, TickInput input, @Nullable Samples heard) throws Fault {
        try {
            moving.tick(input, heard, abandonTick);
        } catch (TickAbandoned abandoned) {
            broken |= moving.equals(world);
            seeker = null;
            throw abandoned;
        }
    }

    private void keepIfDue(World moving) {
        int now = moving.ticks();
        if (economizing) {
            peakBytes = Math.max(peakBytes, moving.bytes());
        }
        if (now % CLOSEST == 0 && now - snapshots.latest(now) >= Math.max(CLOSEST, moving.bytes() / BYTES_PER_TICK)) {
            if (economizing) {
                snapshots.setBudget(snapshotBudget(moving));
            }
            snapshots.keep(moving, now);
        }
    }
}
