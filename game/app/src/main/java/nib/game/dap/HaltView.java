package nib.game.dap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import nib.game.debug.Halt;
import nib.game.world.World;
import nib.nibool.compiler.DebugBuild;
import nib.nibool.debug.DebugInfo;
import nib.nibool.debug.Location;
import nib.nibool.limits.Fault;
import nib.nibool.machine.CallFrame;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.state.Inspection;
import nib.nibool.state.ValueView;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopePresentationHint;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesArgumentsFilter;
import org.jspecify.annotations.Nullable;

/** The frames and variables of one halt, under the numbers by which the client asks for them. */
final class HaltView {
    /** The thread of the first object, which also stands in while no object lives. */
    static final int MAIN = 1;

    /** The most parts in one answer, for a client that asks for a huge array without paging. */
    private static final int MOST_PARTS = 65_536;

    /** A scope, or a value with parts. {@code prefix} and a part's name make an expression for the part. */
    private record Parent(String prefix, boolean isIndexed, int count, IntFunction<ValueView> parts) {}

    private final Halt halt;
    private final Launch launch;
    private final ClientConventions conventions;
    private final Map<Integer, CallFrame> frames = new HashMap<>();
    private final Map<Integer, Parent> parents = new HashMap<>();
    private int lastNumber;

    /** The numbers go on from those of the last halt, so that one of those is never taken for one of these. */
    HaltView(Halt halt, Launch launch, ClientConventions conventions, @Nullable HaltView last) {
        this.halt = halt;
        this.launch = launch;
        this.conventions = conventions;
        lastNumber = last == null ? 0 : last.lastNumber;
    }

    /** The thread that stopped. */
    static int focusOf(Halt halt) {
        Obj focus = halt.focus();
        return focus == null ? MAIN : (int) focus.serial();
    }

    @SuppressWarnings("ReferenceEquality") // Two halts at the same place are still two.
    boolean isOf(Halt other) {
        return halt == other;
    }

    /** A client may still hold the number of an object that has died, so that stands for the one that stopped. */
    List<CallFrame> callsOf(int thread) {
        Obj object = halt.world().machine().object(thread);
        object = object != null ? object : halt.focus();
        return object == null ? List.of() : halt.callsOf(object);
    }

    StackTraceResponse stackTrace(StackTraceArguments request) {
        if (request.getThreadId() != focusOf(halt) && halt.world().machine().object(request.getThreadId()) == null) {
            throw new Refusal("no living object has the number " + request.getThreadId());
        }
        List<CallFrame> calls = callsOf(request.getThreadId());
        StackTraceResponse response = new StackTraceResponse();
        response.setTotalFrames(calls.size());
        response.setStackFrames(page(request.getStartFrame(), request.getLevels(), calls.size())
                .mapToObj(i -> stackFrame(calls.get(i)))
                .toArray(StackFrame[]::new));
        return response;
    }

    private StackFrame stackFrame(CallFrame call) {
        DebugInfo debug = launch.debugger.debugInfo();
        boolean isOver = call.self().hasEnded() && !halt.running().contains(call);
        Location place = isOver
                ? debug.kinds().get(call.self().kind().number())
                : debug.locations().get(call.address());
        String line = place.file().text().substring(place.file().startOf(place.line()), place.offset());
        StackFrame frame = new StackFrame();
        frame.setId(++lastNumber);
        frames.put(lastNumber, call);
        frame.setName(debug.sectionOf(call.address()).title() + (isOver ? ", ended" : ""));
        frame.setSource(launch.sources.sourceOf(place.file().name()));
        frame.setLine(conventions.line(place.line()));
        frame.setColumn(
                conventions.column(1 + line.length() - line.stripLeading().length()));
        return frame;
    }

    Scope[] scopes(int frameId) {
        CallFrame frame = frame(frameId);
        Machine<World> machine = halt.world().machine();
        Scope locals = scope("Locals", Inspection.locals(machine, frame));
        locals.setPresentationHint(ScopePresentationHint.LOCALS);
        return new Scope[] {
            locals,
            scope("Object", frame.self().isAlive() ? Inspection.variables(frame.self()) : List.of()),
            scope("Globals", Inspection.globals(machine)),
            scope("Grids", Inspection.grids(machine))
        };
    }

    private Scope scope(String name, List<ValueView> values) {
        Scope scope = new Scope();
        scope.setName(name);
        scope.setNamedVariables(values.size());
        scope.setVariablesReference(numberOf(new Parent("", false, values.size(), values::get)));
        return scope;
    }

    org.eclipse.lsp4j.debug.Variable[] variables(VariablesArguments request) {
        Parent parent = parents.get(request.getVariablesReference());
        if (parent == null) {
            throw new Refusal("there are no such variables since the game last stopped");
        }
        boolean filteredOut = request.getFilter() != null
                && (request.getFilter() == VariablesArgumentsFilter.INDEXED) != parent.isIndexed;
        return page(request.getStart(), request.getCount(), filteredOut ? 0 : parent.count)
                .limit(MOST_PARTS)
                .mapToObj(i -> variable(parent.prefix, parent.parts.apply(i)))
                .toArray(org.eclipse.lsp4j.debug.Variable[]::new);
    }

    private org.eclipse.lsp4j.debug.Variable variable(String prefix, ValueView value) {
        var variable = new org.eclipse.lsp4j.debug.Variable();
        variable.setName(value.name());
        variable.setValue(value.text());
        variable.setType(value.type());
        variable.setEvaluateName(prefix + value.name());
        variable.setVariablesReference(numberOfParts(prefix + value.name(), value));
        variable.setIndexedVariables(value.isArray() ? value.count() : null);
        return variable;
    }

    /** With no frame it is worked out in the one that stopped. */
    EvaluateResponse evaluate(String expression, @Nullable Integer frameId) {
        List<CallFrame> stopped = callsOf(focusOf(halt));
        CallFrame frame = frameId != null ? frame(frameId) : stopped.isEmpty() ? null : stopped.get(0);
        if (frame == null || !frame.self().isAlive()) {
            throw new Refusal("an expression needs a living object to be worked out in");
        }
        try {
            ValueView value = launch.debugger.evaluate(expression, frame);
            EvaluateResponse response = new EvaluateResponse();
            response.setResult(value.text());
            response.setType(value.type());
            response.setVariablesReference(numberOfParts("(" + expression + ")", value));
            response.setIndexedVariables(value.isArray() ? value.count() : null);
            return response;
        } catch (DebugBuild.BadExpression | Fault e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
    }

    /** 0 if it has none. */
    private int numberOfParts(String expression, ValueView value) {
        String prefix = expression + (value.form() == ValueView.Form.POINTER ? "->" : value.isArray() ? "" : ".");
        return value.count() == 0 ? 0 : numberOf(new Parent(prefix, value.isArray(), value.count(), value.parts()));
    }

    private int numberOf(Parent parent) {
        parents.put(++lastNumber, parent);
        return lastNumber;
    }

    private CallFrame frame(int id) {
        CallFrame frame = frames.get(id);
        if (frame == null) {
            throw new Refusal("there is no such frame since the game last stopped");
        }
        return frame;
    }

    /** A count of 0, or none, asks for all the rest. */
    private static IntStream page(@Nullable Integer start, @Nullable Integer count, int total) {
        IntStream rest = IntStream.range(Math.max(0, Objects.requireNonNullElse(start, 0)), total);
        return count == null || count <= 0 ? rest : rest.limit(count);
    }
}
