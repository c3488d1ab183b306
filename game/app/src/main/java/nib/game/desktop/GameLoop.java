package nib.game.desktop;

import nib.game.host.Event;
import nib.game.time.TickRate;

/** Drives the game at the card's own rate. It has a thread to itself, so the window never holds it up. */
final class GameLoop implements Runnable {
    private final Desktop.Game game;
    private final DesktopHost host;
    private final Mailbox mailbox;
    private final Clipboard clipboard;

    GameLoop(Desktop.Game game, DesktopHost host, Mailbox mailbox, Clipboard clipboard) {
        this.game = game;
        this.host = host;
        this.mailbox = mailbox;
        this.clipboard = clipboard;
    }

    void send(Event event) {
        host.send(event);
    }

    void stop() {
        send(new Event.Close());
        game.windowClosed();
    }

    @Override
    public void run() {
        try (Speaker speaker = new Speaker(host::report)) {
            host.connect(new DesktopHost.Devices(mailbox::post, speaker::play, clipboard::copy));
            Ticker ticker = new Ticker(Ticker.Clock.SYSTEM, (double) TickRate.DOTS_PER_SECOND / TickRate.DOTS_PER_TICK);
            while (!game.isDone()) {
                ticker.awaitTick();
                if (!mailbox.isWindowBlocked()) {
                    game.retrace();
                }
            }
        }
    }
}
