package nib.game.dos;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import nib.game.asset.Assets;
import nib.game.dos.devices.GamePort;
import nib.game.dos.devices.Keyboard;
import nib.game.dos.devices.MouseDriver;
import nib.game.dos.devices.RealCard;
import nib.game.dos.devices.RealScreen;
import nib.game.dos.devices.SoundCard;
import nib.game.dos.files.ClipFile;
import nib.game.dos.files.DosSettings;
import nib.game.dos.pc.Pc;
import nib.game.driver.VideoMode;
import nib.game.host.DisplayOptions;
import nib.game.host.Event;
import nib.game.host.Host;
import nib.game.host.Settings;
import nib.game.player.Player;
import nib.game.save.DemoStore;
import nib.game.save.Warning;
import nib.game.screen.VideoOutput;
import nib.game.session.Console;
import nib.game.sound.Samples;
import nib.game.world.World;
import nib.vga.Bus;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;

/** The machine as the {@link Player} sees it. */
final class DosHost implements Host {
    private final Console console;
    private final DosSettings settings;
    private final ClipFile clipboard;
    private final RealCard card;
    private final BooleanSupplier skipsFrame;
    private final Queue<Event> events = new ArrayDeque<>();
    private final Keyboard keyboard = new Keyboard(events::add, this::paste);
    private final GamePort joystick = new GamePort(events::add);
    private final SoundCard sound = new SoundCard();
    private @Nullable MouseDriver mouse;
    private boolean wantsText;

    DosHost(Console console, DosSettings settings, ClipFile clipboard, RealCard card, BooleanSupplier skipsFrame) {
        this.console = console;
        this.settings = settings;
        this.clipboard = clipboard;
        this.card = card;
        this.skipsFrame = skipsFrame;
    }

    /** To be called before each retrace. It reads the devices that are too slow to be asked at every {@link #nextEvent}. */
    void poll(World world, boolean inMenu) {
        sound.hushIfStopped();
        joystick.poll();
        if (inMenu || world.input().readsMouse()) {
            if (mouse == null) {
                mouse = new MouseDriver(events::add, world.assets().palette());
            }
            mouse.poll();
        } else if (mouse != null) {
            mouse.hidePointer();
        }
    }

    @Override
    public @Nullable Event nextEvent() {
        keyboard.poll();
        return events.poll();
    }

    @Override
    public long millis() {
        return Pc.counts() * 1000 / Pc.COUNTS_PER_SECOND;
    }

    @Override
    public VideoOutput openVideo(Assets assets, VideoMode mode, Bus bus) {
        return new RealScreen(
                card, assets, mode, skipsFrame, above -> mouse == null ? above : mouse.withPointer(above));
    }

    @Override
    public boolean hasRealCard() {
        return true;
    }

    /** The monitor has it already. */
    @Override
    public void show(Frame frame, DisplayOptions options) {}

    @Override
    public Samples newSamples() {
        return sound.newSamples();
    }

    @Override
    public void play(Samples tick) {
        sound.play(tick);
    }

    @Override
    public void wantText(boolean wanted) {
        wantsText = wanted;
    }

    private void paste() {
        if (wantsText) {
            events.add(clipboard.paste());
        }
    }

    @Override
    public void copy(String text) {
        events.add(clipboard.copy(text));
    }

    @Override
    public void saveScreenshot(Frame frame) {
        events.add(new Event.Message("There are no screenshots under DOS."));
    }

    @Override
    public Settings readSettings(Consumer<Warning> warnings) {
        return settings.read(warnings);
    }

    @Override
    public void writeSettings(Settings changed, Consumer<Warning> warnings) {
        settings.write(changed, warnings);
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
}
