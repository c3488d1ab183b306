package nib.nibool.jvm;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.BALOAD;
import static org.objectweb.asm.Opcodes.BASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.LMUL;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import nib.nibool.image.ArrayShape;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import nib.nibool.image.ValueType;
import nib.nibool.image.Variable;
import nib.nibool.image.VariableTable;
import nib.nibool.machine.Aggregate;
import nib.nibool.machine.FillLoop;
import nib.nibool.machine.Grid;
import nib.nibool.machine.Obj;
import nib.nibool.machine.Processor;
import nib.nibool.machine.Struct;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Translates the instructions that reach variables and the cells of arrays. */
final class VariableCode {
    /** A global array whose size is fixed, and the slot of the Java array that holds its cells. */
    private record FixedArray(ArrayShape shape, int cells) {}

    private final Bytecode code;
    private final Locals locals;
    private final Fuel fuel;
    private final Exits exits;
    private final VariableTable globals;

    /** By the global's slot. */
    private final Map<Integer, FixedArray> fixedArrays = new HashMap<>();

    private final Set<Integer> touched = new HashSet<>();

    // Slots, which are set only if the code needs them.
    private int ownNumbers = -1;
    private int globalNumbers = -1;
    private int grid = -1;

    VariableCode(Bytecode code, Locals locals, Fuel fuel, Exits exits, VariableTable globals) {
        this.code = code;
        this.locals = locals;
        this.fuel = fuel;
        this.exits = exits;
        this.globals = globals;
    }

    /** At the method's start, fetches the Java arrays that an instruction needs and that nothing can replace. */
    void prepare(Instruction i) {
        if (i.op >= Op.GET_GLOBAL && i.op <= Op.ADD_K_TO_GLOBAL && globalNumbers < 0) {
            locals.pushProcessor();
            code.field(GETFIELD, Processor.class, "globalNumbers", int[].class);
            globalNumbers = locals.declareWithValue(int[].class);
        } else if (i.op >= Op.GET_OWN && i.op <= Op.ADD_K_TO_OWN && ownNumbers < 0) {
            locals.pushSelf();
            code.invoke(int[].class, Obj.class, "numbers");
            ownNumbers = locals.declareWithValue(int[].class);
        } else if (Op.isSubscripted(i.op)) {
            ArrayShape shape = fixedShape(i);
            if (shape != null && isStore(i) && touched.add(i.k)) {
                // Ahead of time, to keep it out of loops. At worst the array is hashed again for nothing.
                pushGrid(i);
                touch();
            }
            if (shape != null && !fixedArrays.containsKey(i.k)) {
                pushGrid(i);
                fixedArrays.put(i.k, new FixedArray(shape, locals.declareWithValue(takeCells(i))));
            } else if (shape == null && grid < 0) {
                grid = locals.declareBlank(Grid.class);
            }
        }
    }

    /** Null unless the access needs no more than the cells and the declared size. */
    private @Nullable ArrayShape fixedShape(Instruction access) {
        if (access.owner != Instruction.GLOBALS
                || access.op == Op.SET_REFERENCE_CELL
                || (access.mode & (Instruction.BLANK_OUTSIDE | Instruction.LARGE)) != 0) {
            return null;
        }
        for (VariableTable table = globals; table != null; table = table.base()) {
            for (Variable array : table.ownAggregates()) {
                if (array.slot() == access.k) {
                    return array.shape().mapSized() ? null : array.shape();
                }
            }
        }
        return null;
    }

    void translate(FlowGraph.Node node) {
        Instruction i = node.instruction;
        if ((i.mode & Instruction.BLANK_OUTSIDE) != 0 && i.itemType() != ValueType.RECORD) {
            readOrBlank(node);
            return;
        }
        boolean isCell = Op.isSubscripted(i.op);
        boolean isSafe = i.op >= Op.GET_GLOBAL && i.op <= Op.ADD_K_TO_OWN;
        Label end = isSafe || (i.owner < 0 && !isCell) ? null : exits.beginTry(node);
        if (isCell) {
            cell(i);
        } else {
            variable(i);
        }
        if (end != null) {
            code.endTry(end);
        }
    }

    private void variable(Instruction i) {
        switch (i.op) {
            case Op.GET_GLOBAL, Op.GET_OWN, Op.GET_MEMBER, Op.GET_FIELD -> {
                pushNumberSlot(i);
                code.op(IALOAD);
                locals.storeNumber(i.a);
            }
            case Op.SET_GLOBAL, Op.SET_OWN, Op.SET_MEMBER, Op.SET_FIELD -> {
                pushNumberSlot(i);
                locals.pushNumber(i.a);
                code.op(IASTORE);
            }
            case Op.GET_REFERENCE -> {
                pushReferenceSlot(i.owner, i.k, false);
                code.op(AALOAD);
                locals.storeReference(i.a);
            }
            case Op.SET_POINTER -> {
                pushReferenceSlot(i.owner, i.k, true);
                locals.pushReference(i.a);
                code.op(AASTORE);
            }
            case Op.SIZE -> {
                pushGrid(i);
                code.invoke(int.class, Grid.class, i.c == 0 ? "columns" : "rows");
                locals.storeNumber(i.a);
            }
            case Op.REPORT_MOVE -> {
                if (i.owner == Instruction.SELF) {
                    locals.pushSelf();
                } else {
                    locals.pushLiving(i.owner);
                }
                code.invoke(void.class, Obj.class, "reportMove");
            }
            default -> addInPlace(i);
        }
    }

