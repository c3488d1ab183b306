package nib.nibool.codegen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import nib.nibool.Edition;
import nib.nibool.check.BuiltinScope;
import nib.nibool.check.Folding;
import nib.nibool.codegen.Assembler.Label;
import nib.nibool.debug.DebugInfo;
import nib.nibool.image.ArrayShape;
import nib.nibool.image.Instruction;
import nib.nibool.image.Kind;
import nib.nibool.image.Op;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.VariableTable;
import nib.nibool.syntax.Problems;
import nib.nibool.syntax.Token;
import nib.nibool.syntax.Tokens;
import nib.nibool.typed.Checked;
import nib.nibool.typed.KindSymbol;
import nib.nibool.typed.Routine;
import nib.nibool.typed.Statement;
import nib.nibool.typed.Surroundings;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;
import org.jspecify.annotations.Nullable;

/** Generates a checked program's image, statement by statement. */
public final class Generator {
    /** A switch is searched by halves until this few cases are left. */
    private static final int FEW_CASES = 4;

    /** {@code surroundings} gives those of the code at each address. */
    public record Output(ProgramImage image, DebugInfo debugInfo, IntFunction<Surroundings> surroundings) {}

    /** The addresses at which a kind's code begins. */
    private record EntryPoints(KindSymbol kind, int firstValues, int script) {}

    private final Assembler code;
    private final Expressions expressions;
    private final Stores stores;
    private final Traps traps;
    private final OpeningFlags openingFlags = new OpeningFlags();
    private final Deque<Label> breakTargets = new ArrayDeque<>();
    private final Deque<Label> continueTargets = new ArrayDeque<>();
    /** Null in a script and in first values. */
    private @Nullable Routine routine;

    private Generator(Assembler code, Traps traps) {
        this.traps = traps;
        this.code = code;
        expressions = new Expressions(code);
        stores = new Stores(code, expressions);
    }

    public static Output generate(
            Checked program, BuiltinScope library, Edition edition, Tokens tokens, Problems problems) {
        return generate(program, false, null, library, edition, tokens, problems);
    }

    /** For a debugger. The code of a {@code watch} comes after all the rest, whose addresses it leaves alone. */
    public static Output generateWithTraps(
            Checked program,
            @Nullable Value watch,
            BuiltinScope library,
            Edition edition,
            Tokens tokens,
            Problems problems) {
        return generate(program, true, watch, library, edition, tokens, problems);
    }

    private static Output generate(
            Checked program,
            boolean withTraps,
            @Nullable Value watch,
            BuiltinScope library,
            Edition edition,
            Tokens tokens,
            Problems problems) {
        DebugRecorder debug = new DebugRecorder(tokens);
        Assembler code = new Assembler(library, new VariableTables(program.kinds()), debug, problems, edition);
        ProgramImage image = new Generator(code, new Traps(code, tokens, withTraps)).image(program, watch, edition);
        return new Output(image, debug.finish(program), debug::surroundingsAt);
    }

    private ProgramImage image(Checked program, @Nullable Value watch, Edition edition) {
        // The instruction at ProgramImage.HOST_CALL.
        code.emit(Op.BUILTIN, 0);
        program.routines().forEach(this::routine);
        List<EntryPoints> entryPoints = new ArrayList<>();
        for (KindSymbol kind : program.kinds()) {
            entryPoints.add(kindCode(kind));
        }
        if (watch != null) {
            watch(watch);
        }
        List<Instruction> instructions = code.finish();
        VariableTable globals = code.tables.of(program.globals());
        VariableTable common = code.tables.of(program.common());
        return new ProgramImage(
                edition,
                code.imports(),
                instructions,
                code.largestFrame(),
                code.texts,
                code.formats,
                code.localAggregates,
                globals,
                common,
                program.firstValues().stream()
                        .map(first -> VariableTables.firstValue(first, globals))
                        .toList(),
                entryPoints.stream()
                        .map(entries -> kind(entries, common, instructions))
                        .toList());
    }

