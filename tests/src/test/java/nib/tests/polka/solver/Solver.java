package nib.tests.polka.solver;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds a shortest solution by A*, and so proves that there is none shorter. */
final class Solver {
    /**
     * @param moves a letter for each
     * @param falseLeads how many positions promised a shorter solution, by their {@link LowerBound}, and had none
     */
    record Proof(String moves, int falseLeads) {}

    private record Route(
            Position end,
            int length,
            char lastMove,
            @Nullable Route earlier) {
        String moves() {
            return earlier == null ? "" : earlier.moves() + lastMove;
        }
    }

    private final Puzzle puzzle;
    private final LowerBound bound;
    private final Set<Position> seen = new HashSet<>();

    /** Routes to follow up, by the least length that they could win in. */
    private final TreeMap<Integer, Deque<Route>> waiting = new TreeMap<>();

    private Solver(Puzzle puzzle, Position start) {
        this.puzzle = puzzle;
        bound = new LowerBound(puzzle, start);
        add(new Route(start, 0, ' ', null));
    }

    /** Empty if the level cannot be won. */
    static Optional<Proof> solve(Puzzle puzzle, Position start) {
        return new Solver(puzzle, start).search();
    }

    private Optional<Proof> search() {
        while (!waiting.isEmpty()) {
            int falseLeads = seen.size();
            Deque<Route> shortest = waiting.firstEntry().getValue();
            while (!shortest.isEmpty()) {
                Route route = shortest.pop();
                if (route.end.outcome() == Position.Outcome.WON) {
                    return Optional.of(new Proof(route.moves(), falseLeads));
                }
                if (seen.add(route.end)) {
                    extend(route);
                }
            }
            waiting.pollFirstEntry();
        }
        return Optional.empty();
    }

    private void extend(Route route) {
        for (Move move : Move.ALL) {
            Position next = Turn.take(puzzle, route.end, move);
            if (next != null && next.outcome() != Position.Outcome.SPIKED && !seen.contains(next)) {
                add(new Route(next, route.length + 1, move.letter, route));
            }
        }
    }

    private void add(Route route) {
        int toGo = bound.of(route.end);
        if (toGo < LowerBound.FAR) {
            waiting.computeIfAbsent(route.length + toGo, length -> new ArrayDeque<>())
                    .push(route);
        }
    }
}
