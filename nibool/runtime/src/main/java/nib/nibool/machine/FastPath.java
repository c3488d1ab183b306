package nib.nibool.machine;

import static nib.nibool.machine.Processor.CALLER_INTERRUPTIONS;
import static nib.nibool.machine.Processor.CALL_ADDRESS;

import nib.nibool.image.Instruction;
import nib.nibool.image.Kind;
import nib.nibool.image.Op;
import nib.nibool.limits.WorkBudget;
import nib.nibool.maths.Maths;
import org.jspecify.annotations.Nullable;

/**
 * The interpreter's inner loop. It runs the common instructions in their common cases, and at any other it
 * only counts the steps, and leaves the rest to {@link Processor}.
 *
 * <p>Its shape is for HotSpot. It is one method with few locals, and {@code java.options} has all that it calls inlined, so
 * that nothing is spilled. A jump is an {@code if} and not {@code ?:}, which would become a conditional move and stall the
 * next instruction. It must stay under 8,000 bytes of Java bytecode, past which HotSpot compiles nothing.
 */
final class FastPath {
    /** Read only for its effect on HotSpot: see {@link #fenced}. */
    private static volatile boolean fence;

    private FastPath() {}

    /**
     * {@code n} is the processor's numbers. Read from the field, in a small heap, it would be copied into every free
     * register.
     */
    static void run(Processor<?> p, int[] n) {
        WorkBudget budget = p.budget;
        int steps = budget.steps;
        int base = p.base;
        Instruction i = p.current;

        running:
        while (true) {
            steps -= i.steps;
            switch (i.op) {
                case Op.MOVE -> n[a(i, base)] = n[base + i.b];
                case Op.MOVE_TWO -> {
                    int a = a(i, base);
                    n[a] = n[base + i.b];
                    n[a + 1] = n[base + i.c];
                }
                case Op.LOAD -> n[a(i, base)] = i.k;
                case Op.MOVE_REFERENCE -> references(p)[base + i.a] = p.references[base + i.b];
                case Op.LOAD_BLANK -> references(p)[base + i.a] = null;
                case Op.LOAD_SELF -> references(p)[base + i.a] = p.self;

                case Op.ADD -> n[a(i, base)] = n[base + i.b] + n[base + i.c];
                case Op.SUBTRACT -> n[a(i, base)] = n[base + i.b] - n[base + i.c];
                case Op.MULTIPLY -> n[a(i, base)] = n[base + i.b] * n[base + i.c];
                case Op.AND -> n[a(i, base)] = n[base + i.b] & n[base + i.c];
                case Op.OR -> n[a(i, base)] = n[base + i.b] | n[base + i.c];
                case Op.XOR -> n[a(i, base)] = n[base + i.b] ^ n[base + i.c];
                case Op.SHIFT_LEFT -> n[a(i, base)] = n[base + i.b] << n[base + i.c];
                case Op.SHIFT_RIGHT -> n[a(i, base)] = n[base + i.b] >> n[base + i.c];
                case Op.ADD_K -> n[a(i, base)] = n[base + i.b] + i.k;
                case Op.MULTIPLY_K -> n[a(i, base)] = n[base + i.b] * i.k + i.c;
                case Op.MULTIPLY_K_ADD -> n[a(i, base)] = n[base + i.b] * i.k + n[base + i.c];
                case Op.MIN -> n[a(i, base)] = Math.min(n[base + i.b], n[base + i.c]);
                case Op.MAX -> n[a(i, base)] = Math.max(n[base + i.b], n[base + i.c]);
                case Op.CLAMP_K -> n[a(i, base)] = Math.max(i.k, Math.min(n[base + i.b], i.c));
                case Op.ABS -> n[a(i, base)] = Math.abs(n[base + i.b]);
                case Op.DIVIDE_K -> n[a(i, base)] = n[base + i.b] / i.k;
                case Op.REMAINDER_K -> n[a(i, base)] = n[base + i.b] % i.k + i.c;
                case Op.AND_K -> n[a(i, base)] = n[base + i.b] & i.k;
                case Op.OR_K -> n[a(i, base)] = n[base + i.b] | i.k;
                case Op.XOR_K -> n[a(i, base)] = n[base + i.b] ^ i.k;
                case Op.SHIFT_LEFT_K -> n[a(i, base)] = n[base + i.b] << i.k;
                case Op.SHIFT_RIGHT_K -> n[a(i, base)] = n[base + i.b] >> i.k;
                case Op.DIVIDE, Op.REMAINDER -> {
                    int a = a(i, base);
                    int left = n[base + i.b];
                    int right = n[base + i.c];
                    if (right == 0) {
                        break running;
                    }
                    n[a] = i.op == Op.DIVIDE ? left / right : left % right;
                }
                case Op.REMAINDER_BY_MASK -> n[a(i, base)] = remainder(n[base + i.b], i.k);
                case Op.ADD_REMAINDER -> n[a(i, base)] = (n[base + i.b] + n[base + i.c]) % i.k;
                case Op.ADD_REMAINDER_BY_MASK -> n[a(i, base)] = remainder(n[base + i.b] + n[base + i.c], i.k);
                case Op.MULTIPLY_FIXED -> n[a(i, base)] = Maths.fmul(n[base + i.b], n[base + i.c]);
                case Op.DIVIDE_FIXED -> {
                    int a = a(i, base);
                    if (n[base + i.c] == 0) {
                        break running;
                    }
                    n[a] = Maths.fdiv(n[base + i.b], n[base + i.c]);
                }
                case Op.NEAREST_FIXED -> n[a(i, base)] = Maths.nearestFixed(n[base + i.b]);
                case Op.TO_INT -> n[a(i, base)] = (short) n[base + i.b];
                case Op.KEEP_KIND -> references(p)[base + i.a] = Obj.ofKind(p.references[base + i.b], i.k);
                case Op.SAME_POINTER ->
                    n[a(i, base)] =
                            Obj.living(p.references[base + i.b]) == Obj.living(p.references[base + i.c]) ? 1 : 0;

                case Op.GET_GLOBAL -> n[a(i, base)] = p.globalNumbers[i.k];
                case Op.SET_GLOBAL -> {
                    int a = a(i, base);
                    p.globalNumbers[i.k] = n[a];
                }
                case Op.ADD_TO_GLOBAL -> add(n[a(i, base)], p.globalNumbers, i.k, i.b);
                case Op.ADD_K_TO_GLOBAL -> add(fenced(i).c, p.globalNumbers, i.k, i.b);
                case Op.GET_OWN -> n[a(i, base)] = p.self.numbers[i.k];
                case Op.SET_OWN -> {
                    int a = a(i, base);
                    p.self.numbers[i.k] = n[a];
                }
                case Op.ADD_TO_OWN -> add(n[a(i, base)], p.self.numbers, i.k, i.b);
                case Op.ADD_K_TO_OWN -> add(fenced(i).c, p.self.numbers, i.k, i.b);
                case Op.GET_MEMBER -> {
                    int a = a(i, base);
                    if (!(p.references[base + i.owner] instanceof Obj owner && owner.alive)) {
                        break running;
                    }
                    n[a] = owner.numbers[i.k];
                }
                case Op.SET_MEMBER -> {
                    int a = a(i, base);
                    if (!(p.references[base + i.owner] instanceof Obj owner && owner.alive)) {
                        break running;
                    }
                    owner.numbers[i.k] = n[a];
                }
                case Op.GET_FIELD -> {
                    int a = a(i, base);
                    if (!(p.references[base + i.owner] instanceof Struct owner)) {
                        break running;
                    }
                    n[a] = owner.numbers[i.k];
                }
                case Op.SET_FIELD -> {
                    int a = a(i, base);
                    if (!(p.references[base + i.owner] instanceof Struct owner)) {
                        break running;
                    }
                    owner.setNumber(i.k, n[a]);
                }
                case Op.ADD_TO_FIELD -> {
                    int a = a(i, base);
                    if (!(p.references[base + i.owner] instanceof Struct owner)) {
                        break running;
                    }
                    owner.touch();
                    add(n[a], owner.numbers, i.k, i.b);
                }
                case Op.REPORT_MOVE -> {
                    if (p.objectOf(fenced(i).owner, base).isWatched(Watch.MOVES)) {
                        break running;
                    }
                }
                case Op.GET_REFERENCE, Op.SET_POINTER -> {
                    int a = a(i, base);
                    @Nullable Object[] variables = p.referencesOf(i.owner, base);
                    if (variables == null) {
                        break running;
                    } else if (i.op == Op.GET_REFERENCE) {
                        p.references[a] = variables[i.k];
                    } else {
                        variables[i.k] = p.references[a];
                        if (i.owner >= 0 && p.references[base + i.owner] instanceof Struct fields) {
                            fields.touch();
                        }
                    }
                }

                case Op.GET_ITEM -> {
                    int a = a(i, base);
                    Grid list = grid(p, i, base);
                    int item = n[base + i.b] + i.columnOffset;
                    if (list == null) {
                        break running;
                    } else if ((i.mode & Instruction.ADDING) == 0 && item >= 0 && item < list.fewLongs.length) {
                        n[a] = list.fewLongs[item];
                    } else if (list.holds(item)) {
                        steps -= read(list, item, n, a, i.mode, budget);
                    } else {
                        break running;
                    }
                }
                case Op.SET_ITEM -> {
                    Grid list = grid(p, fenced(i), base);
                    int item = n[base + i.b] + i.columnOffset;
                    if (list == null || !list.holds(item)) {
                        break running;
                    }
                    list.setNumber(item, stored(i, n, base));
                }
                case Op.GET_CELL -> {
                    int a = a(i, base);
                    Grid grid = grid(p, i, base);
                    int column = n[base + i.b] + i.columnOffset;
                    int row = n[base + i.c] + i.rowOffset;
                    if (grid == null || !grid.holds(column, row)) {
                        break running;
                    }
                    steps -= read(grid, column * grid.rows + row, n, a, i.mode, budget);
                }
                case Op.SET_CELL -> {
                    Grid grid = grid(p, fenced(i), base);
                    int column = n[base + i.b] + i.columnOffset;
                    int row = n[base + i.c] + i.rowOffset;
                    if (grid == null || !grid.holds(column, row)) {
                        break running;
                    }
                    grid.setNumber(column * grid.rows + row, stored(i, n, base));
                }
                case Op.GET_REFERENCE_ITEM -> {
                    int a = a(i, base);
                    Grid list = grid(p, i, base);
                    int item = n[base + i.b] + i.columnOffset;
                    if (list == null || item < 0 || item >= list.references.length) {
                        break running;
                    }
                    p.references[a] = list.references[item];
                    steps -= extraSteps(list, item, i.mode, budget);
                }
                case Op.GET_REFERENCE_CELL -> {
                    int a = a(i, base);
                    Grid grid = grid(p, i, base);
                    int column = n[base + i.b] + i.columnOffset;
                    int row = n[base + i.c] + i.rowOffset;
                    if (grid == null || !grid.holds(column, row)) {
                        break running;
                    }
                    int cell = column * grid.rows + row;
                    p.references[a] = grid.references[cell];
                    steps -= extraSteps(grid, cell, i.mode, budget);
                }

                case Op.JUMP -> {
                    i = fenced(i).target;
                    continue;
                }
                case Op.IF_LESS -> {
                    if (n[a(i, base)] < n[base + i.b]) {
                        i = i.target;
                        continue;
                    }
                }
                case Op.IF_AT_MOST -> {
                    if (n[a(i, base)] <= n[base + i.b]) {
                        i = i.target;
                        continue;
                    }
                }
                case Op.IF_EQUAL -> {
                    if (n[a(i, base)] == n[base + i.b]) {
                        i = i.target;
                        continue;
                    }
                }
                case Op.IF_UNEQUAL -> {
                    if (n[a(i, base)] != n[base + i.b]) {
                        i = i.target;
                        continue;
                    }
                }
                case Op.IF_LESS_K -> {
                    if (n[a(i, base)] < i.k) {
                        i = i.target;
                        continue;
                    }
                }
                case Op.IF_GREATER_K -> {
                    if (n[a(i, base)] > i.k) {
                        i = i.target;
                        continue;
                    }
                }
                case Op.IF_EQUAL_K -> {
                    if (n[a(i, base)] == i.k) {
                        i = i.target;
                        continue;
                    }
                }
                case Op.IF_UNEQUAL_K -> {
                    if (n[a(i, base)] != i.k) {
                        i = i.target;
                        continue;
                    }
                }
                case Op.IF_NONE -> {
                    if (Obj.living(references(p)[base + i.a]) == null) {
                        i = i.target;
                        continue;
                    }
                }
                case Op.IF_ALIVE -> {
                    if (Obj.living(references(p)[base + i.a]) != null) {
                        i = i.target;
                        continue;
                    }
                }
                case Op.LOOP -> {
                    fenced(i);
                    if (budget.work == 0 || steps < 0) {
                        break running;
                    }
                    budget.work--;
                    i = i.target;
                    continue;
                }
                case Op.STEP -> {
                    int a = a(i, base);
                    if (budget.work == 0 || steps < 0 || i.mode == Instruction.FILLS) {
                        break running;
                    }
                    budget.work--;
                    if (add(1, n, a, i.b) < n[base + i.c]) {
                        i = i.target;
                        continue;
                    }
                }
                case Op.STEP_K -> {
                    int a = a(i, base);
                    if (budget.work == 0 || steps < 0 || i.mode == Instruction.FILLS) {
                        break running;
                    }
                    budget.work--;
                    if (add(1, n, a, i.b) < i.k) {
                        i = i.target;
                        continue;
                    }
                }
                case Op.NEXT -> {
                    int a = a(i, base);
                    if (!(p.references[a] instanceof Obj last && last.alive)) {
                        break running;
                    }
                    Obj candidate = last.next(i.k != Kind.ANY);
                    if (!ObjectWalk.visit(n, p.references, a, candidate)) {
                        i = i.target;
                        continue;
                    }
                    p.references[base + i.b] = candidate;
                }

                case Op.CALL -> {
                    int a = a(i, base);
                    if (!canCall(p, a, steps)) {
                        break running;
                    }
                    budget.work--;
                    p.depth++;
                    n[a + CALL_ADDRESS] = i.address;
                    base = a;
                    i = i.target;
                    continue;
                }
                case Op.RETURN -> {
                    int a = a(i, base);
                    i = p.code[n[base + CALL_ADDRESS]];
                    base -= i.a;
                    p.depth--;
                    n[base + i.b] = n[a];
                }
                case Op.RETURN_REFERENCE -> {
                    int a = a(i, base);
                    i = p.code[n[base + CALL_ADDRESS]];
                    base -= i.a;
                    p.depth--;
                    p.references[base + i.b] = p.references[a];
                }
                case Op.ORDER, Op.BROADCAST -> {
                    int a = a(i, base);
                    if (!(p.references[a] instanceof Obj receiver && receiver.alive && canCall(p, a, steps))) {
                        break running;
                    }
                    Instruction entry =
                            i.mode == Instruction.HANDLER_KNOWN ? i.target : receiver.kind.handlerWithoutProbing(i.k);
                    if (entry == null) {
                        break running;
                    }
                    budget.work--;
                    p.depth++;
                    n[a + CALL_ADDRESS] = i.address;
                    n[a + CALLER_INTERRUPTIONS] = p.self.interruptions;
                    p.references[a] = p.self;
                    p.self = receiver;
                    base = a;
                    i = entry;
                    continue;
                }
                case Op.ANSWER -> {
                    int a = a(i, base);
                    if (!(p.references[base] instanceof Obj caller
                            && caller.interruptions == n[base + CALLER_INTERRUPTIONS])) {
                        break running;
                    }
                    p.self = caller;
                    i = p.code[n[base + CALL_ADDRESS]];
                    base -= i.a;
                    p.depth--;
                    n[base + i.b] = n[a];
                }
                default -> {
                    break running;
                }
            }
            i = i.next;
        }
        p.current = i;
        p.base = base;
        budget.steps = steps;
    }

