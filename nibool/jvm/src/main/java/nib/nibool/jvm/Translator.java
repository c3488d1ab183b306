package nib.nibool.jvm;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.LSHR;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import nib.nibool.image.ProgramImage;
import nib.nibool.limits.WorkBudget;
import nib.nibool.machine.Obj;
import nib.nibool.machine.ObjectWalk;
import nib.nibool.machine.Processor;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Makes one Java method of a {@link FlowGraph}. It translates the jumps itself, and hands the rest out. */
final class Translator {
    /** One past the largest {@code int}, at which a 16-bit counter wraps. */
    private static final int INT_WRAP = Short.MAX_VALUE + 1;

    private final Bytecode code;
    private final FlowGraph graph;
    /** Whether the method is called from compiled code, and so returns to it. */
    private final boolean isCalled;

    private final Locals locals;
    private final Fuel fuel;
    private final Exits exits;
    private final ArithmeticCode arithmetic;
    private final VariableCode variables;
    private final ValueCode values;
    private final CallCode calls;
    private final Map<Instruction, Label> labels = new HashMap<>();
    private final Map<Instruction, CountedLoop> loops;

    /** The counted loop that is being translated, and the label past its check. */
    private @Nullable CountedLoop loop;

    private Label round = new Label();

    private Translator(JvmBackEnd backEnd, Bytecode code, Instruction first, int @Nullable [] parameters)
            throws TooLarge {
        ProgramImage image = backEnd.program.image();
        int[] passed = parameters == null ? new int[0] : parameters;
        this.code = code;
        isCalled = parameters != null;
        graph = new FlowGraph(backEnd, first, setOf(passed));
        loops = CountedLoop.allIn(graph);
        locals = new Locals(code, image.edition(), passed);
        locals.declareRegisters(graph, isCalled ? new BitSet() : graph.entry.live);
        fuel = new Fuel(code, locals.fuel);
        exits = new Exits(code, locals, fuel);
        arithmetic = new ArithmeticCode(code, locals, exits, image.texts());
        variables = new VariableCode(code, locals, fuel, exits, image.globals());
        values = new ValueCode(code, locals, fuel, exits, variables, image.locals());
        calls = new CallCode(backEnd, code, locals, fuel, exits);
    }

    /** The {@link CompiledCode} that takes over a frame from the interpreter at this instruction. */
    static Bytecode resuming(JvmBackEnd backEnd, Instruction at) throws TooLarge {
        Bytecode code = new Bytecode("nib$Resume" + at.address, CompiledCode.class, Locals.FIXED_PARAMETERS);
        new Translator(backEnd, code, at, null).translate();
        return code;
    }

    /** A procedure or a handler as a static method. One that is too large only hands its arguments to the interpreter. */
    static Bytecode called(JvmBackEnd backEnd, String name, Instruction entry, int[] parameters) {
        try {
            Bytecode code = new Bytecode(name, null, Locals.parameterTypes(parameters));
            new Translator(backEnd, code, entry, parameters).translate();
            return code;
        } catch (TooLarge e) {
            Bytecode code = new Bytecode(name, null, Locals.parameterTypes(parameters));
            Locals locals = new Locals(code, backEnd.program.edition(), parameters);
            Exits exits = new Exits(code, locals, new Fuel(code, locals.fuel));
            code.jump(GOTO, exits.toInterpret(entry, setOf(parameters)));
            exits.emit();
            return code;
        }
    }

    private static BitSet setOf(int[] members) {
        BitSet set = new BitSet();
        for (int member : members) {
            set.set(member);
        }
        return set;
    }

    private void translate() throws TooLarge {
        List<FlowGraph.Node> nodes = graph.nodes;
        for (FlowGraph.Node node : nodes) {
            variables.prepare(node.instruction);
            labels.put(node.instruction, new Label());
        }
        goTo(graph.entry.instruction, nodes.get(0).instruction);
        for (int i = 0; i < nodes.size(); i++) {
            Instruction instruction = nodes.get(i).instruction;
            code.mark(labelOf(instruction));
            fuel.begin(instruction);
            if (loops.containsKey(instruction)) {
                beginLoop(nodes.get(i), loops.get(instruction));
            }
            translate(nodes.get(i));
            if (FlowGraph.goesOn(instruction)) {
                goTo(instruction.next, i + 1 < nodes.size() ? nodes.get(i + 1).instruction : null);
            }
            if (loop != null && loop.step() == instruction) {
                loop = null;
            }
            code.checkSize();
        }
        exits.emit();
        code.checkSize();
    }

