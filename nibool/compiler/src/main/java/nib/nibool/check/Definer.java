package nib.nibool.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nib.nibool.builtin.Unit;
import nib.nibool.image.ArrayShape;
import nib.nibool.syntax.Expr;
import nib.nibool.syntax.Expr.Name;
import nib.nibool.syntax.Stmt;
import nib.nibool.syntax.Stmt.Declarator;
import nib.nibool.typed.KindSymbol;
import nib.nibool.typed.Layout;
import nib.nibool.typed.Symbol;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;
import nib.nibool.typed.VariableSymbol.Home;
import org.jspecify.annotations.Nullable;

/** Makes constants, enums, structs and the shapes of arrays, which any scope may declare. */
final class Definer {
    /** Records inside one another. It bounds the recursion of all that copies or reads one. */
    private static final int DEEPEST_STRUCT = 32;

    private final Scope scope;
    private final ExpressionChecker expressions;

    Definer(Scope scope, ExpressionChecker expressions) {
        this.scope = scope;
        this.expressions = expressions;
    }

    static boolean isType(Stmt statement) {
        return statement instanceof Stmt.Structure || statement instanceof Stmt.Enumeration;
    }

    /** A struct, or an enum and its constants. */
    void declareType(Stmt statement, Consumer<Symbol> declare) {
        if (statement instanceof Stmt.Structure struct) {
            declare.accept(struct(struct));
        } else {
            enumeration((Stmt.Enumeration) statement, declare);
        }
    }

    void define(Stmt.Define define, Consumer<Symbol> declare) {
        try {
            Value value =
                    expressions.constant(expressions.value(define.value()), define.value(), "the value of a #define");
            Symbol constant =
                    new Symbol.Constant(define.name().text(), define.name().at(), value);
            declare.accept(constant);
            scope.numberUses.store(constant, define.value());
        } catch (CheckFailure e) {
            scope.problems.suppressUnknown(define.name().text());
        }
    }

    /** The constant that a {@code const} declares. Null if it declares a variable that cannot be changed. */
    @Nullable
    Symbol constant(Declarator written) {
        Expr expr = written.value();
        String name = written.name().text();
        int at = written.name().at();
        if (expr == null) {
            scope.problems.error(at, "a const needs its value, as in const int LIMIT = 5;");
        }
        if (expr == null || !written.sizes().isEmpty() || !looksConstant(expr)) {
            return null;
        }
        try {
            Type type = scope.type(written.type());
            Value given = expressions.value(expr);
            Value value = expressions.constant(
                    expressions.fitted(type, given, expr, "'" + name + "'"), expr, "the value of this const");
            // Like a #define, a long may name a 16.16 number.
            boolean keepsScale = type == Type.LONG && !FixedPoint.isFixed(given);
            Symbol constant = new Symbol.Constant(name, at, keepsScale ? given : value);
            scope.numberUses.store(
                    keepsScale ? constant : scope.newLocal(written.name(), type, ArrayShape.SINGLE), expr);
            return constant;
        } catch (CheckFailure e) {
            return scope.newLocal(written.name(), Type.BROKEN, ArrayShape.SINGLE);
        }
    }

    /** A size that is left out comes from the first values. */
    ArrayShape shape(Declarator written) {
        List<Expr> sizes = written.sizes();
        if (sizes.isEmpty()) {
            return ArrayShape.SINGLE;
        }
        if (written.mapSized()) {
            throw scope.fail(written.name().at(), "a grid as large as the map must be declared outside all objects");
        }
        List<Expr> items = written.value() instanceof Expr.Braces list ? list.items() : List.of();
        if (sizes.size() == 1) {
            return new ArrayShape(1, size(written, 0, items.size()), 1, false);
        }
        int longest = 0;
        for (Expr item : items) {
            longest = item instanceof Expr.Braces inner
                    ? Math.max(longest, inner.items().size())
                    : longest;
        }
        int rows = size(written, 1, longest);
        return new ArrayShape(
                2, size(written, 0, longest > 0 ? items.size() : (items.size() + rows - 1) / rows), rows, false);
    }

