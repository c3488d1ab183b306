package nib.game.dap;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nib.game.debug.DebugWindow;
import nib.game.debug.Debugger;
import nib.game.debug.RequestQueue;
import nib.game.desktop.Desktop;
import nib.game.driver.VideoMode;
import nib.game.format.demo.Demo;
import nib.game.format.demo.DemoReader;
import nib.game.format.input.InputScript;
import nib.game.io.Failure;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.load.files.GameFiles;
import nib.game.replay.RunLog;
import nib.game.replay.RunReports;
import nib.game.saves.Sessions;
import nib.game.session.Session;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import org.jspecify.annotations.Nullable;

/** A game or a demo that has been loaded as a launch request asks, and its one run. No progress is read or saved. */
final class Launch {
    private static final List<String> NOT_FOR_DEMOS = List.of("input", "seed", "level", "site", "start");

    final Debugger debugger;
    final ScriptSources sources;
    final boolean debugs;

    private final Debugger.FrontEnd frontEnd;
    private final RequestQueue requests;
    private final boolean headless;
    private final @Nullable VideoMode mode;

    Launch(
            LaunchArguments arguments,
            Installation installation,
            ClientConventions conventions,
            Debugger.FrontEnd frontEnd,
            RequestQueue requests)
            throws Failure {
        this.frontEnd = frontEnd;
        this.requests = requests;
        debugs = !arguments.flag("noDebug");
        headless = arguments.flag("headless");
        mode = modeOf(arguments);
        boolean stopOnEntry = arguments.flag("stopOnEntry");
        int ticks = (int) arguments.number("ticks", 1, RunLog.MOST_TICKS, RunLog.MOST_TICKS);
        Path program = findProgram(arguments, installation);
        Demo demo = DemoReader.isDemo(program) ? DemoReader.read(program) : null;
        LoadedGame game = demo == null ? Loader.load(program, frontEnd::report) : Loader.load(demo.game(), program);
        Debugger.Opener opener =
                demo == null ? playing(game, arguments, installation) : watching(program, demo, arguments);
        debugger = new Debugger(game, debugs, opener, ticks, frontEnd, requests);
        sources = new ScriptSources(
                game, debugger.debugInfo(), program, arguments.folder(), installation.library(), conventions);
        if (stopOnEntry && debugs) {
            debugger.stopAtEntry();
        }
    }

    private static Path findProgram(LaunchArguments arguments, Installation installation) throws Failure {
        Path name = arguments.asGiven("program");
        if (name == null) {
            throw new Refusal("the launch argument 'program' must name a game or a demo");
        }
        Path inFolder = arguments.folder().resolve(name).normalize();
        boolean isThere = Files.isRegularFile(inFolder) || Files.exists(inFolder.resolve(GameFiles.MANIFEST));
        return installation
                .findGame(isThere || name.getNameCount() > 1 ? inFolder : name)
                .toAbsolutePath();
    }

    private static @Nullable VideoMode modeOf(LaunchArguments arguments) {
        String name = arguments.text("mode");
        if (name != null && VideoMode.named(name) == null) {
            throw new Refusal("the launch argument 'mode' must be 13h, planar or 640x480");
        }
        return name == null ? null : VideoMode.named(name);
    }

    private static Debugger.Opener playing(LoadedGame loaded, LaunchArguments arguments, Installation installation)
            throws Failure {
        Path input = arguments.path("input");
        InputScript script = input == null ? null : InputScript.read(input);
        long seed = arguments.number("seed", Long.MIN_VALUE, Long.MAX_VALUE, 1);
        World.Start start = installation.start(loaded.cartridge().assets(), seed, arguments);
        return (game, console) -> {
            Session session = Sessions.play(game, start, null, arguments.path("record"), console);
            if (script != null) {
                session.takeInputFrom(script::at);
            }
            return session;
        };
    }

    private static Debugger.Opener watching(Path file, Demo demo, LaunchArguments arguments) {
        for (String name : NOT_FOR_DEMOS) {
            if (arguments.has(name)) {
                throw new Refusal("a demo brings its own input, seed and start, so it takes no '" + name + "'");
            }
        }
        return (game, console) -> Sessions.watch(file, demo, game, arguments.path("record"), console);
    }

    /** Runs to the end, on the program's first thread. Gives the exit status that {@code nib run} would have. */
    int run() {
        try (Session session = debugger.session();
                Desktop desktop = headless ? null : openWindow()) {
            if (desktop == null) {
                debugger.runHeadless();
            } else {
                DebugWindow.play(desktop, debugger, requests, mode);
            }
            Fault fault = session.fault();
            if (fault != null && !debugger.hasReported(fault)) {
                frontEnd.report(RunReports.fault(fault, session.world()));
            }
            if (fault == null
                    && session.isReplaying()
                    && session.tick() == session.length()
                    && !session.hasDiffered()) {
                frontEnd.remark("The demo has ended after " + RunReports.span(session.tick())
                        + ", with the state hashes that were recorded.");
            }
            return fault != null || session.hasDiffered() ? 1 : 0;
        } catch (Failure failure) {
            frontEnd.report(failure.report());
            return failure.exitStatus();
        }
    }

    private @Nullable Desktop openWindow() {
        try {
            return new Desktop();
        } catch (Failure noDisplay) {
            frontEnd.remark("There is no display to open a window on, so the game runs without one.");
            return null;
        }
    }
}
