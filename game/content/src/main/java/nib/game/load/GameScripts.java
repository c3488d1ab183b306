package nib.game.load;

import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import nib.game.format.Input;
import nib.game.format.Limits;
import nib.game.load.files.GameFiles;
import nib.game.world.Engine;
import nib.game.world.World;
import nib.nibool.compiler.Compilation;
import nib.nibool.compiler.Compiler;
import nib.nibool.image.Signature;
import nib.nibool.jvm.JvmBackEnd;
import nib.nibool.machine.Program;
import nib.nibool.syntax.Problems;
import nib.nibool.syntax.Scanner;
import nib.nibool.syntax.Sources;
import nib.nibool.syntax.Token;
import nib.nibool.syntax.Tokens;

/** Compiles a game's scripts, and tells what they need of a game.toml. */
record GameScripts(GameFiles files) implements Sources {
    /** The built-ins that take a level's number, and so fault in a game with no levels. */
    private static final Set<String> LEVEL_BUILTINS =
            Set.of("loadlevel", "warp", "levelname", "sitecount", "sitename", "startcount");

    @Override
    public String read(String path) throws IOException {
        return Input.decode(files.find(path).read(Limits.SOURCE_BYTES));
    }

    @Override
    public String displayName(String path) {
        return files.displayName(path);
    }

    /** {@code assets} gives the number of each {@code @name}. */
    Compilation<World> compile(String path, Map<String, Integer> assets) {
        Compilation<World> compiled = Compiler.compile(path, this, Engine.BUILTINS, assets, files.edition());
        Program<World> program = compiled.program();
        return program == null || Boolean.getBoolean("nib.interpret")
                ? compiled
                : new Compilation<>(JvmBackEnd.accelerate(program), compiled.diagnostics());
    }

    /** Whether the script has an {@code @name}, even if it does not compile. */
    boolean usesAssets(String path) {
        Tokens tokens = tokens(path);
        return IntStream.range(0, tokens.size()).anyMatch(at -> tokens.sort(at) == Token.ASSET);
    }

    /** The program, not the text, says which built-ins are called, since a script's own names may hide them. */
    boolean usesLevels(String path, Program<World> program) {
        return program.image().imports().functions().stream()
                .map(Signature::name)
                .filter(LEVEL_BUILTINS::contains)
                .anyMatch(name -> !name.equals("loadlevel") || !loadsOnlyLevelZero(tokens(path)));
    }

    /** Level 0 is the empty grid, which every game has. */
    private static boolean loadsOnlyLevelZero(Tokens tokens) {
        return IntStream.range(0, tokens.size() - 3)
                .filter(at -> tokens.sort(at) == Token.NAME && tokens.text(at).equals("loadlevel"))
                .allMatch(at -> tokens.written(at + 2).equals("0") && tokens.sort(at + 3) == Token.CLOSE);
    }

    Tokens tokens(String path) {
        Tokens tokens = new Tokens();
        Scanner.scan(path, this, tokens, new Problems(tokens), files.edition());
        return tokens;
    }
}
