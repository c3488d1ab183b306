package nib.tests.polka.solver;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nib.game.asset.Tile;
import nib.game.cartridge.Cartridge;
import nib.game.world.World;
import nib.nibool.image.Variable;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Grid;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import org.jspecify.annotations.Nullable;

/** A level as Polka's own scripts play it, read from their variables into the model's terms. */
final class RunningLevel {
    private static final int TICKS_PER_MOVE = 8;
    private static final int CHILLI_SORT = 4;
    private static final List<String> VALUES = List.of("colour", "circuit", "period", "mark");

    private final World world;
    private final Machine<?> machine;
    final Puzzle puzzle;

    RunningLevel(Cartridge polka, int level) throws Fault {
        world = new World(polka.assets(), polka.program(), new World.Start(1, level), line -> {});
        machine = world.machine();
        idle();
        Stream<Thing> floors = objectsIn("floors").map(RunningLevel::thing);
        Stream<Thing> pipes = objectsIn("things").map(RunningLevel::thing).filter(RunningLevel::isPipe);
        puzzle = new Puzzle(ground(), Stream.concat(floors, pipes).toList());
    }

    /** Taps the move's button, and waits until the snake has arrived. */
    void play(Move move) throws Fault {
        world.tick(move.button.bit(), null);
        idle();
    }

    private void idle() throws Fault {
        for (int tick = 1; tick < TICKS_PER_MOVE; tick++) {
            world.tick(0, null);
        }
    }

    /** A number of the map's {@code lesson} object. */
    int note(String name) {
        return number(requireNonNull(machine.oldest(machine.program().kind("lesson"))), name);
    }

    Position position() {
        Obj hero = (Obj) requireNonNull(machine.reference(global("hero")));
        List<Integer> snake = new ArrayList<>();
        for (Obj piece = pointer(hero, "tail"); piece != null; piece = pointer(piece, "ahead")) {
            snake.add(0, number(piece, "spot"));
        }
        return new Position(
                new SnakeBody(snake.stream().mapToInt(Integer::intValue).toArray()),
                heading(hero),
                number(hero, "skin"),
                number(hero, "fiery") != 0,
                machine.number(global("keys")),
                machine.number(global("moves")) % puzzle.cycle,
                objectsIn("things")
                        .map(RunningLevel::thing)
                        .filter(thing -> !isPipe(thing))
                        .toList(),
                objectsIn("floors")
                        .map(RunningLevel::thing)
                        .filter(Thing::isRaft)
                        .map(Thing::spot)
                        .sorted()
                        .toList(),
                outcome());
    }

    Position.Outcome outcome() {
        Variable outcome = global("outcome");
        String name = outcome.written(machine.number(outcome));
        return name.equals("STUCK") ? Position.Outcome.PLAYING : Position.Outcome.valueOf(name);
    }

    private Puzzle.Ground[] ground() {
        Puzzle.Ground[] ground = new Puzzle.Ground[Puzzle.SPOTS];
        Arrays.fill(ground, Puzzle.Ground.WALL);
        Grid grid = machine.grid();
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                Tile tile = world.assets().tiles().get(grid.get(column, row) & Tile.INDEX);
                if (!tile.has(Tile.SOLID)) {
                    ground[Puzzle.spotAt(column, row)] = tile.has("water") ? Puzzle.Ground.WATER : Puzzle.Ground.LAND;
                }
            }
        }
        return ground;
    }

    /** The living objects in one of the board's arrays, oldest first. */
    private Stream<Obj> objectsIn(String array) {
        Grid spots = (Grid) requireNonNull(machine.reference(global(array)));
        return IntStream.range(0, Puzzle.spotAt(0, machine.grid().rows()))
                .mapToObj(spot -> Obj.living(spots.reference(spot)))
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingLong(Obj::serial));
    }

    private static Thing thing(Obj object) {
        Thing.Type type = number(object, "sort") == CHILLI_SORT
                ? Thing.Type.CHILLI
                : Thing.Type.valueOf(object.kind().name().toUpperCase(Locale.ROOT));
        boolean faces = type == Thing.Type.BEETLE || type == Thing.Type.BELT || type == Thing.Type.PIPE;
        int value = VALUES.stream().mapToInt(name -> number(object, name)).sum();
        return new Thing(type, number(object, "spot"), faces ? heading(object) : Move.EAST, value);
    }

    private static boolean isPipe(Thing thing) {
        return thing.type() == Thing.Type.PIPE;
    }

    private static Move heading(Obj object) {
        return Move.EAST.turnedLeft(object.dir() / 64);
    }

    /** 0 if the object has no such variable. */
    private static int number(Obj object, String name) {
        Variable variable = object.kind().variable(name);
        return variable == null ? 0 : object.number(variable);
    }

    private static @Nullable Obj pointer(Obj object, String name) {
        return Obj.living(object.reference(requireNonNull(object.kind().variable(name))));
    }

    private Variable global(String name) {
        return machine.program().globals().stream()
                .filter(variable -> variable.name().equals(name))
                .findAny()
                .orElseThrow();
    }
}
