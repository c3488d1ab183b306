package nib.nibool.jvm;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import nib.nibool.image.Instruction;
import nib.nibool.image.Kind;
import nib.nibool.image.Op;
import nib.nibool.image.ValueType;
import nib.nibool.machine.Builtin;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.machine.Processor;
import org.objectweb.asm.Label;

/** Translates calls and orders into Java calls, and the instructions that the interpreter is asked to run. */
final class CallCode {
    /** Java allows a method 255 slots of parameters. */
    private static final int MOST_ARGUMENTS = 200;
    /** So that choosing among a message's handlers stays a method that HotSpot compiles. */
    private static final int MOST_ARGUMENTS_IN_A_DISPATCH = 2000;

    private final JvmBackEnd backEnd;
    private final Bytecode code;
    private final Locals locals;
    private final Fuel fuel;
    private final Exits exits;

    /** The slot of the object that an order goes to, or that a walk has come to. */
    final int receiver;

    CallCode(JvmBackEnd backEnd, Bytecode code, Locals locals, Fuel fuel, Exits exits) {
        this.backEnd = backEnd;
        this.code = code;
        this.locals = locals;
        this.fuel = fuel;
        this.exits = exits;
        receiver = locals.declareBlank(Obj.class);
    }

    void delegate(FlowGraph.Node node) {
        locals.spill(node.unsaved());
        locals.pushRunner();
        code.pushConstant(Instruction.class, node.instruction);
        fuel.push();
        locals.pushSelf();
        locals.pushFrame(0);
        code.invoke(long.class, Runner.class, "execute", Instruction.class, long.class, Obj.class, int.class);
        fuel.keepOrJump(exits.alreadyLeft());
        BitSet results = node.operands.writes;
        for (int member = results.nextSetBit(0); member >= 0; member = results.nextSetBit(member + 1)) {
            if (node.liveAfter.get(member)) {
                locals.reload(member);
            }
        }
    }

    /** A built-in that has a formula, which HotSpot can inline since it is a constant. */
    void formula(FlowGraph.Node node) {
        Instruction call = node.instruction;
        Builtin<?> builtin = backEnd.program.builtin(call.k);

        code.pushConstant(Builtin.Formula.class, Objects.requireNonNull(builtin.formula()));
        locals.pushProcessor();
        code.invoke(Machine.class, Processor.class, "machine");
        for (int register = call.c; register < call.c + Builtin.FORMULA_ARGUMENTS; register++) {
            if (register < call.a) {
                locals.pushNumber(register);
            } else {
                code.push(0);
            }
        }
        Label end = exits.beginTry(node);
        code.invoke(int.class, Builtin.Formula.class, "apply", Machine.class, int.class, int.class, int.class);
        code.endTry(end);
        if (builtin.result() == ValueType.CHAR) {
            code.push(0xFF);
            code.op(IAND);
        } else if (builtin.result() == ValueType.INT) {
            code.op(I2S);
        }
        locals.storeNumber(call.b);
    }

    void call(FlowGraph.Node node) throws TooLarge {
        Instruction call = node.instruction;
        String callee = callee(call);
        Label interpret = exits.countOne(node);
        locals.pushFrame(0);
        code.push(Processor.MOST_CALL_DEPTH * Runner.ONE_DEEPER);
        code.jump(IF_ICMPGE, interpret);
        EntryPoint site = backEnd.entryPoint(call);
        if (!site.isHot() && !backEnd.loader.has(callee) && !callee.equals(code.className)) {
            // The interpreter makes the call, and so warms it, until it is worth compiling the callee.
            code.pushConstant(EntryPoint.class, site);
            code.invoke(boolean.class, EntryPoint.class, "isHot");
            code.jump(IFEQ, interpret);
        }

        BitSet unsaved = node.unsaved().get(0, Operands.number(call.a));
        if (node.operands.spills) {
            locals.spill(unsaved);
        }
        Label left = node.operands.spills ? exits.alreadyLeft() : exits.afterCallee(node, unsaved);
        if (call.op == Op.CALL) {
            procedure(node, callee, left);
        } else {
            order(node, callee, left);
        }
    }

    private void procedure(FlowGraph.Node node, String callee, Label left) {
        Instruction call = node.instruction;
        if (node.operands.spills) {
            pushNewFrameAndAddress(call, true);
            code.invoke(void.class, Runner.class, "setNumber", int.class, int.class, int.class);
        }
        invoke(call, callee, locals.self, left);
        if (backEnd.calls.returnsReference(call)) {
            locals.pushRunner();
            code.field(GETFIELD, Runner.class, "reference", Object.class);
            locals.storeReference(call.b);
        } else {
            takeNumber(node);
        }
    }

