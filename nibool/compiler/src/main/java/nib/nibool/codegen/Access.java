package nib.nibool.codegen;

import java.util.Objects;
import nib.nibool.image.ArrayShape;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;

/** The code that reads and writes one variable or cell, whose pointer and subscripts are worked out only once. */
final class Access {
    private static final int FRACTION_BITS = 16;

    /** The sum of a register and a constant. */
    private record Subscript(int register, int offset) {
        static final Subscript NONE = new Subscript(0, 0);
    }

    private final Assembler code;
    private final Value.Target target;
    private final int owner;
    private final Subscript column;
    private final Subscript row;

    Access(Assembler code, Expressions expressions, Value.Target target, boolean writes) {
        this(code, expressions, target, writes, code.combines);
    }

    /** With {@code usesOffsets}, {@code a[i + 1]} reads {@code i} only as the cell is reached, so nothing may change it meanwhile. */
    Access(Assembler code, Expressions expressions, Value.Target target, boolean writes, boolean usesOffsets) {
        this.code = code;
        this.target = target;
        if (target instanceof Value.Cell cell) {
            owner = expressions.holderOf(cell.array(), writes);
            boolean folds = usesOffsets && !cell.byPair();
            column = subscript(expressions, cell.column(), folds);
            // A record in a list is written through its fields, and never stored there.
            boolean storesReference = writes && !cell.type().isRecord();
            boolean needsRow = cell.row() != null || (cell.type().isReference() && (storesReference || !code.combines));
            row = needsRow
                    ? subscript(expressions, Objects.requireNonNullElse(cell.row(), new Value.Constant(0)), folds)
                    : Subscript.NONE;
        } else {
            owner = target instanceof Value.Variable variable
                    ? expressions.ownerOf(variable, writes)
                    : Instruction.GLOBALS;
            column = Subscript.NONE;
            row = Subscript.NONE;
        }
    }

    private static Subscript subscript(Expressions expressions, Value value, boolean folds) {
        if (folds && value instanceof Value.Arithmetic written) {
            Value.Arithmetic chain = expressions.arithmetic.withConstantSecond(written);
            int offset = Arithmetic.addendOf(chain.last());
            if (offset != 0) {
                return new Subscript(expressions.anywhere(chain.beforeLast()), offset);
            }
        }
        return new Subscript(expressions.anywhere(value), 0);
    }

    /** Whether reaching the target can fault. */
    boolean canFault() {
        // A record is never none.
        boolean inRecord = target instanceof Value.Variable variable && isField(variable.symbol());
        return target instanceof Value.Cell || (owner >= 0 && !(inRecord && code.combines));
    }

    void read(int into, boolean forUpdate) {
        if (target instanceof Value.Cell cell) {
            int ofReferences = code.combines && cell.row() == null ? Op.GET_REFERENCE_ITEM : Op.GET_REFERENCE_CELL;
            int op = byShape(cell, Op.GET_ITEM, Op.GET_CELL, ofReferences);
            cell(cell, op, into, cell.byPair() && !forUpdate ? Instruction.BLANK_OUTSIDE : 0);
        } else if (target instanceof Value.Hosted hosted) {
            code.emitAt(
                    hosted.at(),
                    Op.BUILTIN,
                    code.top(),
                    into,
                    code.top(),
                    code.imported(hosted.symbol().getter()));
        } else if (target instanceof Value.Variable variable) {
            VariableSymbol symbol = variable.symbol();
            int local = code.registerOf(symbol);
            if (local >= 0) {
                move(code, symbol.isReference(), into, local);
                return;
            }
            int op = symbol.isReference()
                    ? Op.GET_REFERENCE
                    : byOwner(Op.GET_GLOBAL, Op.GET_OWN, isField(symbol) ? Op.GET_FIELD : Op.GET_MEMBER);
            code.emitAt(variable.at(), op, into, 0, 0, symbol.slot()).ownedBy(owner);
            if (symbol.home() == VariableSymbol.Home.UNITS) {
                code.emit(Op.SHIFT_RIGHT_K, into, into, 0, FRACTION_BITS);
            }
        }
    }

    /** Adds a number in an array to the register, with one instruction. It must not be reached by a pair. */
    void addTo(int sum) {
        Value.Cell cell = (Value.Cell) target;
        cell(cell, cell.row() == null ? Op.GET_ITEM : Op.GET_CELL, sum, Instruction.ADDING);
    }

