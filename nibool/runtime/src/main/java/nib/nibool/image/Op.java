package nib.nibool.image;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import nib.nibool.Edition;

/**
 * The operations. A frame has number registers {@code n} and, side by side with them, reference registers {@code r}
 * for text and pointers. These are ints and not an enum so that the interpreter can switch on them directly.
 */
public final class Op {
    /** The effect, as a listing shows it. */
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Effect {
        String value();
    }

    // Copying.

    @Effect("n{a} = n{b}")
    public static final int MOVE = 0;

    @Effect("n{a} = {k}")
    public static final int LOAD = 1;

    @Effect("r{a} = r{b}")
    public static final int MOVE_REFERENCE = 2;

    @Effect("r{a} = none or empty text")
    public static final int LOAD_BLANK = 3;

    @Effect("r{a} = {text}")
    public static final int LOAD_TEXT = 4;

    @Effect("r{a} = self")
    public static final int LOAD_SELF = 5;

    // Arithmetic, on two registers or on a register and a constant. A remainder by mask is one by a power of two.
    // MULTIPLY_K and REMAINDER_K also add c, as a constant.

    @Effect("n{a} = n{b} + n{c}")
    public static final int ADD = 6;

    @Effect("n{a} = n{b} - n{c}")
    public static final int SUBTRACT = 7;

    @Effect("n{a} = n{b} * n{c}")
    public static final int MULTIPLY = 8;

    @Effect("n{a} = n{b} / n{c}")
    public static final int DIVIDE = 9;

    @Effect("n{a} = n{b} % n{c}")
    public static final int REMAINDER = 10;

    @Effect("n{a} = n{b} & n{c}")
    public static final int AND = 11;

    @Effect("n{a} = n{b} | n{c}")
    public static final int OR = 12;

    @Effect("n{a} = n{b} ^ n{c}")
    public static final int XOR = 13;

    @Effect("n{a} = n{b} << n{c}")
    public static final int SHIFT_LEFT = 14;

    @Effect("n{a} = n{b} >> n{c}")
    public static final int SHIFT_RIGHT = 15;

    @Effect("n{a} = n{b} + {k}")
    public static final int ADD_K = 16;

    @Effect("n{a} = n{b} * {k}{addend}")
    public static final int MULTIPLY_K = 17;

    @Effect("n{a} = n{b} / {k}")
    public static final int DIVIDE_K = 18;

    @Effect("n{a} = n{b} % {k}{addend}")
    public static final int REMAINDER_K = 19;

    @Effect("n{a} = n{b} & {k}")
    public static final int AND_K = 20;

    @Effect("n{a} = n{b} | {k}")
    public static final int OR_K = 21;

    @Effect("n{a} = n{b} ^ {k}")
    public static final int XOR_K = 22;

    @Effect("n{a} = n{b} << {k}")
    public static final int SHIFT_LEFT_K = 23;

    @Effect("n{a} = n{b} >> {k}")
    public static final int SHIFT_RIGHT_K = 24;

    @Effect("n{a} = n{b} % ({k} + 1)")
    public static final int REMAINDER_BY_MASK = 25;

    @Effect("n{a} = (n{b} + n{c}) % {k}")
    public static final int ADD_REMAINDER = 26;

    @Effect("n{a} = (n{b} + n{c}) % ({k} + 1)")
    public static final int ADD_REMAINDER_BY_MASK = 27;

    @Effect("n{a} = n{b} cut to 16 bits")
    public static final int TO_INT = 28;

    // Pointers and text.

    @Effect("r{a} = r{b} if it is {kind}, else none")
    public static final int KEEP_KIND = 29;

    @Effect("n{a} = r{b} == r{c}")
    public static final int SAME_POINTER = 30;

    @Effect("n{a} = r{b} == r{c}")
    public static final int SAME_TEXT = 31;

    @Effect("r{b} = format(the values from r{a} on)")
    public static final int FORMAT = 32;

    @Effect("print(the values from r{a} on)")
    public static final int PRINT = 33;

    // Variables. Where a sum is stored, b is 32 less the width of the variable in bits.

    @Effect("n{a} = globals.n{k}")
    public static final int GET_GLOBAL = 34;

    @Effect("globals.n{k} = n{a}")
    public static final int SET_GLOBAL = 35;

    @Effect("globals.n{k} += n{a}")
    public static final int ADD_TO_GLOBAL = 36;

    @Effect("globals.n{k} += {c}")
    public static final int ADD_K_TO_GLOBAL = 37;

    @Effect("n{a} = self.n{k}")
    public static final int GET_OWN = 38;

