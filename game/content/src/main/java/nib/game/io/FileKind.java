package nib.game.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** A kind of file that nib writes, and how such a file begins. A file's name plays no part. */
public enum FileKind {
    DEMO("a demo", "NIBDEMO\\x1A"),
    PNG("a PNG", "\\x89PNG\r\n\\x1A\n"),
    GIF("a GIF", "GIF8[79]a"),
    WAV("a WAV file", "RIFF.{4}WAVE"),
    AVI("an AVI video", "RIFF.{4}AVI "),

    /** By the brands of MP4 itself. QuickTime films, M4A songs and HEIC photos also begin with {@code ftyp}. */
    MP4("an MP4 video", ".{4}ftyp(iso.|mp4.)"),

    /** Any comment but the mark of a frame was written by hand. The search stops short of a mark that the head cuts. */
    TRACE("a trace that nib exported", "mode 13\n(?!.{0,65000}#(?! frame \\d+ of the demo\n))"),

    /** An MZ executable with nib's mark at offset 1Ch. */
    DOS_PROGRAM("a DOS program that nib wrote", "MZ.{26}NIB"),

    DOSBOX_SETTINGS("a settings file that nib wrote", "# Written by nib replay --dos"),
    REPORT("a report that nib wrote", "<!DOCTYPE html>.*?<meta name=\"generator\" content=\"nib compare\">"),
    /** A zip whose first entry is {@code game.toml}, dated 1 January 1990 as {@code nib pack} dates every entry. */
    PACK("a game that nib packed", "PK\\x03\\x04.{6}\\x00\\x00\\x21\\x14.{16}game\\.toml"),

    WEB_PAGE("a page that nib packed", "<!DOCTYPE html>.*?<meta name=\"generator\" content=\"nib\">"),
    /** A zip whose first entry is {@code index.html}, with the same date. */
    ZIPPED_PAGE("a zipped page that nib packed", "PK\\x03\\x04.{6}\\x00\\x00\\x21\\x14.{16}index\\.html"),
    /** A file whose name nib chose, such as its settings. It is replaced whatever it holds, since it may be damaged. */
    INTERNAL("one of nib's own files", "");

    private static final int HEAD_BYTES = 1 << 16;

    /** Completes "this file is not ...". */
    final String description;

    /** Matches bytes, a character each. */
    private final Pattern signature;

    FileKind(String description, String signature) {
        this.description = description;
        this.signature = Pattern.compile(signature, Pattern.DOTALL);
    }

    /** Whether the file is of this kind, or is empty and so has nothing to lose. */
    boolean mayReplace(Path file) throws IOException {
        if (this == INTERNAL) {
            return true; // even if it cannot be read
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
            return head.isEmpty() || signature.matcher(head).lookingAt();
        }
    }
}
