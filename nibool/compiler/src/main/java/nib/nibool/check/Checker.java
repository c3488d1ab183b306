package nib.nibool.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nib.nibool.syntax.Expr;
import nib.nibool.syntax.Observer;
import nib.nibool.syntax.Problems;
import nib.nibool.syntax.Spelling;
import nib.nibool.syntax.Stmt;
import nib.nibool.syntax.Stmt.Declarator;
import nib.nibool.syntax.Tokens;
import nib.nibool.typed.Checked;
import nib.nibool.typed.KindSymbol;
import nib.nibool.typed.Routine;
import nib.nibool.typed.Statement;
import nib.nibool.typed.Surroundings;
import nib.nibool.typed.Symbol;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;
import org.jspecify.annotations.Nullable;

/** Checks a program: first all its declarations, so that objects and procedures can be used early, then its code. */
public final class Checker {
    private final Scope scope;
    private final ExpressionChecker expressions;
    private final Declarations declarations;
    private final Initialisers initialisers;
    private final List<Checked.FirstValue> firstValues = new ArrayList<>();
    private final List<Routine> routines = new ArrayList<>();

    public Checker(
            BuiltinScope library, Map<String, Integer> assets, Tokens tokens, Problems problems, Observer observer) {
        scope = new Scope(library, tokens, problems, observer);
        expressions = new ExpressionChecker(scope, assets);
        declarations = new Declarations(scope, expressions);
        initialisers = new Initialisers(scope, expressions);
    }

    /** The result is of use only if no error has been reported. */
    public Checked check(List<Stmt> program) {
        declarations.declare(program);
        for (Stmt item : program) {
            if (item instanceof Stmt.Variables variables) {
                for (Declarator each : variables.declarators()) {
                    firstValue(each, new ArrayList<>());
                }
            } else if (item instanceof Stmt.Procedure procedure) {
                procedure(procedure, Map.of());
            } else if (item instanceof Stmt.ObjectKind object
                    && declarations.declaredAt.get(object.name().at()) instanceof KindSymbol kind) {
                scope.kind = kind;
                object(object, kind);
                scope.kind = null;
            }
        }
        scope.readOnly.checkLoans();
        if (!scope.kinds.containsKey("main") && !scope.problems.hasErrors()) {
            KindSymbol likely = scope.kinds.get(String.valueOf(Spelling.nearest("main", scope.kinds.keySet())));
            scope.problems.error(
                    likely == null ? 0 : likely.at(), "there is no 'object main', which is where a game begins");
        }
        return new Checked(
                declarations.globals,
                scope.common,
                firstValues,
                List.copyOf(scope.kinds.values()),
                routines,
                List.copyOf(scope.messages.keySet()));
    }

    /** One more expression, once the program has been checked: a condition, or else a value or a whole array. */
    public @Nullable Value check(Expr expression, Surroundings surroundings, boolean isCondition) {
        scope.kind = surroundings.kind();
        for (VariableSymbol local : surroundings.locals()) {
            scope.enterBlock();
            scope.declareLocal(local);
        }
        try {
            Value value = isCondition ? expressions.condition(expression) : expressions.anything(expression);
            return value.type() == Type.NOTHING ? expressions.value(expression) : value;
        } catch (CheckFailure e) {
            return null;
        } finally {
            surroundings.locals().forEach(local -> scope.leaveBlock());
        }
    }

    /** What the parser must know to read such an expression. */
    public List<String> gridNames(Surroundings surroundings) {
        Map<String, Symbol> known = new HashMap<>(scope.globals);
        if (surroundings.kind() != null) {
            known.putAll(surroundings.kind().members());
        }
        surroundings.locals().forEach(local -> known.put(local.name(), local));
        return known.values().stream()
                .filter(symbol -> symbol instanceof VariableSymbol variable
                        && variable.shape().subscripts() == 2)
                .map(Symbol::name)
                .toList();
    }

    /** Complete once the program has been checked. */
    public NumberUses numberUses() {
        return scope.numberUses;
    }

