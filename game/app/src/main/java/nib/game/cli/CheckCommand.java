package nib.game.cli;

import java.nio.file.Path;
import nib.game.cli.terminal.Terminal;
import nib.game.io.Failure;
import nib.game.load.LoadedGame;
import nib.game.world.World;
import nib.nibool.codegen.Listing;
import nib.nibool.machine.Machine;
import nib.nibool.state.Persistence;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(name = "check", sortOptions = false, description = "Check a game's scripts, art and maps.")
final class CheckCommand extends Command {
    @Parameters(paramLabel = "GAME", description = Games.HELP)
    Path name = Path.of("");

    @Option(names = "--listing", description = "Show the bytecode beside the source.")
    boolean listing;

    @Override
    void run() throws Failure {
        LoadedGame game = Games.load(name);
        // A script that runs in place of the game's own need not have its variables.
        if (!game.root().path().equals(game.copy().start())) {
            Machine<World> machine = new Machine<>(game.cartridge().program(), 0, line -> {});
            game.about().check(Persistence.take(machine).keySet(), Terminal::err);
        }
        Terminal.out(listing ? Listing.of(game.cartridge().program()).stripTrailing() : name + ": no errors");
    }
}