    /** Stores a value that fits the target's type. */
    void write(int from) {
        if (target instanceof Value.Cell cell) {
            cell(cell, byShape(cell, Op.SET_ITEM, Op.SET_CELL, Op.SET_REFERENCE_CELL), from, 0);
        } else if (target instanceof Value.Hosted hosted) {
            int argument = code.take(1);
            move(code, false, argument, from);
            code.emitAt(
                    hosted.at(),
                    Op.BUILTIN,
                    code.top(),
                    argument,
                    argument,
                    code.imported(hosted.symbol().setter()));
        } else if (target instanceof Value.Variable variable) {
            VariableSymbol symbol = variable.symbol();
            int local = code.registerOf(symbol);
            if (local >= 0) {
                move(code, symbol.isReference(), local, from);
                return;
            }
            int stored = from;
            if (symbol.home() == VariableSymbol.Home.UNITS) {
                stored = code.take(1);
                code.emit(Op.SHIFT_LEFT_K, stored, from, 0, FRACTION_BITS);
            }
            int op = symbol.isReference()
                    ? symbol.type() == Type.TEXT ? Op.SET_TEXT : Op.SET_POINTER
                    : byOwner(Op.SET_GLOBAL, Op.SET_OWN, isField(symbol) ? Op.SET_FIELD : Op.SET_MEMBER);
            code.emitAt(variable.at(), op, stored, 0, 0, symbol.slot()).ownedBy(owner);
        }
    }

    /** Stores a constant in an array of numbers, with one instruction. */
    void writeConstant(int number) {
        Value.Cell cell = (Value.Cell) target;
        cell(cell, cell.row() == null ? Op.SET_ITEM : Op.SET_CELL, number, Instruction.CONSTANT);
    }

    /** Narrows the number in a register to the target's type, and stores it. */
    void narrowAndWrite(int from) {
        if (!narrowsAsItStores(target)) {
            narrow(code, target.type(), from, from);
        }
        write(from);
    }

    /** Whether storing a number in the target drops its high bits anyway. */
    static boolean narrowsAsItStores(Value.Target target) {
        return target.type().isNumber()
                && (target instanceof Value.Cell
                        || (target instanceof Value.Variable variable
                                && variable.symbol().home() == VariableSymbol.Home.UNITS));
    }

    /** How many of a register's 32 bits an int or a long leaves unused. */
    static int unusedBits(Type type) {
        return type == Type.INT ? Short.SIZE : 0;
    }

    static void move(Assembler code, boolean isReference, int into, int from) {
        if (into != from) {
            code.emit(isReference ? Op.MOVE_REFERENCE : Op.MOVE, into, from, 0, 0);
        }
    }

    static void narrow(Assembler code, Type type, int into, int from) {
        if (type.max() == Integer.MAX_VALUE) {
            move(code, false, into, from);
        } else {
            code.emit(type == Type.INT ? Op.TO_INT : Op.AND_K, into, from, 0, type.max());
        }
    }

    private void cell(Value.Cell cell, int op, int register, int mode) {
        Instruction access =
                code.emitAt(cell.at(), op, register, column.register, row.register, Expressions.slotOf(cell.array()));
        access.columnOffset = column.offset;
        access.rowOffset = row.offset;
        ArrayShape shape = cell.array().symbol().shape();
        // An unsized parameter, which has no cells to go by, may be given any array.
        boolean large = shape.cells() > Instruction.CACHED_CELLS || shape.cells() == 0;
        access.ownedBy(owner).mode = mode
                | Instruction.modeFor(cell.type().stored())
                | (cell.byPair() ? Instruction.BY_PAIR : 0)
                | (large ? Instruction.LARGE : 0);
    }

    private static int byShape(Value.Cell cell, int ofList, int ofGrid, int ofReferences) {
        return cell.type().isReference() ? ofReferences : cell.row() == null ? ofList : ofGrid;
    }

    private static boolean isField(VariableSymbol symbol) {
        return symbol.home() == VariableSymbol.Home.FIELD;
    }

    private int byOwner(int global, int own, int member) {
        return owner == Instruction.GLOBALS ? global : owner == Instruction.SELF ? own : member;
    }
}
