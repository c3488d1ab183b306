package nib.nibool.syntax;

import java.util.Collection;

/** What to write in place of the words that people bring from other languages. */
public final class ForeignWords {
    private ForeignWords() {}

    /** A suffix for a message about an unknown word: what to write instead, or the nearest name, or nothing. */
    public static String hint(String word, Collection<String> known) {
        String advice = advice(word);
        return advice.isEmpty() ? Spelling.hint(word, known) : advice;
    }

    /** The same with no search among names. */
    public static String advice(String word) {
        return switch (word) {
            case "and" -> "; write && for 'and'";
            case "or" -> "; write || for 'or'";
            case "not" -> "; write ! for 'not'";
            case "then" -> "; leave out 'then'";
            case "elif", "elseif", "elsif" -> "; write 'else if'";
            case "do", "repeat", "until" ->
                "; the loops are 'while' and 'for', so to test at the end write while (true) { ... if (done) break; }";
            case "null", "NULL", "nil", "nullptr" -> "; write 'none' for no object";
            case "this" -> "; the running object is 'self'";
            case "new" -> "; an object is made as in place(|, apple)";
            case "const", "final" -> "; a constant is made as in const int LIMIT = 5;";
            case "typedef" -> "; write struct point { int x; int y; }; and 'point' is a type";
            case "void" -> "; a procedure with no result is written proc name() { ... }";
            case "static" -> "; a variable that outlasts a call is declared in the object, or outside all objects";
            case "unsigned", "signed", "short", "byte" ->
                "; the whole numbers are char (0 to 255), int (16 bits) and long (32 bits)";
            case "sizeof", "len", "strlen" -> "; write length(a), for an array or a text";
            case "substring", "mid" -> "; write substr(t, start, count)";
            case "strcat", "concat" -> "; '+' joins texts";
            case "pset", "putpixel", "setpixel" -> "; write plot(x, y, color)";
            case "strcmp" -> "; '==' compares texts";
            case "sprintf", "itoa" -> "; write format(\"score {}\", score)";
            case "string", "String" -> "; write 'text'";
            case "float", "double" -> "; a 'fixed' holds fractions, as in fixed speed = 1.5;";
            case "bool", "boolean" -> "; a 'char' can hold true and false";
            case "sleep" -> "; write 'wait 70;' to let a second pass";
            default -> "";
        };
    }
}
