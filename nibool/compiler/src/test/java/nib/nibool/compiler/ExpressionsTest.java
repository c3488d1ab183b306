package nib.nibool.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Machine;

/** Random expressions and assignments, against the same in Java. */
class ExpressionsTest {
    private record Operator(String sign, int rank, IntBinaryOperator meaning) {}

    /** Source text, how tightly it binds, and its meaning. */
    private record Term(String text, int rank, IntSupplier value) {
        String within(int outer) {
            return rank < outer ? "(" + text + ")" : text;
        }
    }

    private static final int TIGHTEST = 11;
    private static final List<Operator> ARITHMETIC = List.of(
            new Operator("|", 3, (a, b) -> a | b),
            new Operator("^", 4, (a, b) -> a ^ b),
            new Operator("&", 5, (a, b) -> a & b),
            new Operator("<<", 8, (a, b) -> a << b),
            new Operator(">>", 8, (a, b) -> a >> b),
            new Operator("+", 9, (a, b) -> a + b),
            new Operator("-", 9, (a, b) -> a - b),
            new Operator("*", 10, (a, b) -> a * b),
            new Operator("/", 10, (a, b) -> a / b),
            new Operator("%", 10, (a, b) -> a % b));
    private static final List<Operator> COMPARISONS = List.of(
            new Operator("==", 6, (a, b) -> bit(a == b)),
            new Operator("!=", 6, (a, b) -> bit(a != b)),
            new Operator("<", 7, (a, b) -> bit(a < b)),
            new Operator("<=", 7, (a, b) -> bit(a <= b)),
            new Operator(">", 7, (a, b) -> bit(a > b)),
            new Operator(">=", 7, (a, b) -> bit(a >= b)));
    private static final List<Integer> EDGES =
            List.of(0, 1, -1, 2, 3, 7, 31, 64, 255, 32767, -32768, Integer.MAX_VALUE, Integer.MIN_VALUE);
    private static final Map<String, IntUnaryOperator> WIDTHS =
            Map.of("char", v -> v & 255, "int", v -> (short) v, "long", v -> v);
    /** A variable in each sort of home. */
    private static final List<String> PLACES =
            List.of("global", "own", "local", "other->own", "list[1]", "cells[1][0]");

    private final int[] values = new int[PLACES.size()];
    private Random random = new Random(0);

    private static int bit(boolean truth) {
        return truth ? 1 : 0;
    }

    @Property(seed = "4", tries = 1500)
    void statementsAgreeWithAPlainEvaluator(@ForAll long seed) {
        random = new Random(seed);
        String type = pick(List.of("char", "int", "long", "long"));
        StringBuilder script = new StringBuilder();
        StringBuilder expected = new StringBuilder();
        try {
            for (int step = 0; step < 16; step++) {
                int place = step < values.length ? step : random.nextInt(values.length);
                Term term = step < values.length ? constant() : term(random.nextInt(5));
                Operator operator = step < values.length || random.nextBoolean()
                        ? new Operator("", 0, (a, b) -> b)
                        : pick(ARITHMETIC);
                script.append(
                        "%s %s= %s; print(\"{}\", %1$s);\n".formatted(PLACES.get(place), operator.sign, term.text));
                values[place] =
                        WIDTHS.get(type).applyAsInt(operator.meaning.applyAsInt(values[place], term.value.getAsInt()));
                expected.append(values[place]).append(' ');
            }
        } catch (ArithmeticException e) {
            expected.append("division by zero");
        }
        String source = """
                T global, list[2];
                proc long same(long v) { return v; }
                object main { T own; T cells[2][2]; main other; if (!x) { T local; other = place((1, 0), main);
                """.replace("T", type) + script + "} }";
        assertEquals(expected.toString(), outcome(source), source);
    }

    /** Only the first edition lets random constants wrap. The arithmetic is the same in both. */
    private static String outcome(String source) {
        StringBuilder out = new StringBuilder();
        try {
            new Machine<>(
                            Scripts.program(Scripts.inFirstEdition(source)),
                            1,
                            line -> out.append(line).append(' '))
                    .tick(Scripts.HOST, 0);
        } catch (Fault fault) {
            out.append(fault.report().replaceAll("(?s).*?error: (.*?)\n.*", "$1"));
        }
        return out.toString();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private Term constant() {
        int value = random.nextInt(4) == 0 ? random.nextInt() : pick(EDGES);
        return new Term(String.valueOf(value), TIGHTEST, () -> value);
    }

    private Term term(int depth) {
        if (depth == 0) {
            int place = random.nextInt(values.length);
            return random.nextBoolean() ? constant() : new Term(PLACES.get(place), TIGHTEST, () -> values[place]);
        }
        Term a = term(depth - 1);
        Term b = term(random.nextInt(depth));
        IntSupplier left = a.value;
        IntSupplier right = b.value;
        return switch (random.nextInt(16)) {
            case 0 -> new Term("- " + a.within(TIGHTEST), TIGHTEST, () -> -left.getAsInt());
            case 1 -> new Term("~" + a.within(TIGHTEST), TIGHTEST, () -> ~left.getAsInt());
            case 2 -> new Term("!" + a.within(TIGHTEST), TIGHTEST, () -> bit(left.getAsInt() == 0));
            case 3 -> new Term("same(" + a.text + ")", TIGHTEST, left);
            case 4 -> joined(a, "||", 1, b, () -> bit(left.getAsInt() != 0 || right.getAsInt() != 0));
            case 5 -> joined(a, "&&", 2, b, () -> bit(left.getAsInt() != 0 && right.getAsInt() != 0));
            case 6 -> {
                Term c = term(depth - 1);
                yield new Term(
                        a.within(1) + " ? " + b.text + " : " + c.text,
                        0,
                        () -> (left.getAsInt() != 0 ? b : c).value.getAsInt());
            }
            case 7 -> {
                int modulus = pick(List.of(1, 3, 64, 1000));
                yield new Term(
                        "(" + a.within(9) + " + " + b.within(10) + ") % " + modulus,
                        10,
                        () -> (left.getAsInt() + right.getAsInt()) % modulus);
            }
            default -> {
                Operator operator = pick(random.nextInt(3) == 0 ? COMPARISONS : ARITHMETIC);
                yield joined(
                        a,
                        operator.sign,
                        operator.rank,
                        b,
                        () -> operator.meaning.applyAsInt(left.getAsInt(), right.getAsInt()));
            }
        };
    }

    private static Term joined(Term a, String sign, int rank, Term b, IntSupplier value) {
        return new Term(a.within(rank) + " " + sign + " " + b.within(rank + 1), rank, value);
    }
}