    private Kind kind(EntryPoints entries, VariableTable common, List<Instruction> instructions) {
        KindSymbol kind = entries.kind;
        Map<Integer, Instruction> handlers = new TreeMap<>();
        for (Map.Entry<Integer, Routine> handler : kind.handlers().entrySet()) {
            handlers.put(
                    handler.getKey(),
                    instructions.get(code.labelOf(handler.getValue().at()).address()));
        }
        return new Kind(
                kind.name(),
                kind.number(),
                code.tables.extending(common, kind.layout()),
                kind.firstValues().isEmpty() ? null : instructions.get(entries.firstValues),
                instructions.get(entries.script),
                openingFlags.of(kind),
                handlers);
    }

    private void routine(Routine generated) {
        routine = generated;
        String title = (generated.isHandler() ? "on " : "proc ") + generated.name();
        KindSymbol owner = generated.owner();
        code.beginSection(
                owner == null ? title : title + " of " + owner.name(), owner, generated.at(), Instruction.HEADER);
        traps.forgetLine();
        code.mark(code.labelOf(generated.at()));
        if (generated.isHandler()) {
            holdCaller();
        }
        for (VariableSymbol parameter : generated.parameters()) {
            code.declare(parameter);
            code.initialised(parameter);
        }
        statements(generated.body());
        code.beginStatement(generated.at());
        leave(generated, null);
        routine = null;
    }

    private EntryPoints kindCode(KindSymbol kind) {
        int firstValues = 0;
        if (!kind.firstValues().isEmpty()) {
            firstValues = code.beginSection("the first values of " + kind.name(), kind, kind.at(), Instruction.HEADER);
            traps.forgetLine();
            holdCaller();
            statements(kind.firstValues());
            code.emit(Op.PLACED, 0);
        }
        int script = code.beginSection("the script of " + kind.name(), kind, kind.at(), 0);
        traps.forgetLine();
        statements(kind.script());
        code.beginStatement(kind.at());
        command(new Statement.Command(kind.at(), Token.END, null));
        return new EntryPoints(kind, firstValues, script);
    }

    /** It runs in the frame of any other code, and leaves its value in a local above all registers of that. */
    private void watch(Value value) {
        code.beginSection("a watch", null, 0, code.largestFrame());
        ArrayShape shape =
                value instanceof Value.Variable variable ? variable.symbol().shape() : ArrayShape.SINGLE;
        VariableSymbol result = new VariableSymbol("", 0, value.type(), shape, VariableSymbol.Home.LOCAL, -1);
        expressions.into(code.declare(result), value);
        code.initialised(result);
        code.emit(Op.PLACED, 0);
    }

    /** A frame that runs as another object keeps its caller in its first register. */
    private void holdCaller() {
        code.holds(0, Type.OBJ);
    }

    private void statements(List<Statement> statements) {
        for (Statement statement : statements) {
            statement(statement);
        }
    }

    private void statement(Statement statement) {
        int top = code.top();
        code.beginStatement(statement.at());
        traps.before(statement);
        if (statement instanceof Statement.Declare declare) {
            expressions.into(code.declare(declare.local()), declare.value());
            code.initialised(declare.local());
            return;
        } else if (statement instanceof Statement.Block block) {
            statements(block.steps());
        } else if (statement instanceof Statement.Assign assign) {
            stores.assign(assign);
        } else if (statement instanceof Statement.Update update) {
            stores.update(update);
        } else if (statement instanceof Statement.Append append) {
            stores.append(append);
        } else if (statement instanceof Statement.Copy copy) {
            stores.copy(copy);
        } else if (statement instanceof Statement.AddVector command) {
            stores.addVector(command);
        } else if (statement instanceof Statement.Evaluate evaluate) {
            expressions.onTop(evaluate.value());
        } else if (statement instanceof Statement.Print print) {
            expressions.format(Op.PRINT, 0, print.line());
        } else if (statement instanceof Statement.If choice) {
            ifStatement(choice);
        } else if (statement instanceof Statement.Loop loop) {
            loop(loop);
        } else if (statement instanceof Statement.Each each) {
            each(each);
        } else if (statement instanceof Statement.Switch choice) {
            switchStatement(choice);
        } else if (statement instanceof Statement.Label) {
            code.mark(code.labelOf(statement.at()));
        } else if (statement instanceof Statement.Goto jump) {
            Label label = code.labelOf(jump.label());
            code.jump(routine == null ? Op.LOOP : Op.GOTO, 0, 0, 0, label);
        } else {
            command((Statement.Command) statement);
        }
        code.releaseFrom(top);
    }

