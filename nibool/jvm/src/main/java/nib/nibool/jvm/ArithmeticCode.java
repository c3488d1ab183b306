package nib.nibool.jvm;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IXOR;

import java.util.List;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import nib.nibool.machine.Obj;
import nib.nibool.maths.Maths;
import org.objectweb.asm.Label;

/** Translates the instructions that go from registers to a register. */
final class ArithmeticCode {
    private final Bytecode code;
    private final Locals locals;
    private final Exits exits;
    private final List<String> texts;

    ArithmeticCode(Bytecode code, Locals locals, Exits exits, List<String> texts) {
        this.code = code;
        this.locals = locals;
        this.exits = exits;
        this.texts = texts;
    }

    void translate(FlowGraph.Node node) {
        Instruction i = node.instruction;
        boolean divides = i.op == Op.DIVIDE || i.op == Op.REMAINDER || i.op == Op.DIVIDE_FIXED;
        Label end = divides ? exits.beginTry(node) : null;
        if (node.operands.writes.get(Operands.reference(i.a))) {
            pushReference(i);
            locals.storeReference(i.a);
        } else {
            pushNumber(i);
            locals.storeNumber(i.a);
        }
        if (i.op == Op.MOVE_TWO) {
            locals.pushNumber(i.c);
            locals.storeNumber(i.a + 1);
        }
        if (end != null) {
            code.endTry(end);
        }
        if (i.op == Op.REMAINDER_BY_MASK || i.op == Op.ADD_REMAINDER_BY_MASK) {
            takeRemainder(i.a, i.k);
        }
    }

    /** With a branch of its own, HotSpot sees that a number is never negative, and so that its remainder is a good subscript. */
    private void takeRemainder(int register, int mask) {
        Label negative = new Label();
        Label done = new Label();
        locals.pushNumber(register);
        code.jump(IFLT, negative);
        locals.pushNumber(register);
        withConstant(IAND, mask);
        code.jump(GOTO, done);
        code.mark(negative);
        locals.pushNumber(register);
        withConstant(IREM, mask + 1);
        code.markWithInt(done);
        locals.storeNumber(register);
    }

    private void pushReference(Instruction i) {
        switch (i.op) {
            case Op.MOVE_REFERENCE -> locals.pushReference(i.b);
            case Op.LOAD_BLANK -> code.op(ACONST_NULL);
            case Op.LOAD_TEXT -> code.pushText(texts.get(i.k));
            case Op.LOAD_SELF -> locals.pushSelf();
            case Op.KEEP_KIND -> {
                locals.pushReference(i.b);
                code.push(i.k);
                code.invokeStatic(Obj.class, Obj.class, "ofKind", Object.class, int.class);
            }
            default -> throw new IllegalStateException("operation " + i.op);
        }
    }

    private void pushNumber(Instruction i) {
        switch (i.op) {
            case Op.LOAD -> code.push(i.k);
            case Op.SAME_POINTER -> {
                locals.pushReference(i.b);
                locals.pushReference(i.c);
                code.invokeStatic(boolean.class, Runner.class, "samePointer", Object.class, Object.class);
            }
            case Op.IS_KIND -> {
                locals.pushReference(i.b);
                locals.pushNumber(i.c);
                code.invokeStatic(boolean.class, Runner.class, "isKind", Object.class, int.class);
            }
            default -> {
                locals.pushNumber(i.b);
                operate(i);
            }
        }
    }

    /** Register b is on the stack. */
    private void operate(Instruction i) {
        switch (i.op) {
            case Op.MOVE, Op.MOVE_TWO, Op.REMAINDER_BY_MASK -> {}
            case Op.TO_INT -> code.op(I2S);
            case Op.NEAREST_FIXED -> code.invokeStatic(int.class, Maths.class, "nearestFixed", int.class);

            case Op.ADD, Op.ADD_REMAINDER_BY_MASK -> withRegister(IADD, i);
            case Op.SUBTRACT -> withRegister(ISUB, i);
            case Op.MULTIPLY -> withRegister(IMUL, i);
            case Op.DIVIDE -> withRegister(IDIV, i);
            case Op.REMAINDER -> withRegister(IREM, i);
            case Op.AND -> withRegister(IAND, i);
            case Op.OR -> withRegister(IOR, i);
            case Op.XOR -> withRegister(IXOR, i);
            case Op.SHIFT_LEFT -> withRegister(ISHL, i);
            case Op.SHIFT_RIGHT -> withRegister(ISHR, i);

            case Op.ADD_K -> withConstant(IADD, i.k);
            case Op.MULTIPLY_K, Op.REMAINDER_K -> {
                withConstant(i.op == Op.MULTIPLY_K ? IMUL : IREM, i.k);
                if (i.c != 0) {
                    withConstant(IADD, i.c);
                }
            }
            case Op.DIVIDE_K -> withConstant(IDIV, i.k);

            case Op.AND_K -> withConstant(IAND, i.k);
            case Op.OR_K -> withConstant(IOR, i.k);
            case Op.XOR_K -> withConstant(IXOR, i.k);
            case Op.SHIFT_LEFT_K -> withConstant(ISHL, i.k);
            case Op.SHIFT_RIGHT_K -> withConstant(ISHR, i.k);

            case Op.ABS -> code.invokeStatic(int.class, Math.class, "abs", int.class);
            case Op.MIN, Op.MAX -> {
                locals.pushNumber(i.c);
                extreme(i.op == Op.MIN ? "min" : "max");
            }
            case Op.CLAMP_K -> {
                code.push(i.c);
                extreme("min");
                code.push(i.k);
                extreme("max");
            }

            case Op.MULTIPLY_K_ADD -> {
                withConstant(IMUL, i.k);
                withRegister(IADD, i);
            }
            case Op.ADD_REMAINDER -> {
                withRegister(IADD, i);
                withConstant(IREM, i.k);
            }
            case Op.MULTIPLY_FIXED, Op.DIVIDE_FIXED -> {
                locals.pushNumber(i.c);
                code.invokeStatic(
                        int.class, Maths.class, i.op == Op.MULTIPLY_FIXED ? "fmul" : "fdiv", int.class, int.class);
            }
            default -> throw new IllegalStateException("operation " + i.op);
        }
    }

    private void extreme(String name) {
        code.invokeStatic(int.class, Math.class, name, int.class, int.class);
    }

    private void withRegister(int opcode, Instruction i) {
        locals.pushNumber(i.c);
        code.op(opcode);
    }

    private void withConstant(int opcode, int constant) {
        code.push(constant);
        code.op(opcode);
    }
}
