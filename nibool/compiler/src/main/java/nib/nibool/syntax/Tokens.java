package nib.nibool.syntax;

import java.util.Arrays;
import nib.nibool.debug.Location;
import nib.nibool.debug.SourceFile;

/** All the tokens of a program, with each included file's in the place of its {@code #include}. */
public final class Tokens {
    // Parallel arrays, since a program may have millions.
    private Token[] sorts = new Token[256];
    private Object[] values = new Object[256];
    private SourceFile[] files = new SourceFile[256];
    private int[] starts = new int[256];
    private int[] ends = new int[256];
    private int size;

    /** Makes room for so many more. */
    void reserve(int count) {
        if (size + count > sorts.length) {
            int room = size + Math.max(count, size / 2);
            sorts = Arrays.copyOf(sorts, room);
            values = Arrays.copyOf(values, room);
            files = Arrays.copyOf(files, room);
            starts = Arrays.copyOf(starts, room);
            ends = Arrays.copyOf(ends, room);
        }
    }

    void add(Token sort, Object value, SourceFile file, int start, int end) {
        reserve(1);
        sorts[size] = sort;
        values[size] = value;
        files[size] = file;
        starts[size] = start;
        ends[size++] = end;
    }

    public int size() {
        return size;
    }

    /** Past the last token there is only the end of the file. */
    public Token sort(int at) {
        return at < size ? sorts[at] : Token.FILE_END;
    }

    /** A word's letters, a string's contents, an asset's name or an error message. */
    public String text(int at) {
        return (String) values[at];
    }

    int number(int at) {
        return (Integer) values[at];
    }

    public String written(int at) {
        return files[at].text().substring(starts[at], ends[at]);
    }

    /** Whether a number is written in hexadecimal or binary. */
    public boolean isBitPattern(int at) {
        String text = files[at].text();
        return ends[at] - starts[at] > 2
                && text.charAt(starts[at]) == '0'
                && "xXbB".indexOf(text.charAt(starts[at] + 1)) >= 0;
    }

    public Location start(int at) {
        return new Location(files[at], starts[at]);
    }

    public Location end(int at) {
        return new Location(files[at], ends[at]);
    }

    boolean beginsLine(int at) {
        return at == 0
                || !files[at].equals(files[at - 1])
                || start(at).line() > start(at - 1).line();
    }
}
