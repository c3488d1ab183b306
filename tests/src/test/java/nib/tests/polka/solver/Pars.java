package nib.tests.polka.solver;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import nib.game.cartridge.Cartridge;
import nib.game.io.Failure;
import nib.game.load.Loader;
import nib.nibool.limits.Fault;
import nib.tests.Nib;
import nib.tests.polka.Solutions;

/**
 * {@code make pars}: proves the par of each of Polka's levels, or of those whose numbers are given, and prints how hard
 * it is. With {@code --write} it also saves the solutions. The exit status is 1 if any par is wrong.
 */
public final class Pars {
    /** How many moves over par the greedy player may go before it gives up. */
    private static final int PATIENCE = 10;

    private static final String ROW = "%5s  %-18s %4s %7s %12s %11s  %s%n";

    private final Cartridge polka;
    private final PrintStream out;

    Pars(Cartridge polka, PrintStream out) {
        this.polka = polka;
        this.out = out;
    }

    public static void main(String[] arguments) throws Failure, Fault, IOException {
        Cartridge polka = load();
        List<String> words = new ArrayList<>(List.of(arguments));
        boolean writes = words.remove("--write");
        List<String> all = IntStream.rangeClosed(1, polka.assets().levels().size())
                .mapToObj(Integer::toString)
                .toList();
        if (!all.containsAll(words)) {
            System.err.println("The levels are numbered from 1 to " + all.size() + ".");
            System.exit(2);
        }

        List<String> levels = words.isEmpty() ? all : words;
        Pars pars = new Pars(polka, System.out);
        int proved = 0;
        System.out.printf(ROW, "Level", "", "Par", "Greedy", "False leads", "Difficulty", "Mechanics");
        for (String word : levels) {
            int level = Integer.parseInt(word);
            proved += pars.prove(level, new RunningLevel(polka, level), writes) ? 1 : 0;
        }
        System.out.printf("%d of %d pars are proved to be the least.%n", proved, levels.size());
        System.exit(proved == levels.size() ? 0 : 1);
    }

    static Cartridge load() throws Failure {
        return Loader.load(Nib.ROOT.resolve("data/polka"), warning -> {}).cartridge();
    }

    /** A point for each move, two for each mechanic, and one for each tenfold of false leads. */
    private static double difficulty(Solver.Proof proof, Set<Mechanic> mechanics) {
        return proof.moves().length() + 2 * mechanics.size() + Math.log10(1 + proof.falseLeads());
    }

    /** Prints the level's row of the table, and tells whether its par is right. */
    boolean prove(int level, RunningLevel game, boolean writes) throws Fault, IOException {
        Position start = game.position();
        String name = polka.assets().levels().get(level - 1).name();
        Optional<Solver.Proof> found = Solver.solve(game.puzzle, start);
        if (found.isEmpty()) {
            return complain(level, name + " cannot be won");
        }

        Solver.Proof proof = found.get();
        int least = proof.moves().length();
        Set<Mechanic> mechanics = Mechanic.in(game.puzzle, start);
        OptionalInt greedy = GreedyPlayer.play(game.puzzle, start, least + PATIENCE);
        out.printf(
                ROW,
                level,
                name,
                least,
                greedy.isPresent() ? greedy.getAsInt() : "-",
                "%,d".formatted(proof.falseLeads()),
                "%.2f".formatted(difficulty(proof, mechanics)),
                mechanics.toString().replaceAll("[\\[\\]]", "").toLowerCase(Locale.ROOT));

        int par = game.note("par");
        for (Move move : Move.parse(proof.moves())) {
            game.play(move);
        }
        if (game.outcome() != Position.Outcome.WON) {
            return complain(level, "the model differs from the scripts, which are not won by " + proof.moves());
        }
        if (writes) {
            Files.writeString(Solutions.file(level), proof.moves() + "\n");
        }
        return par == least || complain(level, "par is %d, but the least is %d".formatted(par, least));
    }

    private boolean complain(int level, String problem) {
        out.printf("Level %d is wrong: %s.%n", level, problem);
        return false;
    }
}
