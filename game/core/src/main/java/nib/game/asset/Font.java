package nib.game.asset;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A one-bit font. A glyph's pixels are 0 or 1, it is as high as a line, and its width includes the gap to the next. */
public final class Font {
    private static final int LATIN_1 = 256;

    private final int height;
    private final Map<Integer, Picture> glyphs;

    /** What {@link #glyph} gives for the commonest characters, which saves a search of the map. */
    private final @Nullable Picture[] latin = new Picture[LATIN_1];

    public Font(int height, Map<Integer, Picture> glyphs) {
        this.height = height;
        this.glyphs = glyphs;
        for (int codePoint = 0; codePoint < LATIN_1; codePoint++) {
            latin[codePoint] = lookUp(codePoint);
        }
    }

    public int height() {
        return height;
    }

    /** By code point. */
    public Map<Integer, Picture> glyphs() {
        return glyphs;
    }

    /** The glyph for a character, else the one for {@code ?}, else none. */
    public @Nullable Picture glyph(int codePoint) {
        return codePoint < LATIN_1 ? latin[codePoint] : lookUp(codePoint);
    }

    private @Nullable Picture lookUp(int codePoint) {
        Picture glyph = glyphs.get(codePoint);
        return glyph != null ? glyph : glyphs.get((int) '?');
    }
}
