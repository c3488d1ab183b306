package nib.game.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import nib.game.asset.Assets;
import nib.game.cartridge.Cartridge;
import nib.game.format.BadFile;
import nib.game.format.Limits;
import nib.game.format.MemoryBudget;
import nib.game.format.demo.GameCopy;
import nib.game.format.image.Images;
import nib.game.io.Failure;
import nib.game.load.art.DefaultArt;
import nib.game.load.files.GameFiles;
import nib.game.load.manifest.About;
import nib.game.load.manifest.TomlSection;
import nib.game.load.maps.ScriptNames;
import nib.game.load.report.LoadProblems;
import nib.game.world.World;
import nib.nibool.compiler.Compilation;
import nib.nibool.compiler.Diagnostic;
import nib.nibool.machine.Program;
import org.jspecify.annotations.Nullable;

/** Loads a game, and reports as many of its errors as it can in one go. */
public final class Loader {
    private final GameFiles files;
    private final GameScripts scripts;
    private final DefaultArt defaults;
    private final Consumer<String> warnings;

    /** That of the last scripts that were compiled. */
    private LoadedGame.ScriptRoot root;

    private About about;

    private Loader(GameFiles files, Consumer<String> warnings) throws Failure {
        this.files = files;
        this.scripts = new GameScripts(files);
        this.defaults = new DefaultArt(files);
        this.warnings = warnings;
        root = new LoadedGame.ScriptRoot(files.start(), Map.of());
        about = new About(files.title());
    }

    /** {@code game} is a folder with a game.toml, that file itself, a .nib zip, or one .con file. */
    public static LoadedGame load(Path game, Consumer<String> warnings) throws Failure {
        try (GameFiles files = GameFiles.open(game)) {
            return load(files, warnings);
        }
    }

    /** The game that a demo holds. Its warnings were for its author, and are dropped. */
    public static LoadedGame load(GameCopy copy, Path demo) throws Failure {
        try (GameFiles files = GameFiles.of(copy, demo)) {
            return load(files, warning -> {});
        }
    }

    /** For a caller that wants to know which files were used, or keeps them somewhere else. */
    public static LoadedGame load(GameFiles files, Consumer<String> warnings) throws Failure {
        byte[] start = read(files, files.start());
        Loader loader = new Loader(files, warnings);
        Cartridge cartridge = files.startsAtScript() ? loader.fromScript() : loader.fromManifest(files.start(), start);
        return new LoadedGame(cartridge, files.inputs(), files.copy(), loader.root, loader.about);
    }

    /** A script in a game's folder, with all that game's assets and levels if it has a game.toml. */
    public static LoadedGame loadTest(GameFiles files, Consumer<String> warnings) throws Failure {
        if (!files.hasManifest()) {
            return load(files, warnings);
        }
        Loader loader = new Loader(files, warnings);
        Cartridge cartridge = loader.fromManifest(GameFiles.MANIFEST, read(files, GameFiles.MANIFEST));
        return new LoadedGame(cartridge, files.inputs(), files.copy(), loader.root, loader.about);
    }

    private static byte[] read(GameFiles files, String path) throws Failure {
        try {
            return files.find(path).read(Limits.SOURCE_BYTES);
        } catch (IOException e) {
            throw Failure.call(files.displayName(path), e);
        }
    }

    /** A script runs alone, unless it needs assets or levels and there is a game.toml beside it. */
    private Cartridge fromScript() throws Failure {
        String script = files.start();
        Compilation<World> alone = scripts.compile(script, Map.of());
        Program<World> program = alone.program();
        if (files.hasManifest()
                && (program == null ? scripts.usesAssets(script) : scripts.usesLevels(script, program))) {
            try {
                return fromManifest(GameFiles.MANIFEST, read(files, GameFiles.MANIFEST));
            } catch (Failure e) {
                if (program == null) {
                    throw e;
                }
                warnings.accept(files.displayName(GameFiles.MANIFEST) + ": warning: this game has errors, so "
                        + files.displayName(script) + " runs without its levels; 'nib check' on its folder lists them");
            }
        }
        LoadProblems problems = new LoadProblems(warnings);
        report(alone, problems);
        if (program == null) {
            throw problems.failure();
        }
        root = new LoadedGame.ScriptRoot(script, Map.of());
        return new Cartridge(defaults.assets(files.title()), program, null, 0);
    }

    private Cartridge fromManifest(String path, byte[] manifest) throws Failure {
        Images.prepare();
        LoadProblems problems = new LoadProblems(warnings);
        try {
            TomlSection top = TomlSection.parse(new GameFiles.File(files, path), manifest, problems);
            Cartridge cartridge = top == null ? null : build(top, problems);
            if (cartridge != null && !problems.hasErrors()) {
                return cartridge;
            }
        } catch (MemoryBudget.Exceeded e) {
            problems.error(e.report());
        } catch (OutOfMemoryError e) {
            // A small machine's heap runs out before the budget does. All that was loaded is garbage by now.
            problems.error(new BadFile(
                    files.lastRead(), "with this file the game is too large for the memory that Java has been given"));
        }
        throw problems.failure();
    }

    /** Nothing if the script does not compile, though the maps are checked all the same. */
    private @Nullable Cartridge build(TomlSection top, LoadProblems problems) {
        AssetLoader loader = new AssetLoader(top, files, defaults, problems);
        about = About.read(top, files.title(), problems);
        Map<String, Integer> numbers = loader.loadArtAndSounds();
        Program<World> program = compile(top, numbers, problems);
        if (program == null) {
            loader.loadLevels(null);
            return null;
        }
        if (!files.startsAtScript()) {
            Assets assets = loader.loadLevels(new ScriptNames(program, numbers, problems));
            return new Cartridge(assets, program, loader.id(), loader.sheetTiles());
        }
        // The maps were made for the game's own script, and the game's id would lead this one to its saves.
        LoadProblems mismatches = LoadProblems.ignored();
        Assets assets = loader.loadLevels(new ScriptNames(program, numbers, mismatches));
        if (mismatches.hasErrors() && scripts.usesLevels(files.start(), program)) {
            problems.warn(
                    files.displayName(files.start()),
                    "the game's levels use objects or variables that this script lacks, so those are left out");
        }
        return new Cartridge(assets, program, null, loader.sheetTiles());
    }

    private @Nullable Program<World> compile(TomlSection top, Map<String, Integer> numbers, LoadProblems problems) {
        try {
            root = new LoadedGame.ScriptRoot(files.startsAtScript() ? files.start() : mainScript(top), numbers);
            Compilation<World> compilation = scripts.compile(root.path(), numbers);
            report(compilation, problems);
            return compilation.program();
        } catch (BadFile e) {
            problems.error(e);
            return null;
        }
    }

    private String mainScript(TomlSection top) throws BadFile {
        String written = top.path("script", GameFiles.DEFAULT_SCRIPT);
        return ((GameFiles.File) new GameFiles.File(files, files.start()).find(written, top.place("script"))).path();
    }

    private static void report(Compilation<World> compilation, LoadProblems problems) {
        for (Diagnostic diagnostic : compilation.diagnostics()) {
            if (diagnostic.isError()) {
                problems.error(diagnostic.render());
            } else {
                problems.warning(diagnostic.render());
            }
        }
    }
}