    private void translate(FlowGraph.Node node) throws TooLarge {
        Instruction i = node.instruction;
        if (node.operands.delegated) {
            calls.delegate(node);
            return;
        }
        switch (i.op) {
            case Op.JUMP -> goTo(i.target, null);
            case Op.LOOP -> {
                exits.countOne(node);
                goTo(i.target, null);
            }
            case Op.STEP, Op.STEP_K -> step(node);

            case Op.IF_LESS -> compareRegisters(IF_ICMPLT, i);
            case Op.IF_AT_MOST -> compareRegisters(IF_ICMPLE, i);
            case Op.IF_EQUAL -> compareRegisters(IF_ICMPEQ, i);
            case Op.IF_UNEQUAL -> compareRegisters(IF_ICMPNE, i);
            case Op.IF_LESS_K -> compareWithConstant(IF_ICMPLT, i);
            case Op.IF_GREATER_K -> compareWithConstant(IF_ICMPGT, i);
            case Op.IF_EQUAL_K -> compareWithConstant(IF_ICMPEQ, i);
            case Op.IF_UNEQUAL_K -> compareWithConstant(IF_ICMPNE, i);
            case Op.IF_NONE, Op.IF_ALIVE -> {
                locals.pushLiving(i.a);
                branch(i.op == Op.IF_NONE ? IFNULL : IFNONNULL, i.target);
            }

            case Op.START_WALK -> startWalk(i.a);
            case Op.NEXT -> nextObject(i);
            case Op.END_BROADCAST -> {
                calls.pushInterruptions();
                locals.pushNumber(i.a + ObjectWalk.WALKER_INTERRUPTIONS);
                code.jump(IF_ICMPNE, exits.toUnwind(node));
            }

            case Op.CALL, Op.ORDER, Op.BROADCAST -> calls.call(node);
            case Op.BUILTIN -> {
                fuel.use(Fuel.ofSteps(WorkBudget.STEPS_PER_CHARGED_WORK));
                countOne(node);
                calls.formula(node);
            }
            case Op.RETURN, Op.ANSWER, Op.RETURN_REFERENCE -> leaveRoutine(node);
            case Op.WAIT_K -> await(node);
            case Op.WAIT, Op.GOTO, Op.QUIT, Op.PLACED -> code.jump(GOTO, exits.toStep(node));
            case Op.STOP, Op.PAUSE, Op.RESUME, Op.KILL -> command(node);

            case Op.GET_FIELD, Op.SET_FIELD, Op.ADD_TO_FIELD -> variables.translate(node);
            case Op.GET_REFERENCE_ITEM, Op.SIZE, Op.REPORT_MOVE -> variables.translate(node);
            case Op.TEXT_LENGTH, Op.CHARACTER, Op.NEW_LOCAL, Op.DUPLICATE, Op.COPY_ARRAY -> values.translate(node);
            default -> {
                if (i.op >= Op.GET_GLOBAL && i.op <= Op.SET_REFERENCE_CELL) {
                    variables.translate(node);
                } else {
                    arithmetic.translate(node);
                }
            }
        }
    }

    private void beginLoop(FlowGraph.Node head, CountedLoop counted) {
        Instruction step = counted.step();
        fuel.pushAsBefore();
        locals.pushNumber(step.a);
        pushLimit(step);
        code.push(counted.stepsARound());
        code.invokeStatic(boolean.class, Runner.class, "suffices", long.class, int.class, int.class, int.class);
        code.jump(IFEQ, exits.toInterpret(head));
        loop = counted;
        round = new Label();
        code.mark(round);
    }

    private void countOne(FlowGraph.Node node) {
        if (loop == null) {
            exits.countOne(node);
        } else {
            fuel.use(Fuel.ONE_WORK);
        }
    }

    private Label labelOf(Instruction instruction) {
        return loop != null && instruction == loop.step().target
                ? round
                : Objects.requireNonNull(labels.get(instruction));
    }

    private void goTo(Instruction target, @Nullable Instruction laidOutNext) {
        fuel.headFor(target);
        if (target != laidOutNext) {
            code.jump(GOTO, labelOf(target));
        }
    }

    private void branch(int opcode, Instruction target) {
        fuel.headFor(target);
        code.jump(opcode, labelOf(target));
    }

    private void compareRegisters(int opcode, Instruction i) {
        locals.pushNumber(i.a);
        locals.pushNumber(i.b);
        branch(opcode, i.target);
    }

    private void compareWithConstant(int opcode, Instruction i) {
        locals.pushNumber(i.a);
        code.push(i.k);
        branch(opcode, i.target);
    }

