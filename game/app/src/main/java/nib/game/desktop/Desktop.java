package nib.game.desktop;

import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_QUIT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_TEXT_INPUT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_USER;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_FOCUS_GAINED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST;
import static org.lwjgl.sdl.SDLEvents.SDL_PollEvent;
import static org.lwjgl.sdl.SDLEvents.SDL_PushEvent;
import static org.lwjgl.sdl.SDLEvents.SDL_WaitEvent;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_ALT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_RIGHT;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_KP_ENTER;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_RETURN;

import java.util.concurrent.CompletableFuture;
import nib.game.host.DisplayOptions;
import nib.game.host.Event;
import nib.game.input.Bindings;
import nib.game.io.Failure;
import nib.game.player.Player;
import nib.game.world.input.TickInput;
import nib.nibool.Edition;
import nib.nibool.syntax.Accents;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_MouseButtonEvent;

/** The window's thread: passes events to the game's thread, and presents the frames that come back. */
public final class Desktop implements AutoCloseable {
    /** What the game's thread drives. */
    public interface Game {
        boolean isDone();

        /** Called at the card's rate. */
        void retrace();

        /** Called on the window's thread, after an {@link Event.Close} has been sent. */
        default void windowClosed() {}
    }

    private final Window window;
    private final SDL_Event event = SDL_Event.create();
    private final Frame frame = new Frame();
    private @Nullable DisplayOptions options;
    private boolean needsRedraw;
    private boolean closing;
    private int mouseButtons;

    /** Fails where there is no display. */
    public Desktop() throws Failure {
        window = new Window();
    }

    /** Returns when the window is closed or the player is done. */
    public void play(Player player, DesktopHost host) throws Failure {
        play(
                new Game() {
                    @Override
                    public boolean isDone() {
                        return player.isDone();
                    }

                    @Override
                    public void retrace() {
                        player.retrace();
                    }
                },
                host);
    }

    public void play(Game played, DesktopHost host) throws Failure {
        SDL_Event wake = SDL_Event.create().type(SDL_EVENT_USER);
        SDL_Event quit = SDL_Event.create().type(SDL_EVENT_QUIT);
        Mailbox mailbox = new Mailbox(() -> SDL_PushEvent(wake));
        Clipboard clipboard = new Clipboard(host, () -> SDL_PushEvent(wake));
        GameLoop loop = new GameLoop(played, host, mailbox, clipboard);
        Pads pads = new Pads(loop::send);
        CompletableFuture<Void> game = CompletableFuture.runAsync(loop, task -> new Thread(task, "game").start())
                .whenComplete((result, exception) -> SDL_PushEvent(quit));
        try {
            while (!closing) {
                awaitEvents(mailbox, loop, pads, clipboard);
                clipboard.flush();
                window.setTextInput(host.wantsText());
                present(mailbox.collect(frame));
            }
        } finally {
            loop.stop();
            game.join();
        }
    }

    private void awaitEvents(Mailbox mailbox, GameLoop loop, Pads pads, Clipboard clipboard) throws Failure {
        mailbox.enterEventLoop();
        try {
            for (boolean more = SDL_WaitEvent(event); more; more = SDL_PollEvent(event)) {
                handle(loop);
                pads.handle(event);
                clipboard.handle(event);
            }
        } finally {
            mailbox.leaveEventLoop();
        }
    }

    private void present(@Nullable DisplayOptions newOptions) throws Failure {
        options = newOptions != null ? newOptions : options;
        if (options != null && (needsRedraw || newOptions != null)) {
            window.present(frame, options);
            needsRedraw = false;
        }
    }

    private void handle(GameLoop loop) throws Failure {
        switch (event.type()) {
            case SDL_EVENT_QUIT -> closing = true;
            case SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_UP -> loop.send(press(event.key()));
            case SDL_EVENT_TEXT_INPUT ->
                loop.send(new Event.Typed(
                        Accents.composed(String.valueOf(event.text().textString()), Edition.CURRENT)));
            case SDL_EVENT_MOUSE_MOTION ->
                loop.send(window.mouse(event.motion().x(), event.motion().y(), mouseButtons));
            case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> click(event.button(), loop);
            case SDL_EVENT_WINDOW_FOCUS_GAINED -> loop.send(new Event.Focus(true));
            case SDL_EVENT_WINDOW_FOCUS_LOST -> loop.send(new Event.Focus(false));
            default -> needsRedraw |= window.handle(event);
        }
    }

    /** SDL reports a touch as the left button. */
    private void click(SDL_MouseButtonEvent button, GameLoop loop) {
        int bit = switch (button.button()) {
            case SDL_BUTTON_LEFT -> TickInput.LEFT_CLICK;
            case SDL_BUTTON_RIGHT -> TickInput.RIGHT_CLICK;
            default -> 0;
        };
        mouseButtons = button.down() ? mouseButtons | bit : mouseButtons & ~bit;
        loop.send(window.mouse(button.x(), button.y(), mouseButtons));
    }

    private static Event press(SDL_KeyboardEvent key) {
        boolean enter = key.scancode() == SDL_SCANCODE_RETURN || key.scancode() == SDL_SCANCODE_KP_ENTER;
        boolean fullScreen = enter && key.down() && (key.mod() & SDL_KMOD_ALT) != 0;
        String control = fullScreen ? Bindings.FULL_SCREEN : SdlControls.key(key.scancode());
        return new Event.Press(control, key.down(), key.repeat());
    }

    @Override
    public void close() {
        window.close();
    }
}