    /**
     * Every case begins with this. HotSpot would otherwise load the operands that different cases share ahead of the
     * switch, for every instruction, and run out of registers. It moves no load across a volatile one, which itself costs next to nothing.
     */
    private static Instruction fenced(Instruction instruction) {
        boolean unused = fence;
        return instruction;
    }

    /** With a fence, as {@link #fenced}. */
    private static @Nullable Object[] references(Processor<?> p) {
        boolean unused = fence;
        return p.references;
    }

    /** The place of register a on the stack. */
    private static int a(Instruction instruction, int base) {
        return base + fenced(instruction).a;
    }

    /** By a power of two, with the sign of the dividend. */
    private static int remainder(int dividend, int mask) {
        return dividend >= 0 ? dividend & mask : -(-dividend & mask);
    }

    private static int add(int addend, int[] numbers, int slot, int unusedBits) {
        int sum = (numbers[slot] + addend) << unusedBits >> unusedBits;
        numbers[slot] = sum;
        return sum;
    }

    static int stored(Instruction store, int[] n, int base) {
        return store.storesConstant() ? store.a : n[base + store.a];
    }

    /** Reads a cell into register a, and gives the extra steps that this counts. */
    private static int read(Grid grid, int cell, int[] n, int a, int mode, WorkBudget budget) {
        int number = grid.number(cell);
        n[a] = (mode & Instruction.ADDING) != 0 ? n[a] + number : number;
        return extraSteps(grid, cell, mode, budget);
    }

    private static int extraSteps(Grid grid, int cell, int mode, WorkBudget budget) {
        return (mode & Instruction.LARGE) == 0 || grid.cells() <= Instruction.CACHED_CELLS
                ? 0
                : budget.stepsToReach(cell);
    }

    private static boolean canCall(Processor<?> p, int frame, int steps) {
        return p.budget.work > 0
                && steps >= 0
                && p.depth < Processor.MOST_CALL_DEPTH
                && frame + p.headroom <= p.numbers.length;
    }

    private static @Nullable Grid grid(Processor<?> p, Instruction access, int base) {
        if (access.owner == Instruction.GLOBALS) {
            return p.globalGrids[access.k];
        } else if (access.k == Instruction.HELD) {
            return (Grid) p.references[base + access.owner];
        }
        @Nullable Object[] variables = p.referencesOf(access.owner, base);
        return variables == null ? null : (Grid) variables[access.k];
    }
}
