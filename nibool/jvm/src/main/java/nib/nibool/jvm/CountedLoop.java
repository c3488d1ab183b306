package nib.nibool.jvm;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import org.jspecify.annotations.Nullable;

/**
 * A {@code for} loop whose worst cost is known as it begins. Its fuel is checked once, there, which leaves HotSpot free to
 * unroll it and to drop its checks of subscripts.
 *
 * @param step the instruction that ends each round
 * @param body that and all the rest, inner loops included
 * @param stepsARound at most
 */
record CountedLoop(Instruction step, Set<Instruction> body, int stepsARound) {
    /** A check that asked for more than this would often fail where the loop itself does not. */
    private static final int MOST_STEPS = 1 << 20;
    /** The most that a built-in's charge, or a read from afar or outside, adds to an instruction. */
    private static final int EXTRA_STEPS = 40;

    /** The outermost ones, by their first instructions. */
    static Map<Instruction, CountedLoop> allIn(FlowGraph graph) {
        Map<Instruction, CountedLoop> loops = new HashMap<>();
        // An inner loop ends before the one around it.
        for (FlowGraph.Node node : graph.nodes) {
            Instruction step = node.instruction;
            CountedLoop loop = step.op == Op.STEP || step.op == Op.STEP_K ? endingIn(step, graph, loops) : null;
            if (loop != null) {
                loops.keySet().removeAll(loop.body);
                loops.put(step.target, loop);
            }
        }
        return loops;
    }

    private static @Nullable CountedLoop endingIn(
            Instruction step, FlowGraph graph, Map<Instruction, CountedLoop> inner) {
        int first = graph.indexOf(step.target);
        int last = graph.indexOf(step);
        if (first > last) {
            return null;
        }
        List<FlowGraph.Node> nodes = graph.nodes.subList(first, last + 1);
        Set<Instruction> body = new HashSet<>();
        for (FlowGraph.Node node : nodes) {
            body.add(node.instruction);
        }
        if (isEnteredSideways(body, step.target, graph)) {
            return null;
        }
        long steps = 0;
        boolean mayLeaveEarly = false;
        for (FlowGraph.Node node : nodes) {
            Instruction i = node.instruction;
            if (i != step) {
                if (!keepsCount(node, step) || (FlowGraph.jumpsBack(i) && !isEndOf(inner.get(i.target), i))) {
                    return null;
                }
                mayLeaveEarly |= leaves(node, body);
            }
            CountedLoop nested = inner.get(i);
            if (nested != null) {
                steps += Math.min(nested.fixedRounds(graph), MOST_STEPS) * nested.stepsARound;
            }
            steps += i.steps + (i.op == Op.BUILTIN || readsSlowly(i) ? EXTRA_STEPS : 0);
        }
        if (steps >= MOST_STEPS) {
            return null;
        }
        CountedLoop loop = new CountedLoop(step, body, (int) steps);
        return mayLeaveEarly && loop.fixedRounds(graph) * steps > MOST_STEPS ? null : loop;
    }

    private static boolean isEnteredSideways(Set<Instruction> body, Instruction head, FlowGraph graph) {
        boolean sideways = graph.entry.instruction != head && body.contains(graph.entry.instruction);
        for (FlowGraph.Node node : graph.nodes) {
            for (FlowGraph.Node next : node.successors) {
                sideways |=
                        next.instruction != head && body.contains(next.instruction) && !body.contains(node.instruction);
            }
        }
        return sideways;
    }

    /** Whether the instruction has a cost that is known, and leaves the loop's counter and limit alone. */
    private static boolean keepsCount(FlowGraph.Node node, Instruction step) {
        BitSet writes = node.operands.writes;
        return !node.operands.delegated
                && !CallGraph.isCall(node.instruction)
                && !ValueCode.covers(node.instruction)
                && !writes.get(Operands.number(step.a))
                && !(step.op == Op.STEP && writes.get(Operands.number(step.c)));
    }

    private static boolean isEndOf(@Nullable CountedLoop loop, Instruction jump) {
        return loop != null && loop.step == jump;
    }

    private static boolean leaves(FlowGraph.Node node, Set<Instruction> body) {
        boolean leaves = node.successors.isEmpty();
        for (FlowGraph.Node next : node.successors) {
            leaves |= !body.contains(next.instruction);
        }
        return leaves;
    }

    private static boolean readsSlowly(Instruction i) {
        return (i.mode & (Instruction.LARGE | Instruction.BLANK_OUTSIDE)) != 0;
    }

    /** How often it goes round, if it runs from one constant to another, and otherwise as often as any loop could. */
    private long fixedRounds(FlowGraph graph) {
        long most = graph.entry.instruction == step.target || step.op != Op.STEP_K ? Integer.MAX_VALUE : 1;
        for (FlowGraph.Node node : graph.nodes) {
            Instruction from = node.instruction;
            if (!body.contains(from) && node.leadsTo(step.target)) {
                boolean setsCounter = from.op == Op.LOAD && from.a == step.a;
                most = Math.max(most, setsCounter ? (long) step.k - from.k : Integer.MAX_VALUE);
            }
        }
        return most;
    }
}
