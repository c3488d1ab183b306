package nib.game.load.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;
import nib.game.format.Input;

/** A game in a folder. Links are followed only while they stay within it. */
final class FolderStore implements GameStore {
    private final Path given;
    private final Path real;

    FolderStore(Path folder) throws IOException {
        this.given = folder;
        this.real = folder.toRealPath();
    }

    @Override
    public boolean has(String path) throws IOException {
        try {
            Path file = real.resolve(path);
            if (!Files.exists(file)) {
                return false;
            }
            inside(path);
            // Windows and macOS find a file in any letter case. A game that relied on that would work nowhere else.
            Path stored = file.toRealPath(NOFOLLOW_LINKS);
            return stored.toString().equals(file.toString()) || composed(stored).equals(composed(file));
        } catch (InvalidPathException e) {
            throw new IOException("this system allows no such file name", e);
        }
    }

    /** macOS may store an accent apart from its letter. */
    private static String composed(Path path) {
        return Normalizer.normalize(path.toString(), Normalizer.Form.NFC);
    }

    @Override
    public List<String> list(String folder) throws IOException {
        if (!Files.isDirectory(inside(folder))) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(inside(folder))) {
            return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
        }
    }

    @Override
    public byte[] read(String path, int limit) throws IOException {
        return Input.read(inside(path), limit);
    }

    private Path inside(String path) throws IOException {
        Path target = real.resolve(path).toRealPath();
        if (!target.startsWith(real)) {
            throw new IOException("it is a link that leads outside the game's folder");
        }
        return target;
    }

    @Override
    public String displayName(String path) {
        return onDisk(path).toString();
    }

    @Override
    public Path onDisk(String path) {
        return given.toString().equals(".") ? Path.of(path) : given.resolve(path);
    }

    @Override
    public void close() {}
}