    /** HotSpot optimises only loops whose counter is a plain int, so a 16-bit counter's wrap is left to the interpreter. */
    private void step(FlowGraph.Node node) {
        Instruction i = node.instruction;
        boolean wraps = i.b != 0;
        if (i.mode == Instruction.FILLS && loop != null) {
            variables.fill(i);
        }
        countOne(node);
        locals.increment(i.a, 1);
        locals.pushNumber(i.a);
        pushLimit(i);
        branch(IF_ICMPLT, i.target);
        if (wraps) {
            Label done = new Label();
            locals.pushNumber(i.a);
            code.push(INT_WRAP);
            code.jump(IF_ICMPNE, done);
            locals.increment(i.a, -1);
            code.jump(GOTO, exits.toInterpret(node));
            code.mark(done);
        }
    }

    private void pushLimit(Instruction step) {
        boolean wraps = step.b != 0;
        if (step.op == Op.STEP_K) {
            code.push(wraps ? Math.min(step.k, INT_WRAP) : step.k);
            return;
        }
        locals.pushNumber(step.c);
        if (wraps) {
            code.push(INT_WRAP);
            code.invokeStatic(int.class, Math.class, "min", int.class, int.class);
        }
    }

    private void startWalk(int walk) {
        code.op(ACONST_NULL);
        locals.storeReference(walk);
        locals.pushProcessor();
        code.invoke(long.class, Processor.class, "lastSerial");
        code.op(DUP2, L2I);
        locals.storeNumber(walk + ObjectWalk.LAST_SERIAL + 1);
        code.push(Integer.SIZE);
        code.op(LSHR, L2I);
        locals.storeNumber(walk + ObjectWalk.LAST_SERIAL);
        calls.pushInterruptions();
        locals.storeNumber(walk + ObjectWalk.WALKER_INTERRUPTIONS);
    }

    private void nextObject(Instruction i) {
        if (locals.countsLeftovers()) {
            // As the interpreter does when it cannot simply follow a link.
            Label linked = new Label();
            locals.pushLiving(i.a);
            code.jump(IFNONNULL, linked);
            locals.clearLeftover(i.b);
            code.mark(linked);
        }
        locals.pushProcessor();
        locals.pushReference(i.a);
        code.push(i.k);
        code.invoke(Obj.class, Processor.class, "objectAfter", Object.class, int.class);
        code.op(DUP);
        code.variable(ASTORE, calls.receiver);
        locals.pushNumber(i.a + ObjectWalk.LAST_SERIAL);
        locals.pushNumber(i.a + ObjectWalk.LAST_SERIAL + 1);
        code.invokeStatic(boolean.class, ObjectWalk.class, "reaches", Obj.class, int.class, int.class);
        branch(IFEQ, i.target);
        code.variable(ALOAD, calls.receiver);
        code.op(DUP);
        locals.storeReference(i.a);
        locals.storeReference(i.b);
    }

    private void leaveRoutine(FlowGraph.Node node) {
        Instruction i = node.instruction;
        if (!isCalled) {
            code.jump(GOTO, exits.toStep(node));
            return;
        }
        if (i.op == Op.RETURN_REFERENCE) {
            locals.pushRunner();
            locals.pushReference(i.a);
            code.field(PUTFIELD, Runner.class, "reference", Object.class);
        } else if (i.a >= Instruction.HEADER) {
            locals.pushRunner();
            locals.pushNumber(i.a);
            code.field(PUTFIELD, Runner.class, "number", int.class);
        }
        fuel.push();
        code.op(LRETURN);
    }

    private void await(FlowGraph.Node node) {
        Instruction i = node.instruction;
        // A procedure always keeps its header.
        boolean keeps = i.b > 0;
        if (i.k < 1 || (keeps && (isCalled || !i.live.isEmpty() || locals.countsLeftovers()))) {
            code.jump(GOTO, exits.toStep(node));
            return;
        }
        if (keeps) {
            locals.spill(node.unsaved());
            locals.pushRunner();
            locals.pushSelf();
            locals.pushFrame(0);
            code.push(i.b);
            code.invoke(boolean.class, Runner.class, "saveNumbers", Obj.class, int.class, int.class);
            code.jump(IFEQ, exits.toStep(node));
        }
        locals.pushRunner();
        code.pushConstant(Instruction.class, i);
        fuel.push();
        locals.pushSelf();
        code.invoke(long.class, Runner.class, "endTurn", Instruction.class, long.class, Obj.class);
        code.op(LRETURN);
    }

    private void command(FlowGraph.Node node) {
        Instruction i = node.instruction;
        locals.pushProcessor();
        code.push(i.op);
        locals.pushReference(i.a);
        locals.pushSelf();
        code.invoke(boolean.class, Processor.class, "command", int.class, Object.class, Obj.class);
        if (FlowGraph.goesOn(i)) {
            code.jump(IFNE, exits.toUnwind(node));
        } else {
            code.op(POP);
            code.jump(GOTO, exits.toUnwind(node));
        }
    }
}