    private void addInPlace(Instruction i) {
        pushNumberSlot(i);
        code.op(DUP2, IALOAD);
        if (i.op == Op.ADD_K_TO_GLOBAL || i.op == Op.ADD_K_TO_OWN) {
            code.push(i.c);
        } else {
            locals.pushNumber(i.a);
        }
        code.op(IADD);
        if (i.b != 0) {
            code.op(I2S);
        }
        code.op(IASTORE);
    }

    /** These push a Java array, which is null for {@code none}, and an index in it. */
    private void pushNumberSlot(Instruction i) {
        if (i.op == Op.GET_MEMBER || i.op == Op.SET_MEMBER) {
            locals.pushLiving(i.owner);
            code.invoke(int[].class, Obj.class, "numbers");
        } else if (i.op == Op.GET_FIELD || i.op == Op.SET_FIELD || i.op == Op.ADD_TO_FIELD) {
            locals.pushReference(i.owner);
            code.cast(Struct.class);
            if (i.op != Op.GET_FIELD) {
                code.op(DUP);
                touch();
            }
            code.invoke(int[].class, Struct.class, "numbers");
        } else {
            code.variable(ALOAD, i.op <= Op.ADD_K_TO_GLOBAL ? globalNumbers : ownNumbers);
        }
        code.push(i.k);
    }

    private void pushReferenceSlot(int owner, int slot, boolean toSet) {
        if (owner == Instruction.GLOBALS) {
            locals.pushProcessor();
            code.field(GETFIELD, Processor.class, "globalReferences", Object[].class);
        } else if (owner == Instruction.SELF) {
            locals.pushSelf();
            code.invoke(Object[].class, Obj.class, "references");
        } else {
            locals.pushReference(owner);
            code.invokeStatic(Object[].class, Runner.class, toSet ? "referencesToSet" : "referencesOf", Object.class);
        }
        code.push(slot);
    }

    private void pushGrid(Instruction i) {
        pushAggregate(Grid.class, i.owner, i.k);
    }

    /** It throws if the owner is {@code none}. */
    void pushAggregate(Class<? extends Aggregate> type, int owner, int slot) {
        if (slot == Instruction.HELD) {
            locals.pushReference(owner);
        } else {
            pushReferenceSlot(owner, slot, false);
            code.op(AALOAD);
        }
        code.cast(type);
    }

    private void cell(Instruction i) {
        FixedArray fixed = fixedShape(i) == null ? null : fixedArrays.get(i.k);
        if (fixed == null) {
            pushGrid(i);
            code.op(DUP);
            code.variable(ASTORE, grid);
            if (isStore(i)) {
                code.op(DUP);
                touch();
            }
            takeCells(i);
        } else {
            code.variable(ALOAD, fixed.cells);
        }
        pushIndex(i, fixed == null ? null : fixed.shape);
        switch (i.op) {
            case Op.SET_ITEM, Op.SET_CELL -> {
                pushStored(i);
                code.op(byItemType(i, BASTORE, SASTORE, IASTORE));
            }
            case Op.SET_REFERENCE_CELL -> {
                locals.pushReference(i.a);
                code.op(AASTORE);
            }
            default -> read(i);
        }
    }

    /** With no shape, the size is that of the grid in its local. Java itself checks the subscript of a list. */
    private void pushIndex(Instruction i, @Nullable ArrayShape shape) {
        pushSubscript(i.b, i.columnOffset);
        if (Op.isOnList(i.op) || (shape != null && shape.subscripts() == 1)) {
            return;
        }
        pushSize(shape, false);
        code.invokeStatic(int.class, Runner.class, "checked", int.class, int.class);
        pushSize(shape, true);
        code.op(IMUL);
        pushSubscript(i.c, i.rowOffset);
        pushSize(shape, true);
        code.invokeStatic(int.class, Runner.class, "checked", int.class, int.class);
        code.op(IADD);
    }

    private void pushStored(Instruction store) {
        if (store.storesConstant()) {
            code.push(store.a);
        } else {
            locals.pushNumber(store.a);
        }
    }

