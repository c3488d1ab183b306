package nib.game.player;

import java.util.List;
import nib.game.input.Action;
import nib.game.input.Controls;
import nib.game.replay.RunReports;
import nib.game.session.Session;
import nib.game.time.TickRate;
import nib.game.world.camera.View;
import nib.game.world.text.Typesetter;
import org.jspecify.annotations.Nullable;

/** The controls for watching a demo. */
final class DemoControls {
    static final String NOT_SAVED = "This run is not being saved.";

    private static final int SKIP_TICKS = 350;
    private static final int FAST = 8;
    private static final List<String> FAST_CONTROLS = List.of("Tab", "pad rightshoulder");
    private static final int BAR_TICKS = 280;
    private static final int BAR_HEIGHT = 2 * UiLayer.LINE + 2 * UiLayer.INSET + 4;

    private boolean paused;
    private boolean fast;
    private int barTicks = BAR_TICKS;

    /** {@code action} is what the control is bound to. */
    void press(String control, @Nullable Action action, Session demo) {
        barTicks = BAR_TICKS;
        if (action == null) {
            pressUnbound(control, demo);
            return;
        }
        switch (action) {
            case FIRE -> paused = !paused;
            case LEFT -> demo.startSeekBy(-SKIP_TICKS);
            case RIGHT -> demo.startSeekBy(SKIP_TICKS);
            case UP -> stepBy(demo, -1);
            case DOWN -> stepBy(demo, 1);
            case START -> demo.takeOver();
            case ALT, REWIND, MENU -> {}
        }
    }

    private void pressUnbound(String control, Session demo) {
        switch (control) {
            case "," -> stepBy(demo, -1);
            case "." -> stepBy(demo, 1);
            case "Home" -> demo.startSeek(1);
            case "End" -> demo.startSeek(demo.length());
            default -> fast ^= FAST_CONTROLS.contains(control);
        }
    }

    private void stepBy(Session demo, int ticks) {
        paused = true;
        demo.startSeekBy(ticks);
    }

    /** How many ticks of the demo pass in this retrace. */
    int ticksToRun() {
        barTicks = Math.max(0, barTicks - 1);
        return paused ? 0 : fast ? FAST : 1;
    }

    /** The bar keeps out of the way while the demo simply plays. */
    boolean showsBar(Session demo) {
        return barTicks > 0 || paused || fast || demo.tick() == demo.length();
    }

    void draw(UiLayer layer, Session demo, Controls controls) {
        int right = View.WIDTH - UiLayer.INSET;
        int done = (int) ((long) (right - UiLayer.INSET) * demo.tick() / Math.max(1, demo.length()));
        String state = demo.tick() == demo.length() ? "The end" : paused ? "Paused" : fast ? "Fast" : "Demo";
        layer.window(0, 0, View.WIDTH, BAR_HEIGHT);
        layer.write(UiLayer.INSET, 6, UiLayer.GOLD, state + ", tick " + demo.tick(), 0);
        layer.write(right, 6, UiLayer.WHITE, time(demo.tick()) + " of " + time(demo.length()), Typesetter.FLUSH_RIGHT);
        layer.box(UiLayer.INSET, 19, right - UiLayer.INSET, 2, UiLayer.BLACK);
        layer.box(UiLayer.INSET, 19, done, 2, UiLayer.GOLD);
        String hints = controls.plainName(Action.FIRE) + ": pause   " + controls.nameInHand(1, FAST_CONTROLS)
                + ": fast   " + controls.plainName(Action.START) + ": take over";
        layer.write(View.WIDTH / 2, 24, UiLayer.GREY, layer.fit(hints, right - UiLayer.INSET), Typesetter.CENTER);
    }

    private static String time(int ticks) {
        return RunReports.clock(TickRate.toSeconds(ticks));
    }
}
