package nib.nibool.codegen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nib.nibool.Edition;
import nib.nibool.check.BuiltinScope;
import nib.nibool.image.Instruction;
import nib.nibool.image.LiveReferences;
import nib.nibool.image.Op;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.Signature;
import nib.nibool.image.Variable;
import nib.nibool.machine.Obj;
import nib.nibool.syntax.Problems;
import nib.nibool.typed.KindSymbol;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;
import org.jspecify.annotations.Nullable;

/** Collects instructions, joins jumps to their labels, and allocates registers as a stack. */
final class Assembler {
    /** With 200 calls, this bounds the stack. */
    private static final int MOST_REGISTERS = 20_000;

    static final class Label {
        private int address;

        int address() {
            return address;
        }
    }

    private record Jump(Instruction from, Label to) {}

    final List<String> texts = new ArrayList<>();
    final List<ProgramImage.Format> formats = new ArrayList<>();

    final List<Variable> localAggregates = new ArrayList<>();
    final VariableTables tables;
    /**
     * Whether one instruction may do the work of several. The first edition's limits count the plain code's calls and
     * registers, so its demos need just that code.
     */
    final boolean combines;

    private final DebugRecorder debug;
    private final BuiltinScope library;
    private final Map<Signature, Integer> imports = new LinkedHashMap<>();
    private final Problems problems;
    private final Map<Integer, Label> labels = new HashMap<>();

    /** The registers of the locals, by their slots. */
    private final Map<Integer, Integer> locals = new HashMap<>();

    private final List<Instruction> instructions = new ArrayList<>();
    private final List<Jump> jumps = new ArrayList<>();

    private int statement;
    /** The lowest free register. */
    private int top;

    private LiveReferences live = LiveReferences.NONE;
    private int firstTemporary;
    private int largestFrame = Instruction.HEADER;

    Assembler(BuiltinScope library, VariableTables tables, DebugRecorder debug, Problems problems, Edition edition) {
        combines = edition != Edition.FIRST;
        this.tables = tables;
        this.library = library;
        this.debug = debug;
        this.problems = problems;
    }

    /** Gives the section's address. */
    int beginSection(String title, @Nullable KindSymbol owner, int at, int header) {
        debug.beginSection(instructions.size(), title, owner);
        releaseFrom(0);
        top = header;
        beginStatement(at);
        return instructions.size();
    }

    void beginStatement(int at) {
        debug.beginStatement(instructions.size());
        statement = at;
        firstTemporary = top;
    }

    Instruction emit(int op, int a, int b, int c, int k) {
        return emitAt(statement, op, a, b, c, k);
    }

    /** For an instruction that can fault. */
    Instruction emitAt(int at, int op, int a, int b, int c, int k) {
        debug.addInstruction(at);
        Instruction instruction = new Instruction(instructions.size(), op, a, b, c, k, live);
        instructions.add(instruction);
        return instruction;
    }

    void emit(int op, int a) {
        emit(op, a, 0, 0, 0);
    }

    void load(int register, int constant) {
        emit(Op.LOAD, register, 0, 0, constant);
    }

    void jump(Label target) {
        jump(Op.JUMP, 0, 0, 0, target);
    }

    void jump(int op, int a, int b, int k, Label target) {
        aim(emit(op, a, b, 0, k), target);
    }

    void aim(Instruction instruction, Label target) {
        jumps.add(new Jump(instruction, target));
    }

    void mark(Label label) {
        label.address = instructions.size();
    }

    /** The label of the procedure, handler or script's label that is defined at this position. */
    Label labelOf(int at) {
        Label label = labels.get(at);
        if (label == null) {
            label = new Label();
            labels.put(at, label);
        }
        return label;
    }

    /** Gives the first of some free registers. */
    int take(int count) {
        top += count;
        if (top > MOST_REGISTERS) {
            problems.error(
                    statement,
                    "too many locals and values are in use here: the limit is 20,000; move some into a procedure");
            throw new Problems.GiveUp();
        }
        largestFrame = Math.max(largestFrame, top);
        return top - count;
    }

    int top() {
        return top;
    }

    void releaseFrom(int register) {
        top = register;
        live = live.below(register);
        debug.endLocalsFrom(register, instructions.size());
    }

