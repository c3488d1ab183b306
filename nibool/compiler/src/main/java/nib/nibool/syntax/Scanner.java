package nib.nibool.syntax;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import nib.nibool.Edition;
import nib.nibool.debug.Location;
import nib.nibool.debug.SourceFile;
import nib.nibool.syntax.Literals.Unreadable;

/** Cuts a file into tokens, and with it the files that it includes. */
public final class Scanner {
    private static final Map<String, Token> SPELLINGS = new HashMap<>();
    /** The symbols by their first character, the longest first. */
    private static final Token[][] SIGNS = new Token[128][0];

    public static final List<String> DIRECTIVES =
            List.of("#define", "#include", "#messages", "#general", "#flags", "#kident");
    private static final List<String> CONDITIONALS =
            List.of("#if", "#ifdef", "#ifndef", "#elif", "#else", "#endif", "#undef", "#pragma");

    /** With its share of spaces and comments. */
    private static final int USUAL_TOKEN_LENGTH = 3;

    private static final int LONGEST_NAME = 1024;
    /** After this many, the file is clearly not a script. */
    private static final int MOST_UNREADABLE = 10_000;

    static {
        for (Token token : Token.values()) {
            if (token.hasFixedSpelling()) {
                SPELLINGS.put(token.spelling(), token);
                addSign(token);
            }
        }
    }

    /** All uses of a word share one string. */
    private record Word(String text, Token token) {}

    /** What the scanners of all of a program's files share. */
    private record Job(
            SourceReader reader, Tokens tokens, Problems problems, Map<String, Word> words, Edition edition) {}

    private final Job job;
    private final String path;
    private final SourceFile file;
    private final String text;
    private final int depth;
    private int start;
    private int next;
    private boolean inDefine;

    private Scanner(Job job, String path, SourceFile file, int depth) {
        this.job = job;
        this.path = path;
        this.file = file;
        this.depth = depth;
        text = file.text();
    }

    private static void addSign(Token token) {
        int first = token.spelling().charAt(0);
        List<Token> alike = new ArrayList<>(List.of(SIGNS[first]));
        int place = 0;
        while (place < alike.size()
                && alike.get(place).spelling().length() > token.spelling().length()) {
            place++;
        }
        alike.add(place, token);
        SIGNS[first] = alike.toArray(new Token[0]);
    }

    public static void scan(String mainPath, Sources sources, Tokens tokens, Problems problems, Edition edition) {
        SourceFile blank = new SourceFile(sources.displayName(mainPath), "");
        Scanner outside = new Scanner(
                new Job(new SourceReader(sources), tokens, problems, new HashMap<>(), edition), "", blank, -1);
        outside.scanFile(mainPath);
        if (tokens.size() == 0) {
            outside.add(Token.FILE_END, "");
        } else {
            Location end = tokens.end(tokens.size() - 1);
            tokens.add(Token.FILE_END, "", end.file(), end.offset(), end.offset());
        }
    }

    private void scanFile(String written) {
        try {
            if (depth == TokenCursor.DEEPEST) {
                throw new IOException("files may include one another " + TokenCursor.DEEPEST + " deep and no deeper");
            }
            String resolved = SourceReader.resolve(path, written);
            SourceFile opened = job.reader.open(resolved);
            if (opened != null) {
                new Scanner(job, resolved, opened, depth + 1).scanAll();
            }
        } catch (IOException e) {
            job.problems.suppressAllUnknownNames();
            add(Token.UNREADABLE, "cannot read \"" + written + "\": " + e.getMessage());
            add(Token.SEMICOLON, ";");
        }
    }

    private void scanAll() {
        job.tokens.reserve(text.length() / USUAL_TOKEN_LENGTH);
        int unreadable = 0;
        while (next < text.length() && unreadable < MOST_UNREADABLE) {
            start = next;
            char first = text.charAt(next++);
            try {
                if (first != ' ') {
                    scanOne(first);
                }
            } catch (Unreadable e) {
                unreadable++;
                add(Token.UNREADABLE, e.complaint);
            }
        }
        start = next;
        endDefine();
    }

    private void scanOne(char c) throws Unreadable {
        switch (c) {
            // DOS editors end a file with Ctrl-Z.
            case ' ', '\t', '\f', '\u00A0', '\u001A' -> {}
            case '\n' -> endDefine();
            case '"' -> add(Token.STRING, Literals.text(Accents.composed(quoted('"'), job.edition)));
            case '\'' -> add(Token.NUMBER, Literals.character(Accents.composed(quoted('\''), job.edition)));
            case '#' -> directive("#" + word(next).text);
            case '@' -> asset(word(next).text);
            default -> {
                if (isDigit(c)) {
                    number();
                } else if (isWordPart(c)) {
                    Word word = word(start);
                    add(word.token, word.text);
                } else if (c == '/' && peek() == '/') {
                    next = file.endOf(file.lineOf(start));
                } else if (c == '/' && peek() == '*') {
                    blockComment();
                } else {
                    sign();
                }
            }
        }
    }

    private void endDefine() {
        if (inDefine) {
            job.tokens.add(Token.LINE_END, "", file, start, start);
            inDefine = false;
        }
    }

