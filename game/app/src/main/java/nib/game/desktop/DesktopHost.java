package nib.game.desktop;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import nib.game.host.DisplayOptions;
import nib.game.host.Event;
import nib.game.host.Host;
import nib.game.host.Settings;
import nib.game.player.Player;
import nib.game.save.DemoStore;
import nib.game.save.Warning;
import nib.game.session.Console;
import nib.game.sound.Samples;
import nib.game.user.Screenshots;
import nib.game.user.SettingsFile;
import nib.game.user.UserFolders;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;

/** The desktop as the {@link Player} sees it, from the game's thread. Any thread may {@link #send} it an event. */
public final class DesktopHost implements Host, AutoCloseable {
    private final Queue<Event> events = new ConcurrentLinkedQueue<>();
    private final Console console;
    private final SettingsFile settingsFile;
    private final Screenshots screenshots;
    private Devices devices = new Devices((frame, options) -> {}, tick -> {}, text -> {});

    /** Set by the game's thread, and read by the window's. */
    private volatile boolean wantsText;

    /** Where frames, sound and copied text go. */
    record Devices(BiConsumer<Frame, DisplayOptions> display, Consumer<Samples> speaker, Consumer<String> clipboard) {}

    public DesktopHost(Console console) {
        this.console = console;
        settingsFile = new SettingsFile(UserFolders.settings().resolve("settings.toml"), SdlControls::canonical);
        screenshots = new Screenshots(
                UserFolders.data().resolve("screenshots"), console, news -> send(new Event.Message(news)));
    }

    /** Once the window and the sound device are open. */
    void connect(Devices opened) {
        devices = opened;
    }

    public void send(Event event) {
        events.add(event);
    }

    @Override
    public @Nullable Event nextEvent() {
        return events.poll();
    }

    @Override
    public long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    @Override
    public void show(Frame frame, DisplayOptions options) {
        devices.display.accept(frame, options);
    }

    @Override
    public void play(Samples tick) {
        devices.speaker.accept(tick);
    }

    @Override
    public void wantText(boolean wanted) {
        wantsText = wanted;
    }

    boolean wantsText() {
        return wantsText;
    }

    @Override
    public void copy(String text) {
        devices.clipboard.accept(text);
    }

    @Override
    public void saveScreenshot(Frame frame) {
        screenshots.save(frame);
    }

    @Override
    public Settings readSettings(Consumer<Warning> warnings) {
        return settingsFile.read(warnings);
    }

    @Override
    public void writeSettings(Settings settings, Consumer<Warning> warnings) {
        settingsFile.write(settings, warnings);
    }

    @Override
    public boolean canQuit() {
        return true;
    }

    @Override
    public @Nullable Consumer<DemoStore.Contents> runDownloader() {
        return null;
    }

    @Override
    public void print(String line) {
        console.print(line);
    }

    @Override
    public void report(String text) {
        console.report(text);
    }

    @Override
    public void close() {
        screenshots.finish();
    }
}
