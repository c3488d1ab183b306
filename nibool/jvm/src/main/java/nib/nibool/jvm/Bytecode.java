package nib.nibool.jvm;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.F_FULL;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.INTEGER;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.LONG;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.V17;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Assembles a class with one method. All its locals are set before the first label and never change their types, so
 * every stack map frame is the same, and ASM need not work them out.
 */
final class Bytecode {
    static final String METHOD = "run";

    /** HotSpot's HugeMethodLimit. */
    private static final int MOST_BYTES = 8000;
    /** Beside a call's arguments. */
    private static final int MOST_OPERANDS = 10;

    final String className;
    final List<Object> constants = new ArrayList<>();

    private final ClassWriter writer = new ClassWriter(0);
    private final MethodVisitor method;
    private final List<Class<?>> constantTypes = new ArrayList<>();
    /** As a stack map frame lists them. */
    private final List<Object> locals = new ArrayList<>();

    private int slots;
    private int mostArguments;
    private boolean hasFrame;

    /** With a superclass, the method overrides that one's. Otherwise it is static. */
    Bytecode(String className, @Nullable Class<?> superclass, List<Class<?>> parameters) {
        this.className = className;
        String parent = Type.getInternalName(superclass == null ? Object.class : superclass);
        writer.visit(V17, ACC_PUBLIC | ACC_FINAL, className, null, parent, null);
        if (superclass != null) {
            addConstructor(parent);
            declare(Object.class);
        }
        method = writer.visitMethod(
                ACC_PUBLIC | (superclass == null ? ACC_STATIC : 0),
                METHOD,
                descriptor(long.class, parameters),
                null,
                null);
    }

    /** Gives the slot of the next parameter or local. */
    int declare(Class<?> type) {
        locals.add(type == long.class ? LONG : type == int.class ? INTEGER : Type.getInternalName(type));
        int slot = slots;
        slots += type == long.class ? 2 : 1;
        return slot;
    }

    void op(int... opcodes) {
        for (int opcode : opcodes) {
            method.visitInsn(opcode);
        }
    }

    void variable(int opcode, int slot) {
        method.visitVarInsn(opcode, slot);
    }

    void increment(int slot, int amount) {
        method.visitIincInsn(slot, amount);
    }

    void push(int value) {
        push(method, value);
    }

    void pushLong(long value) {
        method.visitLdcInsn(value);
    }

    void pushText(String text) {
        method.visitLdcInsn(text);
    }

    <T> void pushConstant(Class<T> type, T value) {
        if (!constants.contains(value)) {
            constants.add(value);
            constantTypes.add(type);
        }
        method.visitFieldInsn(GETSTATIC, className, "c" + constants.indexOf(value), Type.getDescriptor(type));
    }

    void cast(Class<?> type) {
        method.visitTypeInsn(CHECKCAST, Type.getInternalName(type));
    }

    void field(int opcode, Class<?> owner, String name, Class<?> type) {
        method.visitFieldInsn(opcode, Type.getInternalName(owner), name, Type.getDescriptor(type));
    }

    void invoke(Class<?> result, Class<?> owner, String name, Class<?>... parameters) {
        invoke(owner.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL, result, owner, name, parameters);
    }

    void invokeStatic(Class<?> result, Class<?> owner, String name, Class<?>... parameters) {
        invoke(INVOKESTATIC, result, owner, name, parameters);
    }

    private void invoke(int opcode, Class<?> result, Class<?> owner, String name, Class<?>[] parameters) {
        method.visitMethodInsn(
                opcode,
                Type.getInternalName(owner),
                name,
                descriptor(result, List.of(parameters)),
                owner.isInterface());
    }

    /** Calls the method of another generated class. */
    void invokeGenerated(String name, List<Class<?>> parameters) {
        mostArguments = Math.max(mostArguments, parameters.size());
        method.visitMethodInsn(INVOKESTATIC, name, METHOD, descriptor(long.class, parameters), false);
    }

    void jump(int opcode, Label target) {
        method.visitJumpInsn(opcode, target);
    }

    /** The keys are in order. */
    void lookUp(int[] keys, Label[] targets, Label otherwise) {
        method.visitLookupSwitchInsn(otherwise, keys, targets);
    }

    /** For a label that is reached with an empty stack. */
    void mark(Label label) {
        method.visitLabel(label);
        if (hasFrame) {
            method.visitFrame(F_SAME, 0, null, 0, null);
        } else {
            method.visitFrame(F_FULL, locals.size(), locals.toArray(), 0, null);
            hasFrame = true;
        }
    }

    /** For one that is reached with an int on the stack. */
    void markWithInt(Label label) {
        markWith(label, INTEGER);
    }

    void markHandler(Label label) {
        markWith(label, "java/lang/RuntimeException");
    }

    private void markWith(Label label, Object operand) {
        method.visitLabel(label);
        method.visitFrame(F_FULL, locals.size(), locals.toArray(), 1, new Object[] {operand});
        hasFrame = true;
    }

    /** Sends any RuntimeException from here on to the handler. Gives what to pass to {@link #endTry}. */
    Label beginTry(Label handler) {
        Label start = new Label();
        Label end = new Label();
        method.visitTryCatchBlock(start, end, handler, "java/lang/RuntimeException");
        method.visitLabel(start);
        return end;
    }

    void endTry(Label end) {
        method.visitLabel(end);
    }

    void checkSize() throws TooLarge {
        Label here = new Label();
        method.visitLabel(here);
        if (here.getOffset() > MOST_BYTES) {
            throw new TooLarge();
        }
    }

    byte[] toBytes() {
        method.visitMaxs(MOST_OPERANDS + mostArguments, slots);
        addConstants();
        return writer.toByteArray();
    }

    private void addConstructor(String parent) {
        MethodVisitor constructor = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitMethodInsn(INVOKESPECIAL, parent, "<init>", "()V", false);
        constructor.visitInsn(RETURN);
        constructor.visitMaxs(1, 1);
    }

    private void addConstants() {
        MethodVisitor initializer = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
        for (int i = 0; i < constants.size(); i++) {
            Type type = Type.getType(constantTypes.get(i));
            writer.visitField(ACC_PRIVATE | ACC_STATIC | ACC_FINAL, "c" + i, type.getDescriptor(), null, null);
            initializer.visitLdcInsn(Type.getObjectType(className));
            push(initializer, i);
            initializer.visitMethodInsn(
                    INVOKESTATIC,
                    Type.getInternalName(CodeLoader.class),
                    "constant",
                    descriptor(Object.class, List.of(Class.class, int.class)),
                    false);
            initializer.visitTypeInsn(CHECKCAST, type.getInternalName());
            initializer.visitFieldInsn(PUTSTATIC, className, "c" + i, type.getDescriptor());
        }
        initializer.visitInsn(RETURN);
        initializer.visitMaxs(2, 0);
    }

    private static void push(MethodVisitor to, int value) {
        if (value >= -1 && value <= 5) {
            to.visitInsn(ICONST_0 + value);
        } else if (value == (short) value) {
            to.visitIntInsn(value == (byte) value ? BIPUSH : SIPUSH, value);
        } else {
            to.visitLdcInsn(value);
        }
    }

    private static String descriptor(Class<?> result, List<Class<?>> parameters) {
        StringBuilder descriptor = new StringBuilder("(");
        for (Class<?> parameter : parameters) {
            descriptor.append(Type.getDescriptor(parameter));
        }
        return descriptor.append(')').append(Type.getDescriptor(result)).toString();
    }
}
