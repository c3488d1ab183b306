package nib.nibool.jvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;

/** The instructions that one compiled method covers, and which registers matter at each. It ends at every wait. */
final class FlowGraph {
    /** No more could fit in a method that HotSpot compiles. */
    private static final int MOST_INSTRUCTIONS = 2000;

    /** The sets hold members as {@link Operands} numbers them. */
    static final class Node {
        final Instruction instruction;
        final Operands operands;
        final List<Node> successors = new ArrayList<>();

        /** Before the instruction, those whose values may yet be needed. */
        final BitSet live = new BitSet();
        /** The same after it. */
        final BitSet liveAfter = new BitSet();
        /** Before it, those that may have changed since they were last on the interpreter's stack. */
        final BitSet dirty = new BitSet();

        private Node(Instruction instruction, Operands operands) {
            this.instruction = instruction;
            this.operands = operands;
        }

        boolean leadsTo(Instruction next) {
            for (Node successor : successors) {
                if (successor.instruction == next) {
                    return true;
                }
            }
            return false;
        }

        /** What must be spilled for the interpreter to go on from here. */
        BitSet unsaved() {
            BitSet unsaved = (BitSet) dirty.clone();
            unsaved.and(live);
            return unsaved;
        }
    }

    /** In the order in which to lay them out. */
    final List<Node> nodes = new ArrayList<>();

    final Node entry;

    private final Map<Instruction, Node> byInstruction = new HashMap<>();

    /** {@code parameters} arrive as Java arguments, and so are not on the stack. */
    FlowGraph(JvmBackEnd backEnd, Instruction first, BitSet parameters) throws TooLarge {
        List<Instruction> instructions = reachable(first, false);
        if (instructions.size() > MOST_INSTRUCTIONS) {
            throw new TooLarge();
        }

        for (Instruction instruction : instructions) {
            Node node = new Node(instruction, new Operands(instruction, backEnd));
            nodes.add(node);
            byInstruction.put(instruction, node);
        }
        for (Node node : nodes) {
            for (Instruction successor : successors(node.instruction, false)) {
                node.successors.add(Objects.requireNonNull(byInstruction.get(successor)));
            }
        }
        entry = Objects.requireNonNull(byInstruction.get(first));
        entry.dirty.or(parameters);
        while (spreadLiveness()) {}
        while (spreadDirt()) {}
    }

    int indexOf(Instruction instruction) {
        return nodes.indexOf(byInstruction.get(instruction));
    }

    /** In the order of the source. */
    static List<Instruction> reachable(Instruction first, boolean pastWaits) {
        SortedMap<Integer, Instruction> found = new TreeMap<>();
        Deque<Instruction> pending = new ArrayDeque<>(List.of(first));
        while (!pending.isEmpty()) {
            Instruction instruction = pending.pop();
            if (found.put(instruction.address, instruction) == null) {
                for (Instruction successor : successors(instruction, pastWaits)) {
                    pending.push(successor);
                }
            }
        }
        Set<Instruction> ordered = new LinkedHashSet<>();
        for (Instruction instruction : found.values()) {
            ordered.add(instruction);
            if (instruction.next.op == Op.REPORT_MOVE && goesOn(instruction)) {
                ordered.add(instruction.next);
            }
        }
        return List.copyOf(ordered);
    }

    /** Whether compiled code can go on from it to its {@code next}. */
    static boolean goesOn(Instruction instruction) {
        return switch (instruction.op) {
            case Op.JUMP, Op.LOOP, Op.GOTO, Op.QUIT, Op.WAIT, Op.WAIT_K -> false;
            case Op.RETURN, Op.RETURN_REFERENCE, Op.ANSWER, Op.PLACED -> false;
            case Op.STOP, Op.KILL -> instruction.mode != Instruction.ON_SELF;
            default -> true;
        };
    }

    private static boolean jumps(Instruction instruction) {
        return (instruction.op >= Op.JUMP && instruction.op <= Op.STEP_K) || instruction.op == Op.NEXT;
    }

    static boolean jumpsBack(Instruction instruction) {
        return instruction.op == Op.LOOP || instruction.op == Op.STEP || instruction.op == Op.STEP_K;
    }

    private static List<Instruction> successors(Instruction instruction, boolean pastWaits) {
        boolean waits = instruction.op == Op.WAIT || instruction.op == Op.WAIT_K;
        if (goesOn(instruction) || (waits && pastWaits)) {
            return jumps(instruction) ? List.of(instruction.next, instruction.target) : List.of(instruction.next);
        }
        return jumps(instruction) ? List.of(instruction.target) : List.of();
    }

    /** These make one pass, and tell whether it changed anything. */
    private boolean spreadLiveness() {
        boolean changed = false;
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Node node = nodes.get(i);
            for (Node successor : node.successors) {
                node.liveAfter.or(successor.live);
            }
            BitSet live = (BitSet) node.liveAfter.clone();
            live.andNot(node.operands.writes);
            live.or(node.operands.needs);
            changed |= addAll(live, node.live);
        }
        return changed;
    }

    private boolean spreadDirt() {
        boolean changed = false;
        for (Node node : nodes) {
            BitSet dirty = node.operands.spills ? new BitSet() : (BitSet) node.dirty.clone();
            if (!node.operands.delegated) {
                dirty.or(node.operands.writes);
            }
            for (Node successor : node.successors) {
                changed |= addAll(dirty, successor.dirty);
            }
        }
        return changed;
    }

    private static boolean addAll(BitSet members, BitSet to) {
        int before = to.cardinality();
        to.or(members);
        return to.cardinality() > before;
    }
}
