package nib.tests.author;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.world.World;
import nib.nibool.machine.Machine;
import nib.nibool.state.Persistence;
import nib.tests.Nib;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BundledCoversTest {
    static List<Path> games() throws IOException {
        try (Stream<Path> folders = Files.walk(Nib.ROOT.resolve("data"), 2)) {
            return folders.filter(folder -> Files.exists(folder.resolve("game.toml")) && !folder.endsWith("starter"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void eachHasALineAPictureAndProgressFromItsOwnVariables(Path folder) throws Exception {
        LoadedGame game = Loader.load(folder, warning -> {});
        assertFalse(game.about().line().isEmpty());
        assertNotNull(game.about().picture());
        List<String> warnings = new ArrayList<>();
        Machine<World> machine = new Machine<>(game.cartridge().program(), 0, line -> {});
        game.about().check(Persistence.take(machine).keySet(), warnings::add);
        assertEquals(List.of(), warnings);
    }
}
