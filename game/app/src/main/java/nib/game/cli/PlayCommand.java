package nib.game.cli;

import java.nio.file.Path;
import nib.game.cli.options.StartOptions;
import nib.game.cli.terminal.Interruption;
import nib.game.cli.terminal.Terminal;
import nib.game.desktop.Desktop;
import nib.game.desktop.DesktopHost;
import nib.game.desktop.GameWatcher;
import nib.game.desktop.TraceViewer;
import nib.game.format.demo.DemoReader;
import nib.game.headless.TraceRun;
import nib.game.host.Event;
import nib.game.io.Failure;
import nib.game.launcher.Launcher;
import nib.game.load.LoadedGame;
import nib.game.player.Player;
import nib.game.saves.Sessions;
import nib.game.session.Console;
import nib.game.session.Session;
import nib.game.world.World;
import nib.vga.Bus;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "play",
        description = "Play a game, or watch a demo or a trace, in a window.",
        sortOptions = false,
        footer = {
            "",
            "Keys: arrows or WASD to move, Space or Z to fire, X or Shift for alt, Enter",
            "for start, Backspace to rewind, Esc for the menu, Alt+Enter for full screen,",
            "F4 for all the games and examples, F1 for the inspector, F12 for a screenshot."
        })
final class PlayCommand extends Command {
    private static final Console CONSOLE = new TerminalConsole();
    private static final Path DEFAULT_GAME = Path.of("polka");

    @Parameters(
            paramLabel = "GAME",
            arity = "0..1",
            description = Games.HELP + " Or a .nibdemo or .vgatrace. Default: polka.")
    Path name = DEFAULT_GAME;

    @Mixin
    StartOptions start = new StartOptions();

    @Option(names = "--seed", paramLabel = "S", description = "The seed of rand. Default: a new one each time.")
    @Nullable
    Long seed;

    @Option(names = "--record", paramLabel = "DEMO", description = "Record the run as a .nibdemo.")
    @Nullable
    Path record;

    @Option(names = "--watch", description = "Reload the game whenever one of its files is saved. Keeps no progress.")
    boolean watch;

    @Override
    void run() throws Failure {
        if (TraceRun.isTrace(name)) {
            showTrace();
            return;
        }
        if (watch && record != null) {
            throw Failure.call("nib", "a demo holds one version of a game, so --record cannot go with --watch");
        }
        LoadedGame game = DemoReader.isDemo(name) ? null : Games.load(name);
        Session session = game == null ? openDemo() : openGame(game);
        try (Interruption interruption = new Interruption();
                DesktopHost host = new DesktopHost(CONSOLE);
                Launcher launcher = new Launcher(Games.bundle(), Games.find(name), session, CONSOLE);
                GameWatcher watcher = watch && game != null
                        ? new GameWatcher(Games.find(name), game.inputs(), Terminal::err, host::send)
                        : null;
                Player player = new Player(session, host, new Player.Options(start.mode, start.bus, watch, launcher));
                Desktop desktop = new Desktop()) {
            interruption.calls(() -> host.send(new Event.Close()));
            if (watcher != null) {
                watcher.start();
            }
            if (name.equals(DEFAULT_GAME) && !watch) {
                player.announceGames();
            }
            desktop.play(player, host);
            if (player.hasFault()) {
                throw Failure.content("nib: the game ended on that fault");
            }
        }
    }

    private boolean hasGameOptions() {
        return watch || seed != null || start.level != null || start.site != null || start.point != null;
    }

    private void showTrace() throws Failure {
        if (hasGameOptions() || record != null || start.mode != null || start.bus != Bus.INSTANT) {
            throw Failure.call(name, "a trace drives the card itself, and takes none of a game's options");
        }
        TraceRun.Checked trace = TraceRun.check(name, (step, value) -> {});
        try (Interruption interruption = new Interruption();
                DesktopHost host = new DesktopHost(CONSOLE);
                Desktop desktop = new Desktop()) {
            interruption.calls(() -> host.send(new Event.Close()));
            TraceViewer viewer = new TraceViewer(trace, host);
            desktop.play(viewer, host);
            viewer.requireNoFailure();
        }
    }

    private Session openDemo() throws Failure {
        if (hasGameOptions()) {
            throw Failure.call(
                    name, "a demo brings its own game, seed and start; it takes no --watch, --seed or start");
        }
        return Sessions.watch(name, record, CONSOLE);
    }

    private Session openGame(LoadedGame game) throws Failure {
        World.Start from = start.start(game.cartridge().assets(), seed != null ? seed : System.currentTimeMillis());
        Session session = Sessions.play(
                game, from.withEditing(watch), watch ? null : Games.saveFolder(name, game), record, CONSOLE);
        if (seed != null || from.level() != 0) {
            // Whoever names a start has answered the question whether to go on.
            session.startOver();
        }
        return session;
    }

    private static final class TerminalConsole implements Console {
        @Override
        public void print(String line) {
            Terminal.out(line);
            Terminal.flush();
        }

        @Override
        public void report(String text) {
            Terminal.err(text);
        }
    }
}
