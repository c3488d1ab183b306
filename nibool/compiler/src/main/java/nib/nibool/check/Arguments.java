package nib.nibool.check;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import nib.nibool.builtin.Unit;
import nib.nibool.image.ArrayShape;
import nib.nibool.image.FormatPattern;
import nib.nibool.syntax.Expr;
import nib.nibool.syntax.Expr.Name;
import nib.nibool.syntax.Token;
import nib.nibool.typed.Routine;
import nib.nibool.typed.Symbol;
import nib.nibool.typed.Symbol.Function;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;

/** Checks everything that takes arguments: procedures, built-ins, messages and {@code place}. */
final class Arguments {
    private final Scope scope;
    private final ExpressionChecker expressions;
    private final Pairs pairs;

    Arguments(Scope scope, ExpressionChecker expressions, Pairs pairs) {
        this.scope = scope;
        this.expressions = expressions;
        this.pairs = pairs;
    }

    static String written(List<VariableSymbol> parameters) {
        return parameters.stream()
                .map(each ->
                        each.type().name() + " " + each.name() + each.shape().written())
                .collect(Collectors.joining(", ", "(", ")"));
    }

    Value procedure(Name name, Routine procedure, List<Expr> given) {
        List<Value> values = passed(name, procedure.parameters(), given);
        if (procedure.result() == Type.BROKEN) {
            throw new CheckFailure();
        }
        return new Value.Call(name.at(), procedure, values);
    }

    Value place(Expr.Place place) {
        List<Value> position = pairs.position(place.where());
        Type type = expressions.namesKind(place.kind())
                ? scope.kind((Name) place.kind()).type()
                : Type.OBJ;
        return new Value.Place(place.at(), type, expressions.kind(place.kind()), position.get(0), position.get(1));
    }

    Value order(Expr.Order order, boolean untilAnswered) {
        Value receiver = order.all()
                ? new Value.Blank(scope.pointerType((Name) order.receiver()))
                : expressions.pointer(order.receiver());
        Scope.Message message = scope.message(order.message());
        List<Value> values = passed(order.message(), message.parameters(), order.arguments());
        return order.all()
                ? new Value.Broadcast(order.at(), receiver.type().kind(), message.number(), values, untilAnswered)
                : new Value.Order(order.at(), receiver, message.number(), values);
    }

    Value builtin(Name name, Symbol.Functions group, List<Expr> given) {
        if (name.text().equals("format")) {
            return format(name.at(), given);
        }
        if (name.text().equals("length") && given.size() == 1) {
            return length(name, given.get(0));
        }
        Value comparison = name.text().equals("expect") && given.size() == 1
                ? expressions.operators.expected(name.at(), given.get(0))
                : null;
        if (comparison != null) {
            scope.numberUses.add(new NumberUses.BuiltinArgument(group.forms().get(0), 0, given.get(0)));
            return scope.library.call(name.at(), "expect", List.of(comparison));
        }
        for (Function form : group.forms()) {
            // The brackets of a pair may be left out, as they are after a grid's name.
            int pair = form.parameters().indexOf(Type.PAIR);
            if (pair >= 0
                    && given.size() == form.parameters().size() + 1
                    && !isPair(given.get(pair))
                    && !fitsAsGiven(group, given)) {
                List<Expr> joined = new ArrayList<>(given);
                joined.set(pair, new Expr.Pair(given.get(pair).at(), given.get(pair), joined.remove(pair + 1)));
                return call(name, form, joined);
            }
        }
        for (Function form : group.forms()) {
            if (form.parameters().size() == given.size()) {
                return form.number() == Function.INTRINSIC ? has(name.at(), given) : call(name, form, given);
            }
        }
        throw scope.fail(
                name.at(),
                "'" + name.text() + "' is given " + FormatPattern.countOfValues(given.size()) + ", but its form is "
                        + group.forms().stream().map(Function::signature).collect(Collectors.joining(" or ")));
    }

    Value.Format format(int at, List<Expr> given) {
        Value pattern = given.isEmpty() ? new Value.Constant(0) : expressions.value(given.get(0));
        if (pattern.type() != Type.TEXT) {
            throw scope.fail(
                    given.isEmpty() ? at : given.get(0).at(), "text must come first here, as in (\"score {}\", score)");
        }
        List<Value> values = new ArrayList<>();
        for (Expr each : given.subList(1, given.size())) {
            Value value = expressions.value(each);
            if (value.type().isPointer()) {
                throw scope.fail(each.at(), "a pointer cannot be put into text; use one of its variables, as in p->ux");
            }
            if (value.type().isRecord()) {
                throw scope.fail(each.at(), "a record cannot be put into text; use its fields");
            }
            scope.numberUses.operand("a value in a pattern", Unit.ANY, each);
            values.add(value);
        }
        return filled(at, pattern, given.get(0), values);
    }

    private Value.Format filled(int at, Value pattern, Expr written, List<Value> values) {
        if (pattern instanceof Value.Text literal) {
            try {
                FormatPattern.parse(literal.text(), FormatPattern.whichAreText(Value.typesOf(values)));
            } catch (FormatPattern.Mismatch e) {
                throw scope.fail(written.at(), e.complaint());
            }
        } else if (values.isEmpty()) {
            return new Value.Format(at, new Value.Text("{}"), List.of(pattern));
        }
        return new Value.Format(at, pattern, values);
    }

    private static boolean isPair(Expr expr) {
        return expr instanceof Expr.Pair || expr instanceof Expr.Here;
    }

