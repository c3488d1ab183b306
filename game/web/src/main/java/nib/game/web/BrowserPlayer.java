package nib.game.web;

import java.util.Map;
import nib.game.host.Event;
import nib.game.input.Bindings;
import nib.game.input.PadSeats;
import nib.game.player.Player;
import nib.game.save.Warning;
import nib.game.session.Session;
import nib.nibool.limits.Fault;
import nib.vga.Bus;
import org.teavm.jso.JSExport;

/** A game or a demo in a page. The page's script calls this with its events and at each of the display's frames. */
public final class BrowserPlayer {
    /** A slow device then runs the game slowly, rather than showing ever fewer frames. */
    private static final int MOST_MILLIS_PER_FRAME = 40;

    private final Page page;
    private final BrowserHost host;
    private final Player player;
    private final Gamepads pads;
    private final FramePacer pacer = new FramePacer();
    private String status = "";

    BrowserPlayer(Page page, BrowserHost host, Session session) {
        this.page = page;
        this.host = host;
        player = new Player(session, host, new Player.Options(null, Bus.INSTANT, false));
        pads = new Gamepads(host::send);
    }

    @JSExport
    public void frame(double millis) {
        pads.endPoll();
        long end = host.millis() + MOST_MILLIS_PER_FRAME;
        for (int left = pacer.retracesAt(millis); left > 0 && host.millis() < end; left--) {
            player.retrace();
        }
        host.present();
        Session session = player.session();
        page.setDemoPosition(session.tick(), session.isReplaying() ? session.length() : 0);
        Fault fault = session.fault();
        Warning trouble = session.storageTrouble();
        String now = fault != null ? fault.report() : trouble != null ? trouble.forWindow() : "";
        if (!now.equals(status)) {
            status = now;
            page.setStatus(status);
        }
    }

    /** {@code code} is that of the {@code KeyboardEvent}. */
    @JSExport
    public void key(String code, boolean down, boolean repeat, boolean alt) {
        String key = ControlCodes.key(code);
        boolean fullScreen = down && alt && (key.equals("Return") || key.equals("Keypad Enter"));
        host.send(new Event.Press(fullScreen ? Bindings.FULL_SCREEN : key, down, repeat));
    }

    /** For the page's own buttons, which act as the control that they name. */
    @JSExport
    public void control(String name, boolean down) {
        host.send(new Event.Press(name, down, false, PadSeats.ON_SCREEN));
    }

    /** For each pad, before each frame. */
    @JSExport
    public void gamepad(int index, String id, double[] buttons, double[] axes) {
        pads.add(index, id, buttons, axes);
    }

    /** The page has begun to show its touch controls, so prompts name those. */
    @JSExport
    public void showTouchControls() {
        host.send(new Event.PadAdded(
                PadSeats.ON_SCREEN,
                Map.of("pad a", "Fire", "pad b", "Alt", "pad back", "Menu", "pad leftshoulder", "Rewind")));
    }

    @JSExport
    public void type(String text) {
        host.send(new Event.Typed(text));
    }

    @JSExport
    public void paste(String text) {
        host.send(new Event.Pasted(text));
    }

    @JSExport
    public void copy() {
        host.send(new Event.Copy());
    }

    /** Takes a point on the stage in device pixels, and the {@code buttons} of a {@code PointerEvent}. */
    @JSExport
    public void point(double x, double y, int buttons) {
        host.point(x, y, buttons);
    }

    @JSExport
    public void seek(int tick) {
        host.send(new Event.Seek(tick));
    }

    @JSExport
    public void resize(int width, int height) {
        host.resize(width, height);
    }

    @JSExport
    public void fullScreenEnded() {
        host.send(new Event.FullScreenEnded());
    }

    /** Losing it saves at once: a page that is hidden or closing gets no more frames. */
    @JSExport
    public void focus(boolean gained) {
        host.send(new Event.Focus(gained));
        if (!gained) {
            player.retrace();
            player.session().flush();
        }
    }
}
