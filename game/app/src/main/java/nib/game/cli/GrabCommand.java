package nib.game.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import nib.game.asset.Picture;
import nib.game.cli.terminal.Terminal;
import nib.game.convert.Conversion;
import nib.game.format.BadFile;
import nib.game.format.DiskFile;
import nib.game.format.Limits;
import nib.game.format.image.Box;
import nib.game.format.image.FontSheet;
import nib.game.format.image.Image;
import nib.game.format.image.Png;
import nib.game.io.Failure;
import nib.game.io.FileKind;
import nib.game.io.OutputFile;
import nib.game.load.files.GameFiles;
import nib.nibool.Edition;
import nib.nibool.syntax.Accents;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "grab",
        sortOptions = false,
        description = "Cut a sprite, a wedge or a font out of a picture, and print the lines to add to game.toml.",
        footer = {
            "%nExamples:",
            "  nib grab sprite page.pcx art/bat.png --box 0,32,64,12 --size 16x12",
            "  nib grab wedge page.pcx art/gold.png --box 100,0,1,6",
            "  nib grab font letters.png art/big.png --size 8x11 --proportional"
        })
final class GrabCommand extends Command {
    private static final int MAX_CELLS = 65_536;
    private static final int[] FONT_PALETTE = {0, 0xFFFFFFFF};

    enum AssetKind {
        SPRITE,
        WEDGE,
        FONT
    }

    @Parameters(index = "0", paramLabel = "WHAT", description = "sprite, wedge or font.")
    AssetKind kind = AssetKind.SPRITE;

    @Parameters(index = "1", paramLabel = "IN", description = "The picture to cut from.")
    Path in = Path.of("");

    @Parameters(index = "2", paramLabel = "OUT", description = "The PNG to write.")
    Path out = Path.of("");

    @Option(
            names = "--box",
            paramLabel = "X,Y,W,H",
            description = "The part to take; by default the whole picture. Repeat it for more frames or glyphs.")
    List<String> boxes = new ArrayList<>();

    @Option(names = "--size", paramLabel = "WxH", description = "Cut each box into cells of this size, row by row.")
    @Nullable
    String size;

    @Option(names = "--gap", paramLabel = "N", description = "Pixels to skip between cells, such as grid lines.")
    int gap;

    @Option(
            names = "--key",
            paramLabel = "RRGGBB",
            description = "A colour to make transparent; for a font, its background.")
    @Nullable
    String key;

    @Option(names = "--frame", paramLabel = "N", description = "The frame of IN to cut from, from 0.")
    int frame;

    @Option(names = "--name", paramLabel = "NAME", description = "What scripts call it; by default OUT's name.")
    @Nullable
    String name;

    @Option(names = "--first", paramLabel = "CODE", description = "A font's first character (default 32, the space).")
    @Nullable
    Integer first;

    private @Nullable String chars;

    @Option(names = "--chars", paramLabel = "TEXT", description = "A font's characters, cell by cell.")
    void setChars(String typed) {
        chars = Accents.composed(typed, Edition.CURRENT);
    }

    @Option(names = "--proportional", description = "Make each glyph as wide as its drawn pixels.")
    boolean proportional;

    @Override
    void run() throws Failure {
        checkOptions();
        OutputFile.check(out, FileKind.PNG, List.of(in));
        DiskFile source = new DiskFile(in);
        try {
            Image picture = Conversion.of(source, null).frame(frame);
            picture = key == null ? picture : picture.keyed(HexFormat.fromHexDigits(key.replace("#", "")));
            List<Box> cells = cells(picture.box());
            Image strip = sheetOf(picture, cells);
            OutputFile.write(
                    out,
                    FileKind.PNG,
                    Png.encode(kind == AssetKind.FONT ? oneBit(strip, cells) : strip),
                    source.inputs());
            printDeclaration(cells);
        } catch (BadFile e) {
            throw Failure.call(e.place(), e.reason());
        }
    }

    private void checkOptions() throws Failure {
        ConvertCommand.requirePng(out);
        require(gap >= 0 && gap <= Limits.IMAGE_SIDE, "--gap must be from 0 to " + Limits.IMAGE_SIDE);
        require(key == null || key.matches("#?\\p{XDigit}{6}"), "--key must be a colour such as ff00ff");
        require(name == null || name.matches("[A-Za-z_]\\w*"), "--name must be letters, digits and _, no digit first");
        require(first == null || chars == null, "give either --first or --chars, not both");
        require(first == null || Character.isValidCodePoint(first), "--first must be a character's code, such as 65");
        require(
                kind == AssetKind.FONT || (first == null && chars == null && !proportional),
                "--first, --chars and --proportional are for fonts");
        require(kind != AssetKind.FONT || size != null || !boxes.isEmpty(), "a font needs the --size of its cells");
    }

