package nib.game.player;

import static nib.game.player.Menu.Item.discarding;
import static nib.game.player.Menu.Item.doing;
import static nib.game.player.Menu.Item.showing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import nib.game.driver.VideoMode;
import nib.game.host.Host;
import nib.game.host.Settings;
import nib.game.input.Action;
import nib.game.input.Binding;
import nib.game.input.Bindings;
import nib.game.input.Controls;
import nib.game.input.SharedKeys;
import nib.game.player.Menu.Item;
import nib.game.save.DemoStore;
import nib.game.session.Session;
import org.jspecify.annotations.Nullable;

/** What is on the Esc menu and the menus beneath it. */
final class Menus {
    /** What the menus leave to the {@link Player}. */
    interface Actions {
        void settingsChanged();

        void quit();
    }

    private static final int VOLUME_STEP = 10;

    private final ActiveGame game;
    private final Panels panels;
    private final Settings settings;
    private final Controls controls;
    private final Host host;
    private final Actions actions;
    private final @Nullable GamePicker picker;

    Menus(ActiveGame game, Panels panels, Settings settings, Host host, @Nullable GamePicker picker, Actions actions) {
        this.game = game;
        this.panels = panels;
        this.settings = settings;
        controls = game.controls();
        this.host = host;
        this.picker = picker;
        this.actions = actions;
    }

    void openMain() {
        List<Item> items = new ArrayList<>();
        items.add(doing("Carry on", panels::back));
        items.add(doing("Picture", this::openPicture));
        items.add(doing("Sound", this::openSound));
        items.add(doing("Controls", this::openControls));
        addGames(items);
        if (!game.session().isReplaying()) {
            items.add(doing("Start over", this::askToStartOver));
        }
        Consumer<DemoStore.Contents> downloader = host.runDownloader();
        if (downloader != null && game.session().tick() > 0) {
            items.add(doing(
                    "Download this run", () -> downloader.accept(game.session().asDemo())));
        }
        open(game.world().assets().title(), withQuit(items));
    }

    private void addGames(List<Item> items) {
        if (picker != null) {
            items.add(showing("All games", () -> GamePicker.KEY, this::openGames));
        }
    }

    private List<Item> withQuit(List<Item> items) {
        List<Item> all = new ArrayList<>(items);
        if (host.canQuit()) {
            all.add(doing("Quit", actions::quit));
        }
        return all;
    }

    /** For a game that has quit where there is nothing to quit to. */
    void offerToPlayAgain() {
        panels.open(new Prompt(game, "The game has ended.\nPress any key to play again.", control -> startOver()));
    }

    /** If the game was left in the middle of a run, asks whether to go on. Nothing is lost until that is answered. */
    void offerSavedRun() {
        if (game.session().canResume() && panels.top() == null) {
            List<Item> items = new ArrayList<>();
            items.add(doing("Go on where you left off", this::resume));
            items.add(discarding("Start over", this::startOver));
            addGames(items);
            panels.open(new Menu(game, game.world().assets().title(), withQuit(items), null));
        }
    }

    private void resume() {
        panels.closeAll();
        game.session().startResuming();
    }

    /** Holds the game until the player is ready, since it may go on in the middle of a jump. */
    void announceResumed() {
        String version = game.session().isOnEarlierVersion()
                ? "The game has changed. This run goes on with the version that it began with; the new one follows when the game restarts or you start over.\n\n"
                : "";
        panels.open(new Prompt(game, version + "Press any key to carry on.", control -> panels.back()));
    }

    private void open(String title, List<Item> items) {
        panels.open(new Menu(game, title, items, panels::back));
    }

    private void askToStartOver() {
        open("Start over? Records are kept.", List.of(doing("No", panels::back), discarding("Yes", this::startOver)));
    }

    private void startOver() {
        game.session().startOver();
        panels.closeAll();
    }

