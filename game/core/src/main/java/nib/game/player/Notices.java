package nib.game.player;

import java.util.List;
import nib.game.asset.Palette;
import nib.game.input.Action;
import nib.game.save.Warning;
import nib.game.session.Session;
import nib.game.world.Outlines;
import nib.game.world.camera.View;
import nib.nibool.limits.Fault;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;

/** Shows the game with whatever the engine has to say over it: a message, a warning, a demo's bar, the rewind sign, an error or a fault. */
final class Notices {
    private static final int MESSAGE_TICKS = 105;
    private static final int WARNING_TICKS = 420;

    private final ActiveGame game;
    private final DemoControls demoControls;
    private final Rewinder rewinder;
    private final boolean escQuitsAtFault;
    private String tip = "";
    private int tipTicks;
    private String message = "";
    private int messageTicks;
    private boolean outlined;
    private @Nullable String error;

    Notices(ActiveGame game, DemoControls demoControls, Rewinder rewinder, boolean escQuitsAtFault) {
        this.rewinder = rewinder;
        this.escQuitsAtFault = escQuitsAtFault;
        this.game = game;
        this.demoControls = demoControls;
    }

    /** Turns the outlines of sites and hitboxes on or off. */
    void toggleOutlines() {
        outlined = !outlined;
    }

    void say(String text) {
        message = text;
        messageTicks = MESSAGE_TICKS;
    }

    /** Shows a few words in a corner for some seconds. */
    void tip(String text) {
        tip = text;
        tipTicks = WARNING_TICKS;
    }

    /** The report of what keeps an edited game from loading, or null. It stays until it is taken back. */
    void setError(@Nullable String report) {
        error = report;
    }

    Frame overMovingGame() {
        Session session = game.session();
        if (error != null || session.fault() != null) {
            return overStillGame();
        }
        boolean troubled = session.storageTrouble() != null;
        Warning warning = messageTicks == 0 ? session.takeWarning() : null;
        if (warning != null) {
            message = warning.forWindow();
            messageTicks = WARNING_TICKS;
        }
        boolean showsBar = session.isReplaying() && demoControls.showsBar(session);
        if (messageTicks == 0 && tipTicks == 0 && !showsBar && !outlined && !troubled && !rewinder.isOn()) {
            return game.screen().show(game.world(), List.of());
        }
        UiLayer layer = game.liveLayer();
        if (rewinder.isOn() && !layer.isLegible()) {
            return rewindingThroughFade(layer.palette.rgb(0));
        }
        if (outlined) {
            layer.commands.addAll(Outlines.of(game.world()));
        }
        if (showsBar) {
            demoControls.draw(layer, session, game.controls());
        }
        if (rewinder.isOn()) {
            rewinder.draw(layer, session);
        }
        if (troubled) {
            layer.badge("Not saving");
        } else if (tipTicks > 0) {
            tipTicks--;
            layer.badge(tip);
        }
        // A message that a fade hides waits for the picture to come back.
        if (messageTicks > 0 && layer.isLegible()) {
            messageTicks--;
            layer.notice(View.STATUS_TOP, message);
        }
        return game.screen().show(game.world(), layer.commands);
    }

    /** The fade has left one colour, so the sign gets a palette of its own, and a box of that colour hides the game. */
    private Frame rewindingThroughFade(int rgb) {
        UiLayer layer =
                new UiLayer(game.world().assets(), new Palette(rgb, UiLayer.BLACK, UiLayer.GOLD, UiLayer.WHITE));
        layer.box(0, 0, View.WIDTH, View.HEIGHT, rgb);
        rewinder.draw(layer, game.session());
        return game.showPlain(layer);
    }

    Frame overStillGame() {
        UiLayer layer = game.plainLayer();
        Fault fault = game.session().fault();
        if (error != null) {
            layer.notice(0, summary(error));
        } else if (fault != null) {
            layer.notice(View.STATUS_TOP / 2, summary(fault.report()) + faultAdvice());
        } else {
            layer.notice(View.STATUS_TOP / 2, "Paused");
        }
        if (game.session().storageTrouble() != null) {
            addSavingState(layer, game.session());
        }
        return game.showPlain(layer);
    }

    private String faultAdvice() {
        return "\n\n" + game.controls().plainName(Action.REWIND) + " rewinds. "
                + game.controls().plainName(Action.MENU) + (escQuitsAtFault ? " leaves." : " opens the menu.");
    }

    /** In place of the status bar, says why the run would not be there at the next start, if it would not. */
    static void addSavingState(UiLayer layer, Session session) {
        Warning trouble = session.storageTrouble();
        if (trouble != null) {
            layer.footer(trouble.forWindow());
        } else if (!session.hasStorage() && !session.isReplaying()) {
            layer.footer(DemoControls.NOT_SAVED);
        }
    }

    /** The place without its folders, the cause, and the line of source if there is one. */
    private static String summary(String report) {
        String first = UiLayer.line(report, 0);
        int cause = first.indexOf(": error: ");
        if (cause >= 0) {
            first = first.substring(first.lastIndexOf('/', cause) + 1, cause) + "\n"
                    + first.substring(cause + ": error: ".length());
        }
        return UiLayer.line(report, 2).endsWith("^")
                ? first + "\n\n" + UiLayer.line(report, 1).trim()
                : first;
    }
}
