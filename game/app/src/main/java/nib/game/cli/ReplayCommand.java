package nib.game.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import nib.game.capture.Export;
import nib.game.capture.GifFile;
import nib.game.capture.dos.DosBoxSettings;
import nib.game.capture.video.VideoFile;
import nib.game.cli.options.CardOptions;
import nib.game.cli.options.OutputNames;
import nib.game.cli.options.OutputOptions;
import nib.game.cli.terminal.Progress;
import nib.game.cli.terminal.Terminal;
import nib.game.headless.Replay;
import nib.game.headless.Run;
import nib.game.io.Failure;
import nib.game.io.FileKind;
import nib.game.replay.RunLog;
import nib.vga.Bus;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "replay",
        sortOptions = false,
        description = {
            "Verify a demo with no window, and export from it.",
            "The exit status is 1 if the game or its picture differs from the recording, or if the run ends in a fault."
        })
final class ReplayCommand extends Command {
    @Parameters(paramLabel = "DEMO", description = "A .nibdemo file, as --record makes.")
    Path demo = Path.of("");

    @Option(names = "--ticks", paramLabel = "N", description = "Stop after N ticks. Default: the whole demo.")
    int ticks = RunLog.MOST_TICKS;

    @Mixin
    CardOptions card = new CardOptions();

    @Mixin
    OutputOptions outputs = new OutputOptions();

    @Option(
            names = "--video",
            paramLabel = "OUT",
            description = "Save a video with its sound. OUT.avi is lossless, and OUT.mp4 is for sharing.")
    @Nullable
    Path video;

    @Option(names = "--gif", paramLabel = "OUT", description = "Save an animated GIF, which loops and has no sound.")
    @Nullable
    Path gif;

    @Option(names = "--from", paramLabel = "N", description = "Begin the GIF at tick N. Default: 1.")
    @Nullable
    Integer from;

    @Option(
            names = "--every",
            paramLabel = "N",
            description = "Give the GIF a frame for every N ticks, from 2 to 700. Default: 2.")
    @Nullable
    Integer every;

    @Option(names = "--frames", paramLabel = "FOLDER", description = "Save every frame as a numbered PNG.")
    @Nullable
    Path frames;

    @Option(names = "--trace", paramLabel = "OUT", description = "Save the accesses to the card, as a .vgatrace.")
    @Nullable
    Path trace;

    @Option(
            names = "--dos",
            paramLabel = "OUT.EXE",
            description = "Write a DOS program that shows the run as a silent film, and OUT.conf for DOSBox.")
    @Nullable
    Path dos;

    @Override
    void run() throws Failure {
        if (ticks < 1) {
            throw Failure.call("nib", "--ticks must be 1 or more");
        }
        checkOutputs();
        Replay replay = new Replay(demo, ticks, Terminal::out);
        boolean slow = video != null || gif != null || frames != null || trace != null || dos != null;
        Run run = slow ? new Progress("Writing", replay) : replay;
        try (Export export = new Export(run, card.modeOrDefault(), List.of(demo))) {
            addFiles(export);
            outputs.play(export, card, List.of(demo));
            export.commit();
        }
        Terminal.err(replay.verdict());
    }

    private void checkOutputs() throws Failure {
        if ((trace != null || dos != null) && card.bus != Bus.INSTANT) {
            throw Failure.call(
                    "nib", "--bus does not go with --trace or --dos: the machine that plays them has its own");
        }
        if (gif == null && (from != null || every != null)) {
            throw Failure.call("nib", "--from and --every go with --gif");
        }
        if (from != null && (from < 1 || from > ticks)) {
            throw Failure.call("nib", "--from must be 1 or more, and no later than --ticks");
        }
        if (every != null && (every < 2 || every > 700)) {
            throw Failure.call("nib", "--every must be from 2 to 700: browsers slow down a GIF that is any faster");
        }
        OutputNames names = new OutputNames(List.of(demo));
        if (video != null) {
            names.check("--video", video, VideoFile.kindFor(video));
        }
        names.check("--gif", gif, FileKind.GIF);
        names.check("--trace", trace, FileKind.TRACE);
        names.check("--dos", dos, FileKind.DOS_PROGRAM);
        outputs.check(names);
    }

    private void addFiles(Export export) throws Failure {
        if (frames != null) {
            export.toFrames(frames, card.bus);
        }
        if (gif != null) {
            export.toGif(gif, card.bus, new GifFile.Ticks(requireNonNullElse(from, 1), requireNonNullElse(every, 2)));
        }
        if (trace != null) {
            export.toTrace(trace);
        }
        if (dos != null) {
            export.toDos(dos);
            try {
                export.toDosBoxSettings(DosBoxSettings.beside(dos));
            } catch (Failure refused) {
                Terminal.err(DosBoxSettings.beside(dos)
                        + ": warning: left as it is, since nib did not write it or cannot replace it");
            }
        }
        if (video != null) {
            export.toVideo(video, card.bus, new Progress("Scanning", new Replay(demo, ticks, printed -> {})));
        }
    }
}
