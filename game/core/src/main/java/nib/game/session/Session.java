package nib.game.session;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import nib.game.replay.Recording;
import nib.game.replay.RunLog;
import nib.game.replay.Timeline;
import nib.game.save.Autosaver;
import nib.game.save.DemoStore;
import nib.game.save.GameVersion;
import nib.game.save.SaveSlot;
import nib.game.save.SavedRun;
import nib.game.save.Storage;
import nib.game.save.Warning;
import nib.game.sound.Samples;
import nib.game.world.Beginning;
import nib.game.world.World;
import nib.game.world.input.TickInput;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Machine;
import nib.nibool.state.PersistValue;
import nib.nibool.state.Persistence;
import org.jspecify.annotations.Nullable;

/**
 * One game being played, or one demo being shown. Resuming and seeking may take many seconds, so they are only started
 * here, and the caller then calls {@link #work} for as long as the session {@link #isBusy}.
 */
public final class Session implements AutoCloseable {
    private final GameVersion installed;
    private final World.Start start;
    private final Autosaver autosaver;
    private final Console console;
    private final Queue<Warning> unseenWarnings = new ArrayDeque<>();
    private BooleanSupplier abandonTick = () -> false;

    /** The installed one, unless a saved run could only go on with the copy that it held. */
    private GameVersion version;

    private Timeline timeline;
    private @Nullable SavedRun offer;
    private @Nullable Resumption resumption;
    /** Negative unless the host has asked to {@link #economize}. */
    private int rewindBytes = -1;

    private boolean replaying;
    private boolean revisiting;
    private boolean differs;
    private @Nullable IntFunction<TickInput> inputSource;
    /** Nothing is written until a tick has been played. */
    private boolean played;

    private Session(GameVersion game, World.Start start, @Nullable Recording demo, Storage storage, Console console) {
        this.start = start;
        this.console = console;
        installed = game;
        version = game;
        autosaver = new Autosaver(storage, this::warn);
        replaying = demo != null;
        timeline = demo != null ? new Timeline(game.cartridge(), demo, console::print) : newRun(Map.of());
    }

    /** A new run, from the saved {@code persist} values. A step before {@link #startResuming} starts over. */
    public static Session play(GameVersion game, World.Start start, Storage storage, Console console) {
        Session session = new Session(game, start, null, storage, console);
        SaveSlot save = session.autosaver.save();
        session.offer = save == null ? null : save.offer(game);
        return session;
    }

    /** If the player takes over, the demo so far and all that follows go to {@code storage}. */
    public static Session watch(GameVersion game, Recording demo, Storage storage, Console console) {
        return new Session(game, demo.beginning().start(), demo, storage, console);
    }

    public GameVersion game() {
        return version;
    }

    /** Whether the run goes on with the copy of the game that its save held. */
    public boolean isOnEarlierVersion() {
        return !version.equals(installed);
    }

    /** Seeking, resuming and starting over replace it. */
    public World world() {
        return timeline.world();
    }

    /** The last tick that has run, counted through restarts. */
    public int tick() {
        return timeline.tick();
    }

    /** The last tick that a seek can reach. */
    public int length() {
        return timeline.recording().log().length();
    }

    public boolean isReplaying() {
        return replaying;
    }

    /** What the present tick ended in, if it did. Seeking back undoes it. */
    public @Nullable Fault fault() {
        return timeline.fault();
    }

    /** That of each tick up to the present one. */
    public List<TickInput> inputs() {
        return IntStream.rangeClosed(1, tick())
                .mapToObj(timeline.recording().log()::input)
                .toList();
    }

    /** What {@link #inputs} were given from. */
    public World.Start start() {
        return timeline.recording().beginning().start();
    }

    /** The whole run up to the present tick, as a demo. */
    public DemoStore.Contents asDemo() {
        return new DemoStore.Contents(version.source(), timeline.recording(), 0, tick(), true);
    }

