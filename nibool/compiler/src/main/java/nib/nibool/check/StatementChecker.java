package nib.nibool.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nib.nibool.builtin.Unit;
import nib.nibool.image.ArrayShape;
import nib.nibool.maths.Maths;
import nib.nibool.syntax.Expr;
import nib.nibool.syntax.Stmt;
import nib.nibool.syntax.Token;
import nib.nibool.typed.Routine;
import nib.nibool.typed.Statement;
import nib.nibool.typed.Symbol;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;
import org.jspecify.annotations.Nullable;

/** Checks the statements of one script, procedure or handler. After an error it goes on with the next statement. */
final class StatementChecker {
    private static final Value TRUE = new Value.Constant(1);
    private static final Unit TICKS = Unit.whole("a second is 70 ticks");

    private final Scope scope;
    private final ExpressionChecker expressions;
    private final Assignments assignments;
    private final Initialisers initialisers;
    private final Declarations declarations;
    private final Map<String, Integer> labels;
    /** Null in a script. */
    private final @Nullable Routine routine;

    private int loops;
    private int switches;

    StatementChecker(
            Scope scope,
            ExpressionChecker expressions,
            Declarations declarations,
            Map<String, Integer> labels,
            @Nullable Routine routine) {
        this.scope = scope;
        this.expressions = expressions;
        this.declarations = declarations;
        this.labels = labels;
        this.routine = routine;
        assignments = new Assignments(scope, expressions);
        initialisers = new Initialisers(scope, expressions);
    }

    /** Statements in a scope of their own, which begins with the given variables. */
    List<Statement> block(List<VariableSymbol> given, List<Stmt> body) {
        scope.enterBlock();
        for (VariableSymbol variable : given) {
            scope.declareLocal(variable);
        }
        List<Statement> steps = inThisScope(body);
        scope.leaveBlock();
        return steps;
    }

    void check(Stmt statement, List<Statement> into) {
        try {
            if (statement instanceof Stmt.Variables variables) {
                locals(variables, into);
            } else if (Definer.isType(statement)) {
                declarations.definer.declareType(statement, scope::declareLocal);
            } else {
                into.add(step(statement));
            }
        } catch (CheckFailure e) {
            into.add(new Statement.Block(statement.at(), List.of()));
        }
    }

    void refusePersist(Stmt.Variables variables) {
        if (variables.persist()) {
            scope.problems.error(variables.at(), "only a global can persist; declare it outside all objects");
        }
    }

    private List<Statement> inThisScope(List<Stmt> body) {
        List<Statement> steps = new ArrayList<>(body.size());
        for (Stmt statement : body) {
            check(statement, steps);
        }
        return steps;
    }

    private Statement inner(Stmt statement) {
        List<Stmt> body = statement instanceof Stmt.Block block ? block.body() : List.of(statement);
        return new Statement.Block(statement.at(), block(List.of(), body));
    }

    private void locals(Stmt.Variables variables, List<Statement> into) {
        refusePersist(variables);
        for (Stmt.Declarator each : variables.declarators()) {
            Symbol constant = each.isConst() ? declarations.definer.constant(each) : null;
            scope.declareLocal(constant != null ? constant : local(each, into));
        }
    }

    private VariableSymbol local(Stmt.Declarator written, List<Statement> into) {
        VariableSymbol local = declarations.local(written, false);
        Expr first = local.type() == Type.BROKEN ? null : written.value();
        try {
            if (local.isArray() || (local.type().isRecord() && first instanceof Expr.Braces)) {
                into.add(new Statement.Declare(local.at(), local, new Value.Fresh(local)));
                if (first != null) {
                    into.add(initialisers.step(local, first));
                }
            } else if (first == null) {
                into.add(new Statement.Declare(local.at(), local, Folding.blank(local.type(), local.at())));
            } else {
                into.add(new Statement.Declare(
                        local.at(), local, expressions.owned(local.type(), first, "'" + local.name() + "'")));
                scope.numberUses.store(local, first);
            }
        } catch (CheckFailure e) {
            into.add(new Statement.Declare(local.at(), local, TRUE));
        }
        return local;
    }