    private void directive(String name) throws Unreadable {
        Token token = SPELLINGS.get(name);
        if (token != null) {
            inDefine |= token == Token.HASH_DEFINE;
            add(token, name);
        } else if (name.equals("#include")) {
            scanFile(fileName(name));
        } else if (name.equals("#kident")) {
            fileName(name);
        } else if (CONDITIONALS.contains(name)) {
            next = file.endOf(file.lineOf(start));
            throw new Unreadable(
                    "'" + name
                            + "' is not a directive; write if (DEBUG) { ... } with a constant, and a file is included once without guards");
        } else if (name.equals("#") && !spacedDirective()) {
            next = file.endOf(file.lineOf(start));
            throw new Unreadable("'#' is not a directive; a comment starts with //");
        } else {
            // What follows is most likely a declaration, whose loss would set off other errors.
            job.problems.suppressAllUnknownNames();
            throw new Unreadable("'" + name + "' is not a directive"
                    + (name.equals("#") ? "; write no space after it" : Spelling.hint(name, DIRECTIVES)));
        }
    }

    private boolean spacedDirective() {
        return DIRECTIVES.stream().anyMatch(each -> text.startsWith(each.substring(1) + " ", next + 1));
    }

    /** A backslash here separates folders, and is not an escape. */
    private String fileName(String directive) throws Unreadable {
        while (peek() == ' ' || peek() == '\t') {
            next++;
        }
        int lineEnd = file.endOf(file.lineOf(start));
        int close = next + 1;
        while (close < lineEnd && text.charAt(close) != '"') {
            close++;
        }
        if (peek() != '"' || close >= lineEnd) {
            next = lineEnd;
            job.problems.suppressAllUnknownNames();
            throw new Unreadable(
                    directive + " needs a file's name in double quotes, as in " + directive + " \"rules.con\"");
        }
        start = next;
        next = close + 1;
        return text.substring(start + 1, close);
    }

    private void asset(String name) throws Unreadable {
        if (name.isEmpty()) {
            throw new Unreadable("'@' needs the name of an asset straight after it, as in @apple");
        }
        add(Token.ASSET, name);
    }

    private void number() throws Unreadable {
        while (isWordPart(peek()) || peek() == '.') {
            next++;
        }
        String written = text.substring(start, next);
        if (written.indexOf('.') >= 0) {
            add(Token.FIXED, Literals.fixed(written));
        } else {
            add(Token.NUMBER, Literals.whole(written));
        }
    }

    private Word word(int from) throws Unreadable {
        int end = next;
        for (int length = text.length(); end < length && isWordPart(text.charAt(end)); ) {
            end++;
        }
        next = end;
        if (next - from > LONGEST_NAME) {
            throw new Unreadable("this name is too long: a name may have 1,024 letters");
        }
        String letters = text.substring(from, next);
        Word word = job.words.get(letters);
        if (word == null) {
            word = new Word(letters, SPELLINGS.getOrDefault(letters, Token.NAME));
            job.words.put(letters, word);
        }
        return word;
    }

    private String quoted(char quote) throws Unreadable {
        boolean escaped = false;
        while (escaped || peek() != quote) {
            if (peek() == '\n') {
                throw new Unreadable("the " + quote + " here is not closed before the end of the line");
            }
            escaped = !escaped && peek() == '\\';
            next++;
        }
        return text.substring(start + 1, next++);
    }

    private void blockComment() throws Unreadable {
        int close = text.indexOf("*/", start + 2);
        next = close < 0 ? text.length() : close + 2;
        if (close < 0) {
            job.problems.suppressAllUnknownNames();
            throw new Unreadable("this comment is never closed: end it with */");
        }
    }

    private void sign() throws Unreadable {
        int c = text.codePointAt(start);
        for (Token token : SIGNS[c < SIGNS.length ? c : 0]) {
            if (token.spelling().length() == 1 || text.startsWith(token.spelling(), start)) {
                next = start + token.spelling().length();
                add(token, token.spelling());
                return;
            }
        }
        next = start + Character.charCount(c);
        if (c >= '\u2018' && c <= '\u201F') {
            throw new Unreadable("this is a curly quote, as word processors make; write a straight \" or '");
        }
        throw new Unreadable(String.format(Locale.ROOT, "the character '%c' (U+%04X) has no meaning here", c, c)
                + (Character.isLetter(c) ? "; names are made of A to Z, a to z, digits and _" : ""));
    }

    private char peek() {
        return next < text.length() ? text.charAt(next) : '\n';
    }

    private void add(Token sort, Object value) {
        job.tokens.add(sort, value, file, start, next);
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Whether a script could give this name to an object or a variable. */
    public static boolean isName(String word) {
        return !word.isEmpty()
                && !isDigit(word.charAt(0))
                && word.chars().allMatch(c -> isWordPart((char) c))
                && !SPELLINGS.containsKey(word);
    }

    public static boolean isWordPart(char c) {
        return (c >= 'a' && c <= 'z') || isDigit(c) || c == '_' || (c >= 'A' && c <= 'Z');
    }
}
