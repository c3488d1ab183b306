package nib.game.desktop;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_RENDER_DEVICE_LOST;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_RENDER_DEVICE_RESET;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_RENDER_TARGETS_RESET;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED;
import static org.lwjgl.sdl.SDLHints.SDL_GetHint;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_DRIVER;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_Init;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_Quit;
import static org.lwjgl.sdl.SDLInit.SDL_SetAppMetadata;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StartTextInput;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StopTextInput;
import static org.lwjgl.sdl.SDLKeyboard.SDL_TextInputActive;
import static org.lwjgl.sdl.SDLRender.SDL_DestroyRenderer;
import static org.lwjgl.sdl.SDLRender.SDL_GetRenderOutputSize;
import static org.lwjgl.sdl.SDLRender.SDL_RenderClear;
import static org.lwjgl.sdl.SDLRender.SDL_RenderPresent;
import static org.lwjgl.sdl.SDLRender.SDL_RenderTexture;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderTarget;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderVSync;
import static org.lwjgl.sdl.SDLRender.SDL_TEXTUREACCESS_STREAMING;
import static org.lwjgl.sdl.SDLRender.SDL_TEXTUREACCESS_TARGET;
import static org.lwjgl.sdl.SDLRender.SDL_UpdateTexture;
import static org.lwjgl.sdl.SDLRender.nSDL_CreateRenderer;
import static org.lwjgl.sdl.SDLStdinc.SDL_GetEnvironment;
import static org.lwjgl.sdl.SDLStdinc.SDL_SetEnvironmentVariable;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_LINEAR;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_NEAREST;
import static org.lwjgl.sdl.SDLVideo.SDL_CreateWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_DestroyWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentVideoDriver;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayUsableBounds;
import static org.lwjgl.sdl.SDLVideo.SDL_GetPrimaryDisplay;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowPixelDensity;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowFullscreen;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowTitle;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIGH_PIXEL_DENSITY;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_RESIZABLE;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Set;
import nib.game.host.DisplayOptions;
import nib.game.host.Event;
import nib.game.host.MonitorImage;
import nib.game.host.Viewport;
import nib.game.io.Failure;
import nib.vga.Frame;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_FRect;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_Texture;

/** The window and its renderer. Use it from the program's first thread only. */
final class Window implements AutoCloseable {
    /** The drivers that SDL falls back on where there is no display. */
    private static final Set<String> INVISIBLE_DRIVERS = Set.of("offscreen", "dummy", "evdev");

    final CachedTexture source = new CachedTexture(SDL_TEXTUREACCESS_STREAMING, SDL_SCALEMODE_NEAREST);
    final CachedTexture enlarged = new CachedTexture(SDL_TEXTUREACCESS_TARGET, SDL_SCALEMODE_LINEAR);
    private final long window;
    private long renderer;
    private final IntBuffer outputWidth = BufferUtils.createIntBuffer(1);
    private final IntBuffer outputHeight = BufferUtils.createIntBuffer(1);
    private final SDL_FRect destination = SDL_FRect.create();
    private final MonitorImage image = new MonitorImage(rgb -> rgb);
    private String title = "";
    private boolean fullScreen;

    private ByteBuffer upload = BufferUtils.createByteBuffer(0);

