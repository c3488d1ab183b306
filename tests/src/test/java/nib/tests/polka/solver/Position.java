package nib.tests.polka.solver;

import java.util.List;

/**
 * All that a move can change. From equal positions the same moves have the same results.
 *
 * @param fiery whether the snake has eaten a chilli
 * @param clock the number of moves made, modulo {@link Puzzle#cycle}
 * @param things oldest first, which is the order in which they act
 * @param bridges the spots where something has sunk, in rising order
 */
record Position(
        SnakeBody snake,
        Move heading,
        int skin,
        boolean fiery,
        int keys,
        int clock,
        List<Thing> things,
        List<Integer> bridges,
        Outcome outcome) {
    /** A snake that is stuck is still playing here, but has no move. */
    enum Outcome {
        PLAYING,
        WON,
        SPIKED
    }

    /** Counts the fruit that beetles carry too. */
    static int fruitAmong(List<Thing> things) {
        int count = 0;
        for (Thing thing : things) {
            if (thing.isFruit() || thing.type() == Thing.Type.BEETLE) {
                count++;
            }
        }
        return count;
    }

    int fruitLeft() {
        return fruitAmong(things);
    }
}
