package nib.tests.cellar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nib.game.io.Failure;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.world.World;
import nib.game.world.input.TickInput;
import nib.nibool.limits.Fault;
import nib.tests.Nib;

/** A copy of Cellar with the test scripts beside its own, so that any of them can be its {@code main.con}. */
final class Cellar {
    static final Path GAME = Nib.ROOT.resolve("data/cellar");
    static final Path SCRIPTS = Nib.ROOT.resolve("tests/src/test/resources/cellar");

    private final Path folder;

    Cellar(Path folder) throws IOException {
        this.folder = folder;
        for (Path source : List.of(GAME, SCRIPTS)) {
            try (Stream<Path> files = Files.walk(source)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Path copy = folder.resolve(source.relativize(file));
                    Files.createDirectories(copy.getParent());
                    Files.copy(file, copy);
                }
            }
        }
    }

    LoadedGame withMain(String source) throws IOException {
        Files.writeString(folder.resolve("main.con"), source);
        return load(folder);
    }

    /** The lines that tell player.con what sort of player to be. */
    static String player(boolean parries, boolean rests, boolean explores) {
        return "#define PARRIES %b\n#define RESTS %b\n#define EXPLORES %b\n".formatted(parries, rests, explores);
    }

    /** A warning fails the test too. */
    static LoadedGame load(Path game) {
        try {
            return Loader.load(game, warning -> {
                throw new AssertionError(warning);
            });
        } catch (Failure e) {
            throw new AssertionError(e.report(), e);
        }
    }

    /** What a script that needs no buttons prints before it quits. */
    static List<String> run(LoadedGame game, long seed) {
        List<String> printed = new ArrayList<>();
        World world = new World(
                game.cartridge().assets(), game.cartridge().program(), new World.Start(seed, 0), printed::add);
        while (!world.machine().hasQuit()) {
            if (world.machine().tick() > 1000) {
                throw new AssertionError("the script did not reach its 'quit'");
            }
            tick(world, 0);
        }
        return printed;
    }

    static void tick(World world, int buttons) {
        tick(world, TickInput.of(buttons));
    }

    static void tick(World world, TickInput input) {
        try {
            world.tick(input, null);
        } catch (Fault e) {
            throw new AssertionError(e.report(), e);
        }
    }
}
