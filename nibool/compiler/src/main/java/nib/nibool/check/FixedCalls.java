package nib.nibool.check;

import java.util.ArrayList;
import java.util.List;
import nib.nibool.builtin.Unit;
import nib.nibool.syntax.Expr;
import nib.nibool.typed.Symbol;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;

/** A call of a built-in that works at any scale, such as {@code min}. If one argument is {@code fixed}, all are. */
record FixedCalls(Scope scope, Expr.Name name, Symbol.Function form, List<Expr> written) {
    static boolean followsItsArguments(BuiltinScope library, Symbol.Function form) {
        Unit result = library.unitOf(form.name());
        return result.notation() == Unit.Notation.AS_ARGUMENTS
                || result.notation() == Unit.Notation.RATIO
                || (!form.parameters().isEmpty() && library.unitOf(form, 0).notation() == Unit.Notation.AS_ARGUMENTS);
    }

    Value call(List<Value> arguments) {
        FixedPoint fixedPoint = scope.fixedPoint;
        if (is("floor") || arguments.stream().anyMatch(FixedPoint::isFixed)) {
            List<Value> scaled = new ArrayList<>();
            for (int i = 0; i < arguments.size(); i++) {
                scaled.add(fixedPoint.toFixed(arguments.get(i), written.get(i)));
            }
            return onFixed(scaled);
        }
        if (is("fmul") || is("fdiv")) {
            return givesWhole(arguments.get(0), arguments.get(1))
                    ? plain(arguments)
                    : fixedPoint.withPoint(plain(arguments));
        }
        if (!fixedPoint.scalesItsArguments(form.name()) || arguments.stream().noneMatch(fixedPoint::countsAsFixed)) {
            return plain(arguments);
        }
        Value reading = onFixed(arguments.stream().map(fixedPoint::asFixed).toList());
        return fixedPoint.withReading(is("sqrt") ? fixedRoot(arguments) : plain(arguments), reading);
    }

    private Value onFixed(List<Value> arguments) {
        Value call = is("sqrt") ? fixedRoot(arguments) : plain(arguments);
        return scope.library.unitOf(form.name()).notation() == Unit.Notation.ANY ? call : FixedPoint.typed(call);
    }

    /** As {@code fmul(count, 0.5)} and {@code fdiv(count, 1.5)} do. A {@code long} is taken to hold 16.16 here. */
    private boolean givesWhole(Value left, Value right) {
        return is("fmul") ? isWhole(left) || isWhole(right) : isWhole(left) && scope.fixedPoint.countsAsFixed(right);
    }

    private boolean isWhole(Value number) {
        return !scope.fixedPoint.countsAsFixed(number)
                && (number instanceof Value.Constant || !number.type().holds(Type.LONG));
    }

    private Value plain(List<Value> arguments) {
        return new Value.Builtin(name.at(), form.result(), form.number(), arguments);
    }

    private Value fixedRoot(List<Value> arguments) {
        return scope.library.call(name.at(), "fsqrt", arguments);
    }

    private boolean is(String function) {
        return form.name().equals(function);
    }
}
