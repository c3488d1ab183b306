package nib.nibool.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import nib.nibool.syntax.Expr;
import nib.nibool.syntax.Token;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import org.jspecify.annotations.Nullable;

/** Checks the operands of operators. */
final class Operators {
    static final String TEXT_OF_NUMBER = "; format(\"{}\", n) makes text of a number";

    private final Scope scope;
    private final ExpressionChecker expressions;

    Operators(Scope scope, ExpressionChecker expressions) {
        this.scope = scope;
        this.expressions = expressions;
    }

    Value asCondition(Value value, int at) {
        if (value.type() == Type.TEXT) {
            throw scope.fail(at, "text is neither true nor false; compare it, as in t != \"\"");
        }
        if (value.type().isRecord()) {
            throw scope.fail(at, "a record is neither true nor false; test one of its fields");
        }
        return value;
    }

    Value unary(Expr.Unary unary) {
        if (unary.operator() == Token.NOT) {
            return Folding.not(expressions.condition(unary.operand()));
        }
        Value operand = expressions.wholeOrFixed(unary.operand());
        if (unary.operator() == Token.PLUS) {
            return operand;
        }
        Token operator = unary.operator() == Token.MINUS ? Token.TIMES : Token.XOR;
        if (FixedPoint.isFixed(operand)) {
            if (operator == Token.XOR) {
                throw scope.fail(unary.at(), "'~' works on whole numbers, but this is fixed");
            }
            return FixedPoint.typed(Folding.apply(operand, unary.at(), operator, -1));
        }
        NumberRun run = new NumberRun(scope, operand);
        run.addPlain(unary.at(), operator, new Value.Constant(-1));
        return run.result();
    }

    Value chain(Expr.Chain chain) {
        Value result = expressions.value(chain.first());
        List<Expr.Link> links = chain.links();
        int next = 0;
        while (next < links.size()) {
            Expr.Link link = links.get(next);
            if (isLogic(link.operator())) {
                List<Value> operands = new ArrayList<>(List.of(asCondition(result, chain.at())));
                while (next < links.size() && links.get(next).operator() == link.operator()) {
                    operands.add(expressions.condition(links.get(next++).operand()));
                }
                result = Folding.logic(link.operator() == Token.AND_THEN, operands);
            } else if (result.type().isNumber() && link.operator() != Token.IS) {
                NumberRun run = new NumberRun(scope, result);
                for (;
                        next < links.size()
                                && !isLogic(links.get(next).operator())
                                && links.get(next).operator() != Token.IS;
                        next++) {
                    run.add(chain, next, rightOperand(Type.LONG, links.get(next)));
                }
                result = run.result();
            } else if (result.type() == Type.TEXT && link.operator() == Token.PLUS) {
                List<Value> texts = new ArrayList<>(List.of(result));
                while (next < links.size() && links.get(next).operator() == Token.PLUS) {
                    texts.add(rightOperand(Type.TEXT, links.get(next++)));
                }
                result = Folding.join(link.at(), texts);
            } else {
                result = onOtherType(result, links.get(next++));
            }
        }
        return result;
    }

    /** The condition of an {@code expect}, if it is a comparison or a run of {@code &&}. */
    @Nullable
    Value expected(int at, Expr condition) {
        if (!(ExpressionChecker.unwrap(condition) instanceof Expr.Chain chain)) {
            return null;
        }
        int last = chain.links().size() - 1;
        Expr.Link link = chain.links().get(last);
        if (link.operator() == Token.AND_THEN) {
            return allExpected(at, chain);
        }
        if (!link.operator().isComparison()) {
            return null;
        }
        Value left = expressions.value(chain.before(last));
        if (!left.type().isNumber()) {
            List<Value> sides = sidesOfEquality(left, link);
            return new Value.Expected(at, sides.get(0), link.operator(), sides.get(1));
        }
        Value right = rightOperand(Type.LONG, link);
        FixedPoint fixedPoint = scope.fixedPoint;
        if (FixedPoint.isFixed(left) || FixedPoint.isFixed(right)) {
            fixedPoint.mark(chain.before(last));
            fixedPoint.mark(link);
            left = fixedPoint.toNearestFixed(left);
            right = fixedPoint.toNearestFixed(right);
        } else if (fixedPoint.countsAsFixed(left) && fixedPoint.countsAsFixed(right)) {
            left = FixedPoint.typed(left);
            right = FixedPoint.typed(right);
        }
        return new Value.Expected(at, left, link.operator(), right);
    }

    private Value allExpected(int at, Expr.Chain chain) {
        List<Expr> parts = new ArrayList<>();
        int count = chain.links().size();
        while (count > 0 && chain.links().get(count - 1).operator() == Token.AND_THEN) {
            parts.add(chain.links().get(--count).operand());
        }
        parts.add(chain.before(count));
        Collections.reverse(parts);
        List<Value> tests = new ArrayList<>();
        for (Expr part : parts) {
            Value comparison = expected(at, part);
            tests.add(comparison != null ? comparison : expressions.condition(part));
        }
        return Folding.logic(true, tests);
    }

