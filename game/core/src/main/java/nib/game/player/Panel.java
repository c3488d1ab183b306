package nib.game.player;

import nib.game.host.Event;
import nib.game.input.Action;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;

/** Something of the engine's that lies over the game and takes the controls. While one is open, no tick runs. */
public interface Panel {
    /** A control went down. {@code action} is what it is bound to. The right mouse button comes as Escape. */
    void press(String control, @Nullable Action action);

    /** The mouse has moved. */
    default void point(Event.Mouse mouse) {}

    /** Its left button went down, or a finger did. */
    void click(Event.Mouse mouse);

    Frame show();
}
