package nib.game.player;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import nib.game.asset.Picture;
import nib.game.desktop.GameWatcher;
import nib.game.desktop.SdlControls;
import nib.game.host.DisplayOptions;
import nib.game.host.Event;
import nib.game.host.Host;
import nib.game.host.Settings;
import nib.game.io.Failure;
import nib.game.launcher.Launcher;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.save.DemoStore;
import nib.game.save.StorageException;
import nib.game.save.Warning;
import nib.game.saves.DiskErrors;
import nib.game.saves.SaveLocator;
import nib.game.saves.Sessions;
import nib.game.session.Session;
import nib.game.sound.Samples;
import nib.game.user.Screenshots;
import nib.game.user.SettingsFile;
import nib.game.world.World;
import nib.game.world.input.TickInput;
import nib.game.world.text.Typesetter;
import nib.vga.Bus;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;

/** A player with no window: controls go in by name, and retraces come when they are asked for. */
final class PlayerRig implements Host, AutoCloseable {
    /** A box that moves right while that button is held. Fire prints the tick and its place, and alt is a fault. */
    static final String WALKER = """
            object main {
                int steps;
                music(@hum);
                while (1) {
                    steps += inpx;
                    erase;
                    box(steps, 190, 1, 1, 15);
                    if (inpnew & FIRE) print("tick {} at {}", tick, steps);
                    z = 1 / !(inps & ALT);
                    wait;
                }
            }
            """;

    final List<String> printed = new ArrayList<>();
    final List<String> remarks = new ArrayList<>();
    final List<String> copied = new ArrayList<>();
    final Frame frame = new Frame();
    final Path folder;
    Player player;
    GameWatcher watcher;
    DisplayOptions look;
    Screenshots screenshots;
    /** How far the clock moves each time that it is read. */
    int clockStep;

    private final Queue<Event> events = new ConcurrentLinkedQueue<>();
    private SettingsFile settingsFile;
    private Launcher launcher;
    private long now;
    private Event midTick;
    private int emptyLooks;
    int loudness;

