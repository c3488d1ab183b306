package nib.game.player;

import java.util.List;
import java.util.Objects;
import nib.game.driver.VideoMode;
import nib.game.host.Event;
import nib.game.host.Host;
import nib.game.host.Settings;
import nib.game.input.Action;
import nib.game.input.Binding;
import nib.game.input.Bindings;
import nib.game.input.Controls;
import nib.game.save.GameVersion;
import nib.game.save.Warning;
import nib.game.session.Session;
import nib.game.sound.Samples;
import nib.game.time.TickRate;
import nib.game.world.input.InputState;
import nib.game.world.input.TickInput;
import nib.nibool.limits.Fault;
import nib.nibool.limits.TickAbandoned;
import nib.vga.Bus;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;

/** Decides what each control does and what each retrace brings: a tick, a tick back, or a panel over a game that waits. */
public final class Player implements AutoCloseable {
    /**
     * What is settled for this start alone.
     *
     * @param mode in place of the one in the settings
     * @param editing whether the host watches the game's files, and sends {@link Event.Reloaded}
     * @param games what the menus and a key open, if the player may change games
     */
    public record Options(
            @Nullable VideoMode mode,
            Bus bus,
            boolean editing,
            @Nullable GamePicker games) {
        public Options(@Nullable VideoMode mode, Bus bus, boolean editing) {
            this(mode, bus, editing, null);
        }
    }

    private static final int PREVIEW_TICKS = 140;
    /** Long work stops this often to take events and to show its progress. */
    private static final int SLICE_MILLIS = 50;

    private static final List<String> REPEATING_KEYS =
            List.of("Up", "Down", "Left", "Right", "PageUp", "PageDown", ",", ".");

    private final Host host;
    private final boolean editing;
    private final Settings settings;
    private final EventQueue events;
    private final ActiveGame game;
    private final Menus menus;
    private final Notices notices;
    private final Reloader reloader;
    private final Panels panels = new Panels();
    private final Controls controls;
    private final DemoControls demoControls = new DemoControls();
    private final Rewinder rewinder = new Rewinder();
    private final Samples samples;
    private Event.@Nullable Mouse lastMouse;
    private boolean focused = true;
    private boolean ignoresFocus;
    private boolean quitting;
    private boolean wantsText;

    /** Whether a game that stands still must be drawn again. */
    private boolean stale = true;

    private @Nullable Warning shownTrouble;

    /** The author's window has no focus while the editor has, so after a reload the game runs for a moment without. */
    private int previewTicks;

    /** Takes over {@code session}. */
    public Player(Session session, Host host, Options options) {
        this.host = host;
        samples = host.newSamples();
        editing = options.editing;
        settings = host.readSettings(session::warn);
        events = new EventQueue(host, settings.bindings);
        controls = new Controls(
                settings.bindings, settings.sharedKeys, () -> session().world().input());
        game = new ActiveGame(
                session, host, options.mode != null ? options.mode : settings.mode, options.bus, controls);
        notices = new Notices(game, demoControls, rewinder, host.canQuit() && !editing);
        reloader = new Reloader(game, host);
        // Another game would be thrown out by the next reload.
        menus = new Menus(game, panels, settings, host, editing ? null : options.games, new MenuActions());
        menus.offerSavedRun();
    }

    /** Shows the key of the {@link GamePicker} for a few seconds. */
    public void announceGames() {
        notices.tip(GamePicker.KEY + ": all games");
    }

    public boolean isDone() {
        return quitting || (hasEnded() && host.canQuit());
    }

    /** A demo that ends in {@code quit} stays open, to be sought in, as does a game that is being edited. */
    private boolean hasEnded() {
        return game.world().machine().hasQuit() && isLive() && !editing && panels.top() == null && !isBusy();
    }

    /** The session that is on. Opening another game or reloading this one replaces it. */
    public Session session() {
        return game.session();
    }

    /** Lets the game run while another window has the keyboard, as a debugger's does. */
    public void ignoreFocus() {
        ignoresFocus = true;
    }

    /** Shows the game alone as it stands, which may be in the middle of a tick. */
    public void showStill() {
        stale = true;
        show(game.showBare());
    }

    /** Whether a menu or the like has the controls, and so wants the mouse even if the game does not. */
    public boolean hasPanel() {
        return panels.top() != null;
    }

    public boolean hasFault() {
        return game.session().fault() != null;
    }

    /** To be called at the {@link TickRate}. It takes the events that have come, and shows a frame if there is a new one. */
    public void retrace() {
        try {
            for (Event event = events.next(); event != null && !quitting; event = events.next()) {
                handle(event);
            }
            if (!quitting) {
                game.session().abandonWhen(events::isOverdue);
                advance();
                askForText();
            }
        } catch (TickAbandoned abandoned) {
            // The event that could not wait is the next retrace's.
            menus.offerSavedRun();
        }
    }

