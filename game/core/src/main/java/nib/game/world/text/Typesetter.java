package nib.game.world.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import nib.game.asset.Font;
import nib.game.asset.Picture;
import nib.game.world.camera.View;

/**
 * Measures, wraps and places text, always in pixels of the 320x200 screen, so it breaks alike in every mode.
 *
 * @param readsTags whether each {@link KeyTag} counts as its usual name
 */
public record Typesetter(Font font, boolean readsTags) {
    /** Bits of a style: x is each line's middle, or its right end; the text casts a shadow in colour 0. */
    public static final int CENTER = 1;

    public static final int FLUSH_RIGHT = 2;
    public static final int SHADOW = 4;

    public Typesetter(Font font) {
        this(font, false);
    }

    /** The width of the widest line. */
    public int width(String text) {
        String named = withUsualNames(text);
        int widest = 0;
        for (int start = 0, end; start < named.length(); start = end + 1) {
            end = lineEnd(named, start);
            widest = Math.max(widest, lineWidth(named, start, end));
        }
        return widest;
    }

    public int height(String text) {
        int lines = 0;
        for (int start = 0; start <= text.length(); start = lineEnd(text, start) + 1) {
            lines++;
        }
        return lines * font.height();
    }

    /** Turns spaces into line ends so that no line is wider than {@code width}. A word that is too wide is split. */
    public String wrap(String text, int width) {
        StringBuilder wrapped = new StringBuilder();
        int lineWidth = 0;
        int lastSpace = -1;
        int widthAfterSpace = 0;
        int end = 0;
        while (end < text.length()) {
            int start = end;
            int character = text.codePointAt(start);
            KeyTag tag = readsTags && character == '[' ? KeyTag.at(text, start) : null;
            end = tag == null ? start + Character.charCount(character) : tag.end();
            int advance = tag == null ? advance(character) : width(text.substring(start, end));
            boolean overflows = lineWidth > 0 && lineWidth + advance > width;
            if (character == '\n' || (character == ' ' && overflows)) {
                wrapped.append('\n');
                lineWidth = 0;
                lastSpace = -1;
                continue;
            }
            if (overflows && lastSpace >= 0) {
                wrapped.setCharAt(lastSpace, '\n');
                lineWidth = widthAfterSpace;
                lastSpace = -1;
            }
            if (lineWidth > 0 && lineWidth + advance > width) {
                wrapped.append('\n');
                lineWidth = 0;
            }
            lastSpace = character == ' ' ? wrapped.length() : lastSpace;
            widthAfterSpace = character == ' ' ? 0 : widthAfterSpace + advance;
            lineWidth += advance;
            wrapped.append(text, start, end);
        }
        return wrapped.toString();
    }

    /**
     * The commands that {@code layout} makes of a text, with the usual names for its tags. If it has any, a command comes
     * first by which drawing can lay it out again with the player's own.
     */
    List<DrawCommand> naming(String text, Function<String, List<DrawCommand>> layout) {
        String usual = withUsualNames(text);
        List<DrawCommand> commands = layout.apply(usual);
        if (usual.equals(text)) {
            return commands;
        }
        List<DrawCommand> all = new ArrayList<>();
        all.add(new DrawCommand.KeyText(text, usual, commands.size(), layout));
        all.addAll(commands);
        return all;
    }

    private String withUsualNames(String text) {
        return readsTags ? KeyTag.replaceAll(text, KeyNames.USUAL) : text;
    }

    /** Lays out a text with the top of its first line at y. Spaces and glyphs off the screen are left out. */
    public List<DrawCommand> set(int x, int y, int color, String text, int style) {
        List<DrawCommand> glyphs = new ArrayList<>(text.length());
        if ((style & SHADOW) != 0) {
            glyphs.addAll(set(x + 1, y + 1, 0, text, style & ~SHADOW));
        }
        for (int start = 0, end, top = y; start < text.length(); start = end + 1, top += font.height()) {
            end = lineEnd(text, start);
            int width = (style & (CENTER | FLUSH_RIGHT)) == 0 ? 0 : lineWidth(text, start, end);
            int left = x - ((style & CENTER) != 0 ? width / 2 : width);
            for (int at = start, character; at < end; at += Character.charCount(character)) {
                character = text.codePointAt(at);
                Picture glyph = font.glyph(character);
                if (glyph != null && character != ' ' && isOnScreen(left, top, glyph)) {
                    glyphs.add(new DrawCommand.Glyph(left, top, glyph, color));
                }
                left += advance(character);
            }
        }
        return glyphs;
    }

    private static boolean isOnScreen(int left, int top, Picture glyph) {
        return left < View.WIDTH && left + glyph.width() > 0 && top < View.HEIGHT && top + glyph.height() > 0;
    }

    private static int lineEnd(String text, int start) {
        int end = text.indexOf('\n', start);
        return end < 0 ? text.length() : end;
    }

    private int lineWidth(String text, int start, int end) {
        int width = 0;
        for (int at = start, character; at < end; at += Character.charCount(character)) {
            character = text.codePointAt(at);
            width += advance(character);
        }
        return width;
    }

    private int advance(int character) {
        Picture glyph = font.glyph(character);
        return glyph == null ? 0 : glyph.width();
    }
}
