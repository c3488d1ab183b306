package nib.game.load.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.TreeSet;
import nib.game.format.Input;
import nib.game.format.demo.GameCopy;
import nib.game.io.Failure;
import nib.game.load.report.NameHints;
import nib.nibool.Edition;
import org.jspecify.annotations.Nullable;

/** All access to a game's files. It refuses any path that leads out of the game, and records which were used. */
public final class GameFiles implements AutoCloseable {
    public static final String MANIFEST = "game.toml";
    public static final String DEFAULT_SCRIPT = "main.con";

    /** The folders, beside a game.toml, whose scripts are that game's tests. */
    public static final Set<String> TEST_FOLDERS = Set.of("tests", "test");

    private final GameStore store;
    private final String start;
    private final String title;
    private final SortedSet<String> used = new TreeSet<>();
    private final Set<String> fromLibrary = new HashSet<>();
    private final SortedMap<String, byte[]> contents = new TreeMap<>();
    private String lastRead;

    /**
     * Takes over {@code store}.
     *
     * @param start the path of the game.toml, or of the script that is run without one or in place of its own
     * @param title what to call a game that gives itself no title
     */
    public GameFiles(GameStore store, String start, String title) {
        this.store = store;
        this.start = start;
        this.title = title;
        this.lastRead = start;
    }

    /** Opens a folder with a game.toml, that file itself, a zip or one script. */
    public static GameFiles open(Path game) throws Failure {
        try {
            Path real = game.toRealPath();
            if (Files.isDirectory(real)) {
                return new GameFiles(new FolderStore(game), MANIFEST, nameOf(real));
            }
            if (!Files.isRegularFile(real)) {
                throw new IOException("this is a device or a pipe, not a game");
            }
            // For a link, the game's folder is that of its target.
            Path file = Files.isSymbolicLink(game) ? real : game;
            String name = nameOf(real);
            if (!isPacked(real)) {
                Path tested = isScript(name) ? gameTestedBy(file) : null;
                if (tested != null) {
                    return ofScript(tested, file);
                }
                Path folder = file.resolveSibling("");
                return new GameFiles(
                        new FolderStore(folder), name, isScript(name) ? stem(name) : nameOf(folder.toRealPath()));
            }
            ZipStore zip = new ZipStore(game);
            return new GameFiles(zip, zip.start(), stem(name));
        } catch (IOException e) {
            throw Failure.call(game, e);
        }
    }

    /** A script anywhere in a game's folder, in place of the game's own. */
    public static GameFiles ofScript(Path folder, Path script) throws IOException {
        StringJoiner start = new StringJoiner("/");
        folder.toAbsolutePath()
                .normalize()
                .relativize(script.toAbsolutePath().normalize())
                .forEach(name -> start.add(name.toString()));
        return new GameFiles(new FolderStore(folder), start.toString(), stem(nameOf(script)));
    }

    /** The game in one of whose {@link #TEST_FOLDERS} a script lies, unless a nearer folder is a game of its own. */
    private static @Nullable Path gameTestedBy(Path script) {
        Path game = script.resolveSibling("");
        for (Path folder = script.toAbsolutePath().normalize().getParent();
                folder != null && !Files.exists(folder.resolve(MANIFEST));
                folder = folder.getParent()) {
            game = game.resolve("..").normalize();
            if (TEST_FOLDERS.contains(nameOf(folder)) && Files.exists(game.resolve(MANIFEST))) {
                return game;
            }
        }
        return null;
    }

    /** The game that a demo holds. */
    public static GameFiles of(GameCopy copy, Path demo) throws Failure {
        try {
            return new GameFiles(new CopyStore(demo, copy.files()), copy.start(), copy.title());
        } catch (IOException e) {
            throw Failure.call(demo, e);
        }
    }

    /** Whether {@link #open} takes this for a zip. */
    public static boolean isPacked(Path game) {
        return Files.isRegularFile(game) && !isScript(nameOf(game)) && !isManifest(nameOf(game));
    }

