package nib.game.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nib.game.capture.WavFile;
import nib.game.cli.options.OutputNames;
import nib.game.cli.terminal.Terminal;
import nib.game.format.BadFile;
import nib.game.format.Input;
import nib.game.format.Limits;
import nib.game.format.opl.OplTrace;
import nib.game.io.Failure;
import nib.game.io.FileKind;
import nib.game.opl.Opl3;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(name = "opl", description = "Run a trace of register writes on the OPL3 sound chip.")
final class OplCommand extends Command {
    private static final int CHUNK = 1024;

    @Parameters(paramLabel = "TRACE", description = "An .opltrace file.")
    Path trace = Path.of("");

    @Option(names = "--wav", paramLabel = "OUT", description = "Save the sound, at the chip's own 49,716 Hz.")
    @Nullable
    Path wav;

    @Override
    void run() throws Failure {
        new OutputNames(List.of(trace)).check("--wav", wav, FileKind.WAV);
        List<OplTrace.Line> lines;
        try {
            lines = OplTrace.parse(trace.toString(), new String(Input.read(trace, Limits.FILE_BYTES), UTF_8));
        } catch (IOException e) {
            throw Failure.call(trace, e);
        } catch (BadFile e) {
            throw Failure.content(e.report());
        }
        if (wav != null) {
            try (WavFile out = new WavFile(wav, Opl3.RATE, List.of(trace))) {
                play(lines, out);
                out.commit();
            }
        }
        int samples = lines.stream()
                .mapToInt(line -> line instanceof OplTrace.Wait wait ? wait.samples() : 0)
                .sum();
        Terminal.out(trace + ": ok, " + samples + (samples == 1 ? " sample" : " samples"));
    }

    private static void play(List<OplTrace.Line> lines, WavFile out) throws Failure {
        Opl3 chip = new Opl3();
        int[] pairs = new int[2 * CHUNK];
        for (OplTrace.Line line : lines) {
            if (line instanceof OplTrace.Out write) {
                chip.write(write.register(), write.value());
            } else if (line instanceof OplTrace.Wait wait) {
                for (int done = 0; done < wait.samples(); done += CHUNK) {
                    int count = Math.min(CHUNK, wait.samples() - done);
                    chip.generate(pairs, 0, count);
                    out.add(pairs, count);
                }
            }
        }
    }
}