    /** Whether live play is meant to be saved or recorded. */
    public boolean hasStorage() {
        return autosaver.hasStorage();
    }

    /** What keeps progress from being saved or recorded just now, if anything does. */
    public @Nullable Warning storageTrouble() {
        return autosaver.trouble();
    }

    /** Reports it on the console now, and keeps it for the window. */
    public void warn(Warning warning) {
        console.report(warning.forTerminal());
        unseenWarnings.add(warning);
    }

    /** The next warning that the window has yet to show. */
    public @Nullable Warning takeWarning() {
        return unseenWarnings.poll();
    }

    /** As {@link Timeline#abandonWhen}. A session whose tick was abandoned may be busy afterwards. */
    public void abandonWhen(BooleanSupplier wanted) {
        abandonTick = wanted;
    }

    /** For a small machine that keeps no runs: as {@link Timeline#economize}, now and for every later run. */
    public void economize(int spareBytes) {
        rewindBytes = spareBytes;
        timeline.economize(rewindBytes);
    }

    /** Runs a tick, if the session is not busy. A demo takes its own input instead, and does nothing at its end. */
    public void step(TickInput input, @Nullable Samples heard) throws Fault {
        if (replaying || (revisiting && tick() < length())) {
            replay(heard);
            return;
        }
        if (isOnEarlierVersion() && world().isRestarting()) {
            restartOnInstalledVersion();
        }
        offer = null;
        revisiting = false;
        timeline.abandonWhen(abandonTick);
        try {
            timeline.play(inputSource == null ? input : inputSource.apply(tick() + 1), heard);
            played = true;
        } catch (Fault fault) {
            played = true;
            flush();
            throw fault;
        }
        autosaver.afterTick(version.source(), timeline);
    }

    /** The same with player 1's buttons alone. */
    public void step(int buttons, @Nullable Samples heard) throws Fault {
        step(TickInput.of(buttons), heard);
    }

    private void replay(@Nullable Samples heard) throws Fault {
        if (tick() == length()) {
            return;
        }
        timeline.abandonWhen(abandonTick);
        timeline.replay(heard);
        if (!differs && !timeline.matches(timeline.recording().log())) {
            differs = true;
            warn(new Warning("nib", "at tick " + tick() + " the game differs from the recording"));
        }
    }

    /** Whether a tick that was replayed has ever had another hash than the log's. */
    public boolean hasDiffered() {
        return differs;
    }

    /** Live ticks get their input from this, by their number, in place of what {@link #step} is given. */
    public void takeInputFrom(IntFunction<TickInput> source) {
        inputSource = source;
    }

    /** A demo becomes live play from this tick. */
    public void takeOver() {
        replaying = false;
        revisiting = false;
    }

    /** Starts a new run of the installed version, with the {@code persist} values as they stand. */
    public void startOver() {
        offer = null;
        resumption = null;
        if (tick() > 0 || replaying) {
            finishRun();
            timeline = newRun(Persistence.take(world().machine()));
            version = installed;
            replaying = false;
        }
    }

    private Timeline newRun(Map<String, PersistValue> latest) {
        Beginning beginning = new Beginning(start, 0, fitted(latest));
        SaveSlot save = autosaver.save();
        if (save != null) {
            save.beginNewRun(beginning.persist());
        }
        return installedTimeline(beginning);
    }

    /** A demo holds one version of a game, so this ends a recording, and rewinding cannot cross it. */
    private void restartOnInstalledVersion() {
        Beginning next = world().nextBeginning();
        finishRun();
        Beginning beginning = new Beginning(next.start(), next.held(), fitted(next.persist()));
        SaveSlot save = autosaver.save();
        if (save != null) {
            save.beginNewVersion(beginning.persist());
        }
        timeline = installedTimeline(beginning);
        version = installed;
    }

    private Timeline installedTimeline(Beginning beginning) {
        Timeline fresh = new Timeline(installed.cartridge(), new Recording(beginning, new RunLog()), console::print);
        if (rewindBytes >= 0) {
            fresh.economize(rewindBytes);
        }
        return fresh;
    }