    @Effect("self.n{k} = n{a}")
    public static final int SET_OWN = 39;

    @Effect("self.n{k} += n{a}")
    public static final int ADD_TO_OWN = 40;

    @Effect("self.n{k} += {c}")
    public static final int ADD_K_TO_OWN = 41;

    @Effect("n{a} = {owner}.n{k}")
    public static final int GET_MEMBER = 42;

    @Effect("{owner}.n{k} = n{a}")
    public static final int SET_MEMBER = 43;

    @Effect("r{a} = {owner}.r{k}")
    public static final int GET_REFERENCE = 44;

    @Effect("{owner}.r{k} = r{a}")
    public static final int SET_POINTER = 45;

    @Effect("{owner}.r{k} = r{a}")
    public static final int SET_TEXT = 46;

    // Arrays. Where an operation on a cell is given a list, c is a register that holds 0.

    @Effect("n{a} {=} {array}[{column}]")
    public static final int GET_ITEM = 47;

    @Effect("{array}[{column}] = {stored}")
    public static final int SET_ITEM = 48;

    @Effect("n{a} {=} {array}[{column}][{row}]")
    public static final int GET_CELL = 49;

    @Effect("{array}[{column}][{row}] = {stored}")
    public static final int SET_CELL = 50;

    @Effect("r{a} = {array}[{column}][{row}]")
    public static final int GET_REFERENCE_CELL = 51;

    @Effect("{array}[{column}][{row}] = r{a}")
    public static final int SET_REFERENCE_CELL = 52;

    @Effect("{array} = {source}")
    public static final int COPY_ARRAY = 53;

    @Effect("clear {array}")
    public static final int CLEAR_ARRAY = 54;

    // Jumps. LOOP and the STEPs count toward the limit on work. In a STEP, b is 32 less the width of n[a] in bits.

    @Effect("go to {target}")
    public static final int JUMP = 55;

    @Effect("go to {target}")
    public static final int LOOP = 56;

    @Effect("if n{a} < n{b} go to {target}")
    public static final int IF_LESS = 57;

    @Effect("if n{a} <= n{b} go to {target}")
    public static final int IF_AT_MOST = 58;

    @Effect("if n{a} == n{b} go to {target}")
    public static final int IF_EQUAL = 59;

    @Effect("if n{a} != n{b} go to {target}")
    public static final int IF_UNEQUAL = 60;

    @Effect("if n{a} < {k} go to {target}")
    public static final int IF_LESS_K = 61;

    @Effect("if n{a} > {k} go to {target}")
    public static final int IF_GREATER_K = 62;

    @Effect("if n{a} == {k} go to {target}")
    public static final int IF_EQUAL_K = 63;

    @Effect("if n{a} != {k} go to {target}")
    public static final int IF_UNEQUAL_K = 64;

    @Effect("if r{a} is none go to {target}")
    public static final int IF_NONE = 65;

    @Effect("if r{a} is not none go to {target}")
    public static final int IF_ALIVE = 66;

    @Effect("if ++n{a} < n{c} go to {target}")
    public static final int STEP = 67;

    @Effect("if ++n{a} < {k} go to {target}")
    public static final int STEP_K = 68;

    @Effect("begin a walk over the living, in the registers from {a} on")
    public static final int START_WALK = 69;

    @Effect("r{b} = the next {kind} of walk {a}, or go to {target}")
    public static final int NEXT = 70;

    @Effect("go no further if cut short since walk {a} began")
    public static final int END_BROADCAST = 71;

    // Calls. A new frame begins at register a, with c arguments after its header.

    @Effect("register {b} = the procedure at {target}, with frame {a}")
    public static final int CALL = 72;

    @Effect("n{b} = the answer of r{a} to {message}")
    public static final int ORDER = 73;

    @Effect("n{b} = the answer of r{a} to {message}; go on even if cut short")
    public static final int BROADCAST = 74;

    @Effect("r{b} = a new {kind}, with frame {a}")
    public static final int PLACE = 75;

    @Effect("register {b} = {builtin}, with the values from {c} up to {a}")
    public static final int BUILTIN = 76;

    @Effect("leave the procedure with n{a}")
    public static final int RETURN = 77;

    @Effect("leave the procedure with r{a}")
    public static final int RETURN_REFERENCE = 78;

    @Effect("leave the handler with n{a}")
    public static final int ANSWER = 79;

    @Effect("leave the first values")
    public static final int PLACED = 80;

    // Commands.

    @Effect("wait n{a} ticks, keeping {b} registers")
    public static final int WAIT = 81;