    Value choice(Expr.Choice choice) {
        List<Value> tests = new ArrayList<>();
        List<Value> results = new ArrayList<>();
        for (int i = 0; i < choice.tests().size(); i++) {
            tests.add(expressions.condition(choice.tests().get(i)));
            results.add(expressions.value(choice.results().get(i)));
        }
        results.add(expressions.value(choice.otherwise()));
        FixedPoint fixedPoint = scope.fixedPoint;
        boolean hasKind = false;
        boolean countsAsFixed = false;
        for (Value result : results) {
            hasKind |= result.type() == Type.KIND;
            countsAsFixed |= fixedPoint.countsAsFixed(result);
        }
        if (hasKind) {
            results.replaceAll(result -> ExpressionChecker.noneAs(Type.KIND, result));
        }
        Type type = commonType(choice, results);
        if (!type.isNumber() || !countsAsFixed) {
            return chosen(type, tests, results);
        }
        Value asFixed = chosen(
                Type.FIXED, tests, results.stream().map(fixedPoint::asFixed).toList());
        if (results.stream().anyMatch(FixedPoint::isFixed)) {
            fixedPoint.mark(choice);
            return asFixed;
        }
        Value plain = chosen(type, tests, results);
        return asFixed instanceof Value.Choice ? fixedPoint.withReading(plain, asFixed) : plain;
    }

    private Type commonType(Expr.Choice choice, List<Value> results) {
        Type type = results.get(results.size() - 1).type();
        for (int i = 0; i < results.size() - 1; i++) {
            Type other = results.get(i).type();
            if (!type.mixesWith(other)) {
                throw scope.fail(
                        choice.results().get(i).at(),
                        "the choices of '?:' must be alike, but this is " + other.described() + " and the last is "
                                + type.described());
            }
            if (other != type && other != Type.NONE) {
                type = type == Type.NONE ? other : type.isNumber() ? Type.LONG : Type.OBJ;
            }
        }
        return type;
    }

    /** The last result is for when no test holds. */
    private static Value chosen(Type type, List<Value> tests, List<Value> results) {
        return Folding.choice(type, tests, results.subList(0, tests.size()), results.get(tests.size()));
    }

    private static boolean isLogic(Token operator) {
        return operator == Token.AND_THEN || operator == Token.OR_ELSE;
    }

    private Value onOtherType(Value left, Expr.Link link) {
        if (link.operator() == Token.IS) {
            if (!left.type().isPointer()) {
                throw scope.fail(
                        link.at(),
                        "'is' needs a pointer on its left, but that is "
                                + left.type().described());
            }
            if (!expressions.namesKind(link.operand())) {
                return new Value.IsKind(left, expressions.kind(link.operand()));
            }
            // A pointer of any other kind becomes none, which is false.
            return Folding.logic(true, List.of(Folding.fitted(scope.pointerType((Expr.Name) link.operand()), left)));
        }
        List<Value> sides = sidesOfEquality(left, link);
        if (sides.get(0).type() == Type.KIND) {
            return Folding.arithmetic(sides.get(0), List.of(new Value.Link(link.at(), link.operator(), sides.get(1))));
        }
        Value same = new Value.Same(sides.get(0), sides.get(1));
        return link.operator() == Token.EQUAL ? same : Folding.not(same);
    }

    /** Of a comparison of texts, pointers or kinds. */
    private List<Value> sidesOfEquality(Value left, Expr.Link link) {
        if (!isEquality(link)) {
            throw needsNumbers(link, left.type());
        }
        if (left.type().isRecord()) {
            throw scope.fail(link.at(), "records cannot be compared; compare their fields");
        }
        Value right = ExpressionChecker.noneAs(left.type(), expressions.value(link.operand()));
        Value first = ExpressionChecker.noneAs(right.type(), left);
        return List.of(first, alike(first.type(), link, right));
    }

    private static boolean isEquality(Expr.Link link) {
        return link.operator() == Token.EQUAL || link.operator() == Token.UNEQUAL;
    }

    Value rightOperand(Type left, Expr.Link link) {
        return alike(left, link, expressions.value(link.operand()));
    }

    private Value alike(Type left, Expr.Link link, Value right) {
        if (left.mixesWith(right.type())) {
            return right;
        }
        if (link.operator() == Token.PLUS && (left == Type.TEXT || right.type() == Type.TEXT)) {
            Type other = left == Type.TEXT ? right.type() : left;
            throw scope.fail(
                    link.at(),
                    "'+' joins text only to text, but one side is " + other.described()
                            + (other.isNumber() ? TEXT_OF_NUMBER : ""));
        }
        if (!isEquality(link)) {
            throw needsNumbers(link, right.type());
        }
        throw scope.fail(
                link.at(),
                "cannot compare " + left.described() + " with " + right.type().described()
                        + (left.isPointer() && right.type().isNumber() ? "; write 'none' for no object" : "")
                        + (left.isPointer() && right.type() == Type.KIND
                                ? "; 'is' tests an object's kind, as in p is apple"
                                : ""));
    }

    private CheckFailure needsNumbers(Expr.Link link, Type found) {
        return scope.fail(
                link.at(),
                "'" + link.operator().spelling() + "' works on numbers, but one side is " + found.described());
    }
}
