package nib.tests.polka.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import nib.game.cartridge.Cartridge;
import nib.game.io.Failure;
import nib.nibool.limits.Fault;
import nib.tests.polka.Solutions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private static final int STRAYS = 2;
    private static final int STRAY_MOVES = 30;

    private static Cartridge polka;

    @BeforeAll
    static void load() throws Failure {
        polka = Pars.load();
    }

    static IntStream levels() {
        return IntStream.rangeClosed(1, polka.assets().levels().size());
    }

    /** A move that cannot be made must change nothing in either. */
    private static Position playInBoth(RunningLevel game, Position before, Move move) throws Fault {
        Position after = requireNonNullElse(Turn.take(game.puzzle, before, move), before);
        game.play(move);
        assertEquals(after, game.position(), () -> move + " from " + before);
        return after;
    }

    private static Position follow(RunningLevel game, String moves) throws Fault {
        Position position = game.position();
        for (Move move : Move.parse(moves)) {
            position = playInBoth(game, position, move);
        }
        return position;
    }

    private static List<Position> nextFrom(Puzzle puzzle, Position position) {
        return Move.ALL.stream()
                .map(move -> Turn.take(puzzle, position, move))
                .filter(Objects::nonNull)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("levels")
    void theModelAgreesWithTheScriptsAlongTheSolutionAndOnRandomWalksFromIt(int level) throws Fault {
        String solution = Solutions.moves(level);
        assertEquals(
                Position.Outcome.WON,
                follow(new RunningLevel(polka, level), solution).outcome());

        Random random = new Random(level);
        for (int stray = 0; stray < STRAYS; stray++) {
            RunningLevel game = new RunningLevel(polka, level);
            Position position = follow(game, solution.substring(0, solution.length() * stray / STRAYS));
            for (int i = 0; i < STRAY_MOVES && !nextFrom(game.puzzle, position).isEmpty(); i++) {
                position = playInBoth(game, position, Move.ALL.get(random.nextInt(Move.ALL.size())));
            }
        }
    }

    /** These levels have pipes, belts, spikes and a raft between them, and are small enough to try every move in. */
    @ParameterizedTest
    @ValueSource(ints = {12, 44, 46})
    void aSearchWithNoBoundFindsTheSameParAndTheBoundNeverFallsByTwo(int level) throws Fault {
        RunningLevel game = new RunningLevel(polka, level);
        LowerBound bound = new LowerBound(game.puzzle, game.position());
        Set<Position> seen = new HashSet<>();
        List<Position> layer = List.of(game.position());
        int moves = 0;
        for (; layer.stream().noneMatch(position -> position.outcome() == Position.Outcome.WON); moves++) {
            layer = layer.stream()
                    .flatMap(position -> nextFrom(game.puzzle, position).stream()
                            .peek(next -> assertTrue(bound.of(position) <= 1 + bound.of(next))))
                    .filter(seen::add)
                    .toList();
            assertFalse(layer.isEmpty());
        }
        assertEquals(
                moves,
                Solver.solve(game.puzzle, game.position()).orElseThrow().moves().length());
    }

    @Test
    void aSnakeThatHasSpoiltItsChanceHasNoSolution() throws Fault {
        RunningLevel game = new RunningLevel(polka, 2);
        Position tooLongForTheNook = follow(game, "rurdd");
        assertEquals(5, tooLongForTheNook.snake().length());
        assertEquals(Optional.empty(), Solver.solve(game.puzzle, tooLongForTheNook));
    }

    @Test
    void theGreedyPlayerGoesToTheNearestFruitEachTime() throws Fault {
        RunningLevel game = new RunningLevel(polka, 1);
        assertEquals(OptionalInt.of(35), GreedyPlayer.play(game.puzzle, game.position(), 35));
        assertEquals(OptionalInt.empty(), GreedyPlayer.play(game.puzzle, game.position(), 34));
    }

    @Test
    void aParThatIsNotTheLeastIsReported() throws Exception {
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        Pars pars = new Pars(polka, new PrintStream(report, true, UTF_8));
        assertTrue(pars.prove(1, new RunningLevel(polka, 1), false));

        RunningLevel oneStepOn = new RunningLevel(polka, 1);
        oneStepOn.play(Move.parse(Solutions.moves(1)).get(0));
        assertFalse(pars.prove(1, oneStepOn, false));
        assertTrue(report.toString(UTF_8).contains("Level 1 is wrong: par is 27, but the least is 26."));
    }

    @Test
    void theLessonsAreTheFirstLevelAndThoseThatBringInOneMechanicEach() throws Fault {
        Set<Mechanic> taught = EnumSet.noneOf(Mechanic.class);
        for (int level : levels().toArray()) {
            RunningLevel game = new RunningLevel(polka, level);
            int before = taught.size();
            taught.addAll(Mechanic.in(game.puzzle, game.position()));
            assertEquals(level == 1 ? 1 : taught.size() - before, game.note("teaches"), "level " + level);
        }
        assertEquals(EnumSet.allOf(Mechanic.class), taught);
    }
}