    private void handle(Event event) {
        stale |= hasPanel() || !(event instanceof Event.Mouse);
        boolean wasRunning = isRunning();
        Panel panel = panels.top();
        if (event instanceof Event.Press press && press.down()) {
            // A key can only have come to a window that has the keyboard, whatever the last news of focus was.
            focused = true;
            press(press, panel);
        } else if (event instanceof Event.Press release) {
            controls.release(release.control(), release.pad());
        } else if (event instanceof Event.Typed typed) {
            controls.type(typed.text());
        } else if (event instanceof Event.Pasted pasted) {
            controls.paste(pasted.text());
        } else if (event instanceof Event.Copy) {
            copyOffer();
        } else if (event instanceof Event.Mouse mouse) {
            point(mouse, panel);
        } else if (event instanceof Event.Focus focus) {
            focused = focus.gained() || ignoresFocus;
        } else if (event instanceof Event.Seek seek && !isLive()) {
            game.session().startSeek(seek.tick());
        } else if (event instanceof Event.FullScreenEnded) {
            settings.fullScreen = false;
        } else if (event instanceof Event.PadAdded added) {
            controls.addPad(added.pad(), added.labels());
        } else if (event instanceof Event.PadRemoved removed) {
            controls.removePad(removed.pad());
        } else if (event instanceof Event.Message message) {
            notices.say(message.text());
        } else if (event instanceof Event.Reloaded reloaded) {
            reload(reloaded.game());
        } else if (event instanceof Event.ReloadFailed failed) {
            host.report(failed.report());
            panels.closeAll();
            notices.setError(failed.report());
        } else if (event instanceof Event.Close) {
            quitting = true;
        }
        if (!isRunning()) {
            controls.releaseAll();
            rewinder.stop();
            if (wasRunning) {
                game.session().flush();
            }
        }
    }

    private void point(Event.Mouse mouse, @Nullable Panel panel) {
        // The first news of the mouse only says where it lies.
        Event.Mouse last = lastMouse != null ? lastMouse : new Event.Mouse(mouse.x(), mouse.y(), 0);
        lastMouse = mouse;
        controls.point(mouse.x(), game.lineAt(mouse), mouse.buttons());
        if (panel == null) {
            return;
        }
        // A click that closes the panel must not reach the game.
        controls.releaseAll();
        int clicked = mouse.buttons() & ~last.buttons();
        if ((clicked & TickInput.LEFT_CLICK) != 0) {
            panel.click(mouse);
        } else if ((clicked & TickInput.RIGHT_CLICK) != 0) {
            panel.press(Bindings.ESCAPE, Action.MENU);
        } else if (mouse.x() != last.x() || mouse.y() != last.y()) {
            panel.point(mouse);
        }
    }

    private void press(Event.Press press, @Nullable Panel panel) {
        String control = press.control();
        controls.noteUse(control, press.pad());
        // Under a panel, in a demo and at a fault, the game has no say in what the keys do.
        boolean playing = panel == null && isLive() && !hasFault();
        Binding binding = playing ? controls.find(control, press.pad()) : controls.findPlain(control);
        Action action = binding == null ? null : binding.action();
        if (playing && control.equals(Bindings.BACKSPACE)) {
            controls.type(String.valueOf(TickInput.BACKSPACE));
        }
        if (press.repeat() && !REPEATING_KEYS.contains(control)) {
            return;
        }
        if (control.equals(Bindings.FULL_SCREEN)) {
            settings.fullScreen = !settings.fullScreen;
            writeSettings();
        } else if (control.equals("F12")) {
            host.saveScreenshot(game.showBare());
        } else if (action == Action.MENU && isBusy() && !(panel instanceof Menu)) {
            cancelWork();
        } else if (game.session().isResuming()) {
            return;
        } else if (control.equals(GamePicker.KEY) && (panel == null || panel instanceof Menu) && !isBusy()) {
            menus.openGames();
        } else if (panel != null) {
            panel.press(control, action);
        } else if (control.equals(Inspector.KEY)) {
            panels.open(
                    new Inspector(game, () -> tick(game.world().input().now().idle(), false), panels::back));
        } else if (control.equals("F2")) {
            notices.toggleOutlines();
        } else if (control.equals("F5") && editing) {
            reloader.startReplay();
        } else if (action == Action.MENU && hasFault() && isLive() && !editing && host.canQuit()) {
            quitting = true;
        } else if (action == Action.MENU) {
            menus.openMain();
        } else if (!isLive() && action != Action.REWIND) {
            demoControls.press(control, action, game.session());
            if (isLive() && !game.session().hasStorage()) {
                notices.say(DemoControls.NOT_SAVED);
            }
        } else if (binding != null && !press.repeat()) {
            controls.press(control, press.pad(), binding);
        }
    }

