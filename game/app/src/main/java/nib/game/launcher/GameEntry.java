package nib.game.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nib.game.demo.SavedValues;
import nib.game.format.BadFile;
import nib.game.format.demo.GameCopy;
import nib.game.format.image.Image;
import nib.game.io.Failure;
import nib.game.load.Loader;
import nib.game.load.files.GameFiles;
import nib.game.load.manifest.About;
import nib.game.save.StorageException;
import nib.game.saves.SaveFolder;
import nib.game.saves.Sessions;
import nib.game.session.Console;
import nib.game.session.Session;
import nib.game.world.World;
import nib.nibool.state.Persistence;
import org.jspecify.annotations.Nullable;

/** One game in the launcher, and its session once it has been played. */
final class GameEntry {
    /** What the game says of itself. */
    record Cover(About about, @Nullable Image picture) {}

    /**
     * @param progress the player's records, in the game's own words
     * @param run a few words on whether there is a run to go on with
     */
    record Standing(List<String> progress, String run) {}

    private final Path place;
    private final @Nullable Path saveFolder;
    private @Nullable Session session;
    private @Nullable Cover cover;

    /** Without a {@code saveFolder} it must {@link #adopt} a session. */
    GameEntry(Path place, @Nullable Path saveFolder) {
        this.place = place;
        this.saveFolder = saveFolder;
    }

    boolean isAt(Path other) {
        return place.equals(other);
    }

    void adopt(Session running) {
        session = running;
    }

    Session open(Console console) throws Failure {
        if (session == null) {
            World.Start start = new World.Start(System.currentTimeMillis(), 0);
            session = Sessions.play(Loader.load(place, console::report), start, saveFolder, null, console);
        }
        return session;
    }

    /** A damaged game gets a bare one, and tells of its errors when it is opened. */
    Cover cover() {
        if (cover == null) {
            try (GameFiles files = files()) {
                About about = About.peek(files);
                cover = new Cover(about, about.picture());
            } catch (Failure | IOException | BadFile damaged) {
                cover = new Cover(new About(String.valueOf(place.getFileName())), null);
            }
        }
        return cover;
    }

    /** Those of the installed version, even while a saved run goes on with an earlier one. */
    private GameFiles files() throws Failure {
        return session != null
                        && !session.isOnEarlierVersion()
                        && session.game().source() instanceof GameCopy copy
                ? GameFiles.of(copy, place)
                : GameFiles.open(place);
    }

    Standing standing() {
        if (session != null && session.isReplaying()) {
            return new Standing(List.of(), "A demo");
        }
        SavedValues values = values();
        List<String> progress = cover().about.progress(values.persist());
        String noRun = progress.isEmpty() ? "Nothing saved yet" : "";
        return new Standing(progress, values.resume() ? "A run is waiting for you" : noRun);
    }

    private SavedValues values() {
        if (session != null) {
            return new SavedValues(
                    Persistence.take(session.world().machine()), session.tick() > 0 || session.canResume());
        }
        try {
            SaveFolder save = new SaveFolder(Objects.requireNonNull(saveFolder));
            SavedValues saved = save.readValues(warning -> {});
            return new SavedValues(saved.persist(), saved.resume() && save.hasRun());
        } catch (StorageException unreadable) {
            // Opening the game will say why.
            return new SavedValues(Map.of(), false);
        }
    }

    void close() {
        if (session != null) {
            session.close();
        }
    }
}
