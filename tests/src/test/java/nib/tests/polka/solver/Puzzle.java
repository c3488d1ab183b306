package nib.tests.polka.solver;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a level that never changes: its ground, floors and pipes. Spots are as in {@code board/spots.con}. */
final class Puzzle {
    static final int STRIDE = 64;
    static final int SPOTS = STRIDE * STRIDE;

    enum Ground {
        LAND,
        WATER,
        WALL
    }

    private final Ground[] ground;
    private final List<Thing> fixtures;
    private final @Nullable Thing[] floors = new Thing[SPOTS];

    /** For the spot of each pipe, the pipe at its far end. */
    private final @Nullable Thing[] outlets = new Thing[SPOTS];

    final List<Thing> plates;
    final List<Thing> spikes;

    /** After so many moves, all spikes count as they did at the start. */
    final int cycle;

    /** {@code fixtures} are the pipes, and whatever lies flat. */
    Puzzle(Ground[] ground, List<Thing> fixtures) {
        this.ground = Arrays.copyOf(ground, SPOTS);
        this.fixtures = fixtures;
        for (Thing fixture : fixtures) {
            if (fixture.type() == Thing.Type.PIPE) {
                connect(fixture);
            } else {
                floors[fixture.spot()] = fixture;
            }
        }
        plates = all(Thing.Type.PLATE);
        spikes = all(Thing.Type.SPIKES);
        cycle = spikes.stream().mapToInt(Thing::value).reduce(1, Puzzle::leastCommonMultiple);
    }

    private void connect(Thing pipe) {
        ground[pipe.spot()] = Ground.WALL;
        floors[pipe.spot()] = pipe;
        for (Thing other : all(Thing.Type.PIPE)) {
            if (other.spot() != pipe.spot() && other.value() == pipe.value()) {
                outlets[pipe.spot()] = other;
            }
        }
    }

    private static int leastCommonMultiple(int a, int b) {
        return a * b / BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).intValue();
    }

    static int spotAt(int column, int row) {
        return (row + 1) * STRIDE + column + 1;
    }

    List<Thing> all(Thing.Type type) {
        return fixtures.stream().filter(fixture -> fixture.type() == type).toList();
    }

    boolean isWall(int spot) {
        return ground[spot] == Ground.WALL;
    }

    /** Whether it is water until something sinks there. */
    boolean isWater(int spot) {
        return ground[spot] == Ground.WATER && floors[spot] == null;
    }

    @Nullable
    Thing floor(int spot) {
        return floors[spot];
    }

    /** Which way the belt on a spot runs, if there is one. */
    @Nullable
    Move belt(int spot) {
        Thing floor = floors[spot];
        return floor != null && floor.type() == Thing.Type.BELT ? floor.heading() : null;
    }

    /** Where a step leads. */
    int beyond(int from, Move heading) {
        Thing outlet = outlet(from, heading);
        return outlet == null ? from + heading.offset : outlet.spot() + outlet.heading().offset;
    }

    Move headingBeyond(int from, Move heading) {
        Thing outlet = outlet(from, heading);
        return outlet == null ? heading : outlet.heading();
    }

    private @Nullable Thing outlet(int from, Move heading) {
        int mouth = from + heading.offset;
        return outlets[mouth] != null && floors[mouth].heading() == heading.opposite() ? outlets[mouth] : null;
    }
}