    private void openPicture() {
        Item mode = new Item("Mode", () -> game.mode().toString(), this::turnMode, Menu.Click.CHOOSES);
        if (host.hasRealCard()) {
            open("Picture", List.of(mode));
            return;
        }
        open(
                "Picture",
                List.of(
                        mode,
                        toggle(
                                "Shape",
                                "Square pixels",
                                "4:3",
                                () -> settings.squarePixels,
                                () -> settings.squarePixels ^= true),
                        toggle(
                                "Scaling",
                                "Whole numbers",
                                "Fill",
                                () -> settings.wholeScaling,
                                () -> settings.wholeScaling ^= true),
                        toggle("CRT look", "On", "Off", () -> settings.crt, () -> settings.crt ^= true),
                        toggle(
                                "Full screen",
                                "On",
                                "Off",
                                () -> settings.fullScreen,
                                () -> settings.fullScreen ^= true)));
    }

    private void turnMode(int step) {
        List<VideoMode> modes =
                host.hasRealCard() ? List.of(VideoMode.CHAINED, VideoMode.PLANAR) : List.of(VideoMode.values());
        settings.mode = modes.get(Math.floorMod(modes.indexOf(game.mode()) + (step < 0 ? -1 : 1), modes.size()));
        game.change(settings.mode);
        actions.settingsChanged();
    }

    private Item toggle(String label, String on, String off, BooleanSupplier isOn, Runnable flip) {
        return new Item(
                label,
                () -> isOn.getAsBoolean() ? on : off,
                step -> {
                    flip.run();
                    actions.settingsChanged();
                },
                Menu.Click.CHOOSES);
    }

    private void openSound() {
        open(
                "Sound",
                List.of(
                        volume("Effects", () -> settings.effectsVolume, volume -> settings.effectsVolume = volume),
                        volume("Music", () -> settings.musicVolume, volume -> settings.musicVolume = volume)));
    }

    private Item volume(String label, IntSupplier get, IntConsumer set) {
        return new Item(
                label,
                () -> "« " + get.getAsInt() + "% »",
                step -> {
                    set.accept(Math.max(0, Math.min(Settings.FULL_VOLUME, get.getAsInt() + step * VOLUME_STEP)));
                    actions.settingsChanged();
                },
                Menu.Click.STEPS);
    }

    private void openControls() {
        List<Item> items = new ArrayList<>();
        if (game.world().input().players() > 1) {
            items.add(doing("Each player's keys", this::openPlayers));
        }
        for (Action action : Action.values()) {
            items.add(showing(action.label(), () -> controls.names().of(action, settings.bindings), () -> ask(action)));
        }
        items.add(discarding("Back to the usual ones", () -> {
            settings.bindings.reset();
            settings.sharedKeys.reset();
            actions.settingsChanged();
        }));
        open("Controls", items);
    }

    private void ask(Action action) {
        String question =
                "Press a key or a pad's button for " + action.label() + ".\nEsc or a click leaves it as it is.";
        panels.open(new Prompt(game, question, control -> {
            if (!Bindings.isReserved(control)) {
                settings.bindings.bind(action, control);
                actions.settingsChanged();
            }
            panels.back();
        }));
    }

    private void openPlayers() {
        List<Item> items = IntStream.rangeClosed(1, game.world().input().players())
                .mapToObj(player -> doing("Player " + player, () -> openKeysOf(player)))
                .toList();
        open("Each player's keys", items);
    }

    private void openKeysOf(int player) {
        List<Item> items = SharedKeys.ALL.stream()
                .filter(binding -> binding.player() == player)
                .map(binding -> showing(
                        binding.action().label(),
                        () -> controls.names().of(settings.sharedKeys.keys(binding)),
                        () -> ask(binding)))
                .toList();
        open("Player " + player, items);
    }

    private void ask(Binding binding) {
        String question = "Press player " + binding.player() + "'s key for "
                + binding.action().label() + ".\nEsc or a click leaves it as it is.";
        panels.open(new Prompt(game, question, control -> {
            if (!Bindings.isReserved(control) && !Bindings.isOnPad(control)) {
                settings.sharedKeys.bind(binding, control);
                actions.settingsChanged();
            }
            panels.back();
        }));
    }

    /** Does nothing on a host that has only the one game. */
    void openGames() {
        if (picker != null) {
            panels.open(picker.open(controls::menuName, panels::back, this::play));
        }
    }

    private void play(Session next) {
        boolean returning = !next.equals(game.session()) && next.tick() > 0;
        game.change(next);
        panels.closeAll();
        if (returning) {
            announceResumed();
        }
        offerSavedRun();
    }
}