    private void command(Statement.Command command) {
        // 'end' is 'stop self' and 'die' is 'kill self'.
        Value operand = command.operand() == null ? new Value.Self(Type.OBJ) : command.operand();
        switch (command.word()) {
            case BREAK -> code.jump(breakTargets.element());
            case CONTINUE -> code.jump(continueTargets.element());
            case RETURN -> leave(Objects.requireNonNull(routine), command.operand());
            case WAIT -> await(operand);
            case QUIT -> code.emit(Op.QUIT, 0);
            case END -> code.emit(Op.STOP, expressions.anywhere(operand), 0, 0, 0).mode = Instruction.ON_SELF;
            case DIE -> code.emit(Op.KILL, expressions.anywhere(operand), 0, 0, 0).mode = Instruction.ON_SELF;
            case STOP -> code.emit(Op.STOP, expressions.anywhere(operand));
            case KILL -> code.emit(Op.KILL, expressions.anywhere(operand));
            case PAUSE -> code.emit(Op.PAUSE, expressions.anywhere(operand));
            default -> code.emit(Op.RESUME, expressions.anywhere(operand));
        }
    }

    private void await(Value ticks) {
        int inUse = code.top();
        if (ticks instanceof Value.Constant constant) {
            code.emit(Op.WAIT_K, 0, inUse, 0, constant.value());
        } else {
            code.emit(Op.WAIT, expressions.anywhere(ticks), inUse, 0, 0);
        }
    }

    private void leave(Routine left, @Nullable Value given) {
        Type type = left.result();
        if (type == Type.NOTHING) {
            code.emit(Op.RETURN, 0);
            return;
        }
        Value result = given != null ? given : Folding.blank(type, left.at());
        if (code.combines && result instanceof Value.Duplicate copy && expressions.localOf(copy.original()) >= 0) {
            // Nothing else can reach a local record once its procedure has ended.
            result = copy.original();
        }
        int op = left.isHandler() ? Op.ANSWER : type.isReference() ? Op.RETURN_REFERENCE : Op.RETURN;
        code.emit(op, expressions.anywhere(result));
    }

    // Branches and loops. A round of a loop is counted at its end.

    private void ifStatement(Statement.If choice) {
        Label done = new Label();
        int count = choice.tests().size();
        for (int i = 0; i < count; i++) {
            Label next = new Label();
            code.beginStatement(i == 0 ? choice.at() : choice.branches().get(i).at());
            if (i > 0) {
                traps.beforeTestOf(choice.branches().get(i));
            }
            expressions.branches.jumpIf(choice.tests().get(i), false, next);
            statement(choice.branches().get(i));
            if (i < count - 1 || choice.otherwise() != null) {
                code.jump(done);
            }
            code.mark(next);
        }
        if (choice.otherwise() != null) {
            statement(choice.otherwise());
        }
        code.mark(done);
    }

    private void loop(Statement.Loop loop) {
        Label test = new Label();
        Label body = new Label();
        Label exit = new Label();
        statements(loop.start());
        code.beginStatement(loop.at());
        if (alwaysEntersBody(loop)) {
            code.jump(body);
        }
        code.mark(test);
        traps.beforeTest(loop);
        expressions.branches.jumpIf(loop.test(), false, exit);
        code.mark(body);
        round(loop, loop.body(), exit);
        code.beginStatement(loop.at());
        if (!emitCountingStep(loop, body)) {
            statements(loop.steps());
            code.aim(code.emitAt(loop.at(), Op.LOOP, 0, 0, 0, 0), test);
        }
        code.mark(exit);
    }

    private void each(Statement.Each each) {
        Label next = new Label();
        Label exit = new Label();
        int walk = code.take(Instruction.WALK);
        code.emit(Op.START_WALK, walk);
        code.holds(walk, Type.OBJ);
        code.mark(next);
        code.jump(
                Op.NEXT,
                walk,
                code.declare(each.variable()),
                Expressions.numberOf(each.variable().type().kind()),
                exit);
        code.initialised(each.variable());
        round(each, each.body(), exit);
        code.aim(code.emitAt(each.at(), Op.LOOP, 0, 0, 0, 0), next);
        code.mark(exit);
    }

