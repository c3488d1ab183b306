package nib.tests.polka.solver;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes the obvious route: the quickest way to any fruit, again and again, and then to the burrow. It knows every rule
 * and plays each stretch perfectly, but never thinks of the next one.
 */
final class GreedyPlayer {
    private record Reached(Position position, int moves) {}

    private GreedyPlayer() {}

    /** How many moves it wins in. Empty if it cannot go on, or needs more than {@code patience}. */
    static OptionalInt play(Puzzle puzzle, Position start, int patience) {
        Reached reached = new Reached(start, 0);
        while (reached != null && reached.position.outcome() != Position.Outcome.WON) {
            reached = nextGoal(puzzle, reached, patience);
        }
        return reached == null ? OptionalInt.empty() : OptionalInt.of(reached.moves);
    }

    private static @Nullable Reached nextGoal(Puzzle puzzle, Reached from, int patience) {
        Set<Position> seen = new HashSet<>();
        Queue<Reached> queue = new ArrayDeque<>();
        for (Reached at = from; at != null && at.moves < patience; at = queue.poll()) {
            for (Move move : Move.ALL) {
                Position next = Turn.take(puzzle, at.position, move);
                if (next == null || next.outcome() == Position.Outcome.SPIKED || !seen.add(next)) {
                    continue;
                }
                Reached reached = new Reached(next, at.moves + 1);
                if (next.outcome() == Position.Outcome.WON || next.fruitLeft() < from.position.fruitLeft()) {
                    return reached;
                }
                queue.add(reached);
            }
        }
        return null;
    }
}