    @Effect("wait {k} ticks, keeping {b} registers")
    public static final int WAIT_K = 82;

    @Effect("send the script to {target}")
    public static final int GOTO = 83;

    @Effect("stop r{a}")
    public static final int STOP = 84;

    @Effect("pause r{a}")
    public static final int PAUSE = 85;

    @Effect("resume r{a}")
    public static final int RESUME = 86;

    @Effect("kill r{a}")
    public static final int KILL = 87;

    @Effect("quit")
    public static final int QUIT = 88;

    @Effect("add the two vectors from n{a} on")
    public static final int ADD_VECTOR = 89;

    // Stored after all other code, and reached only by the link from the store that it follows.

    @Effect("tell the host that {owner} has moved")
    public static final int REPORT_MOVE = 90;

    // Fixed point.
    @Effect("n{a} = n{b} * n{c}, in 16.16")
    public static final int MULTIPLY_FIXED = 91;

    @Effect("n{a} = n{b} / n{c}, in 16.16")
    public static final int DIVIDE_FIXED = 92;

    @Effect("n{a} = the 16.16 number nearest to n{b}")
    public static final int NEAREST_FIXED = 93;

    // Records, and arrays in registers. COPY_ARRAY and CLEAR_ARRAY take records too.
    @Effect("n{a} = {owner}.n{k}")
    public static final int GET_FIELD = 94;

    @Effect("{owner}.n{k} = n{a}")
    public static final int SET_FIELD = 95;

    @Effect("r{a} = a blank {local}")
    public static final int NEW_LOCAL = 96;

    @Effect("r{a} = a copy of r{b}")
    public static final int DUPLICATE = 97;

    @Effect("n{a} = size {c} of {array}")
    public static final int SIZE = 98;

    @Effect("r{a} = r{b} + r{c}")
    public static final int JOIN = 99;

    @Effect("n{a} = whether r{b} is of kind n{c}")
    public static final int IS_KIND = 100;

    @Effect("fault, showing registers {a} and {b}")
    public static final int FAIL_EXPECTATION = 101;

    // Common pairs of operators, and the built-ins that cost less than calling them.
    @Effect("n{a} = n{b} * {k} + n{c}")
    public static final int MULTIPLY_K_ADD = 102;

    @Effect("n{a} = min(n{b}, n{c})")
    public static final int MIN = 103;

    @Effect("n{a} = max(n{b}, n{c})")
    public static final int MAX = 104;

    @Effect("n{a} = clamp(n{b}, {k}, {c})")
    public static final int CLAMP_K = 105;

    @Effect("n{a} = abs(n{b})")
    public static final int ABS = 106;

    @Effect("n{a} = n{b}, and the next = n{c}")
    public static final int MOVE_TWO = 107;

    @Effect("r{a} = {array}[{column}]")
    public static final int GET_REFERENCE_ITEM = 108;

    @Effect("n{a} = length(r{b})")
    public static final int TEXT_LENGTH = 109;

    @Effect("n{a} = charat(r{b}, n{c})")
    public static final int CHARACTER = 110;

    @Effect("{owner}.n{k} += n{a}")
    public static final int ADD_TO_FIELD = 111;

    // Only in a program that is compiled for a debugger.
    @Effect("tell the debugger that a line begins")
    public static final int TRAP = -1;

    private Op() {}

    public static boolean isSubscripted(int op) {
        return (op >= GET_ITEM && op <= SET_REFERENCE_CELL) || op == GET_REFERENCE_ITEM;
    }

    /** Whether an operation that is subscripted has no row. */
    public static boolean isOnList(int op) {
        return op == GET_ITEM || op == SET_ITEM || op == GET_REFERENCE_ITEM;
    }

    /**
     * What an operation counts toward the limit on steps in a tick, roughly in proportion to its time. Every back end
     * must count alike, so a change here needs a new {@link Edition}.
     */
    public static int steps(int op) {
        return switch (op) {
            case TRAP -> 0;
            case ORDER, BROADCAST, NEXT -> 4;
            case LOAD_TEXT, SAME_TEXT, SET_TEXT, SET_REFERENCE_CELL, COPY_ARRAY, CLEAR_ARRAY -> 8;
            case START_WALK, END_BROADCAST, WAIT, WAIT_K, GOTO, STOP, PAUSE, RESUME, KILL -> 8;
            case SIZE, IS_KIND, TEXT_LENGTH, CHARACTER -> 4;
            case BUILTIN, PLACE, FORMAT, PRINT, ADD_VECTOR, JOIN, NEW_LOCAL, DUPLICATE -> 12;
            default -> 1;
        };
    }
}
