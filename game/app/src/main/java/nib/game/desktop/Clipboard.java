package nib.game.desktop;

import static org.lwjgl.sdl.SDLClipboard.SDL_GetClipboardText;
import static org.lwjgl.sdl.SDLClipboard.SDL_SetClipboardText;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLKeycode.SDLK_C;
import static org.lwjgl.sdl.SDLKeycode.SDLK_INSERT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_V;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_ALT;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_CTRL;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_GUI;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_SHIFT;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import nib.game.host.Event;
import nib.nibool.Edition;
import nib.nibool.syntax.Accents;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;

/** The system's clipboard, and the keys for it. SDL lets only the window's thread use it. */
final class Clipboard {
    private final DesktopHost host;
    private final Runnable wakeWindow;
    private final AtomicReference<@Nullable String> pending = new AtomicReference<>();

    Clipboard(DesktopHost host, Runnable wakeWindow) {
        this.host = host;
        this.wakeWindow = wakeWindow;
    }

    /** From the game's thread. It takes effect at the next {@link #flush}. */
    void copy(String text) {
        pending.set(text);
        wakeWindow.run();
    }

    void flush() {
        String text = pending.getAndSet(null);
        if (text != null) {
            host.send(new Event.Message(SDL_SetClipboardText(text) ? "Copied." : "Not copied: " + SDL_GetError()));
        }
    }

    void handle(SDL_Event event) {
        if (event.type() != SDL_EVENT_KEY_DOWN || event.key().repeat()) {
            return;
        }
        int key = event.key().key();
        int held = event.key().mod();
        // AltGr is Ctrl and Alt on Windows.
        boolean command = (held & (SDL_KMOD_CTRL | SDL_KMOD_GUI)) != 0 && (held & SDL_KMOD_ALT) == 0;
        boolean pastes = (command && key == SDLK_V) || ((held & SDL_KMOD_SHIFT) != 0 && key == SDLK_INSERT);
        if (pastes && host.wantsText()) {
            String text = Objects.requireNonNullElse(SDL_GetClipboardText(), "");
            host.send(new Event.Pasted(Accents.composed(text, Edition.CURRENT)));
        } else if (command && (key == SDLK_C || key == SDLK_INSERT)) {
            host.send(new Event.Copy());
        }
    }
}