    private Statement step(Stmt statement) {
        int at = statement.at();
        if (statement instanceof Stmt.Assign assign) {
            return assignments.assign(assign);
        } else if (statement instanceof Stmt.Evaluate evaluate) {
            return evaluate(evaluate);
        } else if (statement instanceof Stmt.If choice) {
            return ifStatement(choice);
        } else if (statement instanceof Stmt.Command command) {
            return new Statement.Command(at, command.word(), operand(command));
        } else if (statement instanceof Stmt.Loop loop) {
            return loop(loop);
        } else if (statement instanceof Stmt.Each each) {
            return each(each);
        } else if (statement instanceof Stmt.Switch choice) {
            return switchStatement(choice);
        } else if (statement instanceof Stmt.Goto jump) {
            return new Statement.Goto(at, label(jump.label()));
        } else if (statement instanceof Stmt.Print print) {
            return new Statement.Print(at, expressions.arguments.format(at, print.arguments()));
        } else if (statement instanceof Stmt.Broadcast broadcast) {
            return new Statement.Evaluate(at, expressions.arguments.order(broadcast.order(), false));
        } else if (statement instanceof Stmt.ChangeFlags command) {
            return assignments.changeFlags(command);
        } else if (statement instanceof Stmt.AddVector command) {
            return assignments.addVector(command);
        } else if (statement instanceof Stmt.Label) {
            throw scope.fail(
                    at, "a label must stand directly in an object's script, outside any block, procedure or handler");
        }
        return inner((Stmt.Block) statement);
    }

    private Statement evaluate(Stmt.Evaluate statement) {
        Value value = expressions.anything(statement.call());
        boolean acts = value instanceof Value.Call
                || value instanceof Value.Builtin
                || value instanceof Value.Place
                || value instanceof Value.Order
                || value instanceof Value.Broadcast;
        if (!acts) {
            throw scope.fail(
                    statement.at(), "this is only a value and does nothing; a statement assigns, calls or commands");
        }
        return new Statement.Evaluate(statement.at(), value);
    }

    private int label(Expr.Name name) {
        if (scope.kind == null) {
            throw scope.fail(
                    name.at(),
                    "a procedure outside all objects cannot use 'goto', since each label belongs to one object");
        }
        Integer label = labels.get(name.text());
        if (label == null) {
            throw scope.unknown(name, scope.kind.name() + " has no label '" + name.text() + "'", labels.keySet(), "");
        }
        scope.observer.use(name.at(), label);
        return label;
    }

    private @Nullable Value operand(Stmt.Command command) {
        Expr operand = command.operand();
        Token word = command.word();
        if (word == Token.RETURN) {
            return result(command.at(), operand);
        }
        if (word == Token.WAIT) {
            if (routine != null && routine.isHandler()) {
                scope.problems.warning(
                        command.at(),
                        "a handler cannot wait, so reaching this is a fault; 'goto' a label and wait there");
            }
            if (operand == null) {
                return TRUE;
            }
            Value ticks = expressions.number(operand);
            scope.numberUses.operand("'wait'", TICKS, operand);
            return ticks;
        }
        if (loops == 0 && (word == Token.CONTINUE || (word == Token.BREAK && switches == 0))) {
            throw scope.fail(
                    command.at(),
                    "'" + word.spelling() + "' must be inside a loop" + (word == Token.BREAK ? " or a switch" : ""));
        }
        return operand == null ? null : expressions.pointer(operand);
    }

    private @Nullable Value result(int at, @Nullable Expr written) {
        if (routine == null) {
            throw scope.fail(at, "'return' belongs in a procedure or a handler; write 'end;' to end a script");
        }
        String name = "'" + routine.name() + "'";
        if (written == null) {
            if (routine.result() != Type.NOTHING && routine.result() != Type.BROKEN && !routine.isHandler()) {
                throw scope.fail(at, name + " gives " + routine.result().described() + ", so 'return' needs a value");
            }
            return null;
        }
        if (routine.result() == Type.NOTHING) {
            throw scope.fail(
                    written.at(),
                    name + " has no result type, so it cannot return a value; declare it as in proc int "
                            + routine.name() + "(...)");
        }
        Value value = expressions.owned(routine.result(), written, "the result of " + name);
        scope.numberUses.store(routine, written);
        return value;
    }

