package nib.nibool.check;

import java.util.ArrayList;
import java.util.List;
import nib.nibool.maths.Maths;
import nib.nibool.syntax.Expr;
import nib.nibool.syntax.Token;
import nib.nibool.typed.Value;
import org.jspecify.annotations.Nullable;

/** A run of operators on numbers, each working on the result of all before it. It puts in the scaling for {@code fixed}. */
final class NumberRun {
    private static final Value FRACTION_BITS = new Value.Constant(Maths.FRACTION_BITS);

    /** What has been worked out so far. */
    private final class Steps {
        private final Value first;
        private final List<Value.Link> links;
        private boolean isFixed;

        Steps(Value first, List<Value.Link> links, boolean isFixed) {
            this.first = first;
            this.links = new ArrayList<>(links);
            this.isFixed = isFixed;
        }

        /** One side at least must be {@code fixed}. */
        void addFixed(int at, Token operator, Value right) {
            boolean rightIsFixed = FixedPoint.isFixed(right);
            if (operator.isShift()) {
                add(at, operator, FixedPoint.toWhole(right, at));
                return;
            }
            if (operator.isBitwise()
                    || (operator == Token.TIMES && isFixed != rightIsFixed)
                    || (operator == Token.DIVIDE && !rightIsFixed)) {
                add(at, operator, right);
            } else {
                if (!isFixed) {
                    add(at, operator.isComparison() ? Token.NEAREST_FIXED : Token.SHIFT_LEFT, FRACTION_BITS);
                }
                add(
                        at,
                        operator == Token.TIMES
                                ? Token.FIXED_TIMES
                                : operator == Token.DIVIDE ? Token.FIXED_DIVIDE : operator,
                        operator.isComparison() ? fixedPoint.toNearestFixed(right) : fixedPoint.asFixed(right));
            }
            isFixed = !operator.isComparison();
        }

        void add(int at, Token operator, Value right) {
            links.add(new Value.Link(at, operator, right));
        }

        Value result() {
            Value result = Folding.arithmetic(first, links);
            return isFixed ? FixedPoint.typed(result) : result;
        }
    }

    private final Scope scope;
    private final FixedPoint fixedPoint;
    private Steps steps;

    /** The same as a {@code fixed}, while it is 16.16 but has met none. */
    private @Nullable Steps reading;

    NumberRun(Scope scope, Value first) {
        this.scope = scope;
        fixedPoint = scope.fixedPoint;
        steps = new Steps(first, List.of(), FixedPoint.isFixed(first));
        if (!steps.isFixed && fixedPoint.countsAsFixed(first)) {
            reading = new Steps(fixedPoint.reading(first), List.of(), true);
        }
    }

    /** Adds link {@code index} of the chain, whose operand is {@code right}. */
    void add(Expr.Chain chain, int index, Value right) {
        Expr.Link link = chain.links().get(index);
        if (steps.isFixed || (FixedPoint.isFixed(right) && !link.operator().isShift())) {
            if (!steps.isFixed) {
                fixedPoint.mark(chain.before(index));
            }
            addTyped(link, right);
        } else {
            addPlain(link.at(), link.operator(), FixedPoint.toWhole(right, link.at()));
        }
    }

    void addPlain(int at, Token operator, Value right) {
        if (operator.isComparison() || (operator == Token.SHIFT_RIGHT && isFractionBits(right))) {
            reading = null;
        } else if (reading != null || (!operator.isShift() && fixedPoint.countsAsFixed(right))) {
            reading = reading != null ? reading : new Steps(steps.first, steps.links, false);
            reading.addFixed(at, operator, fixedPoint.reading(right));
        }
        steps.add(at, operator, right);
    }

    Value result() {
        Value result = steps.result();
        return reading == null ? result : fixedPoint.withReading(result, reading.result());
    }

    /** For a compound assignment to the first operand. */
    List<Value.Link> linksOfUpdate(int at) {
        if (steps.isFixed && !fixedPoint.countsAsFixed(steps.first)) {
            steps.add(at, Token.DIVIDE, new Value.Constant(Maths.ONE));
        }
        return steps.links;
    }

    private void addTyped(Expr.Link link, Value right) {
        Token operator = link.operator();
        if (operator.isBitwise()) {
            throw scope.fail(
                    link.at(),
                    "'" + operator.spelling() + "' works on whole numbers, but one side is fixed; floor(f) gives one");
        }
        if (operator == Token.SHIFT_RIGHT && isFractionBits(right)) {
            throw scope.fail(
                    link.at(),
                    "a fixed stays fixed when shifted, so this leaves almost nothing; floor(f) gives a whole number");
        }
        steps = reading != null ? reading : steps;
        reading = null;
        if (operator.isArithmetic() && operator != Token.TIMES) {
            if (steps.links.isEmpty()) {
                fixedPoint.requireRoom(steps.first, link.at());
            }
            if (operator != Token.DIVIDE) {
                fixedPoint.requireRoom(right, link.operand().at());
            }
        }
        fixedPoint.mark(link);
        steps.addFixed(link.at(), operator, fixedPoint.reading(right));
    }

    private static boolean isFractionBits(Value count) {
        return count instanceof Value.Constant constant && constant.value() == Maths.FRACTION_BITS;
    }
}
