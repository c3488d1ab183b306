package nib.nibool.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nib.nibool.builtin.Builtins;
import nib.nibool.image.ArrayShape;
import nib.nibool.image.ScriptLimits;
import nib.nibool.syntax.Expr;
import nib.nibool.syntax.Expr.Name;
import nib.nibool.syntax.Stmt;
import nib.nibool.syntax.Stmt.Declarator;
import nib.nibool.typed.KindSymbol;
import nib.nibool.typed.Layout;
import nib.nibool.typed.Routine;
import nib.nibool.typed.Symbol;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;
import nib.nibool.typed.VariableSymbol.Home;
import org.jspecify.annotations.Nullable;

/** The checker's first pass: it gives a symbol to each name that is declared outside a block. */
final class Declarations {
    final Layout globals;
    final Definer definer;
    /** By the position of the name, so that the second of two with one name still has its body checked. */
    final Map<Integer, Symbol> declaredAt = new HashMap<>();

    private final Scope scope;

    Declarations(Scope scope, ExpressionChecker expressions) {
        this.scope = scope;
        definer = new Definer(scope, expressions);
        globals = new Layout(scope.library.globals());
    }

    void declare(List<Stmt> program) {
        for (Stmt item : program) {
            if (item instanceof Stmt.ObjectKind object) {
                KindSymbol kind =
                        new KindSymbol(object.name().text(), object.name().at(), scope.kinds.size());
                scope.kinds.putIfAbsent(kind.name(), kind);
                enter(scope.globals, kind);
            } else if (item instanceof Stmt.Structure struct) {
                scope.typePositions.putIfAbsent(
                        struct.name().text(), struct.name().at());
            } else if (item instanceof Stmt.Enumeration enumeration && enumeration.name() != null) {
                scope.typePositions.putIfAbsent(
                        enumeration.name().text(), enumeration.name().at());
            }
        }
        for (Stmt item : program) {
            declareOutside(item);
        }
        // Only now are all #general variables known, whose slots come before an object's own.
        for (Stmt item : program) {
            if (item instanceof Stmt.ObjectKind object
                    && declaredAt.get(object.name().at()) instanceof KindSymbol kind) {
                declareMembers(object, kind);
            }
        }
        scope.kind = null;
    }

    List<VariableSymbol> parameters(List<Declarator> written) {
        List<VariableSymbol> parameters = new ArrayList<>(written.size());
        for (Declarator each : written) {
            parameters.add(local(each, true));
        }
        return parameters;
    }

    VariableSymbol local(Declarator written, boolean isParameter) {
        try {
            Type type = scope.type(written.type());
            boolean unsized = isParameter
                    && !written.sizes().isEmpty()
                    && written.sizes().stream().anyMatch(Expr.Omitted.class::isInstance);
            ArrayShape shape = unsized ? ArrayShape.unsized(written.sizes().size()) : definer.shape(written);
            if (type.bytesOf(shape.cells()) > ScriptLimits.MEMORY) {
                throw scope.fail(
                        written.name().at(),
                        "'" + written.name().text() + "' needs more than the 256 MB of memory that scripts may use");
            }
            return guarded(scope.newLocal(written.name(), type, shape), written);
        } catch (CheckFailure e) {
            return scope.newLocal(written.name(), Type.BROKEN, ArrayShape.SINGLE);
        }
    }

    private VariableSymbol guarded(VariableSymbol variable, Declarator written) {
        if (written.isConst()) {
            scope.readOnly.add(variable);
        }
        return variable;
    }

    private void declareOutside(Stmt item) {
        if (item instanceof Stmt.Define define) {
            definer.define(define, constant -> enter(scope.globals, constant));
        } else if (item instanceof Stmt.Message message) {
            Name name = message.name();
            Scope.Message declared =
                    new Scope.Message(name.at(), scope.messages.size(), parameters(message.parameters()));
            Scope.Message first = scope.messages.putIfAbsent(name.text(), declared);
            if (first != null) {
                scope.declaredTwice(name.text(), name.at(), first.at());
            }
        } else if (item instanceof Stmt.Flag flag) {
            flag(flag.name());
        } else if (item instanceof Stmt.General general) {
            enter(scope.globals, variable(scope.common, general.variable(), Home.OBJECT));
        } else if (item instanceof Stmt.Variables variables) {
            for (Declarator each : variables.declarators()) {
                global(each, variables.persist());
            }
        } else if (item instanceof Stmt.Procedure procedure) {
            enter(scope.globals, procedure(procedure, null));
        } else if (Definer.isType(item)) {
            definer.declareType(item, symbol -> enter(scope.globals, symbol));
        }
    }

    private void flag(Name name) {
        int bit = Builtins.FLAG_BITS + scope.flags.size();
        Scope.Flag first = scope.flags.putIfAbsent(name.text(), new Scope.Flag(name.at(), 1 << bit));
        if (first != null) {
            scope.declaredTwice(name.text(), name.at(), first.at());
        } else if (bit == Integer.SIZE) {
            scope.problems.error(name.at(), "a game may declare 24 flags, and this is one more");
        }
    }

