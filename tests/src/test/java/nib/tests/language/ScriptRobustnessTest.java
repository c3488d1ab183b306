package nib.tests.language;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nib.game.io.Failure;
import nib.nibool.codegen.Listing;
import nib.nibool.compiler.Compilation;
import nib.nibool.compiler.Diagnostic;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Machine;

/** Seeded properties of the whole language. */
class ScriptRobustnessTest {
    private static final Pattern PIECE = Pattern.compile("\"[^\"\n]*\"|[#@]?\\w+|->|\\s+|.");
    private static final List<Case> CASES = Case.all().stream()
            .filter(each -> !each.name().matches("fault_(endless_loop|live_objects).con"))
            .toList();
    private static final List<List<String>> PIECES = CASES.stream()
            .map(each -> PIECE.matcher(each.source().replaceAll("//.*", ""))
                    .results()
                    .map(MatchResult::group)
                    .toList())
            .toList();

    /**
     * Objects that place, kill, redirect, pause and freeze one another at random, from inside loops and calls that
     * wait.
     */
    private static final Case CROWD = new Case("crowd.con", """
            #messages poke(text by), scare;
            obj known[8];
            text news;
            proc long stroll(int depth, text path) {
                obj friend = known[rand(8)];
                wait rand(3);
                if (depth > 0) return depth + stroll(depth - 1, format("{}{}", path, depth));
                print("{} {} {} {}", tick, path, friend ? friend->ux : -1, inpnew);
            }
            object ant {
                char seen[2][2];
                obj last;
                on poke(text by) { news = by; seen[rand(2)][rand(2)]++; if (!rand(6)) die; return seen[0][1]; }
                on scare { goto again; }
                ux = rand(1000);
            again:
                for (ant other) {
                    switch (rand(9)) {
                        case 0: kill other;
                        case 1: order other, scare;
                        case 2: pause other;
                        case 3: resume last;
                        case 4: stop last;
                        case 5: print("{} {}", order(all ant, poke(format("{}", ux))), news);
                        default: print("{}", stroll(rand(3), "p") + ux);
                    }
                    last = other;
                }
            }
            object main {
                while (1) {
                    for (int i = rand(4); i > 0; i--) known[rand(8)] = place(|, ant);
                    if (frozen) thaw; else if (!rand(9)) freeze;
                    wait;
                }
            }""");

    @Property(seed = "5", tries = 3000)
    void mangledSourceCompilesOrIsRefused(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> pieces = new ArrayList<>(pick(PIECES, random));
        for (int edits = 1 + random.nextInt(4); edits > 0 && !pieces.isEmpty(); edits--) {
            int at = random.nextInt(pieces.size());
            switch (random.nextInt(6)) {
                case 0 -> pieces.remove(at);
                case 1 -> pieces.add(at, " " + pick(pick(PIECES, random), random) + " ");
                case 2 -> pieces.set(at, String.valueOf((char) random.nextInt(random.nextBoolean() ? 128 : 65536)));
                case 3 ->
                    pieces.subList(at, Math.min(pieces.size(), at + random.nextInt(400)))
                            .clear();
                default -> pieces.set(at, pick(pieces, random));
            }
        }
        Compilation<Case> compilation = new Case("mangled.con", String.join("", pieces)).compile();
        assertEquals(
                compilation.program() == null,
                compilation.diagnostics().stream().anyMatch(Diagnostic::isError));
        compilation
                .diagnostics()
                .forEach(diagnostic ->
                        assertEquals(3, diagnostic.render().lines().count()));
        if (compilation.program() != null) {
            assertTrue(Listing.of(compilation.program()).contains("the script of main"));
        }
    }

    @Property(seed = "6", tries = 150)
    void aCopyOfACaseGoesOnAsTheOriginalWould(@ForAll long seed) throws Failure {
        Random random = new Random(seed);
        Case script = pick(CASES, random);
        assertEquals(
                script.run(), script.run(Case.TICKS, machine -> random.nextInt(3) == 0 ? machine.copy() : machine));
    }

    @Property(seed = "7", tries = 60)
    void aCopyOfACrowdIsIndependentAndGoesOnAlike(@ForAll long seed) throws Fault {
        List<String> straight = play(seed, UnaryOperator.identity(), new ArrayList<>());
        assertTrue(straight.size() > 50, "too little happened");
        List<String> printed = new ArrayList<>();
        Random random = new Random(seed);
        UnaryOperator<Machine<Case>> rewind = machine -> {
            Machine<Case> copy = machine.copy();
            int kept = printed.size();
            try {
                machine.tick(CROWD, 1);
            } catch (Fault fault) {
                throw new AssertionError(fault);
            }
            printed.subList(kept, printed.size()).clear();
            return copy;
        };
        assertEquals(
                straight, play(seed, machine -> random.nextInt(4) == 0 ? rewind.apply(machine) : machine, printed));
    }

    private static List<String> play(long seed, UnaryOperator<Machine<Case>> between, List<String> printed)
            throws Fault {
        Machine<Case> machine = new Machine<>(CROWD.compile().program(), seed, printed::add);
        for (int tick = 0; tick < 200; tick++) {
            machine = between.apply(machine);
            machine.tick(CROWD, tick / 3);
        }
        return printed;
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
