package nib.game.launcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import nib.game.asset.Font;
import nib.game.input.Action;
import nib.game.io.Failure;
import nib.game.player.GamePicker;
import nib.game.player.Panel;
import nib.game.saves.SaveLocator;
import nib.game.session.Console;
import nib.game.session.Session;

/** The games on offer. One that the player leaves stays open, so it comes back at once and with nothing lost. */
public final class Launcher implements GamePicker, AutoCloseable {
    /** The folders of the bundled games and examples, and where their progress is kept. */
    public record Bundle(List<Path> games, List<Path> examples, SaveLocator saves) {}

    private final List<GameEntry> games;
    private final List<GameEntry> examples;
    private final Console console;
    private final Supplier<Font> font;
    private GameEntry current;

    /**
     * It reads no file until it is opened.
     *
     * @param place where the {@code first} session's game or demo lies. If that is not bundled, it is listed first.
     */
    public Launcher(Bundle bundle, Path place, Session first, Console console) {
        this.console = console;
        font = () -> first.world().assets().fonts().get(0);
        games = entries(bundle.games, bundle.saves);
        examples = entries(bundle.examples, bundle.saves);
        current = all().stream().filter(entry -> entry.isAt(place)).findFirst().orElse(new GameEntry(place, null));
        current.adopt(first);
        if (!all().contains(current)) {
            games.add(0, current);
        }
    }

    private static List<GameEntry> entries(List<Path> folders, SaveLocator saves) {
        List<GameEntry> entries = new ArrayList<>();
        for (Path folder : folders) {
            entries.add(new GameEntry(folder, saves.ofBundled(String.valueOf(folder.getFileName()))));
        }
        return entries;
    }

    private List<GameEntry> all() {
        List<GameEntry> all = new ArrayList<>(games);
        all.addAll(examples);
        return all;
    }

    @Override
    public Panel open(Function<Action, String> names, Runnable back, Consumer<Session> play) {
        all().parallelStream().forEach(GameEntry::cover);
        return new LauncherPanel(games, examples, current, new RgbCanvas(font.get()), new LauncherPanel.Actions() {
            @Override
            public String nameOf(Action action) {
                return names.apply(action);
            }

            @Override
            public void back() {
                back.run();
            }

            @Override
            public void play(GameEntry entry) throws Failure {
                play.accept(entry.open(console));
                current = entry;
            }
        });
    }

    @Override
    public void close() {
        all().forEach(GameEntry::close);
    }
}