    private void global(Declarator written, boolean persist) {
        if (persist && written.isConst()) {
            scope.problems.error(written.name().at(), "a const never changes, so it cannot persist");
        }
        Symbol constant = written.isConst() ? definer.constant(written) : null;
        if (constant != null) {
            enter(scope.globals, constant);
            return;
        }
        boolean hadRoom = globals.bytes() <= ScriptLimits.MEMORY;
        VariableSymbol global = variable(globals, written, persist ? Home.PERSISTENT : Home.GLOBAL);
        enter(scope.globals, global);
        Type type = global.type();
        if (persist && (type.isPointer() || (type.isRecord() && type.fields().holdsPointers()) || written.mapSized())) {
            scope.problems.error(
                    global.at(),
                    "only numbers, text, kinds, and records and sized arrays of them can persist between runs");
        } else if (hadRoom && globals.bytes() > ScriptLimits.MEMORY) {
            scope.problems.error(
                    global.at(),
                    "'" + global.name() + "' takes the globals past the 256 MB of memory that scripts may use");
        }
    }

    private void declareMembers(Stmt.ObjectKind object, KindSymbol kind) {
        scope.kind = kind;
        kind.beginLayout(scope.common);
        for (Stmt item : object.body()) {
            if (item instanceof Stmt.Procedure procedure) {
                enter(kind.members(), procedure(procedure, kind));
            } else if (item instanceof Stmt.Variables variables) {
                for (Declarator each : variables.declarators()) {
                    Symbol constant = each.isConst() ? definer.constant(each) : null;
                    enter(kind.members(), constant != null ? constant : variable(kind.layout(), each, Home.OBJECT));
                }
            } else if (Definer.isType(item)) {
                definer.declareType(item, symbol -> enter(kind.members(), symbol));
            }
        }
    }

    private Routine procedure(Stmt.Procedure written, @Nullable KindSymbol owner) {
        Type result = written.result() == null ? Type.NOTHING : scope.typeOrBroken(written.result());
        return new Routine(
                written.name().text(), written.name().at(), owner, false, result, parameters(written.parameters()));
    }

    private VariableSymbol variable(Layout layout, Declarator written, Home home) {
        String name = written.name().text();
        int at = written.name().at();
        try {
            Type type = scope.type(written.type());
            ArrayShape shape = written.mapSized() && home != Home.OBJECT ? ArrayShape.MAP : definer.shape(written);
            VariableSymbol shared = scope.common.find(name);
            if (shared != null && sharesSlot(shared, written, type, shape, home)) {
                scope.observer.use(at, shared.at());
                VariableSymbol repeated = new VariableSymbol(name, at, type, shape, shared.home(), shared.slot());
                scope.numberUses.alias(repeated, shared);
                return guarded(repeated, written);
            }
            return guarded(layout.add(name, at, type, shape, home), written);
        } catch (CheckFailure e) {
            VariableSymbol broken = new VariableSymbol(name, at, Type.BROKEN, ArrayShape.SINGLE, home, 0);
            return layout.find(name) == null ? layout.name(broken) : broken;
        }
    }

    /** Whether a declaration only repeats a variable that every object has; if not, it must be free to hide it. */
    private boolean sharesSlot(VariableSymbol shared, Declarator written, Type type, ArrayShape shape, Home home) {
        boolean sameType = type == shared.type()
                || (type == Type.FIXED && scope.fixedPoint.isBuiltInFixed(new Value.Variable(0, shared, null)));
        boolean alike = sameType && shape.mayMatch(shared.shape());
        boolean builtin = shared.at() == Symbol.BUILT_IN;
        if (builtin && shared.name().equals(BuiltinScope.TAG)) {
            return alike && home == Home.OBJECT;
        }
        if (scope.kind == null && !builtin) {
            // Two declarations outside all objects: entering the second reports it.
            return true;
        }
        if (scope.kind != null && (alike || shared.type() == Type.BROKEN)) {
            return true;
        }
        String has = "every object already has '" + shared.type().name() + " " + shared.name()
                + shared.shape().written() + "'";
        scope.problems.error(
                written.name().at(),
                has
                        + (scope.kind == null
                                ? ", so choose another name"
                                : "; declare it in just that way to give it a first value, or choose another name"));
        throw new CheckFailure();
    }

    private void enter(Map<String, Symbol> names, Symbol symbol) {
        declaredAt.put(symbol.at(), symbol);
        // A refused global must not take the place of a variable that every object has.
        if (scope.kind == null
                && symbol instanceof VariableSymbol variable
                && variable.type() == Type.BROKEN
                && scope.library.objects().find(symbol.name()) != null) {
            return;
        }
        Symbol first = names.putIfAbsent(symbol.name(), symbol);
        if (first != null) {
            scope.declaredTwice(symbol.name(), symbol.at(), first.at());
        }
    }
}
