package nib.nibool.jvm;

import java.util.BitSet;
import nib.nibool.image.Instruction;
import nib.nibool.image.LiveReferences;
import nib.nibool.image.Op;
import nib.nibool.machine.ObjectWalk;
import nib.nibool.machine.Program;

/**
 * The registers that one instruction uses. In these sets a register's number and its reference are two members: see
 * {@link #number} and {@link #reference}.
 */
final class Operands {
    /** Those that compiled code reads. */
    final BitSet reads = new BitSet();
    /** Those that must have their values: the same, and all that the interpreter or the inspector may look at. */
    final BitSet needs = new BitSet();

    final BitSet writes = new BitSet();

    /** Whether the interpreter runs it, and so leaves its results on the stack. */
    final boolean delegated;
    /** Whether the whole frame is spilled before it runs. */
    final boolean spills;

    Operands(Instruction instruction, JvmBackEnd backEnd) {
        delegated = backEnd.calls.isDelegated(instruction);
        spills = delegated || (CallGraph.isCall(instruction) && backEnd.calls.needsStack(instruction));
        if (delegated) {
            addDelegated(instruction, backEnd.program);
        } else {
            addCompiled(instruction, backEnd.calls);
        }
        needs.or(reads);
    }

    static int number(int register) {
        return 2 * register;
    }

    static int reference(int register) {
        return 2 * register + 1;
    }

    static boolean isReference(int member) {
        return member % 2 == 1;
    }

    static int registerOf(int member) {
        return member / 2;
    }

    /** The members that a call passes, in order. */
    static int[] arguments(Instruction call) {
        int[] members = new int[call.c];
        for (int i = 0; i < members.length; i++) {
            int register = call.a + Instruction.HEADER + i;
            members[i] = call.live.below(register + 1).highest() == register ? reference(register) : number(register);
        }
        return members;
    }

    private void addCompiled(Instruction i, CallGraph calls) {
        switch (i.op) {
            case Op.LOAD, Op.GET_GLOBAL, Op.GET_OWN -> write(number(i.a));
            case Op.LOAD_BLANK, Op.LOAD_TEXT, Op.LOAD_SELF -> write(reference(i.a));
            case Op.MOVE_REFERENCE, Op.KEEP_KIND -> write(reference(i.a), reference(i.b));
            case Op.MOVE_TWO -> {
                write(number(i.a), number(i.b));
                write(number(i.a + 1), number(i.c));
            }
            case Op.ABS, Op.CLAMP_K -> write(number(i.a), number(i.b));
            case Op.MOVE, Op.TO_INT, Op.NEAREST_FIXED, Op.REMAINDER_BY_MASK -> write(number(i.a), number(i.b));
            case Op.ADD_K, Op.MULTIPLY_K, Op.DIVIDE_K, Op.REMAINDER_K -> write(number(i.a), number(i.b));
            case Op.AND_K, Op.OR_K, Op.XOR_K, Op.SHIFT_LEFT_K, Op.SHIFT_RIGHT_K -> write(number(i.a), number(i.b));
            case Op.SAME_POINTER -> write(number(i.a), reference(i.b), reference(i.c));
            case Op.TEXT_LENGTH -> write(number(i.a), reference(i.b));
            case Op.IS_KIND, Op.CHARACTER -> write(number(i.a), reference(i.b), number(i.c));

            case Op.SET_GLOBAL, Op.ADD_TO_GLOBAL, Op.SET_OWN, Op.ADD_TO_OWN -> read(number(i.a));
            case Op.GET_MEMBER, Op.GET_FIELD, Op.SIZE -> write(number(i.a), owner(i));
            case Op.SET_MEMBER, Op.SET_FIELD, Op.ADD_TO_FIELD -> read(number(i.a), owner(i));
            case Op.GET_REFERENCE -> write(reference(i.a), owner(i));
            case Op.SET_POINTER -> read(reference(i.a), owner(i));
            case Op.REPORT_MOVE -> read(owner(i));

            case Op.GET_ITEM -> write(number(i.a), owner(i), number(i.b), addend(i));
            case Op.GET_CELL -> write(number(i.a), owner(i), number(i.b), number(i.c), addend(i));
            case Op.GET_REFERENCE_ITEM -> write(reference(i.a), owner(i), number(i.b));
            case Op.GET_REFERENCE_CELL -> {
                write(reference(i.a), owner(i), number(i.b), number(i.c));
                // A blank record from outside the grid is counted with the stack.
                needReferences(i);
            }
            case Op.SET_ITEM -> read(stored(i), owner(i), number(i.b));
            case Op.SET_CELL -> read(stored(i), owner(i), number(i.b), number(i.c));
            case Op.SET_REFERENCE_CELL -> read(reference(i.a), owner(i), number(i.b), number(i.c));

            case Op.NEW_LOCAL, Op.DUPLICATE -> {
                write(reference(i.a), i.op == Op.DUPLICATE ? reference(i.b) : -1);
                needReferences(i);
            }
            case Op.COPY_ARRAY -> read(owner(i), reference(i.b));

            case Op.ADD_K_TO_GLOBAL, Op.ADD_K_TO_OWN, Op.JUMP, Op.LOOP, Op.GOTO, Op.QUIT, Op.PLACED -> {}
            case Op.IF_LESS, Op.IF_AT_MOST, Op.IF_EQUAL, Op.IF_UNEQUAL -> read(number(i.a), number(i.b));
            case Op.IF_LESS_K, Op.IF_GREATER_K, Op.IF_EQUAL_K, Op.IF_UNEQUAL_K -> read(number(i.a));
            case Op.IF_NONE, Op.IF_ALIVE, Op.STOP, Op.PAUSE, Op.RESUME, Op.KILL -> read(reference(i.a));
            case Op.STEP -> write(number(i.a), number(i.a), number(i.c));
            case Op.STEP_K -> write(number(i.a), number(i.a));

            case Op.START_WALK -> {
                write(reference(i.a));
                write(number(i.a + ObjectWalk.LAST_SERIAL));
                write(number(i.a + ObjectWalk.LAST_SERIAL + 1));
                write(number(i.a + ObjectWalk.WALKER_INTERRUPTIONS));
            }
            case Op.NEXT -> {
                write(reference(i.a), reference(i.a));
                write(reference(i.b), number(i.a + ObjectWalk.LAST_SERIAL), number(i.a + ObjectWalk.LAST_SERIAL + 1));
            }
            case Op.END_BROADCAST -> read(number(i.a + ObjectWalk.WALKER_INTERRUPTIONS));

            case Op.CALL -> {
                write(calls.returnsReference(i) ? reference(i.b) : number(i.b), arguments(i));
                needFrame(i, i.a);
            }
            case Op.ORDER, Op.BROADCAST -> {
                write(number(i.b), arguments(i));
                read(reference(i.a));
                needReferences(i);
            }
            case Op.BUILTIN -> {
                write(number(i.b));
                for (int register = i.c; register < i.a; register++) {
                    read(number(register));
                }
            }
            case Op.RETURN, Op.ANSWER -> read(number(i.a));
            case Op.RETURN_REFERENCE -> read(reference(i.a));
            case Op.WAIT_K -> needFrame(i, i.b);
            case Op.WAIT -> {
                needs.set(number(i.a));
                needFrame(i, i.b);
            }
            // The operators on two registers.
            default -> write(number(i.a), number(i.b), number(i.c));
        }
    }

