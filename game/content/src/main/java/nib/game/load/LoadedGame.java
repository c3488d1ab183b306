package nib.game.load;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nib.game.cartridge.Cartridge;
import nib.game.format.demo.GameCopy;
import nib.game.io.Failure;
import nib.game.load.files.GameFiles;
import nib.game.load.manifest.About;
import nib.game.save.GameVersion;
import nib.game.world.Engine;
import nib.game.world.World;
import nib.nibool.compiler.DebugBuild;
import nib.nibool.machine.Program;

/**
 * A cartridge and the files that it was made from.
 *
 * @param inputs the files on disk that were read, so that no output overwrites one
 * @param copy their contents, for a demo or a save to hold
 */
public record LoadedGame(Cartridge cartridge, List<Path> inputs, GameCopy copy, ScriptRoot root, About about) {
    /**
     * What the scripts were compiled from.
     *
     * @param assets the number of each {@code @name}
     */
    public record ScriptRoot(String path, Map<String, Integer> assets) {}

    /** Compiles the scripts again from the copy, where each goes by its path in the game. */
    public DebugBuild<World> debugBuild() throws Failure {
        try (GameFiles files = GameFiles.of(copy, Path.of(""))) {
            return DebugBuild.of(root.path, new GameScripts(files), Engine.BUILTINS, root.assets, files.edition());
        }
    }

    /** With another build of the same scripts. */
    public LoadedGame withProgram(Program<World> program) {
        return new LoadedGame(cartridge.withProgram(program), inputs, copy, root, about);
    }

    public GameVersion version() {
        return new GameVersion(cartridge, copy);
    }
}
