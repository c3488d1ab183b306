package nib.game.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nib.game.cli.options.CardOptions;
import nib.game.cli.options.CropName;
import nib.game.cli.options.OutputNames;
import nib.game.cli.terminal.ProgressBar;
import nib.game.cli.terminal.Terminal;
import nib.game.compare.Comparison;
import nib.game.compare.clip.Clip;
import nib.game.compare.clip.Clips;
import nib.game.compare.report.DiffPicture;
import nib.game.compare.report.HtmlReport;
import nib.game.compare.report.JsonReport;
import nib.game.compare.report.Report;
import nib.game.driver.VideoMode;
import nib.game.format.image.Box;
import nib.game.format.image.Png;
import nib.game.io.Failure;
import nib.game.io.FileKind;
import nib.game.io.OutputFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "compare",
        sortOptions = false,
        description = {
            "Compare two pictures, videos, demos or traces, pixel for pixel.",
            "It names frames that were dropped, repeated or torn. It allows for doubled pixels, RGB565, a border,"
                    + " a stretch to 4:3 and a video that starts at another frame, and says when it does."
                    + " A video must show more than half of a demo or a trace."
                    + " The exit status is 0 if they are the same, 1 if they differ, and 2 if one cannot be read."
        })
final class CompareCommand extends Command {
    @Parameters(
            index = "0",
            paramLabel = "A",
            description = "A .nibdemo, a .vgatrace, a picture, a video or a folder of numbered pictures.")
    Path a = Path.of("");

    @Parameters(index = "1", paramLabel = "B", description = "Another, of any of those kinds.")
    Path b = Path.of("");

    @Option(names = "--diff", paramLabel = "OUT.png", description = "Draw the first frames that differ, and where.")
    @Nullable
    Path diff;

    @Option(names = "--report", paramLabel = "OUT.html", description = "Write the findings as one web page.")
    @Nullable
    Path page;

    @Option(
            names = "--crop",
            paramLabel = "WxH+X+Y",
            converter = CropName.class,
            description = "Compare only this part of each file that has room for it.")
    @Nullable
    Box crop;

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    @Option(
            names = "--mode",
            paramLabel = "M",
            converter = CardOptions.ModeName.class,
            description = "How demos are drawn: 13h (default), planar or 640x480.")
    VideoMode mode = VideoMode.CHAINED;

    @Option(names = "--rgb565", description = "Ignore the lowest bit of red and blue, whatever the files say.")
    boolean rgb565;

    @Option(names = "--strict", description = "Count a need for any allowance as a difference.")
    boolean strict;

    private boolean same;

    @Override
    void run() throws Failure {
        Clip first = Clips.open(a, mode);
        Clip second = Clips.open(b, mode);
        List<Path> inputs =
                Stream.concat(first.files().stream(), second.files().stream()).toList();
        OutputNames names = new OutputNames(inputs);
        names.check("--diff", diff, FileKind.PNG);
        names.check("--report", page, FileKind.REPORT);
        Report report = new Report(Comparison.of(first, second, rgb565, crop, new ProgressBar()::show), strict);
        if (diff != null) {
            OutputFile.write(diff, FileKind.PNG, Png.encode(DiffPicture.of(report.findings())), inputs);
        }
        String printed = report.text();
        if (json || page != null) {
            JsonReport facts = new JsonReport(report, Main.version());
            if (page != null) {
                OutputFile.write(page, FileKind.REPORT, HtmlReport.of(facts), inputs);
            }
            printed = json ? facts.text() : printed;
        }
        Terminal.out(printed);
        same = report.isSame();
    }

    @Override
    int exitStatus() {
        return same ? 0 : 1;
    }
}
