package nib.game.capture;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import nib.game.capture.dos.DosBoxSettings;
import nib.game.capture.dos.DosProgram;
import nib.game.capture.dos.StepFile;
import nib.game.capture.dos.TraceFile;
import nib.game.capture.video.VideoFile;
import nib.game.capture.video.VideoGeometry;
import nib.game.draw.Resolution;
import nib.game.driver.VideoMode;
import nib.game.headless.Run;
import nib.game.io.Failure;
import nib.game.screen.Screen;
import nib.game.screen.TracingScreen;
import nib.game.sound.Samples;
import nib.game.world.World;
import nib.vga.Bus;
import nib.vga.trace.Step;
import org.jspecify.annotations.Nullable;

/** A run that writes each tick to files as it plays. They appear at {@link #commit}, or not at all. */
public final class Export implements Run, AutoCloseable {
    private record Video(Screen screen, VideoFile file) {}

    private record Frames(Screen screen, FrameFolder folder) {}

    private record Gif(Screen screen, GifFile file) {}

    private final Run run;
    private final VideoMode mode;
    private final Collection<Path> inputs;
    private final Samples samples = new Samples();
    private final List<StepFile> stepFiles = new ArrayList<>();
    private @Nullable TracingScreen accesses;
    private @Nullable Video video;
    private @Nullable Frames frames;
    private @Nullable Gif gif;

    public Export(Run run, VideoMode mode, Collection<Path> inputs) {
        this.run = run;
        this.mode = mode;
        this.inputs = inputs;
    }

    /** {@code firstPass} is a second copy of the run, which is played first to find a lossless video's size and depth. */
    public void toVideo(Path name, Bus bus, Run firstPass) throws Failure {
        VideoFile file = VideoFile.create(name, inputs, () -> {
            Screen screen = new Screen(firstPass.world().assets(), mode, bus);
            VideoGeometry geometry = VideoGeometry.EMPTY;
            do {
                firstPass.step(null);
                geometry = geometry.with(screen.show(firstPass.world()));
            } while (!firstPass.isOver());
            return geometry;
        });
        video = new Video(new Screen(world().assets(), mode, bus), file);
    }

    public void toFrames(Path folder, Bus bus) throws Failure {
        frames = new Frames(new Screen(world().assets(), mode, bus), new FrameFolder(folder));
    }

    public void toGif(Path name, Bus bus, GifFile.Ticks ticks) throws Failure {
        Resolution size = mode.resolution();
        gif = new Gif(
                new Screen(world().assets(), mode, bus), new GifFile(name, inputs, ticks, size.width, size.height));
    }

    public void toTrace(Path name) throws Failure {
        recordAccesses();
        stepFiles.add(new TraceFile(name, inputs));
    }

    public void toDos(Path name) throws Failure {
        recordAccesses();
        stepFiles.add(new DosProgram(name, inputs));
    }

    public void toDosBoxSettings(Path name) throws Failure {
        recordAccesses();
        stepFiles.add(new DosBoxSettings(name, inputs));
    }

    private void recordAccesses() throws Failure {
        if (accesses == null) {
            if (mode == VideoMode.HIRES) {
                throw Failure.call(
                        "nib",
                        "640x480 cannot be exported to DOS or as a trace: in 256 colours it needs nib's extended card,"
                                + " which no real VGA is; use --mode 13h or --mode planar");
            }
            accesses = new TracingScreen(world().assets(), mode);
        }
    }

    @Override
    public World world() {
        return run.world();
    }

    @Override
    public boolean isOver() {
        return run.isOver();
    }

    @Override
    public void step(@Nullable Samples heard) throws Failure {
        if (video == null) {
            run.step(heard);
        } else {
            Samples sound = heard == null ? samples : heard;
            run.step(sound);
            video.file.add(video.screen.show(world()), sound);
        }
        if (frames != null) {
            frames.folder.add(frames.screen.show(world()));
        }
        if (gif != null) {
            gif.file.add(gif.screen.show(world()));
        }
        if (accesses != null) {
            write(accesses.tick(world()));
        }
    }

    private void write(List<Step> steps) throws Failure {
        for (StepFile file : stepFiles) {
            file.add(steps);
        }
    }

    public void commit() throws Failure {
        if (gif != null) {
            gif.file.commit();
        }
        if (accesses != null) {
            write(accesses.hold(world()));
        }
        for (StepFile file : stepFiles) {
            file.commit();
        }
        if (video != null) {
            video.file.commit();
        }
        if (frames != null) {
            frames.folder.commit();
        }
    }

    @Override
    public void close() throws Failure {
        for (StepFile file : stepFiles) {
            file.close();
        }
        if (video != null) {
            video.file.close();
        }
        if (frames != null) {
            frames.folder.close();
        }
        if (gif != null) {
            gif.file.close();
        }
    }
}
