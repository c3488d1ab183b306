package nib.nibool.debug;

import java.util.Arrays;

/** The text of one file, with its byte order mark dropped and every line end made a line feed. */
public final class SourceFile {
    private final String name;
    private final String text;
    private final int[] lineStarts;

    public SourceFile(String name, String saved) {
        this.name = name;
        String bare = saved.startsWith("\uFEFF") ? saved.substring(1) : saved;
        // Under DOS, a replace copies the text even if it finds nothing.
        text = bare.indexOf('\r') < 0 ? bare : bare.replace("\r\n", "\n").replace('\r', '\n');
        int[] starts = new int[64];
        int lines = 1;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
            if (lines == starts.length) {
                starts = Arrays.copyOf(starts, 2 * lines);
            }
            starts[lines++] = end + 1;
        }
        lineStarts = Arrays.copyOf(starts, lines);
    }

    /** The name to show in messages. */
    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public int lines() {
        return lineStarts.length;
    }

    /** The line, from 1, that holds this offset. */
    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int startOf(int line) {
        return lineStarts[line - 1];
    }

    public int endOf(int line) {
        return line < lineStarts.length ? lineStarts[line] - 1 : text.length();
    }
}