    private void order(FlowGraph.Node node, String callee, Label left) {
        Instruction call = node.instruction;
        Label present = new Label();
        Label done = new Label();
        locals.pushLiving(call.a);
        code.op(DUP);
        code.variable(ASTORE, receiver);
        code.jump(IFNONNULL, present);
        code.push(0);
        locals.storeNumber(call.b);
        code.jump(GOTO, done);

        code.mark(present);
        pushInterruptions();
        code.variable(ISTORE, exits.interruptions);
        if (node.operands.spills) {
            pushNewFrameAndAddress(call, false);
            locals.pushSelf();
            code.variable(ILOAD, exits.interruptions);
            code.invoke(void.class, Runner.class, "writeHeader", int.class, int.class, Obj.class, int.class);
        }
        invoke(call, callee, receiver, left);
        if (call.op == Op.ORDER) {
            pushInterruptions();
            code.variable(ILOAD, exits.interruptions);
            code.jump(IF_ICMPNE, exits.toUnwind(node));
        }
        takeNumber(node);
        code.mark(done);
    }

    void pushInterruptions() {
        locals.pushSelf();
        code.invoke(int.class, Obj.class, "interruptions");
    }

    private void pushNewFrameAndAddress(Instruction call, boolean withRegister) {
        locals.pushRunner();
        locals.pushFrame(call.a);
        if (withRegister) {
            code.push(Processor.CALL_ADDRESS);
        }
        code.push(call.address);
    }

    private void invoke(Instruction call, String callee, int self, Label left) {
        fuel.push();
        locals.pushRunner();
        code.variable(ALOAD, self);
        locals.pushFrame(Runner.ONE_DEEPER + call.a);
        int[] arguments = Operands.arguments(call);
        for (int argument : arguments) {
            locals.push(argument);
        }
        code.invokeGenerated(callee, Locals.parameterTypes(arguments));
        fuel.keepOrJump(left);
    }

    private void takeNumber(FlowGraph.Node node) {
        if (node.liveAfter.get(Operands.number(node.instruction.b))) {
            locals.pushRunner();
            code.field(GETFIELD, Runner.class, "number", int.class);
            locals.storeNumber(node.instruction.b);
        }
    }

    /** The name of the class to call, which the loader is told how to generate. */
    private String callee(Instruction call) throws TooLarge {
        int[] parameters = Operands.arguments(call);
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] -= Operands.number(call.a);
        }
        if (parameters.length > MOST_ARGUMENTS) {
            throw new TooLarge();
        }
        if (CallGraph.isDirect(call)) {
            return routine(backEnd, call.target, parameters);
        }
        SortedMap<Integer, Instruction> handlers = backEnd.calls.handlersOf(call.k);
        if (handlers.size() * (2 * Locals.FIXED_PARAMETERS.size() + parameters.length) > MOST_ARGUMENTS_IN_A_DISPATCH) {
            throw new TooLarge();
        }
        String name = "nib$Message" + call.k;
        JvmBackEnd owner = backEnd;
        backEnd.loader.promise(name, () -> dispatch(owner, name, handlers, parameters));
        return name;
    }

    private static String routine(JvmBackEnd backEnd, Instruction entry, int[] parameters) {
        String name = "nib$Routine" + entry.address;
        backEnd.loader.promise(name, () -> Translator.called(backEnd, name, entry, parameters));
        return name;
    }

    /** A method that passes an order on to the handler for its receiver's kind, or answers 0 if there is none. */
    private static Bytecode dispatch(
            JvmBackEnd backEnd, String name, SortedMap<Integer, Instruction> handlers, int[] parameters) {
        List<Class<?>> types = Locals.parameterTypes(parameters);
        Bytecode code = new Bytecode(name, null, types);
        Locals locals = new Locals(code, backEnd.program.edition(), parameters);
        int[] kinds = new int[handlers.size()];
        Label[] cases = new Label[kinds.length];
        int count = 0;
        for (int kind : handlers.keySet()) {
            kinds[count] = kind;
            cases[count++] = new Label();
        }
        Label unhandled = new Label();
        locals.pushSelf();
        code.invoke(Kind.class, Obj.class, "kind");
        code.invoke(int.class, Kind.class, "number");
        code.lookUp(kinds, cases, unhandled);

        count = 0;
        for (Instruction handler : handlers.values()) {
            code.mark(cases[count++]);
            code.variable(LLOAD, locals.fuel);
            locals.pushRunner();
            locals.pushSelf();
            locals.pushFrame(0);
            for (int parameter : parameters) {
                locals.push(parameter);
            }
            code.invokeGenerated(routine(backEnd, handler, parameters), types);
            code.op(LRETURN);
        }
        code.mark(unhandled);
        locals.pushRunner();
        code.push(0);
        code.field(PUTFIELD, Runner.class, "number", int.class);
        code.variable(LLOAD, locals.fuel);
        code.op(LRETURN);
        return code;
    }
}
