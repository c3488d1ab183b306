package nib.tests.hopper;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.function.BiPredicate;
import nib.game.asset.Site;
import nib.game.asset.Tile;

/** How far each square of a site is from a goal, around walls. Rising is dear where there is nothing to jump from. */
final class DistanceMap {
    static final int SQUARE = 16;

    private static final int UNREACHABLE = 10_000;
    private static final int UNAIDED_RISE = 20;

    // In squares.
    private static final int JUMP_HEIGHT = 3;
    private static final int SPRING_HEIGHT = 8;
    private static final int JUMP_REACH = 2;

    private record Square(int column, int row) {}

    private final Site site;
    private final List<Tile> tiles;
    private final int[][] steps;
    private final Queue<Square> changed = new ArrayDeque<>();

    /** {@code isGoal} is given a column and a row. */
    DistanceMap(Site site, List<Tile> tiles, BiPredicate<Integer, Integer> isGoal) {
        this.site = site;
        this.tiles = tiles;
        steps = new int[site.columns()][site.rows()];
        for (int column = 0; column < site.columns(); column++) {
            Arrays.fill(steps[column], UNREACHABLE);
            for (int row = 0; row < site.rows(); row++) {
                if (isGoal.test(column, row)) {
                    lower(column, row, 0);
                }
            }
        }
        for (Square to = changed.poll(); to != null; to = changed.poll()) {
            int onward = steps[to.column][to.row];
            lower(to.column - 1, to.row, onward + 1);
            lower(to.column + 1, to.row, onward + 1);
            lower(to.column, to.row - 1, onward + 1);
            lower(to.column, to.row + 1, onward + (canRiseTo(to) ? 1 : UNAIDED_RISE));
        }
    }

    /** In units, from a point in units. */
    int from(int x, int y) {
        int row = Math.max(0, Math.min(site.rows() - 1, y / SQUARE));
        int least = SQUARE * UNREACHABLE;
        for (int column = x / SQUARE - 1; column <= x / SQUARE + 1; column++) {
            if (isInside(column, row)) {
                least = Math.min(least, SQUARE * steps[column][row] + Math.abs(SQUARE * column + SQUARE / 2 - x));
            }
        }
        return least;
    }

    private void lower(int column, int row, int count) {
        if (isInside(column, row) && !has(column, row, Tile.SOLID) && count < steps[column][row]) {
            steps[column][row] = count;
            changed.add(new Square(column, row));
        }
    }

    private boolean canRiseTo(Square to) {
        for (int column = to.column - JUMP_REACH; column <= to.column + JUMP_REACH; column++) {
            for (int row = to.row + 1; row <= to.row + JUMP_HEIGHT; row++) {
                boolean isFloor = has(column, row + 1, Tile.SOLID) || has(column, row + 1, Tile.ONE_WAY);
                if ((isFloor && !has(column, row, Tile.SOLID)) || has(column, row, "draught")) {
                    return true;
                }
            }
        }
        return site.spawns().stream().anyMatch(spawn -> {
            int below = (spawn.y() >> 16) / SQUARE - to.row;
            return List.of("spring", "raft", "biscuit").contains(spawn.kind())
                    && Math.abs((spawn.x() >> 16) / SQUARE - to.column) <= 1
                    && below >= 0
                    && below <= SPRING_HEIGHT;
        });
    }

    private boolean has(int column, int row, String property) {
        return isInside(column, row)
                && tiles.get(site.square(column, row) & Tile.INDEX).has(property);
    }

    private boolean isInside(int column, int row) {
        return column >= 0 && column < site.columns() && row >= 0 && row < site.rows();
    }
}
