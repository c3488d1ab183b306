package nib.game.lsp;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import nib.game.load.files.GameFiles;
import nib.game.load.manifest.ManifestOutline;
import nib.nibool.editor.Asset;
import org.jspecify.annotations.Nullable;

/** The editor's open documents, and the search for the game that a script belongs to. */
final class Workspace {
    /** A folder of many unrelated scripts must not slow every keystroke. */
    private static final int MAX_NEIGHBOURS = 32;

    final Path library;

    private final Map<Path, Document> open = new LinkedHashMap<>();

    /** Reading TOML takes longer than checking the scripts, so the last manifest is cached. */
    private Map.@Nullable Entry<String, ManifestOutline> lastManifest;

    /** Most questions come between one edit and the next, and need no new analysis. */
    private @Nullable Project lastGame;
    /** Those that it was analysed with. Aseprite's tags can change while game.toml does not. */
    private List<String> lastAssets = List.of();

    Workspace(Path library) {
        this.library = library;
    }

    void put(Document document) {
        close(document.uri());
        open.put(document.path(), document);
    }

    void close(String uri) {
        open.remove(Uris.pathOf(uri));
    }

    @Nullable
    Document document(Path file) {
        return open.get(file);
    }

    /** The most recently changed comes first. */
    List<Document> documents() {
        List<Document> documents = new ArrayList<>(open.values());
        Collections.reverse(documents);
        return documents;
    }

    /** The program that includes the script. One that none includes is a program of its own if it has a main. */
    Project projectOf(Path script) {
        Path root = gameRootOf(script);
        Project game = root == null ? null : game(folder(root));
        if (game != null && game.holds(script)) {
            return game;
        }
        Project alone = alone(script);
        if (alone.analysis().hasMain()) {
            return alone;
        }
        if (game != null) {
            return game.with(script);
        }
        return neighbours(script).stream()
                .filter(other -> mayInclude(other, script))
                .map(this::alone)
                .filter(other -> other.analysis().hasMain() && other.holds(script))
                .findFirst()
                .orElse(alone);
    }

    private Project game(DraftFolder folder) {
        ManifestOutline manifest = manifest(folder);
        List<String> assets = manifest.assets().stream().map(Asset::name).toList();
        if (lastGame == null
                || !assets.equals(lastAssets)
                || !lastGame.analysis().isUpToDate(folder)) {
            lastGame = Project.game(folder, manifest);
            lastAssets = assets;
        }
        return new Project(folder, manifest, lastGame.analysis(), null);
    }

    private @Nullable Path gameRootOf(Path script) {
        Path folder = script.getParent();
        while (folder != null && !Files.isRegularFile(folder.resolve(GameFiles.MANIFEST))) {
            folder = folder.getParent();
        }
        return folder;
    }

    private ManifestOutline manifest(DraftFolder folder) {
        String text = folder.textOrEmpty(GameFiles.MANIFEST);
        if (lastManifest == null || !lastManifest.getKey().equals(text)) {
            lastManifest = Map.entry(text, ManifestOutline.of(text));
            lastGame = null;
        }
        return lastManifest.getValue().withTags(folder.files());
    }

    private Project alone(Path script) {
        // A test in a folder of its own includes the scripts above it.
        DraftFolder folder = folder(Objects.requireNonNullElse(gameRootOf(script), script.resolveSibling("")));
        return Project.alone(folder, folder.pathOf(script), manifest(folder).assets());
    }

    private boolean mayInclude(Path other, Path script) {
        DraftFolder folder = folder(other.resolveSibling(""));
        return script.startsWith(folder.root())
                && folder.textOrEmpty(folder.pathOf(other)).contains("#include");
    }

    /** The open scripts, then those beside this one, then a main.con further up. */
    private List<Path> neighbours(Path script) {
        List<Path> scripts = new ArrayList<>(open.keySet());
        try (Stream<Path> files = Files.list(script.resolveSibling(""))) {
            files.filter(file -> file.toString().endsWith(".con"))
                    .sorted()
                    .limit(MAX_NEIGHBOURS)
                    .forEach(scripts::add);
        } catch (IOException | UncheckedIOException e) {
            // A folder that cannot be listed has no neighbours.
        }
        for (Path folder = script.getParent(); folder != null; folder = folder.getParent()) {
            scripts.add(folder.resolve("main.con"));
        }
        return scripts.stream()
                .distinct()
                .filter(other -> !other.equals(script))
                .toList();
    }

    private DraftFolder folder(Path root) {
        DraftFolder folder = new DraftFolder(root, new HashMap<>());
        open.forEach((file, document) -> {
            if (file.startsWith(root)) {
                folder.drafts().put(folder.pathOf(file), document.text());
            }
        });
        return folder;
    }
}