    private void object(Stmt.ObjectKind object, KindSymbol kind) {
        Map<String, Integer> labels = labels(object);
        StatementChecker statements = new StatementChecker(scope, expressions, declarations, labels, null);
        for (Stmt item : object.body()) {
            if (item instanceof Stmt.Procedure procedure) {
                procedure(procedure, labels);
            } else if (item instanceof Stmt.Handler handler) {
                handler(handler, kind, labels);
            } else if (item instanceof Stmt.Variables variables) {
                statements.refusePersist(variables);
                for (Declarator each : variables.declarators()) {
                    firstValue(each, kind.script().isEmpty() ? kind.firstValues() : kind.script());
                }
            } else if (item instanceof Stmt.Label) {
                kind.script().add(new Statement.Label(item.at()));
            } else if (!(item instanceof Stmt.Structure || item instanceof Stmt.Enumeration)) {
                statements.check(item, kind.script());
            }
        }
    }

    private Map<String, Integer> labels(Stmt.ObjectKind object) {
        Map<String, Integer> labels = new HashMap<>();
        for (Stmt item : object.body()) {
            if (item instanceof Stmt.Label label) {
                Integer first = labels.putIfAbsent(label.name().text(), label.at());
                if (first != null) {
                    scope.declaredTwice(label.name().text(), label.at(), first);
                }
            }
        }
        return labels;
    }

    /** An object's variable is set by a step; a global, when the machine is made. */
    private void firstValue(Declarator written, List<Statement> steps) {
        if (written.value() == null
                || !(declarations.declaredAt.get(written.name().at()) instanceof VariableSymbol variable)
                || variable.type() == Type.BROKEN) {
            return;
        }
        try {
            if (variable.isGlobal()) {
                initialisers.global(variable, written.value(), firstValues);
            } else {
                steps.add(initialisers.step(variable, written.value()));
            }
        } catch (CheckFailure e) {
            steps.add(new Statement.Block(variable.at(), List.of()));
        }
    }

    private void procedure(Stmt.Procedure written, Map<String, Integer> labels) {
        if (declarations.declaredAt.get(written.name().at()) instanceof Routine procedure) {
            body(procedure, written.body(), labels);
        }
    }

    private void handler(Stmt.Handler written, KindSymbol kind, Map<String, Integer> labels) {
        String name = written.message().text();
        Routine handler = new Routine(
                name, written.message().at(), kind, true, Type.LONG, declarations.parameters(written.parameters()));
        try {
            Scope.Message message = scope.message(written.message());
            Routine first = kind.handlers().putIfAbsent(message.number(), handler);
            if (first != null) {
                throw scope.fail(
                        handler.at(), kind.name() + " already handles '" + name + "', at " + scope.where(first.at()));
            }
            if (!agree(message.parameters(), handler.parameters())) {
                throw scope.fail(
                        handler.at(),
                        "the parameters must have the types given in #messages: on " + name
                                + Arguments.written(message.parameters()));
            }
            for (int i = 0; i < message.parameters().size(); i++) {
                scope.numberUses.alias(
                        handler.parameters().get(i), message.parameters().get(i));
                scope.readOnly.lend(
                        handler.at(),
                        message.parameters().get(i),
                        handler.parameters().get(i));
            }
        } catch (CheckFailure e) {
            // The heading's mistake is reported, and the body may hold more.
        }
        body(handler, written.body(), labels);
    }

    private static boolean agree(List<VariableSymbol> declared, List<VariableSymbol> taken) {
        for (int i = 0; i < Math.min(declared.size(), taken.size()); i++) {
            VariableSymbol wanted = declared.get(i);
            boolean alike = wanted.type() == taken.get(i).type()
                    && wanted.shape().isSameAs(taken.get(i).shape());
            if (!alike && wanted.type() != Type.BROKEN) {
                return false;
            }
        }
        return declared.size() == taken.size();
    }

    private void body(Routine routine, Stmt.Block written, Map<String, Integer> labels) {
        routine.setBody(new StatementChecker(scope, expressions, declarations, labels, routine)
                .block(routine.parameters(), written.body()));
        routines.add(routine);
    }
}