    private void askForText() {
        boolean wanted =
                panels.top() == null && isLive() && game.world().input().takesText();
        if (wanted != wantsText) {
            wantsText = wanted;
            host.wantText(wanted);
        }
    }

    private void copyOffer() {
        String offered = game.world().input().offered();
        if (!offered.isEmpty()) {
            host.copy(offered);
        }
    }

    private void reload(GameVersion edited) {
        reloader.reload(edited);
        panels.closeAll();
        notices.setError(null);
        notices.say("Reloaded. F5 replays your moves.");
        previewTicks = PREVIEW_TICKS;
    }

    private void advance() {
        previewTicks = Math.max(0, previewTicks - 1);
        boolean running = isRunning() || (panels.top() == null && previewTicks > 0);
        if (running && !isBusy()) {
            play();
        }
        // Under a menu even the way back from an abandoned tick waits, so that the menu is quick.
        if (isBusy() && !(panels.top() instanceof Menu)) {
            work();
            stale = true;
            if (isBusy()) {
                showProgress();
                return;
            }
        }
        if (hasEnded() && !host.canQuit()) {
            game.session().flush();
            controls.releaseAll();
            menus.offerToPlayAgain();
        }
        Panel panel = panels.top();
        Warning trouble = game.session().storageTrouble();
        if (running && panel == null) {
            show(notices.overMovingGame());
            stale = true;
        } else if (stale || !Objects.equals(trouble, shownTrouble)) {
            show(panel != null ? panel.show() : notices.overStillGame());
            stale = false;
            shownTrouble = trouble;
        }
    }

    private void play() {
        Session session = game.session();
        TickInput input = controls.next();
        if (controls.holdsRewind()) {
            rewinder.stepBack(session);
            return;
        }
        rewinder.stop();
        int ticks = isLive() ? 1 : Math.min(demoControls.ticksToRun(), session.length() - session.tick());
        for (int left = ticks; left > 0 && !events.isOverdue(); left--) {
            tick(input, left == 1);
        }
        // Only a press that is made now counts, and not one that a demo, a seek or a resume repeats.
        InputState played = game.world().input();
        if (played.isOfferTaken() && isLive() && played.now().equals(input)) {
            copyOffer();
        }
    }

    private void tick(TickInput input, boolean heard) {
        if (hasFault() || game.world().machine().hasQuit() || game.session().isBusy()) {
            return;
        }
        try {
            samples.setVolumes(settings.effectsVolume, settings.musicVolume);
            game.session().step(input, heard ? samples : null);
            if (heard) {
                host.play(samples);
            }
        } catch (Fault fault) {
            host.report(fault.report());
        }
    }

    /** Whether a resume, a seek or a replay of the author's moves is under way. */
    private boolean isBusy() {
        return game.session().isBusy() || reloader.isReplaying();
    }

    /** Does one slice of that. */
    private void work() {
        Session session = game.session();
        boolean resuming = session.isResuming();
        long end = host.millis() + SLICE_MILLIS;
        do {
            if (session.isBusy()) {
                session.work();
            } else {
                tick(reloader.nextInput(), false);
                notices.say("Replayed to tick " + session.tick());
            }
        } while (isBusy() && host.millis() < end);
        if (resuming && !session.isResuming()) {
            menus.announceResumed();
        }
    }

    private void showProgress() {
        Session session = game.session();
        String seeking = rewinder.isOn() ? "Rewinding" : "Seeking";
        String what = session.isResuming() ? "Finding your place" : session.isBusy() ? seeking : "Replaying your moves";
        UiLayer layer = game.plainLayer();
        layer.progress(
                what,
                session.isBusy() ? session.percent() : reloader.percent(),
                controls.plainName(Action.MENU) + " stops");
        show(game.showPlain(layer));
    }

    private void cancelWork() {
        game.session().cancelWork();
        reloader.cancelReplay();
        panels.closeAll();
        if (game.session().canResume()) {
            menus.offerSavedRun();
        } else {
            menus.openMain();
        }
    }

    private boolean isLive() {
        return !game.session().isReplaying();
    }

    private boolean isRunning() {
        return focused && panels.top() == null;
    }

    private void show(Frame frame) {
        host.show(frame, settings.displayOptions(game.world().assets().title()));
    }

    private void writeSettings() {
        host.writeSettings(settings, game.session()::warn);
    }

    @Override
    public void close() {
        game.session().close();
    }

    private final class MenuActions implements Menus.Actions {
        @Override
        public void settingsChanged() {
            writeSettings();
        }

        @Override
        public void quit() {
            quitting = true;
        }
    }
}
