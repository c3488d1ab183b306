package nib.game.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import nib.game.cli.terminal.Terminal;
import nib.game.format.demo.DemoReader;
import nib.game.io.Failure;
import nib.game.launcher.Launcher;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.saves.SaveLocator;
import nib.game.user.UserFolders;

/** Finds the game that a command names. A file or folder of that name comes before a bundled game or example. */
final class Games {
    static final String HELP =
            "A folder with a game.toml, a .nib file, a .con file, or the name of a bundled game or example.";

    /** The start script says where nib is installed. */
    static final Path HOME = Path.of(System.getProperty("nib.home", ""));

    static final Path BUNDLED = HOME.resolve("games");

    private static final Path EXAMPLES = HOME.resolve("examples");

    private Games() {}

    static LoadedGame load(Path name) throws Failure {
        if (DemoReader.isDemo(name) && Files.isRegularFile(name)) {
            throw Failure.call(name, "this is a demo; 'nib replay' runs it, and 'nib pack' takes its game out");
        }
        return Loader.load(find(name), Terminal::err);
    }

    static Path find(Path name) throws Failure {
        if (Files.isRegularFile(name) || Files.exists(name.resolve("game.toml"))) {
            return name;
        }
        String lowerCase = name.toString().toLowerCase(Locale.ROOT);
        if (bundled().contains(lowerCase)) {
            return BUNDLED.resolve(lowerCase);
        }
        if (namesIn(EXAMPLES).contains(lowerCase)) {
            return EXAMPLES.resolve(lowerCase);
        }
        if (!Files.exists(name)) {
            throw Failure.call(
                    name,
                    "no such file or folder; the bundled games are: " + String.join(", ", bundled())
                            + "; and the examples: " + String.join(", ", namesIn(EXAMPLES)));
        }
        return name;
    }

    /** Where the game of this name keeps its progress. */
    static Path saveFolder(Path name, LoadedGame game) throws Failure {
        Path place = find(name);
        return place.equals(name) ? saves().of(game, place) : saves().ofBundled(String.valueOf(place.getFileName()));
    }

    static SaveLocator saves() {
        return new SaveLocator(UserFolders.data().resolve("saves"));
    }

    static Launcher.Bundle bundle() {
        return new Launcher.Bundle(foldersIn(BUNDLED), foldersIn(EXAMPLES), saves());
    }

    private static List<Path> foldersIn(Path parent) {
        return namesIn(parent).stream().map(parent::resolve).toList();
    }

    private static List<String> bundled() {
        return namesIn(BUNDLED);
    }

    private static List<String> namesIn(Path parent) {
        File[] folders = parent.toFile().listFiles(File::isDirectory);
        return folders == null
                ? List.of()
                : Arrays.stream(folders).map(File::getName).sorted().toList();
    }
}
