package nib.game.world.text;

import java.util.List;
import nib.game.asset.Font;
import org.jspecify.annotations.Nullable;

/** The last text that was written at each of some places. Scripts erase their text and write the same again, tick after tick. */
final class TextCache {
    private static final int ENTRIES = 31;

    /** A longer text is not kept, which bounds the memory. */
    private static final int LONGEST = 200;

    private record Entry(Font font, int x, int y, int color, String text, int style, List<DrawCommand> commands) {}

    private final @Nullable Entry[] entries = new Entry[ENTRIES];

    /** The commands that show a text, which the caller only reads. */
    List<DrawCommand> set(Typesetter typesetter, int x, int y, int color, String text, int style) {
        int place = Math.floorMod(x + 7 * y, ENTRIES);
        Entry last = entries[place];
        if (last != null
                && last.x == x
                && last.y == y
                && last.color == color
                && last.style == style
                && last.font == typesetter.font()
                && last.text.equals(text)) {
            return last.commands;
        }
        List<DrawCommand> commands = typesetter.naming(text, named -> typesetter.set(x, y, color, named, style));
        if (text.length() <= LONGEST) {
            entries[place] = new Entry(typesetter.font(), x, y, color, text, style, commands);
        }
        return commands;
    }
}
