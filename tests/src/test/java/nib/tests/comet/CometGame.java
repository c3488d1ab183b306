package nib.tests.comet;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nib.game.cartridge.Cartridge;
import nib.game.io.Failure;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Obj;
import nib.tests.Nib;

/** Comet, running in this process, and what can be read from its scripts. */
public record CometGame(World world) {
    private static final LoadedGame GAME = load();

    /** At the title for stage 0, and with the seed that {@code nib run} uses. */
    static CometGame from(int stage) {
        Cartridge cartridge = GAME.cartridge();
        return new CometGame(new World(cartridge.assets(), cartridge.program(), new World.Start(1, stage), line -> {}));
    }

    /** The input file of a play-through: {@code alone} or {@code together}. */
    public static Path playThrough(String name) {
        return Nib.ROOT.resolve("tests/src/test/resources/comet/" + name + ".input");
    }

    private static LoadedGame load() {
        try {
            return Loader.load(Nib.ROOT.resolve("data/comet"), warning -> {
                throw new AssertionError(warning);
            });
        } catch (Failure failure) {
            throw new AssertionError(failure.report(), failure);
        }
    }

    CometGame copy() {
        return new CometGame(world.copy());
    }

    CometGame hold(int ticks, int buttons) throws Fault {
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(buttons, null);
        }
        return this;
    }

    List<Obj> all(String kind) {
        List<Obj> found = new ArrayList<>();
        Obj first = world.machine().oldest(requireNonNull(world.program().kind(kind)));
        for (Obj object = first; object != null; object = object.next(true)) {
            found.add(object);
        }
        return found;
    }

    /** Players count from 1. */
    Obj pilot(int player) {
        return all("pilot").get(player - 1);
    }

    int global(String name) {
        return world.machine()
                .number(world.program().globals().stream()
                        .filter(global -> global.name().equals(name))
                        .findFirst()
                        .orElseThrow());
    }

    static int read(Obj object, String variable) {
        return object.number(requireNonNull(object.kind().variable(variable)));
    }
}
