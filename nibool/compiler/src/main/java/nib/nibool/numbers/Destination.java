package nib.nibool.numbers;

import java.util.Objects;
import nib.nibool.builtin.Unit;
import nib.nibool.check.NumberUses;
import nib.nibool.typed.Routine;
import nib.nibool.typed.Symbol;
import nib.nibool.typed.Type;
import nib.nibool.typed.VariableSymbol;
import org.jspecify.annotations.Nullable;

/**
 * Where a value goes.
 *
 * @param title what a message calls it, or null if that follows from its declaration
 * @param declared its declaration, if that is the script's and so can be given another type
 */
record Destination(
        @Nullable String title,
        Type type,
        Unit unit,
        @Nullable Symbol declared) {
    static Destination of(Symbol symbol, Unit unit) {
        boolean isBuiltIn = Variables.isBuiltIn(symbol);
        return new Destination(
                isBuiltIn ? nameOf(symbol) : null, Variables.typeOf(symbol), unit, isBuiltIn ? null : symbol);
    }

    static Destination of(NumberUses.BuiltinArgument argument, Unit unit) {
        Symbol.Function function = argument.function();
        return new Destination(
                "'" + function.parameterNames().get(argument.index()) + "' of '" + function.name() + "'",
                function.parameters().get(argument.index()),
                unit,
                null);
    }

    /** The next type after a narrow one that has room for the number and for its neighbours. */
    static Type widerThan(Type type, int number) {
        return type == Type.CHAR && number > Type.INT.min() && number < Type.INT.max() ? Type.INT : Type.LONG;
    }

    private static String nameOf(Symbol symbol) {
        boolean isResult = symbol instanceof Routine || symbol instanceof Symbol.Functions;
        boolean isArray = symbol instanceof VariableSymbol variable && variable.isArray();
        return (isResult ? "the result of '" : isArray ? "each item of '" : "'") + symbol.name() + "'";
    }

    String name() {
        return title != null ? title : nameOf(Objects.requireNonNull(declared));
    }

    boolean wantsWhole() {
        return Variables.isNarrow(type) || unit.isWhole();
    }

    String withType() {
        return name() + " is " + (type == Type.INT ? "an " : "a ") + type.name();
    }

    String withRange() {
        return withType() + ", which holds " + type.min() + " to " + type.max();
    }

    /** As in {@code 'long big'}. */
    String declarationAs(Type wider) {
        String symbol = declared == null ? "" : " " + declared.name();
        return "'" + (declared instanceof Routine ? "proc " : "") + wider.name() + symbol + "'";
    }
}