    /** The texts, pointers and aggregates that these read are all in their stack maps. */
    private void addDelegated(Instruction i, Program<?> program) {
        needReferences(i);
        switch (i.op) {
            case Op.SAME_TEXT -> write(number(i.a));
            case Op.JOIN, Op.NEW_LOCAL, Op.DUPLICATE -> write(reference(i.a));
            case Op.FORMAT, Op.PRINT -> {
                needNumbers(i.a + 1, program.image().formats().get(i.k).types().size());
                if (i.op == Op.FORMAT) {
                    write(reference(i.b));
                }
            }
            case Op.SET_REFERENCE_CELL -> {
                needNumbers(i.b, 1);
                needNumbers(i.c, 1);
            }
            case Op.FAIL_EXPECTATION -> {
                needNumbers(i.a, 1);
                needNumbers(i.b, 1);
            }
            case Op.ADD_VECTOR -> {
                needNumbers(i.a, 4);
                write(number(i.a));
                write(number(i.a + 1));
            }
            case Op.PLACE -> {
                needNumbers(i.a + Instruction.HEADER, 2);
                needNumbers(i.c, i.mode == Instruction.KIND_IN_REGISTER ? 1 : 0);
                write(reference(i.b));
            }
            case Op.BUILTIN -> {
                needFrame(i, i.a);
                write(program.builtin(i.k).result().isNumber() ? number(i.b) : reference(i.b));
            }
            default -> {}
        }
    }

    /** A negative member stands for none. */
    private void read(int... members) {
        for (int member : members) {
            if (member >= 0) {
                reads.set(member);
            }
        }
    }

    private void write(int result, int... sources) {
        writes.set(result);
        read(sources);
    }

    private static int owner(Instruction instruction) {
        return reference(instruction.owner);
    }

    private static int stored(Instruction store) {
        return store.storesConstant() ? -1 : number(store.a);
    }

    private static int addend(Instruction read) {
        return (read.mode & Instruction.ADDING) != 0 ? number(read.a) : -1;
    }

    /** Where a script may wait, the inspector shows even the locals that it will not read again. */
    private void needFrame(Instruction instruction, int registers) {
        needNumbers(0, registers);
        needReferences(instruction);
    }

    private void needNumbers(int first, int count) {
        for (int register = first; register < first + count; register++) {
            needs.set(number(register));
        }
    }

    private void needReferences(Instruction instruction) {
        for (LiveReferences live = instruction.live; !live.isEmpty(); live = live.rest()) {
            needs.set(reference(live.highest()));
        }
    }
}