    private List<Box> cells(Box picture) throws Failure {
        List<Box> parts = new ArrayList<>();
        for (String box : boxes) {
            int[] numbers = numbers(box, 4, "--box must be X,Y,W,H, such as 0,32,16,14");
            Box part = new Box(numbers[0], numbers[1], numbers[2], numbers[3]);
            require(picture.contains(part), "the box " + box + " is not within " + in + ", which is " + picture.size());
            parts.add(part);
        }
        List<Box> cells = new ArrayList<>();
        for (Box part : parts.isEmpty() ? List.of(picture) : parts) {
            int[] cell = size == null
                    ? new int[] {part.width(), part.height()}
                    : numbers(size, 2, "--size must be WxH, such as 8x11");
            long count = (long) ((part.width() + gap) / (cell[0] + gap)) * ((part.height() + gap) / (cell[1] + gap));
            require(count > 0, "no cell of " + size + " fits in " + part.size());
            int limit = kind == AssetKind.FONT ? MAX_CELLS : Limits.FRAMES;
            require(cells.size() + count <= limit, "there are too many cells; the limit is " + Limits.spell(limit));
            cells.addAll(part.cells(cell[0], cell[1], gap));
        }
        require(cells.stream().map(Box::size).distinct().count() == 1, "the boxes must all have the same size");
        require(kind != AssetKind.WEDGE || cells.size() == 1, "a wedge is one box");
        if (chars == null) {
            return cells;
        }
        int wanted = chars.codePointCount(0, chars.length());
        require(wanted > 0 && wanted <= cells.size(), "--chars has " + wanted + " for " + cells.size() + " cells");
        return cells.subList(0, wanted);
    }

    /** The last two numbers are a size, so they cannot be 0. */
    private static int[] numbers(String text, int count, String advice) throws Failure {
        require(text.matches("[0-9]{1,5}([,xX] ?[0-9]{1,5}){" + (count - 1) + "}"), advice);
        int[] numbers =
                Arrays.stream(text.split("[,xX] ?")).mapToInt(Integer::parseInt).toArray();
        require(numbers[count - 2] > 0 && numbers[count - 1] > 0, advice);
        return numbers;
    }

    /** Rows are always full, since a spare cell would be read as one more frame or glyph. */
    private Image sheetOf(Image picture, List<Box> cells) throws BadFile {
        int columns = Math.min(cells.size(), Limits.IMAGE_SIDE / cells.get(0).width());
        while (cells.size() % columns != 0) {
            columns--;
        }
        return new Conversion(out.toString(), cells.stream().map(picture::cut).toList()).sheet(columns);
    }

    private Image oneBit(Image strip, List<Box> cells) {
        List<Box> laidOut = strip.box().cells(cells.get(0).width(), cells.get(0).height(), 0);
        FontSheet sheet = chars == null
                ? FontSheet.from(first != null ? first : ' ', strip, laidOut)
                : new FontSheet(strip, laidOut, chars.codePoints().boxed().toList());
        Picture ink = sheet.ink();
        return Image.indexed(ink.width(), ink.height(), ink.pixels(), FONT_PALETTE);
    }

    private void printDeclaration(List<Box> cells) {
        Terminal.out(
                "[" + kind.name().toLowerCase(Locale.ROOT) + "s." + (name != null ? name : nameFromOutput()) + "]");
        Terminal.out("image = " + quoted(pathInGame().toString().replace('\\', '/')));
        if (kind == AssetKind.FONT || cells.size() > 1) {
            Terminal.out("size = [" + cells.get(0).width() + ", " + cells.get(0).height() + "]");
        }
        if (first != null) {
            Terminal.out("first = " + first);
        }
        if (chars != null) {
            Terminal.out("chars = " + quoted(chars));
        }
        if (proportional) {
            Terminal.out("proportional = true");
        }
    }

    private String nameFromOutput() {
        String file = out.getFileName().toString();
        String word = file.substring(0, file.lastIndexOf('.')).replaceAll("\\W", "_");
        return word.isEmpty() || Character.isDigit(word.charAt(0)) ? "_" + word : word;
    }

    /** The output's path from the nearest game.toml above it, or as it was given if there is none. */
    private Path pathInGame() {
        Path file = out.toAbsolutePath().normalize();
        for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(GameFiles.MANIFEST))) {
                return folder.relativize(file);
            }
        }
        return out;
    }

    private static String quoted(String text) {
        return "\"" + Toml.tomlEscape(text) + "\"";
    }

    private static void require(boolean condition, String message) throws Failure {
        if (!condition) {
            throw Failure.call("nib", message);
        }
    }
}
