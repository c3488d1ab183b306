package nib.tests.polka.solver;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

/**
 * The least number of moves that could win from a position: the shortest walk over all the fruit that cannot move,
 * and on to the burrow, for a head with no body and nothing in its way but walls, the wrong end of belts, and water
 * that nothing could bridge.
 *
 * <p>Any real solution is such a walk, so the bound is never too high. A move takes the head one step of such a walk at
 * most, so the bound falls by at most 1 a move. A* therefore first takes up each position by a shortest route.
 */
final class LowerBound {
    /** The distance to a spot that cannot be reached. */
    static final int FAR = 10_000;

    private final Puzzle puzzle;
    private final boolean hasRafts;

    /** The spots of the fruit that starts off the belts. */
    private final int[] fruit;

    private final int[][] toFruit;
    private final int[] toBurrow;

    /** By a set of fruit and one of them: the shortest walk from that one, over the others, to the burrow. */
    private final int[][] tours;

    LowerBound(Puzzle puzzle, Position start) {
        this.puzzle = puzzle;
        hasRafts = start.things().stream().anyMatch(Thing::isRaft);
        fruit = start.things().stream()
                .filter(thing -> thing.isFruit() && puzzle.belt(thing.spot()) == null)
                .mapToInt(Thing::spot)
                .toArray();
        toFruit = Arrays.stream(fruit)
                .mapToObj(spot -> distancesTo(List.of(spot)))
                .toArray(int[][]::new);
        toBurrow = distancesTo(
                puzzle.all(Thing.Type.BURROW).stream().map(Thing::spot).toList());
        tours = new int[1 << fruit.length][fruit.length];
        for (int set = 1; set < tours.length; set++) {
            for (int first = 0; first < fruit.length; first++) {
                if ((set & 1 << first) != 0) {
                    tours[set][first] = shortestWalk(fruit[first], set & ~(1 << first));
                }
            }
        }
    }

    int of(Position position) {
        int set = 0;
        for (Thing thing : position.things()) {
            for (int i = 0; i < fruit.length && thing.isFruit(); i++) {
                set |= fruit[i] == thing.spot() ? 1 << i : 0;
            }
        }
        return shortestWalk(position.snake().head(), set);
    }

    private int shortestWalk(int from, int set) {
        int least = set == 0 ? toBurrow[from] : FAR;
        for (int first = 0; first < fruit.length; first++) {
            if ((set & 1 << first) != 0) {
                least = Math.min(least, toFruit[first][from] + tours[set][first]);
            }
        }
        return least;
    }

    /** Searches backwards from the goals. Any step, even through a pipe, is undone by the opposite one. */
    private int[] distancesTo(List<Integer> goals) {
        int[] distances = new int[Puzzle.SPOTS];
        Arrays.fill(distances, FAR);
        goals.forEach(goal -> distances[goal] = 0);
        Queue<Integer> queue = new ArrayDeque<>(goals);
        while (!queue.isEmpty()) {
            int spot = queue.remove();
            for (Move back : Move.HEADINGS) {
                int from = puzzle.beyond(spot, back);
                boolean isOpen = !puzzle.isWall(from) && (hasRafts || !puzzle.isWater(from));
                if (isOpen && puzzle.belt(spot) != back && distances[from] == FAR) {
                    distances[from] = distances[spot] + 1;
                    queue.add(from);
                }
            }
        }
        return distances;
    }
}
