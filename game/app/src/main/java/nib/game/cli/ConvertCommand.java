package nib.game.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import nib.game.cli.terminal.Terminal;
import nib.game.convert.Conversion;
import nib.game.convert.FolderConversion;
import nib.game.convert.PngStamp;
import nib.game.format.BadFile;
import nib.game.format.DiskFile;
import nib.game.format.image.Png;
import nib.game.io.Failure;
import nib.game.io.FileKind;
import nib.game.io.OutputFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "convert",
        sortOptions = false,
        description = "Turn a picture, a Tiled map or a folder of them into PNG.",
        footer = "%nReads Aseprite, GraphicsGale, PNG, PCX, GIF, BMP, TGA and LBM;"
                + " palettes;%nand Tiled's .tmx, .tmj and .world.")
final class ConvertCommand extends Command {
    @Parameters(index = "0", paramLabel = "IN", description = "The file or folder to convert.")
    Path in = Path.of("");

    @Parameters(index = "1", paramLabel = "OUT", description = "The PNG to write or, for a folder, the folder.")
    Path out = Path.of("");

    @Option(names = "--frame", paramLabel = "N", description = "The frame to take, from 0. The default is the first.")
    @Nullable
    Integer frame;

    @Option(names = "--sheet", description = "Put all frames side by side.")
    boolean sheet;

    @Option(names = "--columns", paramLabel = "N", description = "Make a sheet with N frames to a row.")
    @Nullable
    Integer columns;

    @Option(names = "--layer", paramLabel = "NAME", description = "Take only this layer of a drawing or a map.")
    @Nullable
    String layer;

    @Override
    void run() throws Failure {
        if (frame != null && (sheet || columns != null)) {
            throw Failure.call("nib", "give either --frame or a sheet, not both");
        }
        if (columns != null && columns < 1) {
            throw Failure.call("nib", "--columns must be 1 or more");
        }
        if (Files.isDirectory(in)) {
            new FolderConversion(in, out, this::convert, Terminal::outNow, Terminal::err).run();
        } else {
            requirePng(out);
            OutputFile.check(out, FileKind.PNG, List.of(in));
            DiskFile source = new DiskFile(in);
            OutputFile.write(out, FileKind.PNG, PngStamp.CONVERT.addTo(convert(source)), source.inputs());
        }
    }

    /** Catches arguments in the wrong order, and a request for a format that nib does not write. */
    static void requirePng(Path out) throws Failure {
        if (!out.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw Failure.call(out, "the output is a PNG, so its name must end in .png");
        }
    }

    private byte[] convert(DiskFile source) throws Failure {
        try {
            Conversion pictures = Conversion.of(source, layer);
            return Png.encode(
                    sheet || columns != null
                            ? pictures.sheet(columns != null ? columns : Integer.MAX_VALUE)
                            : pictures.frame(frame != null ? frame : 0));
        } catch (BadFile e) {
            throw Failure.call(e.place(), e.reason());
        }
    }
}
