package nib.nibool.text;

import nib.nibool.limits.PendingFault;

/**
 * Scripts count code points, and a string counts UTF-16 units. This remembers the last few texts, and a place in each,
 * so that a loop through one need not count from its start at every character.
 */
public final class TextIndex {
    /** A shorter text is quick to count, and would only push out one that a loop is going through. */
    private static final int SHORTEST_KEPT = 8;

    private static final class Cursor {
        String text = "";
        int length;
        int character;
        int offset;
    }

    /** The last one used is first. */
    private final Cursor[] recent = {new Cursor(), new Cursor(), new Cursor()};

    private final Cursor passing = new Cursor();

    /** In code points. */
    public int length(String text) {
        return cursorFor(text).length;
    }

    /** Faults outside the text. */
    public int character(String text, int number) {
        int length = length(text);
        if (number < 0 || number >= length) {
            throw new PendingFault(
                    "there is no character " + number + " in a text of " + length + "; the first is number 0");
        }
        return length == text.length() ? text.charAt(number) : text.codePointAt(offset(text, number));
    }

    /** Where a character begins in the string. Its number is from 0 to the text's {@link #length}. */
    public int offset(String text, int character) {
        Cursor cursor = cursorFor(text);
        if (cursor.length == text.length()) {
            return character;
        }
        boolean fromStart = character < cursor.character - character;
        int at = fromStart ? 0 : cursor.character;
        int offset = fromStart ? 0 : cursor.offset;
        for (; at < character; at++) {
            offset += isPair(text, offset) ? 2 : 1;
        }
        for (; at > character; at--) {
            offset -= offset >= 2 && isPair(text, offset - 2) ? 2 : 1;
        }
        cursor.character = character;
        cursor.offset = offset;
        return offset;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the characters would cost as much as counting them.
    private Cursor cursorFor(String text) {
        if (text == recent[0].text) {
            return recent[0];
        }
        if (text.length() < SHORTEST_KEPT) {
            return measure(text, passing);
        }
        int rank = 1;
        while (rank < recent.length - 1 && text != recent[rank].text) {
            rank++;
        }
        Cursor cursor = recent[rank];
        for (; rank > 0; rank--) {
            recent[rank] = recent[rank - 1];
        }
        recent[0] = cursor;
        return text == cursor.text ? cursor : measure(text, cursor);
    }

    private static Cursor measure(String text, Cursor cursor) {
        cursor.text = text;
        cursor.length = text.codePointCount(0, text.length());
        cursor.character = 0;
        cursor.offset = 0;
        return cursor;
    }

    private static boolean isPair(String text, int offset) {
        return Character.isHighSurrogate(text.charAt(offset))
                && offset + 1 < text.length()
                && Character.isLowSurrogate(text.charAt(offset + 1));
    }
}
