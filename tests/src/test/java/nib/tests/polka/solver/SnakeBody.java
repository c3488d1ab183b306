package nib.tests.polka.solver;

import java.util.Arrays;

/** The spots that the snake lies on, head first. */
final class SnakeBody {
    private final int[] spots;

    SnakeBody(int... spots) {
        this.spots = spots;
    }

    int head() {
        return spots[0];
    }

    int tail() {
        return spots[spots.length - 1];
    }

    int length() {
        return spots.length;
    }

    boolean covers(int spot) {
        for (int own : spots) {
            if (own == spot) {
                return true;
            }
        }
        return false;
    }

    SnakeBody advanced(int head, boolean grows) {
        int[] next = new int[spots.length + (grows ? 1 : 0)];
        next[0] = head;
        System.arraycopy(spots, 0, next, 1, next.length - 1);
        return new SnakeBody(next);
    }

    SnakeBody shortened() {
        return new SnakeBody(Arrays.copyOf(spots, spots.length - 1));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SnakeBody body && Arrays.equals(spots, body.spots);
    }

    /** With the usual factor of 31, a step south and two steps west would all but cancel. */
    @Override
    public int hashCode() {
        int hash = 0;
        for (int spot : spots) {
            hash = (hash + spot) * 0x9E3779B1;
        }
        return hash;
    }

    @Override
    public String toString() {
        return Arrays.toString(spots);
    }
}
