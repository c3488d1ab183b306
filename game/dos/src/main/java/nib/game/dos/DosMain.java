package nib.game.dos;

import java.io.IOException;
import nib.game.cartridge.Cartridge;
import nib.game.dos.devices.RealCard;
import nib.game.dos.files.ClipFile;
import nib.game.dos.files.DosSave;
import nib.game.dos.files.DosSettings;
import nib.game.dos.pc.Dos;
import nib.game.dos.pc.Pc;
import nib.game.driver.VideoMode;
import nib.game.player.Player;
import nib.game.replay.DemoVerifier;
import nib.game.replay.FlatCartridge;
import nib.game.replay.Recording;
import nib.game.save.GameVersion;
import nib.game.save.InlineWorker;
import nib.game.save.Storage;
import nib.game.session.Session;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import nib.vga.Bus;
import org.jspecify.annotations.Nullable;

/** The program, from the moment that the C beneath it has set the machine up. */
public final class DosMain {
    // Error levels, as nib's own.
    private static final int FINE = 0;
    private static final int GAME_FAILED = 1;
    private static final int UNABLE = 2;
    private static final int BUG = 3;

    private final Dos dos = new Dos();
    private final DosConsole console = new DosConsole(dos);
    private final String path = Dos.programPath();
    private final String name = path.substring(path.lastIndexOf('\\') + 1);
    private final String stem = path.substring(0, path.lastIndexOf('.'));
    private final DosSettings settings = new DosSettings(dos, stem);
    private final ClipFile clipboard = new ClipFile(dos, path);

    private DosMain() {}

    public static void main(String[] unused) {
        DosMain program = new DosMain();
        try {
            Pc.exit(program.run(Switches.parse(Dos.commandLine())));
        } catch (IOException e) {
            Pc.exit(program.fail(UNABLE, String.valueOf(e.getMessage())));
        } catch (RuntimeException e) {
            Pc.exit(program.fail(BUG, "this is a bug in nib: " + e.getMessage()));
        }
    }

    private int run(Switches switches) throws IOException {
        if (switches.task() == Switches.Task.HELP) {
            String unknown = switches.unknown();
            int level = unknown == null ? FINE : fail(UNABLE, "there is no switch " + unknown);
            return end(level, Switches.HELP);
        }
        FlatCartridge contents = FlatCartridge.fromBytes(dos.read(path, Pc.playerBytes()));
        GameVersion game = new GameVersion(contents.game(), () -> {
            throw new IOException("a DOS program does not hold its game's source");
        });
        Recording demo = contents.demo();
        if (switches.task() == Switches.Task.PLAY) {
            return play(game, demo, switches.mode());
        }
        if (demo == null) {
            return fail(UNABLE, "it holds a game and no demo; pack a .nibdemo to verify or time it");
        }
        return switches.task() == Switches.Task.VERIFY
                ? verify(game.cartridge(), demo)
                : time(game, demo, switches.mode());
    }

    private int play(GameVersion game, @Nullable Recording demo, @Nullable VideoMode mode) {
        console.hold();
        TickPacer pacer = new TickPacer();
        DosHost host = new DosHost(console, settings, clipboard, new RealCard(true), pacer::skipsFrame);
        Storage save = new Storage(new DosSave(dos, stem), null, new InlineWorker(host::millis));
        Session session = demo != null
                ? Session.watch(game, demo, Storage.NONE, console)
                : Session.play(game, new World.Start(dos.seed(), 0), save, console);
        RewindMemory memory = RewindMemory.of(session);
        try (Player player = new Player(session, host, new Player.Options(mode, Bus.INSTANT, false))) {
            memory.tidy();
            pacer.forgive(Pc.ticksDue());
            while (!player.isDone() && !player.hasFault()) {
                int due = Pc.ticksDue();
                if (pacer.beginTick(due)) {
                    host.poll(session.world(), player.hasPanel());
                    player.retrace();
                    memory.tidy();
                } else {
                    Pc.awaitTickAfter(due);
                }
            }
        }
        String title = game.cartridge().assets().title();
        return session.fault() == null
                ? end(FINE, title + " has ended.")
                : end(GAME_FAILED, title + " has stopped at a fault in its scripts.");
    }

    private int verify(Cartridge game, Recording demo) {
        DemoVerifier verifier = new DemoVerifier(name, game, demo, console::print);
        try {
            while (!verifier.isOver()) {
                verifier.step(null);
                Pc.collectSomeGarbage();
            }
            return end(FINE, verifier.verdict());
        } catch (DemoVerifier.Mismatch mismatch) {
            return end(GAME_FAILED, mismatch.report());
        }
    }

    private int time(GameVersion game, Recording demo, @Nullable VideoMode mode) {
        console.hold();
        RealCard card = new RealCard(false);
        DosHost host = new DosHost(console, settings, clipboard, card, () -> false);
        TimeDemo timeDemo = new TimeDemo(Session.watch(game, demo, Storage.NONE, console), host, card);
        try {
            timeDemo.run(mode != null ? mode : settings.read(warning -> console.report(warning.forTerminal())).mode);
            return end(FINE, timeDemo.report());
        } catch (Fault fault) {
            return end(GAME_FAILED, fault.report());
        }
    }

    private int fail(int level, String reason) {
        return end(level, name + ": error: " + reason);
    }

    private int end(int level, String message) {
        console.release();
        console.report(message);
        return level;
    }
}