    Window() throws Failure {
        startSdl();
        int scale = initialScale();
        window =
                SDL_CreateWindow("nib", 320 * scale, 240 * scale, SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
        if (window == NULL) {
            throw failure();
        }
        renderer = createRenderer(window);
    }

    private static void startSdl() throws Failure {
        SDL_SetAppMetadata("nib", Window.class.getPackage().getImplementationVersion(), "nib");
        if (System.getenv("XDG_RUNTIME_DIR") == null) {
            // Outside a login session SDL would look for Wayland, whose library then prints an error of its own.
            SDL_SetEnvironmentVariable(SDL_GetEnvironment(), "XDG_SESSION_TYPE", "unspecified", false);
        }
        String requested = SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
        boolean sdlChooses = requested == null || requested.isEmpty();
        if (!SDL_Init(SDL_INIT_VIDEO) || (sdlChooses && INVISIBLE_DRIVERS.contains(SDL_GetCurrentVideoDriver()))) {
            throw Failure.call("nib", "there is no display to open a window on; 'nib run' plays a game without one");
        }
        SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    }

    private static long createRenderer(long window) throws Failure {
        long renderer = nSDL_CreateRenderer(window, NULL);
        if (renderer == NULL) {
            throw failure();
        }
        SDL_SetRenderVSync(renderer, 1);
        return renderer;
    }

    /** The largest multiple of 320x240 that leaves some of the desktop free. */
    private static int initialScale() {
        SDL_Rect desktop = SDL_Rect.create();
        SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), desktop);
        return Math.max(2, Math.min(desktop.w() / 320, desktop.h() * 9 / 10 / 240));
    }

    /** The mouse counts in the window's own units, which on a dense display are larger than its pixels. */
    Event.Mouse mouse(float x, float y, int buttons) {
        float density = SDL_GetWindowPixelDensity(window);
        return image.viewport().mouseAt(x * density, y * density, buttons);
    }

    /** While it is on, the system composes accents and may show a keyboard on the screen. */
    void setTextInput(boolean on) {
        if (on && !SDL_TextInputActive(window)) {
            SDL_StartTextInput(window);
        } else if (!on && SDL_TextInputActive(window)) {
            SDL_StopTextInput(window);
        }
    }

    /** Acts on an event about the window or its renderer, and tells whether the frame must be presented again. */
    boolean handle(SDL_Event event) throws Failure {
        switch (event.type()) {
            case SDL_EVENT_WINDOW_EXPOSED, SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED -> {}
            case SDL_EVENT_RENDER_TARGETS_RESET, SDL_EVENT_RENDER_DEVICE_RESET -> discardTextures();
            case SDL_EVENT_RENDER_DEVICE_LOST -> {
                discardTextures();
                SDL_DestroyRenderer(renderer);
                renderer = createRenderer(window);
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void discardTextures() {
        source.discard();
        enlarged.discard();
    }

    private void setTitleAndFullScreen(DisplayOptions options) {
        if (!options.title().equals(title)) {
            title = options.title();
            SDL_SetWindowTitle(window, title.replaceAll("\\p{Cc}", ""));
        }
        if (options.fullScreen() != fullScreen) {
            fullScreen = options.fullScreen();
            SDL_SetWindowFullscreen(window, fullScreen);
        }
    }

    /** May wait for the real display's retrace. */
    void present(Frame frame, DisplayOptions options) throws Failure {
        setTitleAndFullScreen(options);
        SDL_GetRenderOutputSize(renderer, outputWidth, outputHeight);
        image.set(frame, options, outputWidth.get(0), outputHeight.get(0));
        Viewport viewport = image.viewport();
        SDL_Texture small = source.get(renderer, image.width(), image.height());
        if (small == null) {
            throw failure();
        }
        SDL_UpdateTexture(small, null, pixels(), image.width() * Integer.BYTES);
        boolean fits = image.enlargedWidth() == viewport.width() && image.enlargedHeight() == viewport.height();
        SDL_Texture shown = fits ? small : enlarge(small);
        SDL_RenderClear(renderer);
        destination.set(viewport.x(), viewport.y(), viewport.width(), viewport.height());
        SDL_RenderTexture(renderer, shown, null, destination);
        SDL_RenderPresent(renderer);
    }

    private SDL_Texture enlarge(SDL_Texture small) throws Failure {
        SDL_Texture large = enlarged.get(renderer, image.enlargedWidth(), image.enlargedHeight());
        if (large == null) {
            throw failure();
        }
        SDL_SetRenderTarget(renderer, large);
        SDL_RenderTexture(renderer, small, null, null);
        SDL_SetRenderTarget(renderer, null);
        return large;
    }

    private ByteBuffer pixels() {
        if (upload.capacity() < image.pixels().length * Integer.BYTES) {
            upload = BufferUtils.createByteBuffer(image.pixels().length * Integer.BYTES);
        }
        upload.asIntBuffer().put(image.pixels());
        return upload;
    }

    private static Failure failure() {
        return Failure.call("nib", "the window cannot be drawn: " + SDL_GetError());
    }

    @Override
    public void close() {
        SDL_DestroyRenderer(renderer);
        SDL_DestroyWindow(window);
        SDL_Quit();
    }
}