    /** Whether some overload takes these arguments with no pair's brackets left out. */
    private static boolean fitsAsGiven(Symbol.Functions group, List<Expr> given) {
        for (Function form : group.forms()) {
            int pair = form.parameters().indexOf(Type.PAIR);
            if (form.parameters().size() == given.size() && (pair < 0 || isPair(given.get(pair)))) {
                return true;
            }
        }
        return false;
    }

    private Value length(Name name, Expr written) {
        Value subject = expressions.measured(written);
        if (subject instanceof Value.Variable array && array.isArray()) {
            return sizeOf(name, array, 0);
        }
        if (subject instanceof Value.Size size && size.subscript() == 1) {
            return sizeOf(name, size.array(), 1);
        }
        if (subject.type() != Type.TEXT) {
            throw scope.fail(
                    written.at(),
                    "'length' takes an array or a text, but this is "
                            + subject.type().described());
        }
        return scope.library.call(name.at(), "length", List.of(subject));
    }

    private Value sizeOf(Name length, Value.Variable array, int subscript) {
        ArrayShape shape = array.symbol().shape();
        Value size = shape.mapSized()
                ? new Value.Size(array, subscript)
                : new Value.Constant(subscript == 0 ? shape.columns() : shape.rows());
        // To the rules on numbers it is not the built-in for texts, whose result is an int.
        scope.numberUses.name(
                length.at(), shape.mapSized() ? null : new Symbol.Constant(length.text(), length.at(), size));
        return size;
    }

    private Value call(Name name, Function form, List<Expr> given) {
        if (FixedCalls.followsItsArguments(scope.library, form)) {
            return new FixedCalls(scope, name, form, given).call(numbers(name, form, given));
        }
        List<Value> values = new ArrayList<>(given.size());
        for (int i = 0; i < given.size(); i++) {
            Type type = form.parameters().get(i);
            Expr argument = given.get(i);
            if (type == Type.PAIR) {
                values.addAll(pairs.position(argument));
            } else if (type == Type.KIND) {
                values.add(expressions.kind(argument));
            } else {
                Value value = expressions.value(argument);
                Unit unit = FixedPoint.isFixed(value) ? scope.library.unitOf(form, i) : Unit.ANY;
                if (unit.notation() == Unit.Notation.SLOT) {
                    values.set(i - 1, filled(name.at(), values.get(i - 1), given.get(i - 1), List.of(value)));
                    value = new Value.Constant(0);
                }
                values.add(unit.isFixed() ? value : expressions.fitted(type, value, argument, nameOfValue(name, i)));
                scope.numberUses.add(new NumberUses.BuiltinArgument(form, i, argument));
            }
        }
        Value call = new Value.Builtin(name.at(), form.result(), form.number(), values);
        return scope.library.unitOf(form.name()).isFixed() ? scope.fixedPoint.withPoint(call) : call;
    }

    /** The arguments of a built-in that takes only numbers, each at its own scale. */
    private List<Value> numbers(Name name, Function form, List<Expr> given) {
        List<Value> values = new ArrayList<>(given.size());
        for (int i = 0; i < given.size(); i++) {
            Value value = expressions.value(given.get(i));
            values.add(
                    value.type().isNumber()
                            ? value
                            : expressions.fitted(Type.LONG, value, given.get(i), nameOfValue(name, i)));
            scope.numberUses.add(new NumberUses.BuiltinArgument(form, i, given.get(i)));
        }
        return values;
    }

    private static String nameOfValue(Name function, int index) {
        return "value " + (index + 1) + " of '" + function.text() + "'";
    }

    private Value has(int at, List<Expr> given) {
        Value owner = given.size() == 2 ? expressions.pointer(given.get(0)) : null;
        Expr last = given.get(given.size() - 1);
        if (!(last instanceof Name flag)) {
            throw scope.fail(last.at(), "'has' needs the name of one flag here, as in has(P)");
        }
        Value bit = Folding.apply(scope.builtin(at, "flags", owner), at, Token.AND, scope.flag(flag));
        return Folding.apply(bit, at, Token.UNEQUAL, 0);
    }

    private List<Value> passed(Name name, List<VariableSymbol> parameters, List<Expr> given) {
        if (parameters.size() != given.size()) {
            throw scope.fail(
                    name.at(),
                    "'" + name.text() + "' takes " + FormatPattern.countOfValues(parameters.size())
                            + (parameters.isEmpty() ? "" : " " + written(parameters)) + ", but is given "
                            + given.size());
        }
        List<Value> values = new ArrayList<>(given.size());
        for (int i = 0; i < given.size(); i++) {
            VariableSymbol parameter = parameters.get(i);
            values.add(
                    parameter.isArray()
                            ? array(parameter, given.get(i))
                            : expressions.owned(parameter.type(), given.get(i), "'" + parameter.name() + "'"));
            scope.numberUses.store(parameter, given.get(i));
        }
        return values;
    }

    /** The parameter refers to the array itself, so their items must be of just the same type. */
    private Value array(VariableSymbol parameter, Expr written) {
        ArrayShape wanted = parameter.shape();
        String needs = "'" + parameter.name() + "' must be an array, "
                + parameter.type().name() + wanted.written() + ", but this is ";
        Value value = expressions.anything(written);
        if (!(value instanceof Value.Variable array) || !array.isArray()) {
            throw scope.fail(written.at(), needs + value.type().described());
        }
        ArrayShape shape = array.symbol().shape();
        if (array.type() != parameter.type()
                || !(wanted.mapSized() ? wanted.mayMatch(shape) : wanted.isSameAs(shape))) {
            throw scope.fail(written.at(), needs + array.type().name() + shape.written());
        }
        VariableSymbol whole = ReadOnly.wholeOf(array);
        if (whole != null) {
            scope.readOnly.lend(written.at(), whole, parameter);
        }
        return array;
    }
}