    /**
     * The saved values, with the {@code latest} over them, as the installed version declares them. A demo that is
     * passed on should hold no more of the player's save than the game can read.
     */
    private Map<String, PersistValue> fitted(Map<String, PersistValue> latest) {
        SaveSlot save = autosaver.save();
        Map<String, PersistValue> values = new TreeMap<>(save == null ? Map.of() : save.values());
        values.putAll(latest);
        if (values.isEmpty()) {
            return values;
        }
        Machine<World> machine = new Machine<>(installed.cartridge().program(), 0, line -> {});
        Persistence.give(machine, values);
        return Persistence.take(machine);
    }

    /** Whether there is a saved run, and the player has yet to choose. */
    public boolean canResume() {
        return offer != null;
    }

    /** Toward the saved run's last tick. If the run no longer replays, that is warned of, and play starts over. */
    public void startResuming() {
        resumption = offer == null ? null : new Resumption(offer, installed, console::print);
    }

    /** Toward a tick, as near as the log allows but not before the first. A live step drops what follows it. */
    public void startSeek(int tick) {
        if ((tick < tick() || fault() != null) && !canGoBack()) {
            warn(new Warning("nib", "there is not enough memory to go back in this game"));
            return;
        }
        revisiting = false;
        timeline.startSeek(Math.max(1, tick));
    }

    /** False only on a small machine that the game has half filled. */
    public boolean canGoBack() {
        return timeline.hasRoomToGoBack();
    }

    /** The same, counted from where any seek that is under way will end. */
    public void startSeekBy(int ticks) {
        startSeek(timeline.destination() + ticks);
    }

    /** Goes to the end of a tick all at once. Unlike after a seek, steps then repeat the log for as long as that lasts. */
    public void revisit(int tick) {
        revisiting = true;
        timeline.abandonWhen(abandonTick);
        timeline.seek(tick);
    }

    /** Whether the run has kept to its log since {@link #revisit}. */
    public boolean isRevisiting() {
        return revisiting;
    }

    public boolean isBusy() {
        return isResuming() || timeline.isSeeking();
    }

    public boolean isResuming() {
        return resumption != null;
    }

    /** How far the work has come. */
    public int percent() {
        return resumption != null ? resumption.percent() : timeline.seekPercent();
    }

    /** Does about one tick's worth of the work. */
    public void work() {
        Resumption resuming = resumption;
        if (resuming == null) {
            timeline.abandonWhen(abandonTick);
            timeline.continueSeek();
            return;
        }
        resuming.timeline().abandonWhen(abandonTick);
        // An abandoned tick ends the attempt.
        resumption = null;
        if (resuming.advance()) {
            resumption = resuming;
        } else {
            resume(resuming);
        }
    }

    /** Does all the work at once. */
    public void finishWork() {
        while (isBusy()) {
            work();
        }
    }

    /** Stays at the present tick. A saved run is still on offer. */
    public void cancelWork() {
        resumption = null;
        timeline.cancelSeek();
    }

    private void resume(Resumption done) {
        offer = null;
        SaveSlot save = Objects.requireNonNull(autosaver.save());
        if (done.hasFailed()) {
            save.warnOfLostRun("it does not replay as it was played");
        } else if (!done.timeline().world().machine().hasQuit()) {
            version = done.version();
            timeline = done.timeline();
            save.resumeRun(Persistence.take(world().machine()));
        }
    }

    /** Writes the run up to this tick now, rather than within a second of play: for when the game is paused. */
    public void flush() {
        if (played) {
            autosaver.flush(version.source(), timeline);
        }
    }

    private void finishRun() {
        if (played) {
            autosaver.finishRun(version.source(), timeline);
            played = false;
        }
    }

    /** The run ends at the present tick. */
    @Override
    public void close() {
        finishRun();
        autosaver.close();
    }
}
