package nib.nibool.jvm;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.SWAP;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nib.nibool.image.Instruction;
import nib.nibool.machine.Obj;
import org.objectweb.asm.Label;

/**
 * The code at a method's end that takes its exits. Each has a stub that pushes its number and joins a chain of spills.
 * Chains share their tails, since HotSpot inlines only short methods.
 */
final class Exits {
    private record Stub(Label label, BitSet unsaved, boolean catches) {}

    private final Bytecode code;
    private final Locals locals;
    private final Fuel fuel;
    /** The slot of the running object's interruptions, as they stood before its last order. */
    final int interruptions;

    private final List<SideExit> exits = new ArrayList<>();
    private final List<Stub> stubs = new ArrayList<>();
    private final Map<BitSet, Label> chains = new HashMap<>();
    private final Label alreadyLeft = new Label();

    Exits(Bytecode code, Locals locals, Fuel fuel) {
        this.code = code;
        this.locals = locals;
        this.fuel = fuel;
        interruptions = locals.declareBlank(int.class);
    }

    /** Where to jump, from this point of the code, to leave the whole of the present instruction to the interpreter. */
    Label toInterpret(FlowGraph.Node node) {
        return toInterpret(node.instruction, node.unsaved());
    }

    Label toInterpret(Instruction instruction, BitSet unsaved) {
        return add(new SideExit(SideExit.Reason.INTERPRET, instruction, fuel.owedBefore()), unsaved, false);
    }

    /**
     * Does the same if the code up to {@link Bytecode#endTry} throws, as Java does for a bad subscript, a null or a
     * division by zero. The interpreter then meets the fault for itself.
     */
    Label beginTry(FlowGraph.Node node) {
        return code.beginTry(add(
                new SideExit(SideExit.Reason.INTERPRET, node.instruction, fuel.owedBefore()), node.unsaved(), true));
    }

    /** Counts one unit of work, and leaves the instruction to the interpreter if the fuel has run out. Gives that exit. */
    Label countOne(FlowGraph.Node node) {
        fuel.use(Fuel.ONE_WORK);
        return checkFuel(node);
    }

    /** The same with nothing more to count. */
    Label checkFuel(FlowGraph.Node node) {
        fuel.pushOverdrawn();
        Label exit = toInterpret(node);
        code.jump(IFNE, exit);
        return exit;
    }

    Label toStep(FlowGraph.Node node) {
        return add(new SideExit(SideExit.Reason.STEP, node.instruction, fuel.owed()), node.unsaved(), false);
    }

    /** The frame is about to be dropped, so none of it is spilled. */
    Label toUnwind(FlowGraph.Node node) {
        return add(new SideExit(SideExit.Reason.UNWIND, node.instruction, fuel.owed()), new BitSet(), false);
    }

    /** For a call whose callee has taken an exit, with the caller's registers that are not on the stack. */
    Label afterCallee(FlowGraph.Node node, BitSet unsaved) {
        return add(new SideExit(SideExit.Reason.CALLEE_LEFT, node.instruction, 0), unsaved, false);
    }

    /** For when an exit has been taken, and this frame is on the stack. */
    Label alreadyLeft() {
        return alreadyLeft;
    }

    private Label add(SideExit exit, BitSet unsaved, boolean catches) {
        Label label = new Label();
        exits.add(exit);
        stubs.add(new Stub(label, unsaved, catches));
        return label;
    }

    void emit() {
        for (int number = 0; number < stubs.size(); number++) {
            Stub stub = stubs.get(number);
            if (stub.catches) {
                code.markHandler(stub.label);
                code.op(POP);
            } else {
                code.mark(stub.label);
            }
            code.push(number);
            emitChain(locals.inLocalsOnly(stub.unsaved));
        }
        code.mark(alreadyLeft);
        code.pushLong(Runner.LEFT);
        code.op(LRETURN);
    }

    /** The exit's number is on the Java stack. The low registers, which most exits spill, come last. */
    private void emitChain(BitSet unsaved) {
        for (BitSet rest = unsaved; ; rest = rest.get(0, rest.length() - 1)) {
            Label known = chains.get(rest);
            if (known != null) {
                code.jump(GOTO, known);
                return;
            }
            Label link = new Label();
            chains.put(rest, link);
            code.markWithInt(link);
            if (rest.isEmpty()) {
                emitLeave();
                return;
            }
            locals.spill(rest.length() - 1);
        }
    }

    private void emitLeave() {
        locals.pushRunner();
        code.op(SWAP);
        code.pushConstant(SideExit[].class, exits.toArray(new SideExit[0]));
        code.op(SWAP, AALOAD);
        code.variable(LLOAD, locals.fuel);
        locals.pushSelf();
        locals.pushFrame(0);
        code.variable(ILOAD, interruptions);
        code.invoke(long.class, Runner.class, "leave", SideExit.class, long.class, Obj.class, int.class, int.class);
        code.op(LRETURN);
    }
}
