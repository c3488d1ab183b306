package nib.game.player;

import java.util.function.Consumer;
import java.util.function.Function;
import nib.game.input.Action;
import nib.game.session.Session;

/** A host's own screen for going from game to game. It keeps the sessions that are left, and closes them in the end. */
public interface GamePicker {
    String KEY = "F4";

    /**
     * Makes the screen, with the game that is on selected.
     *
     * @param names of the control that does an action in a menu
     * @param play takes the session that was picked, which may be the one that is on
     */
    Panel open(Function<Action, String> names, Runnable back, Consumer<Session> play);
}
