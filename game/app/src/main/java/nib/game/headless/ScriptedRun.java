package nib.game.headless;

import java.nio.file.Path;
import java.util.Collection;
import nib.game.format.demo.GameCopy;
import nib.game.format.input.InputScript;
import nib.game.io.Failure;
import nib.game.load.LoadedGame;
import nib.game.replay.Recording;
import nib.game.replay.RunHasher;
import nib.game.replay.RunLog;
import nib.game.replay.RunReports;
import nib.game.save.DemoStore;
import nib.game.save.StorageException;
import nib.game.saves.DemoFile;
import nib.game.sound.Samples;
import nib.game.world.World;
import nib.game.world.input.TickInput;
import nib.nibool.limits.Fault;
import org.jspecify.annotations.Nullable;

/** A game played from an input file, and perhaps recorded. Closing it completes the demo, even after a fault. */
public final class ScriptedRun implements Run, AutoCloseable {
    private final World world;
    private final InputScript script;
    private final int mostTicks;
    private @Nullable DemoRecorder recorder;

    public ScriptedRun(World world, InputScript script, int mostTicks) {
        this.world = world;
        this.script = script;
        this.mostTicks = mostTicks;
    }

    /** Before the first tick. The demo may not be one of the {@code inputs}. */
    public void record(LoadedGame game, Path demo, Collection<Path> inputs) throws Failure {
        recorder = new DemoRecorder(game, DemoFile.forRecording(demo, inputs));
    }

    @Override
    public World world() {
        return world;
    }

    @Override
    public void step(@Nullable Samples heard) throws Failure {
        TickInput input = script.at(world.ticks() + 1);
        try {
            world.tick(input, heard);
        } catch (Fault fault) {
            if (recorder != null) {
                recorder.recording.log().add(input, RunLog.FAULT);
            }
            throw Failure.content(RunReports.fault(fault, world));
        }
        if (recorder != null) {
            recorder.afterTick();
        }
    }

    @Override
    public boolean isOver() {
        return world.isOver() || world.ticks() == mostTicks;
    }

    @Override
    public void close() throws Failure {
        if (recorder != null) {
            recorder.finish();
        }
    }

    /** Unlike a player's recording, this keeps no snapshots, and a write that fails ends the run. */
    private final class DemoRecorder {
        private static final int MILLIS_PER_WRITE = 1000;

        private final GameCopy game;
        private final DemoFile file;
        private final RunHasher hasher;
        private final Recording recording = new Recording(world.beginning(), new RunLog());
        private long nextWrite;

        DemoRecorder(LoadedGame game, DemoFile file) {
            this.game = game.copy();
            this.file = file;
            hasher = new RunHasher(game.cartridge());
        }

        void afterTick() throws Failure {
            hasher.log(world, recording.log());
            if (System.currentTimeMillis() >= nextWrite) {
                write(false);
                nextWrite = System.currentTimeMillis() + MILLIS_PER_WRITE;
            }
        }

        void finish() throws Failure {
            if (recording.log().length() > 0) {
                hasher.seal(world, recording.log());
                write(true);
            }
        }

        private void write(boolean closed) throws Failure {
            try {
                file.prepare(new DemoStore.Contents(
                                game, recording, 0, recording.log().length(), closed))
                        .run();
            } catch (StorageException e) {
                throw Failure.call(e.place(), e.reason());
            }
        }
    }
}