    private void switchStatement(Statement.Switch choice) {
        Label exit = new Label();
        Label otherwise = exit;
        List<Label> labels = new ArrayList<>();
        Map<Integer, Label> byValue = new TreeMap<>();
        for (Statement.Case each : choice.cases()) {
            Label label = new Label();
            labels.add(label);
            otherwise = each.values().isEmpty() ? label : otherwise;
            for (int value : each.values()) {
                byValue.put(value, label);
            }
        }
        int top = code.top();
        search(expressions.anywhere(choice.subject()), new ArrayList<>(byValue.entrySet()), otherwise);
        code.releaseFrom(top);
        breakTargets.push(exit);
        for (int i = 0; i < labels.size(); i++) {
            code.mark(labels.get(i));
            statement(choice.cases().get(i).body());
            code.jump(exit);
        }
        code.mark(breakTargets.pop());
    }

    private void search(int subject, List<Map.Entry<Integer, Label>> cases, Label otherwise) {
        if (cases.size() <= FEW_CASES) {
            for (Map.Entry<Integer, Label> each : cases) {
                code.jump(Op.IF_EQUAL_K, subject, 0, each.getKey(), each.getValue());
            }
            code.jump(otherwise);
            return;
        }
        int middle = cases.size() / 2;
        Label lower = new Label();
        code.jump(Op.IF_LESS_K, subject, 0, cases.get(middle).getKey(), lower);
        search(subject, cases.subList(middle, cases.size()), otherwise);
        code.mark(lower);
        search(subject, cases.subList(0, middle), otherwise);
    }

    private void round(Statement loop, Statement body, Label exit) {
        breakTargets.push(exit);
        continueTargets.push(new Label());
        traps.beforeBody(loop);
        statement(body);
        code.mark(continueTargets.pop());
        traps.afterBody(loop);
        breakTargets.pop();
    }

    /** Whether the loop is like {@code for (int i = 0; i < 8; ...)}, whose first test need not be made. */
    private boolean alwaysEntersBody(Statement.Loop loop) {
        return loop.start().size() == 1
                && loop.start().get(0) instanceof Statement.Declare counter
                && counter.value() instanceof Value.Constant start
                && loop.test() instanceof Value.Arithmetic test
                && expressions.localOf(test.first()) == code.registerOf(counter.local())
                && test.links().size() == 1
                && (test.links().get(0).operator() == Token.LESS
                        || test.links().get(0).operator() == Token.AT_MOST)
                && test.links().get(0).operand() instanceof Value.Constant limit
                && start.value() < limit.value();
    }

    /** Ends a loop like {@code for (...; i < n; i++)} with one instruction, if it is of that form. */
    private boolean emitCountingStep(Statement.Loop loop, Label body) {
        if (loop.steps().size() != 1
                || !(loop.steps().get(0) instanceof Statement.Update update)
                || !(loop.test() instanceof Value.Arithmetic test)
                || test.links().size() != 1) {
            return false;
        }
        int counter = expressions.localOf(update.target());
        Type type = update.target().type();
        Value.Link step = update.links().get(0);
        boolean byOne =
                step.operator() == Token.PLUS && step.operand() instanceof Value.Constant one && one.value() == 1;
        if (counter < 0 || !byOne || type == Type.CHAR || expressions.localOf(test.first()) != counter) {
            return false;
        }
        int unusedBits = Access.unusedBits(type);
        Value.Link bound = test.links().get(0);
        boolean less = bound.operator() == Token.LESS;
        if (bound.operand() instanceof Value.Constant limit
                && (less || (bound.operator() == Token.AT_MOST && limit.value() < Integer.MAX_VALUE))) {
            code.jump(Op.STEP_K, counter, unusedBits, less ? limit.value() : limit.value() + 1, body);
            return true;
        }
        int limit = expressions.localOf(bound.operand());
        if (less && limit >= 0) {
            code.aim(code.emit(Op.STEP, counter, unusedBits, limit, 0), body);
        }
        return less && limit >= 0;
    }
}
