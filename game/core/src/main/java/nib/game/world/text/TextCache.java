package nib.game.world.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nib.game.asset.Font;
import nib.game.world.camera.View;

/** The last text that was written at each of some places. Scripts erase their text and write the same again, tick after tick. */
final class TextCache {
    // These bound the memory.
    private static final int MOST_PLACES = 32;
    private static final int LONGEST = 200;

    private record Entry(Font font, int x, int y, int color, String text, int style, List<DrawCommand> commands) {}

    private final Map<Integer, Entry> byPlace = new HashMap<>();

    /** The commands that show a text, which the caller only reads. */
    List<DrawCommand> set(Typesetter typesetter, int x, int y, int color, String text, int style) {
        int place = y * View.WIDTH + x;
        Entry last = byPlace.get(place);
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
            if (last == null && byPlace.size() == MOST_PLACES) {
                byPlace.clear();
            }
            byPlace.put(place, new Entry(typesetter.font(), x, y, color, text, style, commands));
        }
        return commands;
    }
}
