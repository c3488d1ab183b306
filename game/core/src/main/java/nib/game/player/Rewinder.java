package nib.game.player;

import nib.game.session.Session;
import nib.game.world.camera.View;

/** Runs the game backward while the rewind control is held: at its own pace for a second, and then faster and faster. */
final class Rewinder {
    private static final int RETRACES_PER_DOUBLING = 70;
    private static final int MOST_DOUBLINGS = 4;
    private static final int ARROW = 4;

    private int held;

    void stepBack(Session session) {
        held = Math.min(held + 1, RETRACES_PER_DOUBLING * MOST_DOUBLINGS + 1);
        if (session.canGoBack()) {
            session.startSeekBy(-speed());
        }
    }

    void stop() {
        held = 0;
    }

    boolean isOn() {
        return held > 0;
    }

    /** In ticks for each retrace. */
    private int speed() {
        return 1 << ((held - 1) / RETRACES_PER_DOUBLING);
    }

    /** A tab at the top of the screen, with the two arrows of a tape deck. */
    void draw(UiLayer layer, Session session) {
        String text = !session.canGoBack()
                ? "Not enough memory to rewind"
                : session.tick() <= 1 ? "At the start" : "Rewind x" + speed();
        int width = 2 * ARROW + layer.type.width(text) + 14;
        int left = (View.WIDTH - width) / 2;
        layer.box(left, 3, width, UiLayer.LINE + 4, UiLayer.BLACK);
        layer.outline(left, 3, width, UiLayer.LINE + 4, UiLayer.GOLD);
        for (int column = 0; column < 2 * ARROW; column++) {
            int reach = column % ARROW;
            layer.box(left + 5 + column, 10 - reach, 1, 2 * reach + 1, UiLayer.GOLD);
        }
        layer.write(left + 2 * ARROW + 10, 5, UiLayer.WHITE, text, 0);
    }
}
