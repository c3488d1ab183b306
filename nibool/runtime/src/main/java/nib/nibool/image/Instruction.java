package nib.nibool.image;

import java.util.List;

/**
 * One instruction. {@link Op} says what each operation does with the operands: a, b and c are mostly registers, and k
 * is a constant or a slot. They are fields and links, not packed words, since HotSpot then needs fewer instructions
 * and machine registers to run each.
 */
public final class Instruction {
    /** As an owner: the running object. Any owner that is not negative is a register. */
    public static final int SELF = -1;
    /** As an owner: the globals. */
    public static final int GLOBALS = -2;

    /** As the slot of an array or a record: it is in the owner's register itself. */
    public static final int HELD = -1;

    /** The registers at the start of a called frame, before its arguments. */
    public static final int HEADER = 2;
    /** The registers that hold the state of a loop over the living objects. */
    public static final int WALK = 5;

    // The modes of an array's operations.

    /** The subscripts came from a pair, which changes what a fault says. */
    public static final int BY_PAIR = 1;
    /** Reading outside is no fault. */
    public static final int BLANK_OUTSIDE = 2;
    /** The number that is read is added to the register. */
    public static final int ADDING = 4;
    /** An array with more cells than this is too large for a processor's cache. */
    public static final int CACHED_CELLS = 1 << 20;

    /** The array may be too large for a processor's cache, so a read far from the last counts extra steps. */
    public static final int LARGE = 8;

    /** The number that is stored is a itself, and not in that register. */
    public static final int CONSTANT = 16;

    /** The bits from here up hold the type of the array's items. */
    private static final int ITEM_TYPE_SHIFT = 5;

    private static final List<ValueType> TYPES = List.of(ValueType.values());

    // The modes of ADD_VECTOR.

    public static final int POLAR_SUM = 1;
    public static final int POLAR_ADDEND = 2;

    /** The mode of an order whose receiver's kind is known, so that its target is the handler. */
    public static final int HANDLER_KNOWN = 1;

    /** The mode of the STOP of an {@code end} and the KILL of a {@code die}, after which nothing runs. */
    public static final int ON_SELF = 1;

    /** The mode of a placing whose kind is in register c. */
    public static final int KIND_IN_REGISTER = 1;

    /** The mode of a STEP whose loop only stores one number in a row or a column, so that many rounds can be run at once. */
    public static final int FILLS = 1;

    // To load a short, HotSpot on arm64 ties up a register with its offset. So even op and steps are ints.
    public final int op;
    public final int address;
    public final int a;
    public final int b;
    public final int c;
    public final int k;
    /** What running it counts for: see {@link Op#steps}. */
    public final int steps;
    /** The reference registers in use just before it runs. */
    public final LiveReferences live;

    // Nothing changes these once the program is assembled.

    public int owner;
    public int mode;
    /** What an array's operation adds to the subscripts in registers b and c. */
    public int columnOffset;

    public int rowOffset;
    /** What runs after this, past any plain jumps. */
    public Instruction next = this;
    /** Where it jumps to or calls, past any plain jumps. */
    public Instruction target = this;

    public Instruction(int address, int op, int a, int b, int c, int k, LiveReferences live) {
        this.address = address;
        this.op = op;
        this.a = a;
        this.b = b;
        this.c = c;
        this.k = k;
        this.live = live;
        steps = Op.steps(op);
    }

    /** The mode of an operation on an array of such items. */
    public static int modeFor(ValueType item) {
        return TYPES.indexOf(item) << ITEM_TYPE_SHIFT;
    }

    public ValueType itemType() {
        return TYPES.get(mode >> ITEM_TYPE_SHIFT);
    }

    /** Whether a store to an array has the mode {@link #CONSTANT}. */
    public boolean storesConstant() {
        return (mode & CONSTANT) != 0;
    }

    /** The script memory of what a NEW_LOCAL, DUPLICATE or COPY_ARRAY works on, if that is a record of numbers alone. Else 0. */
    public int flatRecordBytes() {
        return op == Op.COPY_ARRAY ? a : op == Op.NEW_LOCAL || op == Op.DUPLICATE ? c : 0;
    }

    public Instruction ownedBy(int newOwner) {
        owner = newOwner;
        return this;
    }
}