    /** A mistake in a condition must not hide those in the statements under it. */
    private Value condition(@Nullable Expr written, boolean ofLoop) {
        if (written == null) {
            return TRUE;
        }
        try {
            Value test = expressions.condition(written);
            scope.numberUses.add(new NumberUses.Condition(written, ofLoop));
            return test;
        } catch (CheckFailure e) {
            return TRUE;
        }
    }

    private Statement ifStatement(Stmt.If choice) {
        List<Value> tests = new ArrayList<>(choice.tests().size());
        List<Statement> branches = new ArrayList<>(choice.tests().size());
        for (int i = 0; i < choice.tests().size(); i++) {
            tests.add(condition(choice.tests().get(i), false));
            branches.add(inner(choice.branches().get(i)));
        }
        return new Statement.If(
                choice.at(), tests, branches, choice.otherwise() == null ? null : inner(choice.otherwise()));
    }

    private Statement loop(Stmt.Loop loop) {
        scope.enterBlock();
        Statement step = new Statement.Loop(
                loop.at(),
                inThisScope(loop.start()),
                condition(loop.test(), true),
                inThisScope(loop.steps()),
                loopBody(loop.body()));
        scope.leaveBlock();
        return step;
    }

    private Statement each(Stmt.Each each) {
        Type type;
        try {
            type = scope.pointerType(each.kind());
        } catch (CheckFailure e) {
            type = Type.BROKEN;
        }
        VariableSymbol variable = scope.newLocal(each.variable(), type, ArrayShape.SINGLE);
        scope.enterBlock();
        scope.declareLocal(variable);
        Statement body = loopBody(each.body());
        scope.leaveBlock();
        return new Statement.Each(each.at(), variable, body);
    }

    private Statement loopBody(Stmt body) {
        loops++;
        Statement step = inner(body);
        loops--;
        return step;
    }

    private Statement switchStatement(Stmt.Switch choice) {
        Value subject;
        try {
            subject = expressions.value(choice.subject());
            if (!subject.type().isNumber() && subject.type() != Type.KIND) {
                throw scope.fail(
                        choice.subject().at(),
                        "a number or a kind is needed here, but this is "
                                + subject.type().described());
            }
            scope.numberUses.add(new NumberUses.Condition(choice.subject(), false));
        } catch (CheckFailure e) {
            subject = new Value.Blank(Type.BROKEN);
        }
        List<Statement.Case> cases = new ArrayList<>();
        Set<Integer> taken = new HashSet<>();
        boolean hasDefault = false;
        switches++;
        for (Stmt.Case each : choice.cases()) {
            if (hasDefault && each.values().isEmpty()) {
                scope.problems.error(each.at(), "this switch already has a 'default'");
            }
            hasDefault |= each.values().isEmpty();
            List<Integer> values = caseValues(choice.subject(), subject.type(), each, taken);
            cases.add(new Statement.Case(values, new Statement.Block(each.at(), block(List.of(), each.body()))));
        }
        switches--;
        return new Statement.Switch(choice.at(), subject, cases);
    }

    private List<Integer> caseValues(Expr subject, Type type, Stmt.Case written, Set<Integer> taken) {
        try {
            List<Integer> values = new ArrayList<>();
            for (Expr each : written.values()) {
                Value label =
                        expressions.fitted(type == Type.FIXED || !type.isNumber() ? type : Type.LONG, each, "a case");
                if (!(label instanceof Value.Constant constant)) {
                    throw expressions.notConstant(each, label, "a case");
                }
                int value = constant.value();
                if (!taken.add(value)) {
                    throw scope.fail(
                            each.at(),
                            "this switch already has a case for "
                                    + (type == Type.KIND
                                            ? "this kind"
                                            : type == Type.FIXED ? Maths.decimal(value) : value));
                }
                scope.numberUses.add(new NumberUses.CaseLabel(subject, each));
                values.add(value);
            }
            if (written.body().isEmpty()) {
                throw scope.fail(
                        written.at(),
                        "this case is empty, and one case never runs on into the next; "
                                + "write 'case 1, 2:' to share statements, or 'break;' to do nothing");
            }
            return values;
        } catch (CheckFailure e) {
            return List.of();
        }
    }
}