    private static boolean isManifest(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".toml");
    }

    public Edition edition() {
        return store.edition();
    }

    public String start() {
        return start;
    }

    /** What messages call the file that was read last. */
    public String lastRead() {
        return displayName(lastRead);
    }

    /** The paths of the files that loading has used, whether or not it succeeded. They are all that the game needs. */
    public List<String> used() {
        return List.copyOf(used);
    }

    /** The files on disk that hold those {@link #used}. The {@link ScriptLibrary}'s have none. */
    public List<Path> inputs() {
        return used.stream()
                .filter(path -> !fromLibrary.contains(path))
                .map(store::onDisk)
                .distinct()
                .toList();
    }

    /** The contents of the {@link #used} files, as loading read them. One that was found but never read is empty. */
    public GameCopy copy() {
        SortedMap<String, byte[]> files = new TreeMap<>(contents);
        used.forEach(path -> files.putIfAbsent(path, new byte[0]));
        if (edition() != Edition.FIRST) {
            files.put(EditionMark.PATH, EditionMark.of(edition()).getBytes(UTF_8));
        }
        return new GameCopy(start, title, files);
    }

    public byte[] engineFile(String name) throws IOException {
        byte[] bytes = store.engineFile(name);
        contents.put("/" + name, bytes);
        return bytes;
    }

    /** The names in a folder, which is "" or ends in {@code /}, sorted. Listing them does not count as using them. */
    public List<String> list(String folder) throws IOException {
        return store.list(folder).stream().sorted().toList();
    }

    /** The file at a path from the top of the game. If there is none, the exception says why. */
    public File find(String path) throws IOException {
        return find("", path);
    }

    private File find(String folder, String reference) throws IOException {
        String path = resolve(folder, reference);
        if (path.isEmpty()) {
            throw new IOException("this is not the name of a file");
        }
        if (!used.contains(path) && !store.has(path)) {
            if (!ScriptLibrary.has(path)) {
                throw new IOException(whyMissing(path));
            }
            fromLibrary.add(path);
        }
        used.add(path);
        return new File(this, path);
    }

    /** Says why a path was not found, and suggests the existing path that is spelt most like it. */
    private String whyMissing(String path) throws IOException {
        String meant = "";
        for (StringTokenizer names = new StringTokenizer(path, "/"); names.hasMoreTokens(); ) {
            String folder = meant.isEmpty() ? "" : meant + "/";
            String name = NameHints.nearest(names.nextToken(), store.list(folder));
            if (name == null) {
                return path.startsWith(ScriptLibrary.FOLDER)
                        ? "no such file in the game or in nib's library"
                        : "no such file";
            }
            meant = folder + name;
        }
        if (meant.equals(path)) {
            return "it is a link that leads nowhere";
        }
        return "no such file; did you mean '" + meant + "'?"
                + (meant.equalsIgnoreCase(path) ? " Letter case counts." : "");
    }

    /** The path from the top of the game that {@code reference}, with either kind of slash, means in a folder. */
    public static String resolve(String folder, String reference) throws IOException {
        String relative = reference.replace('\\', '/');
        if (relative.startsWith("/") || relative.indexOf(':') == 1) {
            throw new IOException("an absolute path leads outside the game; give a path within its folder");
        }
        Deque<String> names = new ArrayDeque<>();
        for (StringTokenizer parts = new StringTokenizer(folder + relative, "/"); parts.hasMoreTokens(); ) {
            String name = parts.nextToken();
            if (name.equals("..")) {
                if (names.pollLast() == null) {
                    throw new IOException("the path leads outside the game's folder");
                }
            } else if (!name.equals(".")) {
                names.add(name);
            }
        }
        return String.join("/", names);
    }

    public String displayName(String path) {
        return fromLibrary.contains(path) ? path : store.displayName(path);
    }

    public String title() {
        return title;
    }

    /** Whether there is a game.toml. Asking does not count as using it. */
    public boolean hasManifest() {
        try {
            return store.has(MANIFEST);
        } catch (IOException e) {
            // It is there, and reading it will give the reason.
            return true;
        }
    }

    /** Whether the user named a script, rather than a game.toml. */
    public boolean startsAtScript() {
        return isScript(start);
    }

    private static boolean isScript(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".con");
    }

    private static String nameOf(Path path) {
        return path.getFileName() == null ? "" : path.getFileName().toString();
    }

    /** A file's name without its folder and its extension. */
    public static String stem(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    @Override
    public void close() throws Failure {
        try {
            store.close();
        } catch (IOException e) {
            throw Failure.call(displayName(start), e);
        }
    }

    /** A file of the game, and its path from the top. */
    public record File(GameFiles game, String path) implements Input {
        @Override
        public Edition edition() {
            return game.edition();
        }

        @Override
        public String name() {
            return game.displayName(path);
        }

        @Override
        public byte[] read(int limit) throws IOException {
            game.lastRead = path;
            byte[] bytes = game.fromLibrary.contains(path) ? ScriptLibrary.read(path) : game.store.read(path, limit);
            game.contents.put(path, bytes);
            return bytes;
        }

        @Override
        public List<String> neighbours() throws IOException {
            return game.list(path.substring(0, path.lastIndexOf('/') + 1));
        }

        @Override
        public Input find(String reference) throws IOException {
            return game.find(path.substring(0, path.lastIndexOf('/') + 1), reference);
        }
    }
}
