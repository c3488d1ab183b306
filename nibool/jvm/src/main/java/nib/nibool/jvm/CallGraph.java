package nib.nibool.jvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import nib.nibool.Edition;
import nib.nibool.image.Instruction;
import nib.nibool.image.Kind;
import nib.nibool.image.Op;
import nib.nibool.image.ValueType;
import nib.nibool.machine.Program;

/** What the code around a call needs to know of the routines that it may enter. */
final class CallGraph {
    /** {@code callees} are the first instructions of the routines that it calls. */
    private record Summary(boolean returnsReference, boolean delegates, List<Instruction> callees) {}

    private final Program<?> program;
    private final Map<Instruction, Summary> summaries = new HashMap<>();
    private final Map<Integer, SortedMap<Integer, Instruction>> handlers = new HashMap<>();

    CallGraph(Program<?> program) {
        this.program = program;
    }

    static boolean isCall(Instruction instruction) {
        return instruction.op == Op.CALL || instruction.op == Op.ORDER || instruction.op == Op.BROADCAST;
    }

    /** Whether the call's target is the only routine that it can enter. */
    static boolean isDirect(Instruction call) {
        return call.op == Op.CALL || call.mode == Instruction.HANDLER_KNOWN;
    }

    /** Whether compiled code has the interpreter run it, by {@link Runner#execute}. */
    boolean isDelegated(Instruction instruction) {
        return switch (instruction.op) {
            case Op.SAME_TEXT, Op.FORMAT, Op.PRINT, Op.JOIN, Op.SET_TEXT -> true;
            case Op.COPY_ARRAY, Op.NEW_LOCAL, Op.DUPLICATE -> instruction.flatRecordBytes() == 0;
            case Op.CLEAR_ARRAY, Op.PLACE, Op.ADD_VECTOR, Op.FAIL_EXPECTATION, Op.TRAP -> true;
            case Op.SET_REFERENCE_CELL -> instruction.itemType() != ValueType.POINTER;
            case Op.BUILTIN -> program.builtin(instruction.k).formula() == null;
            default -> false;
        };
    }

    synchronized boolean returnsReference(Instruction call) {
        return call.op == Op.CALL && summary(call.target).returnsReference;
    }

    /**
     * Whether the caller's frame must be on the interpreter's stack during the call. That is so if the callee can come to
     * a delegated instruction, which may fault or count the stack's memory.
     */
    synchronized boolean needsStack(Instruction call) {
        if (program.edition() == Edition.FIRST) {
            // It counts what a handler's header leaves behind: see Locals.
            return true;
        }
        Deque<Instruction> pending = new ArrayDeque<>(callees(call));
        Set<Instruction> seen = new HashSet<>(pending);
        while (!pending.isEmpty()) {
            Summary routine = summary(pending.pop());
            if (routine.delegates) {
                return true;
            }
            for (Instruction callee : routine.callees) {
                if (seen.add(callee)) {
                    pending.push(callee);
                }
            }
        }
        return false;
    }

    /** By the number of their kind. */
    synchronized SortedMap<Integer, Instruction> handlersOf(int message) {
        SortedMap<Integer, Instruction> found = handlers.get(message);
        if (found == null) {
            found = new TreeMap<>();
            for (Kind kind : program.kinds()) {
                Instruction handler = kind.handler(message);
                if (handler != null) {
                    found.put(kind.number(), handler);
                }
            }
            handlers.put(message, found);
        }
        return found;
    }

    private Collection<Instruction> callees(Instruction call) {
        return isDirect(call) ? List.of(call.target) : handlersOf(call.k).values();
    }

    private Summary summary(Instruction entry) {
        Summary summary = summaries.get(entry);
        if (summary == null) {
            boolean returnsReference = false;
            boolean delegates = false;
            List<Instruction> callees = new ArrayList<>();
            for (Instruction instruction : FlowGraph.reachable(entry, true)) {
                returnsReference |= instruction.op == Op.RETURN_REFERENCE;
                delegates |= isDelegated(instruction);
                if (isCall(instruction)) {
                    callees.addAll(callees(instruction));
                }
            }
            summary = new Summary(returnsReference, delegates, callees);
            summaries.put(entry, summary);
        }
        return summary;
    }
}