    private int size(Declarator array, int subscript, int counted) {
        Expr written = array.sizes().get(subscript);
        if (written instanceof Expr.Omitted) {
            if (counted == 0) {
                String name = array.name().text();
                throw scope.fail(
                        written.at(),
                        "an array needs its size, as in " + name
                                + (subscript == 0
                                        ? "[8], or first values, as in " + name + "[] = {1, 2}"
                                        : "[8][8], or first values, as in " + name + "[][] = {{1, 2}, {3, 4}}"));
            }
            return counted;
        }
        int size = expressions.constant(written, "the size of an array");
        scope.numberUses.operand("the size of an array", Unit.WHOLE, written);
        if (size < 1) {
            throw scope.fail(written.at(), "the size of an array must be at least 1, but this is " + size);
        }
        return size;
    }

    /** Judged without checking it, since it may call procedures that are not declared yet. */
    private boolean looksConstant(Expr expr) {
        if (expr instanceof Name name) {
            return scope.peek(name) instanceof Symbol.Constant || scope.peek(name) instanceof KindSymbol;
        } else if (expr instanceof Expr.Group group) {
            return looksConstant(group.inner());
        } else if (expr instanceof Expr.Unary unary) {
            return looksConstant(unary.operand());
        } else if (expr instanceof Expr.Chain chain) {
            return looksConstant(chain.first())
                    && chain.links().stream()
                            .allMatch(link -> looksConstant(link.operand())
                                    && !(link.operator().isComparison() && link.operand() instanceof Expr.Quoted));
        } else if (expr instanceof Expr.Choice choice) {
            return looksConstant(choice.otherwise())
                    && Stream.concat(choice.tests().stream(), choice.results().stream())
                            .allMatch(this::looksConstant);
        } else if (expr instanceof Expr.Apply call) {
            return call.subject() instanceof Name function
                    && function.text().equals("length")
                    && scope.peek(function) instanceof Symbol.Functions
                    && call.arguments().size() == 1
                    && isSizedArray(call.arguments().get(0));
        }
        return expr instanceof Expr.Literal || expr instanceof Expr.Quoted || expr instanceof Expr.Asset;
    }

    private boolean isSizedArray(Expr expr) {
        Expr whole = expr instanceof Expr.Index column ? column.array() : expr;
        return whole instanceof Name name
                && scope.peek(name) instanceof VariableSymbol array
                && array.shape().subscripts() > (expr instanceof Expr.Index ? 1 : 0)
                && !array.shape().mapSized();
    }

    private void enumeration(Stmt.Enumeration written, Consumer<Symbol> declare) {
        Map<Integer, String> names = new LinkedHashMap<>();
        int next = 0;
        for (Stmt.Enumerator each : written.constants()) {
            try {
                if (each.value() != null) {
                    next = expressions.constant(each.value(), "the value in an enum");
                    scope.numberUses.operand("an enum", Unit.WHOLE, each.value());
                }
            } catch (CheckFailure e) {
                // It is reported, and the constants go on from the one before.
            }
            names.putIfAbsent(next, each.name().text());
            scope.observer.constant(each.name().at(), next);
            declare.accept(new Symbol.Constant(each.name().text(), each.name().at(), new Value.Constant(next++)));
        }
        Name name = written.name();
        if (name != null) {
            declare.accept(new Symbol.TypeName(name.text(), name.at(), Type.enumeration(name.text(), names)));
        }
    }

    private Symbol struct(Stmt.Structure written) {
        Layout fields = new Layout(null);
        Name name = written.name();
        for (Declarator each : written.fields()) {
            field(each, fields);
        }
        if (written.fields().isEmpty()) {
            scope.problems.error(name.at(), "a struct needs at least one field");
        }
        return new Symbol.TypeName(name.text(), name.at(), Type.struct(name.text(), fields));
    }

    private void field(Declarator written, Layout fields) {
        String name = written.name().text();
        int at = written.name().at();
        VariableSymbol first = fields.find(name);
        if (first != null) {
            scope.declaredTwice(name, at, first.at());
            return;
        }
        try {
            if (written.isConst() || written.value() != null) {
                throw scope.fail(
                        at,
                        "a field has only a type and a name; each record gets its values in braces, as in point p = {1, 2};");
            }
            Type type = scope.type(written.type());
            if (type.isRecord() && type.fields().depth() + 1 == DEEPEST_STRUCT) {
                throw scope.fail(at, "structs may lie " + DEEPEST_STRUCT + " deep inside one another, and no deeper");
            }
            fields.add(name, at, type, shape(written), Home.FIELD);
        } catch (CheckFailure e) {
            fields.name(new VariableSymbol(name, at, Type.BROKEN, ArrayShape.SINGLE, Home.FIELD, 0));
        }
    }
}
