package nib.game.debug;

import nib.game.desktop.Desktop;
import nib.game.desktop.DesktopHost;
import nib.game.driver.VideoMode;
import nib.game.io.Failure;
import nib.game.player.Player;
import nib.vga.Bus;
import org.jspecify.annotations.Nullable;

/** Plays a debugged run in the usual window, with the usual controls. */
public final class DebugWindow implements Desktop.Game {
    private final Debugger debugger;
    private final RequestQueue requests;
    private final Player player;

    private DebugWindow(Debugger debugger, RequestQueue requests, Player player) {
        this.debugger = debugger;
        this.requests = requests;
        this.player = player;
        player.ignoreFocus();
        debugger.showStopsWith(player::showStill);
    }

    /** Returns when the run is over or the window is closed. It leaves the session open. */
    public static void play(Desktop desktop, Debugger debugger, RequestQueue requests, @Nullable VideoMode mode)
            throws Failure {
        try (DesktopHost host = new DesktopHost(debugger.console())) {
            Player player = new Player(debugger.session(), host, new Player.Options(mode, Bus.INSTANT, false));
            desktop.play(new DebugWindow(debugger, requests, player), host);
        }
    }

    @Override
    public boolean isDone() {
        return debugger.isOver() || player.isDone();
    }

    @Override
    public void retrace() {
        debugger.advance(player::retrace);
    }

    /** A run that is stopped takes no events from the window. */
    @Override
    public void windowClosed() {
        requests.add(debugger::end);
    }
}