    /** Notes that a register has its value from here until it is released. It must be above all others that have. */
    void holds(int register, Type type) {
        holds(register, type.isReference());
    }

    void holds(int register, boolean isReference) {
        if (isReference) {
            live = live.with(register);
        }
    }

    /** Whether no variable that the statement can read lives in this register. */
    boolean isTemporary(int register) {
        return register >= firstTemporary;
    }

    int declare(VariableSymbol local) {
        int register = take(1);
        locals.put(local.slot(), register);
        return register;
    }

    /** Notes that a declared local has been given its first value. */
    void initialised(VariableSymbol local) {
        holds(registerOf(local), local.isReference());
        debug.beginLocal(local, tables.variable(local, registerOf(local)), instructions.size());
    }

    /** The index, among the image's imports, of the built-in that the checker knows by this number. */
    int imported(int builtin) {
        return imports.computeIfAbsent(library.signature(builtin), signature -> imports.size());
    }

    String nameOf(Value.Builtin call) {
        return library.signature(call.number()).name();
    }

    ProgramImage.Imports imports() {
        return new ProgramImage.Imports(
                List.copyOf(imports.keySet()),
                library.flags(),
                library.objects().numbers());
    }

    /** The register of a local, or -1 for any other variable. */
    int registerOf(VariableSymbol variable) {
        return variable.home() == VariableSymbol.Home.LOCAL ? locals.getOrDefault(variable.slot(), -1) : -1;
    }

    /** Links the instructions, so that a plain jump costs nothing. */
    List<Instruction> finish() {
        releaseFrom(0);
        aimJumps();
        if (combines) {
            Reloads.in(instructions).stream().forEach(this::drop);
            aimJumps();
        }
        // From the end, since all runs of jumps lead forward.
        for (int address = instructions.size() - 2; address >= 0; address--) {
            Instruction instruction = instructions.get(address);
            instruction.target = pastJump(instruction.target);
            instruction.next = pastJump(instructions.get(address + 1));
            if (instruction.op == Op.SET_ITEM || instruction.op == Op.SET_CELL) {
                markIfFill(instruction);
            }
        }

        if (imports.keySet().stream().anyMatch(library::watchesMoves)) {
            List.copyOf(instructions).stream().filter(Assembler::isMove).forEach(this::reportAfter);
        }
        return Collections.unmodifiableList(instructions);
    }

    private void aimJumps() {
        for (Jump jump : jumps) {
            jump.from.target = instructions.get(jump.to.address);
        }
    }

    /** Puts a jump to the next instruction in its place, so that no address changes. */
    private void drop(int address) {
        Instruction jump = new Instruction(address, Op.JUMP, 0, 0, 0, 0, instructions.get(address).live);
        Label next = new Label();
        next.address = address + 1;
        instructions.set(address, jump);
        aim(jump, next);
    }

    /** Finds a loop whose body is this one store, in which only one subscript changes. */
    private static void markIfFill(Instruction store) {
        Instruction step = store.next;
        if ((step.op != Op.STEP && step.op != Op.STEP_K) || step.target != store) {
            return;
        }
        boolean oneSubscriptCounts = (store.b == step.a) != (store.op == Op.SET_CELL && store.c == step.a);
        boolean storesCounter = !store.storesConstant() && store.a == step.a;
        boolean limitCounts = step.op == Op.STEP && step.c == step.a;
        if (oneSubscriptCounts && !storesCounter && !limitCounts) {
            step.mode = Instruction.FILLS;
        }
    }

    /** Whether it stores to an object's {@code x}, {@code y} or {@code sprite}. */
    private static boolean isMove(Instruction store) {
        return switch (store.op) {
            case Op.SET_OWN, Op.ADD_TO_OWN, Op.ADD_K_TO_OWN, Op.SET_MEMBER -> Obj.isPlacement(store.k);
            default -> false;
        };
    }

    private void reportAfter(Instruction store) {
        Instruction report = emit(Op.REPORT_MOVE, 0, 0, 0, 0);
        report.owner = store.op == Op.SET_MEMBER ? store.owner : Instruction.SELF;
        report.next = store.next;
        store.next = report;
    }

    private static Instruction pastJump(Instruction instruction) {
        return instruction.op == Op.JUMP ? instruction.target : instruction;
    }

    int largestFrame() {
        return largestFrame;
    }
}
