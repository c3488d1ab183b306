package nib.tests.polka.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules: one move, worked out on a copy of a position. The methods follow the procedures and handlers of Polka's
 * scripts, quirks included, and {@code SolverTest} holds them equal. A thing is known by its index in {@link #things}.
 */
final class Turn {
    private static final int NOTHING = -1;
    private static final int SHORTEST_SNAKE = 3;

    /** In quarter turns to the left: straight on, right, left, back. */
    private static final int[] BEETLE_TURNS = {0, 3, 1, 2};

    private final Puzzle puzzle;
    private final List<Thing> things;
    private List<Integer> bridges;
    private SnakeBody snake;
    private Move facing;
    private int skin;
    private boolean fiery;
    private int keys;

    /** A bit for each thing that a belt has had its go at. */
    private long carried;

    private Turn(Puzzle puzzle, Position before) {
        this.puzzle = puzzle;
        things = new ArrayList<>(before.things());
        bridges = before.bridges();
        snake = before.snake();
        facing = before.heading();
        skin = before.skin();
        fiery = before.fiery();
        keys = before.keys();
    }

    /** The position after a move, or null if the move cannot be made. */
    static @Nullable Position take(Puzzle puzzle, Position before, Move move) {
        Turn turn = new Turn(puzzle, before);
        return before.outcome() == Position.Outcome.PLAYING && turn.canTake(move) ? turn.play(before, move) : null;
    }

    private boolean canTake(Move move) {
        return move == Move.SPIT ? fiery && snake.length() > SHORTEST_SNAKE : hasRoom(move);
    }

    private Position play(Position before, Move move) {
        int clock = (before.clock() + 1) % puzzle.cycle;
        if (move == Move.SPIT) {
            spit();
        } else {
            step(move);
        }
        Position.Outcome outcome = Position.Outcome.WON;
        if (!isHome()) {
            walkBeetles();
            walkChameleons(move);
            for (int thing = 0; thing < things.size(); thing++) {
                carry(thing);
            }
            outcome = isStabbed(clock) ? Position.Outcome.SPIKED : Position.Outcome.PLAYING;
        }
        things.removeIf(this::isSunk);
        // Most moves disturb nothing, and sharing the list halves a search's memory.
        List<Thing> left = things.equals(before.things()) ? before.things() : List.copyOf(things);
        return new Position(snake, facing, skin, fiery, keys, clock, left, bridges, outcome);
    }

    // The board

    private int thingAt(int spot) {
        for (int thing = 0; thing < things.size(); thing++) {
            if (things.get(thing).spot() == spot) {
                return thing;
            }
        }
        return NOTHING;
    }

    private boolean isTaken(int spot) {
        return snake.covers(spot) || thingAt(spot) != NOTHING;
    }

    private boolean isWater(int spot) {
        return puzzle.isWater(spot) && !bridges.contains(spot);
    }

    private boolean isBarred(int spot) {
        Thing bars = puzzle.floor(spot);
        if (bars == null || bars.type() != Thing.Type.BARS) {
            return false;
        }
        for (Thing plate : puzzle.plates) {
            if (plate.value() == bars.value() && !isTaken(plate.spot())) {
                return !isTaken(spot);
            }
        }
        return false;
    }

    private boolean floorBlocks(int spot, Move heading, boolean isSnake) {
        Thing floor = puzzle.floor(spot);
        return floor != null
                && switch (floor.type()) {
                    case BURROW -> !isSnake;
                    case GATE -> !isSnake || skin != floor.value();
                    case BELT -> heading == floor.heading().opposite();
                    default -> isBarred(spot);
                };
    }

    private boolean canShift(int thing, Move heading) {
        Thing mover = things.get(thing);
        int to = puzzle.beyond(mover.spot(), heading);
        return !puzzle.isWall(to)
                && !isTaken(to)
                && (mover.isRaft() || !isWater(to))
                && !floorBlocks(to, puzzle.headingBeyond(mover.spot(), heading), false);
    }

    /** Gives the heading that the thing arrives with. One that sinks leaves the board, but keeps its index. */
    private Move shift(int thing, Move heading) {
        Thing mover = things.get(thing);
        int to = puzzle.beyond(mover.spot(), heading);
        things.set(thing, mover.at(isWater(to) ? NOTHING : to));
        if (isWater(to)) {
            bridges = new ArrayList<>(bridges);
            bridges.add(to);
            Collections.sort(bridges);
        }
        return puzzle.headingBeyond(mover.spot(), heading);
    }

    private boolean isSunk(Thing thing) {
        return thing.spot() == NOTHING;
    }

    // The snake

    private boolean hasRoom(Move heading) {
        int to = puzzle.beyond(snake.head(), heading);
        Move arriving = puzzle.headingBeyond(snake.head(), heading);
        if (puzzle.isWall(to) || isWater(to) || (snake.covers(to) && to != snake.tail())) {
            return false;
        }
        int found = thingAt(to);
        return !floorBlocks(to, arriving, true) && (found == NOTHING || yields(found, arriving));
    }

    private boolean yields(int thing, Move heading) {
        return switch (things.get(thing).type()) {
            case FRUIT, CHILLI, PAINT, KEY -> true;
            case DOOR -> keys > 0;
            case CRATE, BOULDER -> canShift(thing, heading);
            default -> false;
        };
    }

    private void step(Move heading) {
        int to = puzzle.beyond(snake.head(), heading);
        int found = thingAt(to);
        facing = puzzle.headingBeyond(snake.head(), heading);
        snake = snake.advanced(to, found != NOTHING && things.get(found).isFruit());
        if (found == NOTHING) {
            return;
        }
        if (things.get(found).isRaft()) {
            strike(found, facing);
            return;
        }
        Thing taken = things.remove(found);
        switch (taken.type()) {
            case CHILLI -> fiery = true;
            case PAINT -> skin = taken.value();
            case KEY -> keys++;
            case DOOR -> keys--;
            default -> {}
        }
    }

    private void spit() {
        snake = snake.shortened();
        int spot = snake.head();
        Move heading = facing;
        do {
            int from = spot;
            spot = puzzle.beyond(from, heading);
            heading = puzzle.headingBeyond(from, heading);
        } while (!puzzle.isWall(spot) && !isTaken(spot) && !isBarred(spot));
        strike(thingAt(spot), heading);
    }

    private boolean isHome() {
        Thing floor = puzzle.floor(snake.head());
        return floor != null && floor.type() == Thing.Type.BURROW && Position.fruitAmong(things) == 0;
    }

    private boolean isStabbed(int clock) {
        for (Thing spikes : puzzle.spikes) {
            if (clock % spikes.value() == 0 && snake.covers(spikes.spot())) {
                return true;
            }
        }
        return false;
    }

    // The things

    private void strike(int thing, Move heading) {
        if (thing == NOTHING) {
            return;
        }
        switch (things.get(thing).type()) {
            case POT -> things.remove(thing);
            case BOULDER -> roll(thing, heading);
            case CRATE -> slide(thing, heading);
            default -> {}
        }
    }

    private void slide(int thing, Move heading) {
        if (canShift(thing, heading)) {
            shift(thing, heading);
        }
    }

    private void roll(int boulder, Move pushed) {
        Move heading = pushed;
        while (canShift(boulder, heading)) {
            heading = shift(boulder, heading);
            if (isSunk(things.get(boulder))) {
                return;
            }
        }
        int spot = things.get(boulder).spot();
        strike(thingAt(puzzle.beyond(spot, heading)), puzzle.headingBeyond(spot, heading));
    }

    /** A beetle's fruit is the youngest thing, so it goes to the end of the list. */
    private void walkBeetles() {
        int thing = 0;
        while (thing < things.size()) {
            if (things.get(thing).type() == Thing.Type.BEETLE && !walkBeetle(thing)) {
                things.add(new Thing(Thing.Type.FRUIT, things.remove(thing).spot(), Move.EAST, 0));
            } else {
                thing++;
            }
        }
    }

    private boolean walkBeetle(int beetle) {
        for (int quarters : BEETLE_TURNS) {
            Move heading = things.get(beetle).heading().turnedLeft(quarters);
            if (canShift(beetle, heading)) {
                Move arriving = shift(beetle, heading);
                things.set(beetle, things.get(beetle).facing(arriving));
                return true;
            }
        }
        return false;
    }

    private void walkChameleons(Move move) {
        for (int thing = 0; thing < things.size() && move != Move.SPIT; thing++) {
            if (things.get(thing).type() == Thing.Type.CHAMELEON) {
                slide(thing, move);
            }
        }
    }

    /** The thing ahead goes first, so that a queue keeps together. */
    private void carry(int thing) {
        if (thing == NOTHING || (carried & 1L << thing) != 0) {
            return;
        }
        Thing load = things.get(thing);
        Move belt = isSunk(load) ? null : puzzle.belt(load.spot());
        if (belt != null && (load.isFruit() || load.isRaft())) {
            carried |= 1L << thing;
            carry(thingAt(puzzle.beyond(load.spot(), belt)));
            slide(thing, belt);
        }
    }
}
