package nib.game.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.function.Consumer;
import nib.game.demo.DemoBlocks;
import nib.game.demo.DemoLog;
import nib.game.host.DisplayOptions;
import nib.game.host.Event;
import nib.game.host.Host;
import nib.game.host.MonitorImage;
import nib.game.host.Settings;
import nib.game.host.Viewport;
import nib.game.player.Player;
import nib.game.save.DemoStore;
import nib.game.save.Warning;
import nib.game.sound.Samples;
import nib.game.web.storage.BrowserSettings;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** A page as the {@link Player} sees it. */
final class BrowserHost implements Host {
    private final Page page;
    private final BrowserSettings settings;
    private final String fileName;
    private final Queue<Event> events = new ArrayDeque<>();
    private final MonitorImage image = new MonitorImage(BrowserHost::toRgba);
    private final float[] left = new float[Samples.MAX_FRAMES];
    private final float[] right = new float[Samples.MAX_FRAMES];

    /** The last that the player has shown, which is good until its next retrace. */
    private @Nullable Frame frame;

    private @Nullable DisplayOptions options;
    private int stageWidth;
    private int stageHeight;
    private boolean stale;
    private boolean fullScreen;

    /** {@code fileName} is for downloads, and has no extension. */
    BrowserHost(Page page, BrowserSettings settings, String fileName) {
        this.page = page;
        this.settings = settings;
        this.fileName = fileName;
    }

    void send(Event event) {
        events.add(event);
    }

    /** Takes a point on the stage, in device pixels. */
    void point(double x, double y, int buttons) {
        send(image.viewport().mouseAt(x, y, buttons));
    }

    /** The room that there is for the picture, in device pixels. */
    void resize(int width, int height) {
        stageWidth = width;
        stageHeight = height;
        stale = true;
    }

    /** Puts the newest frame on the page. Those between two of the display's frames are never seen. */
    void present() {
        if (!stale || frame == null || options == null) {
            return;
        }
        stale = false;
        if (options.fullScreen() != fullScreen) {
            fullScreen = options.fullScreen();
            page.setFullScreen(fullScreen);
        }
        Viewport before = image.viewport();
        image.set(frame, options, stageWidth, stageHeight);
        Viewport viewport = image.viewport();
        if (!viewport.equals(before)) {
            page.placePicture(viewport.x(), viewport.y(), viewport.width(), viewport.height());
        }
        page.drawPicture(
                Int32Array.fromJavaArray(image.pixels()),
                image.width(),
                image.height(),
                image.enlargedWidth(),
                image.enlargedHeight());
    }

    /** As a little-endian number. */
    private static int toRgba(int rgb) {
        return 0xFF000000 | (rgb & 0xFF) << 16 | (rgb & 0xFF00) | (rgb >> 16 & 0xFF);
    }

    @Override
    public @Nullable Event nextEvent() {
        return events.poll();
    }

    @Override
    public long millis() {
        return (long) Performance.now();
    }

    @Override
    public void show(Frame shown, DisplayOptions how) {
        frame = shown;
        options = how;
        stale = true;
    }

    @Override
    public void play(Samples tick) {
        for (int i = 0; i < tick.frames(); i++) {
            left[i] = tick.get(i, 0) / 32768f;
            right[i] = tick.get(i, 1) / 32768f;
        }
        page.playSound(Float32Array.fromJavaArray(left), Float32Array.fromJavaArray(right), tick.frames());
    }

    @Override
    public void wantText(boolean wanted) {
        page.wantText(wanted);
    }

    @Override
    public void copy(String text) {
        page.copyText(text, () -> send(new Event.Message("Copied.")));
    }

    @Override
    public void saveScreenshot(Frame bare) {
        int[] pixels = new int[bare.width() * bare.height()];
        bare.toRgb(pixels);
        Arrays.setAll(pixels, i -> toRgba(pixels[i]));
        page.downloadPicture(fileName + ".png", Int32Array.fromJavaArray(pixels), bare.width(), bare.height());
    }

    @Override
    public Settings readSettings(Consumer<Warning> warnings) {
        return settings.read();
    }

    @Override
    public void writeSettings(Settings changed, Consumer<Warning> warnings) {
        settings.write(changed, warnings);
    }

    @Override
    public boolean canQuit() {
        return false;
    }

    @Override
    public Consumer<DemoStore.Contents> runDownloader() {
        return run -> {
            try {
                ByteArrayOutputStream demo = new ByteArrayOutputStream();
                demo.write(DemoBlocks.header(run.recording().log().format()));
                demo.write(run.game().demoBlock());
                demo.write(DemoBlocks.of(run.recording()));
                demo.write(new DemoLog.Writer(run.after()).upTo(run.recording().log(), run.last(), run.closed()));
                page.download(fileName + ".nibdemo", Int8Array.fromJavaArray(demo.toByteArray()));
            } catch (IOException e) {
                send(new Event.Message("The run cannot be downloaded: " + e.getMessage()));
            }
        };
    }

    @Override
    public void print(String line) {
        page.print(line);
    }

    @Override
    public void report(String text) {
        page.report(text);
    }
}
