package nib.game.load.manifest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nib.game.format.BadFile;
import nib.game.format.Input;
import nib.game.format.Limits;
import nib.game.format.image.Box;
import nib.game.io.Failure;
import nib.game.load.report.LoadProblems;
import nib.game.load.report.NameHints;
import nib.nibool.syntax.Accents;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** One table of game.toml. Whatever is missing, unknown or of the wrong type is reported with its line. */
public final class TomlSection {
    private static final Pattern QUOTED_PATH = Pattern.compile(
            "\\b(?:script|palette|schemes|image|hires|picture|tileset|file|map|world)[ \\t]*=[ \\t]*\"[^\"\\n]*\"");

    /** One or two backslashes, but not the start of a Unicode escape. */
    private static final Pattern SEPARATOR = Pattern.compile("\\\\\\\\|\\\\(?!u\\p{XDigit}{4})");

    private final Input file;
    private final TomlTable table;
    private final String heading;
    private final String place;

    private TomlSection(Input file, TomlTable table, String heading, String place) {
        this.file = file;
        this.table = table;
        this.heading = heading;
        this.place = place;
    }

    /** The whole file, or nothing if it is not TOML. */
    public static @Nullable TomlSection parse(Input file, byte[] bytes, LoadProblems problems) {
        TomlParseResult result;
        try {
            result = Toml.parse(withForwardSlashes(Input.decode(bytes)));
        } catch (IOException e) {
            problems.error(new BadFile(file.name(), Failure.reason(e)).report());
            return null;
        }
        for (TomlParseError error : result.errors()) {
            problems.error(new BadFile(place(file, error.position()), String.valueOf(error.getMessage())).report());
        }
        return result.hasErrors() ? null : new TomlSection(file, result, "", file.name());
    }

    /** To TOML, the Windows path "art\tiles.png" has a tab in it and "art\apple.png" is an error. */
    static String withForwardSlashes(String text) {
        if (text.indexOf('\\') < 0) {
            return text;
        }
        return QUOTED_PATH
                .matcher(text)
                .replaceAll(path ->
                        Matcher.quoteReplacement(SEPARATOR.matcher(path.group()).replaceAll("/")));
    }

    /** Reports every key that is not {@code known}. */
    public void allow(LoadProblems problems, String... known) {
        for (String key : keys()) {
            if (!List.of(known).contains(key)) {
                String hint =
                        NameHints.didYouMean(key, List.of(known), "; the keys here are " + String.join(", ", known));
                String where = heading.isEmpty() ? "" : " in [" + heading + "]";
                problems.error(
                        error(key, "unknown key '" + key + "'" + where + hint).report());
            }
        }
    }

    /** The last part of its heading: "hero" for [sprites.hero]. */
    public String name() {
        return heading.substring(heading.lastIndexOf('.') + 1);
    }

    /** In the file's order. */
    public List<String> keys() {
        List<String> keys = new ArrayList<>(table.keySet());
        keys.sort(Comparator.comparing(
                key -> table.inputPositionOf(List.of(key)),
                Comparator.comparingInt(TomlPosition::line).thenComparingInt(TomlPosition::column)));
        return keys;
    }

    public boolean has(String key) {
        return table.contains(List.of(key));
    }

    public boolean isText(String key) {
        return table.isString(List.of(key));
    }

    public TomlSection section(String key) throws BadFile {
        String inner = heading.isEmpty() ? key : heading + "." + key;
        return new TomlSection(file, value(key, TomlTable.class, "a table: [" + inner + "]"), inner, place(key));
    }

    public List<TomlSection> sections(String key) throws BadFile {
        String expected = "a list of tables, each headed [[" + key + "]]";
        TomlArray array = value(key, TomlArray.class, expected);
        List<TomlSection> sections = new ArrayList<>();
        for (int i = 0; i < array.size(); i++) {
            if (!(array.get(i) instanceof TomlTable member)) {
                throw mustBe(key, expected);
            }
            sections.add(new TomlSection(file, member, "[" + key + "]", place(file, array.inputPositionOf(i))));
        }
        return sections;
    }

    public String text(String key, String otherwise) throws BadFile {
        return Accents.composed(path(key, otherwise), file.edition());
    }

    /** Text exactly as it is written, since a file's name may have its accents in either form. */
    public String path(String key, String otherwise) throws BadFile {
        return has(key) ? value(key, String.class, "text in quotes") : otherwise;
    }

    public boolean flag(String key) throws BadFile {
        return has(key) && value(key, Boolean.class, "true or false");
    }

    public Input file(String key) throws BadFile {
        return file.find(value(key, String.class, "a file's name in quotes"), place(key));
    }

    public int number(String key, int least, int most) throws BadFile {
        String expected = "a whole number from " + least + " to " + Limits.spell(most);
        return within(key, value(key, Long.class, expected), least, most, expected);
    }

    /** A list of numbers from 1 up. One number alone counts as a list of one. */
    public List<Integer> numbers(String key, int most, String expected) throws BadFile {
        Object value = value(key, Object.class, expected);
        List<Integer> numbers = new ArrayList<>();
        for (Object member : value instanceof TomlArray array ? array.toList() : List.of(value)) {
            numbers.add(within(key, member, 1, most, expected));
        }
        return numbers;
    }

    public Box size(String key) throws BadFile {
        String expected = "a width and a height in pixels, such as [16, 14]";
        List<Integer> numbers = numbers(key, Limits.IMAGE_SIDE, expected);
        if (numbers.size() != 2) {
            throw mustBe(key, expected);
        }
        return new Box(0, 0, numbers.get(0), numbers.get(1));
    }

    private int within(String key, Object value, int least, int most, String expected) throws BadFile {
        if (value instanceof Long number && number >= least && number <= most) {
            return number.intValue();
        }
        throw mustBe(key, expected);
    }

    public <T> T value(String key, Class<T> type, String expected) throws BadFile {
        Object value = table.get(List.of(key));
        if (value == null) {
            throw error(key, "[" + heading + "] needs '" + key + "': " + expected);
        }
        if (!type.isInstance(value)) {
            throw mustBe(key, expected);
        }
        return type.cast(value);
    }

    private BadFile mustBe(String key, String expected) {
        return error(key, "'" + key + "' must be " + expected);
    }

    public BadFile error(String key, String reason) {
        return new BadFile(place(key), reason);
    }

    /** Where a key is written or, if it is not, where the table starts. */
    public String place(String key) {
        TomlPosition position = table.inputPositionOf(List.of(key));
        return position == null ? place : place(file, position);
    }

    private static String place(Input file, TomlPosition position) {
        return file.name() + ":" + position.line() + ":" + position.column();
    }
}
