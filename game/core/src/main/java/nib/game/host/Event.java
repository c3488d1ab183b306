package nib.game.host;

import java.util.Map;
import nib.game.input.Bindings;
import nib.game.save.GameVersion;
import nib.game.world.input.TickInput;

/** What a host has to report. */
public sealed interface Event {
    /**
     * A key or a pad's control went down or up.
     *
     * @param control named as in {@link Bindings}
     * @param repeat whether it only says again that a key is down
     * @param pad the host's own number for the pad, if the control is a pad's
     */
    record Press(String control, boolean down, boolean repeat, int pad) implements Event {
        /** Of a key, or of a host's only pad. */
        public Press(String control, boolean down, boolean repeat) {
            this(control, down, repeat, 0);
        }
    }

    /** Text has been typed. Backspace comes only as a {@link Press}. */
    record Typed(String text) implements Event {}

    /** The player has pasted this. */
    record Pasted(String text) implements Event {}

    /** The player has pressed the keys that copy. */
    record Copy() implements Event {}

    /**
     * The mouse or a finger has moved, or its buttons have changed.
     *
     * @param x in pixels of the 320x200 screen, and perhaps beyond it
     * @param y from 0 at the picture's top to 200 at its bottom. Which line that is depends on the mode.
     * @param buttons as {@link TickInput#mouseButtons}
     */
    record Mouse(int x, double y, int buttons) implements Event {}

    /**
     * A pad has been connected. Pads are dealt to the players in this order.
     *
     * @param labels what is printed on its buttons, by control, as in {@code pad a} to {@code Cross}
     */
    record PadAdded(int pad, Map<String, String> labels) implements Event {}

    /** It follows the release of the pad's controls. */
    record PadRemoved(int pad) implements Event {}

    record Focus(boolean gained) implements Event {}

    /** The viewer of a demo has moved a seek bar of the host's own. */
    record Seek(int tick) implements Event {}

    /** The system has ended full screen, or refused it. */
    record FullScreenEnded() implements Event {}

    /** The window's close box, or a signal. */
    record Close() implements Event {}

    /** A few words to show over the game for a moment. */
    record Message(String text) implements Event {}

    /** The author has edited the game, and this is the new version. */
    record Reloaded(GameVersion game) implements Event {}

    /** The author has edited the game, and it has a mistake. */
    record ReloadFailed(String report) implements Event {}
}