    /** At the step of a {@link FillLoop} that has fuel enough, runs all the rounds that are left and cannot fault. */
    void fill(Instruction step) {
        Instruction store = step.target;
        pushGrid(store);
        pushSubscript(store.b, store.columnOffset);
        pushRow(store);
        code.push(store.b == step.a ? 1 : 0);
        pushStored(store);
        locals.pushNumber(step.a);
        if (step.op == Op.STEP_K) {
            code.push(step.k);
        } else {
            locals.pushNumber(step.c);
        }
        code.push(step.b);
        code.invokeStatic(int.class, FillLoop.class, "roundsLeft", int.class, int.class, int.class);
        code.invokeStatic(
                int.class,
                FillLoop.class,
                "fill",
                Grid.class,
                int.class,
                int.class,
                boolean.class,
                int.class,
                int.class);
        code.op(DUP);
        locals.pushNumber(step.a);
        code.op(IADD);
        locals.storeNumber(step.a);
        code.op(I2L);
        code.pushLong(Fuel.ofSteps(FillLoop.STEPS_A_ROUND) + Fuel.ONE_WORK);
        code.op(LMUL);
        fuel.subtract();
    }

    private void pushRow(Instruction access) {
        if (Op.isOnList(access.op)) {
            code.push(0);
        } else {
            pushSubscript(access.c, access.rowOffset);
        }
    }

    private void pushSubscript(int register, int offset) {
        locals.pushNumber(register);
        if (offset != 0) {
            code.push(offset);
            code.op(IADD);
        }
    }

    private void pushSize(@Nullable ArrayShape shape, boolean rows) {
        if (shape != null) {
            code.push(rows ? shape.rows() : shape.columns());
        } else {
            code.variable(ALOAD, grid);
            code.invoke(int.class, Grid.class, rows ? "rows" : "columns");
        }
    }

    /** The Java array and the index are on the stack. */
    private void read(Instruction i) {
        if (!i.itemType().isNumber()) {
            code.op(AALOAD);
        } else {
            code.op(byItemType(i, BALOAD, SALOAD, IALOAD));
            if (i.itemType() == ValueType.CHAR) {
                code.push(0xFF);
                code.op(IAND);
            }
            if ((i.mode & Instruction.ADDING) != 0) {
                locals.pushNumber(i.a);
                code.op(IADD);
            }
        }
        if ((i.mode & Instruction.LARGE) != 0) {
            chargeForReaching(i);
        }
        storeResult(i);
    }

    private void chargeForReaching(Instruction i) {
        locals.pushRunner();
        code.variable(ALOAD, grid);
        pushSubscript(i.b, i.columnOffset);
        pushRow(i);
        code.invoke(long.class, Runner.class, "fuelToReach", Grid.class, int.class, int.class);
        fuel.subtract();
    }

    /** A read by a pair, which gives a blank outside the grid. */
    private void readOrBlank(FlowGraph.Node node) {
        Instruction i = node.instruction;
        Label inside = new Label();
        Label done = new Label();
        Label end = exits.beginTry(node);
        pushGrid(i);
        code.endTry(end);
        code.op(DUP);
        code.variable(ASTORE, grid);
        pushSubscript(i.b, i.columnOffset);
        pushSubscript(i.c, i.rowOffset);
        code.invoke(boolean.class, Grid.class, "holds", int.class, int.class);
        code.jump(IFNE, inside);

        code.pushLong(Fuel.ofSteps(Processor.STEPS_TO_READ_OUTSIDE));
        fuel.subtract();
        code.op(i.op == Op.GET_REFERENCE_CELL ? ACONST_NULL : ICONST_0);
        storeResult(i);
        if (locals.countsLeftovers()) {
            locals.clearLeftover(i.a);
        }
        code.jump(GOTO, done);

        code.mark(inside);
        code.variable(ALOAD, grid);
        takeCells(i);
        pushIndex(i, null);
        read(i);
        code.mark(done);
    }

    private void storeResult(Instruction read) {
        if (!read.itemType().isNumber()) {
            locals.storeReference(read.a);
        } else {
            locals.storeNumber(read.a);
        }
    }

    /** Swaps the grid on the stack for the Java array of its cells, and gives that array's type. */
    private Class<?> takeCells(Instruction i) {
        boolean isNumber = i.itemType().isNumber();
        Class<?> type = isNumber ? byItemType(i, byte[].class, short[].class, int[].class) : Object[].class;
        code.invoke(type, Grid.class, isNumber ? byItemType(i, "chars", "ints", "longs") : "references");
        return type;
    }

    private void touch() {
        code.invoke(void.class, Aggregate.class, "touch");
    }

    private static boolean isStore(Instruction access) {
        return access.op == Op.SET_ITEM || access.op == Op.SET_CELL || access.op == Op.SET_REFERENCE_CELL;
    }

    private static <T> T byItemType(Instruction access, T ofChars, T ofInts, T ofLongs) {
        return access.itemType() == ValueType.CHAR ? ofChars : access.itemType() == ValueType.INT ? ofInts : ofLongs;
    }
}
