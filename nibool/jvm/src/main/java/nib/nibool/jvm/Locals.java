package nib.nibool.jvm;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nib.nibool.Edition;
import nib.nibool.machine.Obj;
import nib.nibool.machine.Processor;

/**
 * The Java locals of a compiled method: its fixed parameters, and one for each register that it uses.
 *
 * <p>The first edition counts as memory whatever earlier code has left in the reference registers. There, each store to one
 * also goes straight to the interpreter's stack.
 */
final class Locals {
    static final List<Class<?>> FIXED_PARAMETERS = List.of(long.class, Runner.class, Obj.class, int.class);

    final int fuel;
    final int runner;
    final int self;
    final int frame;

    private final Bytecode code;
    private final boolean writesThrough;
    /** By member, as {@link Operands} numbers them. */
    private final Map<Integer, Integer> registers = new HashMap<>();

    Locals(Bytecode code, Edition edition, int[] parameters) {
        this.code = code;
        writesThrough = edition == Edition.FIRST;
        fuel = code.declare(long.class);
        runner = code.declare(Runner.class);
        self = code.declare(Obj.class);
        frame = code.declare(int.class);
        for (int member : parameters) {
            registers.put(member, code.declare(typeOf(member)));
        }
    }

    /** Those of a routine that is passed these members. */
    static List<Class<?>> parameterTypes(int[] members) {
        List<Class<?>> types = new ArrayList<>(FIXED_PARAMETERS);
        for (int member : members) {
            types.add(typeOf(member));
        }
        return types;
    }

    private static Class<?> typeOf(int member) {
        return Operands.isReference(member) ? Object.class : int.class;
    }

    /** Gives the other registers their locals. Those in {@code onStack} get their values from there. */
    void declareRegisters(FlowGraph graph, BitSet onStack) {
        BitSet used = new BitSet();
        for (FlowGraph.Node node : graph.nodes) {
            used.or(node.operands.reads);
            if (!node.operands.delegated) {
                used.or(node.operands.writes);
            }
        }
        for (int member = used.nextSetBit(0); member >= 0; member = used.nextSetBit(member + 1)) {
            if (!registers.containsKey(member)) {
                registers.put(member, declareBlank(typeOf(member)));
                if (onStack.get(member)) {
                    reload(member);
                }
            }
        }
    }

    int declareBlank(Class<?> type) {
        code.op(type == int.class ? ICONST_0 : ACONST_NULL);
        return declareWithValue(type);
    }

    /** The value is on the Java stack. */
    int declareWithValue(Class<?> type) {
        int slot = code.declare(type);
        code.variable(type == int.class ? ISTORE : ASTORE, slot);
        return slot;
    }

    void pushRunner() {
        code.variable(ALOAD, runner);
    }

    void pushProcessor() {
        pushRunner();
        code.field(GETFIELD, Runner.class, "processor", Processor.class);
    }

    void pushSelf() {
        code.variable(ALOAD, self);
    }

    void pushFrame(int offset) {
        code.variable(ILOAD, frame);
        if (offset != 0) {
            code.push(offset);
            code.op(IADD);
        }
    }

    void pushNumber(int register) {
        push(Operands.number(register));
    }

    void pushReference(int register) {
        push(Operands.reference(register));
    }

    /** Pushes the object that the register points to, or null. */
    void pushLiving(int register) {
        pushReference(register);
        code.invokeStatic(Obj.class, Obj.class, "living", Object.class);
    }

    void push(int member) {
        code.variable(Operands.isReference(member) ? ALOAD : ILOAD, slotOf(member));
    }

    void storeNumber(int register) {
        code.variable(ISTORE, slotOf(Operands.number(register)));
    }

    void storeReference(int register) {
        code.variable(ASTORE, slotOf(Operands.reference(register)));
        if (writesThrough) {
            spill(Operands.reference(register));
        }
    }

    void increment(int register, int amount) {
        code.increment(slotOf(Operands.number(register)), amount);
    }

    boolean countsLeftovers() {
        return writesThrough;
    }

    /** Clears a reference on the interpreter's stack that this code will not read. */
    void clearLeftover(int register) {
        pushPlace(register);
        code.op(ACONST_NULL);
        code.invoke(void.class, Runner.class, "setReference", int.class, int.class, Object.class);
    }

    /** Those of the members that are not written to the stack as they change. */
    BitSet inLocalsOnly(BitSet members) {
        BitSet kept = (BitSet) members.clone();
        for (int member = Operands.reference(0); writesThrough && member < kept.length(); member += 2) {
            kept.clear(member);
        }
        return kept;
    }

    void spill(BitSet members) {
        BitSet unsaved = inLocalsOnly(members);
        for (int member = unsaved.nextSetBit(0); member >= 0; member = unsaved.nextSetBit(member + 1)) {
            spill(member);
        }
    }

    /** Takes a value from the interpreter's stack, if this method has a local for it. */
    void reload(int member) {
        if (registers.containsKey(member)) {
            boolean isReference = Operands.isReference(member);
            pushPlace(Operands.registerOf(member));
            code.invoke(typeOf(member), Runner.class, isReference ? "getReference" : "getNumber", int.class, int.class);
            code.variable(isReference ? ASTORE : ISTORE, slotOf(member));
        }
    }

    void spill(int member) {
        pushPlace(Operands.registerOf(member));
        push(member);
        String setter = Operands.isReference(member) ? "setReference" : "setNumber";
        code.invoke(void.class, Runner.class, setter, int.class, int.class, typeOf(member));
    }

    private void pushPlace(int register) {
        pushRunner();
        pushFrame(0);
        code.push(register);
    }

    private int slotOf(int member) {
        return Objects.requireNonNull(registers.get(member));
    }
}
