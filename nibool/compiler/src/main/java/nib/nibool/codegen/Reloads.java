package nib.nibool.codegen;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;

/**
 * Finds the instructions that would give a register the value that it has already. Scripts often test a value and then
 * use it, and since registers are allocated as a stack, it is loaded into the same one both times.
 */
final class Reloads {
    /** This keeps the search quick. */
    private static final int MOST_KNOWN = 8;

    /** The instructions whose results are still in their registers, and would come out the same if they ran again. */
    private final List<Instruction> known = new ArrayList<>();

    /** By address: what is known on all the jumps that have led there so far. */
    private final Map<Integer, List<Instruction>> knownAtTargets = new HashMap<>();

    private final BitSet loopHeads = new BitSet();

    private Reloads() {}

    /** Gives their addresses. Each jump must have its target, and no other instruction a target but itself. */
    static BitSet in(List<Instruction> code) {
        return new Reloads().find(code);
    }

    private BitSet find(List<Instruction> code) {
        for (Instruction instruction : code) {
            if (instruction.target.address < instruction.address) {
                loopHeads.set(instruction.target.address);
            }
        }
        BitSet found = new BitSet();
        boolean afterJump = false;
        for (Instruction instruction : code) {
            join(instruction.address, afterJump);
            if (isKnown(instruction)) {
                found.set(instruction.address);
            } else {
                pass(instruction);
            }
            if (instruction.target.address > instruction.address) {
                knownAtTargets
                        .computeIfAbsent(instruction.target.address, first -> new ArrayList<>(known))
                        .retainAll(known);
            }
            afterJump = instruction.op == Op.JUMP;
        }
        return found;
    }

    /** Keeps what is known on every way to an address. Nothing is known of the ways that come from further on. */
    private void join(int address, boolean afterJump) {
        List<Instruction> arriving = knownAtTargets.remove(address);
        if (afterJump || loopHeads.get(address)) {
            known.clear();
        }
        if (arriving != null && afterJump && !loopHeads.get(address)) {
            known.addAll(arriving);
        } else if (arriving != null) {
            known.retainAll(arriving);
        }
    }

    private boolean isKnown(Instruction load) {
        for (Instruction earlier : known) {
            int op = earlier.op == Op.SET_GLOBAL ? Op.GET_GLOBAL : earlier.op == Op.SET_OWN ? Op.GET_OWN : earlier.op;
            if (op == load.op && haveSameOperands(earlier, load)) {
                return true;
            }
        }
        return false;
    }

    private static boolean haveSameOperands(Instruction one, Instruction other) {
        return one.a == other.a
                && one.b == other.b
                && one.c == other.c
                && one.k == other.k
                && one.owner == other.owner
                && one.mode == other.mode
                && one.columnOffset == other.columnOffset
                && one.rowOffset == other.rowOffset;
    }

    private void pass(Instruction instruction) {
        int a = instruction.a;
        if (onlyLoads(instruction.op)) {
            known.removeIf(earlier -> earlier.a == a || mayRead(earlier, a));
            if (!mayRead(instruction, a) && known.size() < MOST_KNOWN) {
                known.add(instruction);
            }
        } else if (instruction.op == Op.SET_FIELD || instruction.op == Op.ADD_TO_FIELD) {
            known.removeIf(earlier -> earlier.op == Op.GET_FIELD);
        } else if (!onlyJumps(instruction.op)) {
            known.clear();
            if (instruction.op == Op.SET_GLOBAL || instruction.op == Op.SET_OWN) {
                known.add(instruction);
            }
        }
    }

    /** It takes every operand for a register, and so errs on the safe side. */
    private static boolean mayRead(Instruction instruction, int register) {
        return instruction.b == register
                || instruction.c == register
                || instruction.owner == register
                || (instruction.a == register && (instruction.mode & Instruction.ADDING) != 0);
    }

    /** Whether it changes nothing but register a. */
    private static boolean onlyLoads(int op) {
        return switch (op) {
            case Op.GET_GLOBAL, Op.GET_OWN, Op.GET_MEMBER, Op.GET_FIELD, Op.GET_REFERENCE -> true;
            case Op.GET_ITEM, Op.GET_CELL, Op.GET_REFERENCE_ITEM -> true;
            case Op.MULTIPLY_K_ADD, Op.MIN, Op.MAX, Op.CLAMP_K, Op.ABS -> true;
            default -> op >= Op.MOVE && op <= Op.SAME_POINTER;
        };
    }

    /** A trap counts as one, so that a program has the same steps under a debugger. */
    private static boolean onlyJumps(int op) {
        return op == Op.TRAP || op == Op.JUMP || (op >= Op.IF_LESS && op <= Op.IF_ALIVE);
    }
}
