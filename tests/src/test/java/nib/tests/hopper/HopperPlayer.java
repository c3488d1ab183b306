package nib.tests.hopper;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nib.game.io.Failure;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.world.Beginning;
import nib.game.world.World;
import nib.nibool.builtin.Button;
import nib.nibool.image.Variable;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Grid;
import nib.nibool.machine.Obj;
import nib.nibool.state.PersistValue;
import nib.tests.Nib;

/** Plays Hopper in this process. */
final class HopperPlayer {
    static final List<String> WARNINGS = new ArrayList<>();
    static final LoadedGame HOPPER = load();

    /** From the tick of a warp until Hopper can move. */
    static final int READY_TICKS = 71;

    static final Map<String, Variable> GLOBALS =
            HOPPER.cartridge().program().globals().stream().collect(Collectors.toMap(Variable::name, global -> global));

    final World world;

    private HopperPlayer(World world) {
        this.world = world;
    }

    HopperPlayer(World.Start start) {
        this(start, Map.of());
    }

    HopperPlayer(World.Start start, Map<String, PersistValue> saved) {
        this(new World(
                HOPPER.cartridge().assets(), HOPPER.cartridge().program(), new Beginning(start, 0, saved), line -> {}));
    }

    /** On the site's first start point, with READY over. */
    static HopperPlayer in(int level, String site) throws Fault {
        int number = HOPPER.cartridge().assets().levels().get(level - 1).siteNumber(site);
        return new HopperPlayer(new World.Start(1, level, number, 1)).hold(READY_TICKS);
    }

    private static LoadedGame load() {
        try {
            return Loader.load(Nib.ROOT.resolve("data/hopper"), WARNINGS::add);
        } catch (Failure failure) {
            throw new IllegalStateException(failure.report(), failure);
        }
    }

    static int bits(Button... buttons) {
        return Arrays.stream(buttons).mapToInt(Button::bit).sum();
    }

    HopperPlayer copy() {
        return new HopperPlayer(world.copy());
    }

    HopperPlayer hold(int ticks, Button... buttons) throws Fault {
        return hold(ticks, bits(buttons));
    }

    HopperPlayer hold(int ticks, int buttons) throws Fault {
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(buttons, null);
        }
        return this;
    }

    /** Presses each in turn, and lets it go. */
    HopperPlayer tap(Button... buttons) throws Fault {
        for (Button button : buttons) {
            hold(1, button).hold(1);
        }
        return this;
    }

    /** Puts Hopper's soles on the top of a square, in its middle, and lets him settle. */
    HopperPlayer standOn(int column, int row) throws Fault {
        first("hopper").setX((16 * column + 8) << 16);
        first("hopper").setY((16 * row - 16) << 16);
        return hold(2);
    }

    int x() {
        return first("hopper").x() >> 16;
    }

    /** The height of his soles. */
    int feet() {
        return (first("hopper").y() >> 16) + 16;
    }

    String site() {
        return world.site() == 0 || world.level() == 0
                ? ""
                : world.levels().site().name();
    }

    int global(String name) {
        return world.machine().number(GLOBALS.get(name));
    }

    Map<String, PersistValue> saved() {
        return world.nextBeginning().persist();
    }

    /** The labels of the open menu. */
    List<String> choices() {
        Obj menu = first("menu");
        Grid labels = (Grid) menu.reference(menu.kind().variable("labels"));
        return IntStream.range(0, variable(menu, "count"))
                .mapToObj(row -> (String) labels.reference(row))
                .toList();
    }

    /** One of an object's own variables. */
    static int variable(Obj object, String name) {
        return object.number(Objects.requireNonNull(object.kind().variable(name)));
    }

    boolean has(String kind) {
        return first(kind) != null;
    }

    /** The oldest, or null. */
    Obj first(String kind) {
        return world.machine().oldest(Objects.requireNonNull(world.program().kind(kind)));
    }

    List<Obj> all(String kind) {
        List<Obj> found = new ArrayList<>();
        for (Obj object = first(kind); object != null; object = object.next(true)) {
            found.add(object);
        }
        return found;
    }
}