    PlayerRig(Path folder) throws IOException {
        this.folder = folder;
        write("walker/game.toml", "[sounds.hum]\nfile = 'hum.mml'\n");
        write("walker/hum.mml", "voice square v15 c1");
        write("walker/main.con", WALKER);
        write("other/game.toml", "title = 'Another'\n");
        write("other/main.con", "object main { print(\"another game\"); }");
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    LoadedGame load(String name) throws Failure {
        return Loader.load(folder.resolve(name), remarks::add);
    }

    Session open(String name) throws StorageException {
        try {
            return Sessions.play(load(name), new World.Start(1, 0), folder.resolve("saves/nib." + name), null, this);
        } catch (Failure e) {
            throw DiskErrors.of(folder, e);
        }
    }

    PlayerRig start() throws StorageException {
        return start(open("walker"));
    }

    PlayerRig startWatching(String name) throws Failure {
        LoadedGame game = load(name);
        watcher = new GameWatcher(folder.resolve(name), game.inputs(), remarks::add, this::send);
        return start(Sessions.play(game, new World.Start(1, 0), null, null, this));
    }

    PlayerRig start(Session session) {
        settingsFile = new SettingsFile(folder.resolve("config/settings.toml"), SdlControls::canonical);
        screenshots = new Screenshots(folder.resolve("shots"), this, news -> send(new Event.Message(news)));
        events.clear();
        Launcher.Bundle bundle = new Launcher.Bundle(
                List.of(folder.resolve("other"), folder.resolve("walker")),
                List.of(folder.resolve("broken")),
                new SaveLocator(folder.resolve("saves")));
        launcher = new Launcher(bundle, folder.resolve(session.world().assets().title()), session, this);
        player = new Player(session, this, new Player.Options(null, Bus.INSTANT, watcher != null, launcher));
        return this;
    }

    PlayerRig send(Event event) {
        events.add(event);
        return this;
    }

    /** The event comes only once the player has looked in vain several times, as it does during a long tick. */
    PlayerRig sendInMidTick(Event event) {
        midTick = event;
        emptyLooks = 0;
        return this;
    }

    /** Whether a menu or a notice lies over the middle of the walker's empty view. */
    boolean showsWindow() {
        return drawsIn(150, 80, 170, 100);
    }

    boolean drawsIn(int left, int top, int right, int bottom) {
        return IntStream.range(top, bottom)
                .anyMatch(y -> IntStream.range(left, right).anyMatch(x -> frame.index(x, y) != 0));
    }

    PlayerRig run(int retraces) {
        for (int i = 0; i < retraces; i++) {
            player.retrace();
        }
        return this;
    }

    PlayerRig hold(String control, int retraces) {
        send(new Event.Press(control, true, false));
        run(retraces);
        send(new Event.Press(control, false, false));
        return this;
    }

    /** Each control is down for one retrace. */
    PlayerRig tap(String... controls) {
        for (String control : controls) {
            hold(control, 1);
        }
        return this;
    }

    PlayerRig point(int x, int y) {
        return send(new Event.Mouse(x, y + 0.5, 0)).run(1);
    }

    /** As a finger does, with no movement first. */
    PlayerRig click(int x, int y) {
        return send(new Event.Mouse(x, y + 0.5, TickInput.LEFT_CLICK)).run(1).point(x, y);
    }

    PlayerRig rightClick() {
        return send(new Event.Mouse(0, 0, TickInput.RIGHT_CLICK))
                .send(new Event.Mouse(0, 0, 0))
                .run(1);
    }

    /** Whether the text stands anywhere on the screen, in one colour and with nothing else among its letters. */
    boolean shows(String text) {
        return shows(text, 1);
    }

    /** The same at twice the size. */
    boolean showsLarge(String text) {
        return shows(text, 2);
    }

    private boolean shows(String text, int scale) {
        Typesetter type =
                new Typesetter(player.session().world().assets().fonts().get(0));
        int width = type.width(text);
        boolean[] inked = new boolean[width * type.height(text)];
        int pen = 0;
        for (int character : text.codePoints().toArray()) {
            Picture glyph = type.font().glyph(character);
            for (int i = 0; i < glyph.pixels().length; i++) {
                inked[i / glyph.width() * width + pen + i % glyph.width()] = glyph.pixels()[i] != 0;
            }
            pen += glyph.width();
        }
        return IntStream.rangeClosed(0, frame.width() - width * scale)
                .anyMatch(x -> IntStream.rangeClosed(0, frame.height() - type.height(text) * scale)
                        .anyMatch(y -> matches(inked, i -> frame.rgb(x + i % width * scale, y + i / width * scale))));
    }

    private static boolean matches(boolean[] inked, IntUnaryOperator shown) {
        int first = 0;
        while (!inked[first]) {
            first++;
        }
        int ink = shown.applyAsInt(first);
        for (int i = 0; i < inked.length; i++) {
            if (inked[i] != (shown.applyAsInt(i) == ink)) {
                return false;
            }
        }
        return true;
    }

    /** Where the walker's box is on the screen. */
    int walkerAt() {
        int x = 0;
        while (frame.index(x, 190) != 15) {
            x++;
        }
        return x;
    }

    @Override
    public void show(Frame shown, DisplayOptions how) {
        frame.copyFrom(shown);
        look = how;
    }

    @Override
    public void play(Samples tick) {
        loudness = Math.abs(tick.get(300, 0));
    }

    @Override
    public @Nullable Event nextEvent() {
        Event event = events.poll();
        if (event == null && midTick != null && ++emptyLooks > 3) {
            event = midTick;
            midTick = null;
        }
        return event;
    }

    @Override
    public long millis() {
        now += clockStep;
        return now;
    }

    @Override
    public void copy(String text) {
        copied.add(text);
    }

    @Override
    public void saveScreenshot(Frame shown) {
        screenshots.save(shown);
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
        printed.add(line);
    }

    @Override
    public void report(String text) {
        remarks.add(text);
    }

    @Override
    public void close() {
        screenshots.finish();
        player.close();
        launcher.close();
    }
}
