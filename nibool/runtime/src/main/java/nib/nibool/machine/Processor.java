package nib.nibool.machine;

import java.util.Arrays;
import java.util.Objects;
import nib.nibool.Edition;
import nib.nibool.image.Instruction;
import nib.nibool.image.Kind;
import nib.nibool.image.LiveReferences;
import nib.nibool.image.Op;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.ScriptLimits;
import nib.nibool.image.ValueType;
import nib.nibool.image.Variable;
import nib.nibool.image.VariableTable;
import nib.nibool.limits.Memory;
import nib.nibool.limits.PendingFault;
import nib.nibool.limits.WorkBudget;
import nib.nibool.maths.Maths;
import nib.nibool.text.TextIndex;
import nib.nibool.text.TextOperations;
import org.jspecify.annotations.Nullable;

/**
 * The interpreter: the stack of frames that is running, and every instruction that {@link FastPath} leaves to it. All
 * of it is scratch state, and nothing here lasts from one tick to the next.
 *
 * <p>All frames lie on one stack. A script's is first and has no header. A header holds the address of the call that
 * made the frame, which tells where the caller's frame is and what sort this one is. A procedure runs as the same
 * object as its caller. A handler or a list of first values runs as another, and keeps the calling object in its first
 * reference register.
 *
 * <p>A method that runs code gives false when there is nothing left to run. What is public is for a {@link BackEnd}.
 */
public final class Processor<H> {
    public static final int MOST_CALL_DEPTH = 200;

    // A frame's header.
    public static final int CALL_ADDRESS = 0;
    public static final int CALLER_INTERRUPTIONS = 1;

    private static final int WORK_TO_PRINT = 64;
    /** For reading outside a grid by a pair, which takes the slow path. */
    public static final int STEPS_TO_READ_OUTSIDE = 8;
    /** A wait looks at every frame under it, even if it does not yield. */
    private static final int STEPS_TO_CHECK_A_FRAME = 2;
    /** The texts and aggregates on the stack are added up each time that this many bytes of new ones have been made. */
    private static final int BYTES_BETWEEN_COUNTS = 8 << 20;

    final Instruction[] code;
    public final WorkBudget budget;
    public final int[] globalNumbers;
    public final @Nullable Object[] globalReferences;
    /** The arrays among the globals, in the same slots, so that reaching one needs no cast. */
    final Grid[] globalGrids;
    /** The registers that must be free above any frame's base. */
    final int headroom;

    public int[] numbers;

    public @Nullable Object[] references;

    /** A dead placeholder while the host is acting between ticks. */
    public Obj self;

    public Instruction current;
    /** The first register of the running frame. */
    public int base;
    /** How many frames lie under the running one. */
    public int depth;

    private final Machine<H> machine;
    private final Program<H> program;
    private final ProgramImage image;
    private final Builtin<H>[] builtins;
    private final Population population;
    private final Memory memory;

    private final Obj nobody;
    private final @Nullable Runnable backEnd;
    private final TextOperations texts;
    public final transient TextIndex textIndex = new TextIndex();

    private @Nullable H host;
    private long bytesSinceCount;

    private BuiltinCall builtinCall;

    /** {@code linked} is the machine's program, or one that has more code after all of that. */
    Processor(Machine<H> machine, Program<H> linked, WorkBudget budget) {
        this.machine = machine;
        this.budget = budget;
        program = machine.program();
        image = linked.image();
        builtins = linked.builtins;
        population = machine.population;
        memory = machine.memory;
        code = linked.code;
        current = code[ProgramImage.HOST_CALL];
        globalNumbers = machine.globalNumbers;
        globalReferences = machine.globalReferences;
        globalGrids = new Grid[globalReferences.length];
        for (int slot = 0; slot < globalGrids.length; slot++) {
            if (globalReferences[slot] instanceof Grid grid) {
                globalGrids[slot] = grid;
            }
        }
        headroom = image.largestFrame() + Builtin.FORMULA_ARGUMENTS;
        numbers = new int[2 * headroom];
        references = new Object[numbers.length];
        nobody = population.deadPlaceholder(program.kind(0));
        self = nobody;
        builtinCall = new BuiltinCall(this);
        texts = new TextOperations(budget, program::kindName);
        backEnd = linked.backEnd == null ? null : linked.backEnd.attach(this);
    }

    // Running.

    /** Empties the stack, so that a machine and its copy begin a tick alike. */
    void reset(@Nullable H newHost) {
        host = newHost;
        Arrays.fill(references, null);
        bytesSinceCount = 0;
        self = nobody;
        current = code[ProgramImage.HOST_CALL];
        base = 0;
        depth = 0;
    }

    /** Gives the object its turn. */
    void runScript(Obj object) {
        self = object;
        current = object.resumesAt;
        base = 0;
        depth = 0;
        if (object.saved != null) {
            object.saved.restore(this, memory);
        }
        budget.check();
        run();
    }

    /** Runs the new object's first values to their end, and comes back to the built-in that is running, if any. */
    Obj placeForHost(Kind kind, int x, int y) {
        Obj placed = create(kind, x, y);
        Instruction firstValues = kind.firstValues();
        if (firstValues == null || machine.quit) {
            return placed;
        }
        Obj caller = self;
        Instruction call = current;
        int callerBase = base;
        int callerDepth = depth;
        // The first values may call built-ins too.
        BuiltinCall outer = builtinCall;
        builtinCall = new BuiltinCall(this);

        enter(placed, firstValues);
        run();

        self = caller;
        current = call;
        base = callerBase;
        depth = callerDepth;
        builtinCall = outer;
        return placed;
    }

    void run() {
        if (backEnd != null) {
            backEnd.run();
        } else {
            while (interpret()) {}
        }
    }

    /** Runs up to the next instruction that is out of the ordinary, and then that one. */
    public boolean interpret() {
        FastPath.run(this, numbers);
        if (current.op == Op.BROADCAST) {
            ObjectWalk.skipUnhandled(current, numbers, references, base, budget);
        }
        return step(current);
    }

    /** Runs one instruction, whose steps have been counted already. It must be a return, or one that the fast path stops at. */
    public boolean step(Instruction instruction) {
        int a = base + instruction.a;
        return switch (instruction.op) {
            case Op.WAIT -> await(numbers[a], instruction.b);
            case Op.WAIT_K -> await(instruction.k, instruction.b);
            case Op.BUILTIN -> callBuiltin(instruction);
            case Op.TEXT_LENGTH, Op.CHARACTER -> readText(instruction, a);
            case Op.PLACE ->
                place(
                        instruction.mode == Instruction.KIND_IN_REGISTER
                                ? kindIn(base + instruction.c)
                                : program.kind(instruction.k));
            case Op.PLACED -> leave(0);
            case Op.ANSWER -> leave(numbers[a]);
            case Op.RETURN -> {
                popFrame();
                numbers[base + current.b] = numbers[a];
                yield next();
            }
            case Op.RETURN_REFERENCE -> {
                popFrame();
                references[base + current.b] = references[a];
                yield next();
            }
            case Op.GOTO -> redirect(instruction.target);
            case Op.STOP, Op.KILL, Op.PAUSE, Op.RESUME -> control(instruction.op, references[a]);
            case Op.END_BROADCAST -> ObjectWalk.wasInterrupted(numbers, a, self) ? unwind() : next();
            case Op.NEXT -> nextObject(instruction, a);
            case Op.CALL -> call(instruction.target);
            case Op.ORDER, Op.BROADCAST -> order(Obj.living(references[a]), instruction.k);
            case Op.LOOP, Op.STEP, Op.STEP_K -> {
                // Once the budget allows, the fast path runs it after all, and counts its steps again.
                budget.checkForOneMore();
                if (instruction.mode == Instruction.FILLS) {
                    current = FillLoop.run(
                            instruction,
                            (Grid) aggregate(instruction.target.owner, instruction.target.k),
                            numbers,
                            base,
                            budget);
                    yield true;
                }
                budget.steps += instruction.steps;
                yield true;
            }
            case Op.QUIT -> {
                machine.quit = true;
                yield false;
            }
            default -> {
                stepWithoutJump(instruction, a);
                yield next();
            }
        };
    }

    private void stepWithoutJump(Instruction instruction, int a) {
        int b = base + instruction.b;
        switch (instruction.op) {
            case Op.LOAD_TEXT -> references[a] = image.texts().get(instruction.k);
            case Op.SAME_TEXT -> numbers[a] = texts.areEqual(textIn(b), textIn(base + instruction.c)) ? 1 : 0;
            case Op.FORMAT -> references[b] = checked(format(instruction.k, a));
            case Op.PRINT -> print(format(instruction.k, a));
            case Op.REPORT_MOVE -> objectOf(instruction.owner, base).reportMove();
            case Op.START_WALK -> ObjectWalk.start(numbers, references, a, population.lastSerial(), self);
            case Op.ADD_VECTOR ->
                Maths.addVectors(
                        numbers,
                        a,
                        (instruction.mode & Instruction.POLAR_SUM) != 0,
                        (instruction.mode & Instruction.POLAR_ADDEND) != 0);
            case Op.SET_TEXT -> setText(instruction.owner, instruction.k, references[a]);
            case Op.JOIN -> references[a] = checked(texts.join(textIn(b), textIn(base + instruction.c)));
            case Op.IS_KIND -> {
                Obj object = Obj.living(references[b]);
                numbers[a] = object != null && object.kind.value() == numbers[base + instruction.c] ? 1 : 0;
            }
            case Op.FAIL_EXPECTATION ->
                throw FaultReport.unmetExpectation(
                        this, image.formats().get(instruction.k).types().get(0), a, b);
            case Op.NEW_LOCAL -> {
                Variable local = image.locals().get(instruction.k);
                countNew(local.bytesOf(local.shape().cells()));
                references[a] = Aggregate.of(local);
            }
            case Op.DUPLICATE -> references[a] = duplicate(aggregate(instruction.b, Instruction.HELD));
            case Op.SIZE -> {
                Grid grid = (Grid) aggregate(instruction.owner, instruction.k);
                numbers[a] = instruction.c == 0 ? grid.columns : grid.rows;
            }
            case Op.GET_ITEM, Op.SET_ITEM, Op.GET_CELL, Op.SET_CELL -> accessCell(instruction, a);
            case Op.GET_REFERENCE_ITEM, Op.GET_REFERENCE_CELL, Op.SET_REFERENCE_CELL -> accessCell(instruction, a);
            case Op.COPY_ARRAY ->
                copy(aggregate(instruction.b, instruction.c), aggregate(instruction.owner, instruction.k));
            case Op.CLEAR_ARRAY -> {
                Aggregate cleared = aggregate(instruction.owner, instruction.k);
                budget.chargeForClearing(cleared.bytes());
                cleared.clear(memory);
            }
            case Op.TRAP -> machine.trap(this, Objects.requireNonNull(host));
            case Op.DIVIDE, Op.REMAINDER, Op.DIVIDE_FIXED -> throw new PendingFault(Call.DIVISION_BY_ZERO);
            case Op.GET_MEMBER, Op.SET_MEMBER, Op.GET_REFERENCE, Op.SET_POINTER -> throw throughNone();
            default -> throw new IllegalStateException("operation " + instruction.op);
        }
    }

    private boolean next() {
        current = current.next;
        return true;
    }

    // Calls and returns.

    private boolean call(Instruction procedure) {
        budget.countOne();
        checkDepth();
        return enter(self, procedure);
    }

    private boolean order(@Nullable Obj receiver, int message) {
        budget.countOne();
        Instruction handler = receiver == null ? null : receiver.kind.handler(message);
        if (receiver == null || handler == null) {
            return finishCall(receiver, 0);
        }
        checkDepth();
        return enter(receiver, handler);
    }

    private boolean place(Kind kind) {
        int position = base + current.a + Instruction.HEADER;
        Obj placed = create(kind, numbers[position], numbers[position + 1]);
        Instruction firstValues = kind.firstValues();
        return firstValues == null ? finishCall(placed, 0) : enter(placed, firstValues);
    }

    Kind kindIn(int register) {
        Kind kind = program.kindOfValue(numbers[register]);
        if (kind == null) {
            throw new PendingFault("a kind of object is needed here, but this one is none");
        }
        return kind;
    }

    private Obj create(Kind kind, int x, int y) {
        checkDepth();
        budget.countPlacing();
        Obj placed = population.create(kind, x, y);
        budget.countOne();
        budget.chargeForClearing(Population.bytesOf(kind));
        return placed;
    }

    private void checkDepth() {
        if (depth == MOST_CALL_DEPTH) {
            throw new PendingFault(
                    "calls are more than " + MOST_CALL_DEPTH + " deep; does something call itself without end?");
        }
    }

    private boolean enter(Obj object, Instruction entry) {
        int frame = base + current.a;
        makeRoom(frame);
        numbers[frame + CALL_ADDRESS] = current.address;
        if (current.op != Op.CALL) {
            numbers[frame + CALLER_INTERRUPTIONS] = self.interruptions;
            references[frame] = self;
        }
        self = object;
        current = entry;
        base = frame;
        depth++;
        return true;
    }

    /** Makes sure that a frame can begin at this register. */
    public void makeRoom(int frame) {
        if (frame + headroom > numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * (frame + headroom));
            references = Arrays.copyOf(references, numbers.length);
        }
    }

    /** Leaves a handler or first values, and then each caller that has been interrupted meanwhile. */
    private boolean leave(int answer) {
        while (depth > 0) {
            Obj finished = self;
            int interruptions = numbers[base + CALLER_INTERRUPTIONS];
            self = (Obj) Objects.requireNonNull(references[base]);
            popFrame();
            if (current.op == Op.BUILTIN) {
                return false;
            }
            if (current.op == Op.BROADCAST || self.interruptions == interruptions) {
                return finishCall(finished, answer);
            }
            // An interrupted handler answers 0, whatever the one that it called said.
            answer = 0;
            popProcedures();
        }
        return false;
    }

    /** Gives the current order or placing its result. */
    private boolean finishCall(@Nullable Obj placed, int answer) {
        if (current.op == Op.PLACE) {
            references[base + current.b] = placed;
        } else {
            numbers[base + current.b] = answer;
        }
        return next();
    }

    /** Leaves the running object's code, since it has died or its script has been stopped or redirected. */
    public boolean unwind() {
        popProcedures();
        return leave(0);
    }

    private void popProcedures() {
        while (depth > 0 && callOf(base).op == Op.CALL) {
            popFrame();
        }
    }

    private void popFrame() {
        current = callOf(base);
        base -= current.a;
        depth--;
    }

    /** The instruction that made the frame. */
    Instruction callOf(int frame) {
        return code[numbers[frame + CALL_ADDRESS]];
    }

    // Waiting, and controlling scripts.

    private boolean await(int ticks, int registersInUse) {
        dropDeadReferences(ticks < 1 ? 0 : base + registersInUse);
        return suspend(ticks, registersInUse);
    }

    private boolean suspend(int ticks, int registersInUse) {
        budget.steps -= STEPS_TO_CHECK_A_FRAME * depth;
        for (int frame = base, level = depth; level > 0; frame -= callOf(frame).a, level--) {
            int call = callOf(frame).op;
            if (call != Op.CALL) {
                throw new PendingFault(
                        call == Op.ORDER || call == Op.BROADCAST
                                ? "cannot wait under a handler, which must answer at once; 'goto' a label and wait there"
                                : "cannot wait under a first value, which 'place' must work out at once");
            }
        }
        if (ticks < 1) {
            return next();
        }
        if (base + registersInUse > 0) {
            if (self.saved == null) {
                self.saved = new SavedFrames();
            }
            self.saved.save(this, base + registersInUse, memory);
        }
        self.waitIn(current, ticks);
        return false;
    }

    /**
     * Clears each reference register below {@code end} that the stack maps do not list, so that what earlier code left
     * there is not counted as memory. The first edition counts those leftovers too.
     */
    private void dropDeadReferences(int end) {
        if (end == 0 || image.edition() == Edition.FIRST) {
            return;
        }
        int register = end - 1;
        int frame = base;
        Instruction at = current;
        while (true) {
            for (LiveReferences live = at.live; register >= frame; register--) {
                live = live.below(register - frame + 1);
                if (live.highest() != register - frame) {
                    references[register] = null;
                }
            }
            if (frame == 0) {
                return;
            }
            at = callOf(frame);
            frame -= at.a;
        }
    }

    /** {@code goto} in a procedure or a handler. */
    private boolean redirect(Instruction label) {
        budget.countOne();
        popProcedures();
        if (depth == 0) {
            current = label;
            return true;
        }
        self.interrupt();
        self.resumesAt = label;
        self.ended = false;
        return leave(0);
    }

    private boolean control(int op, @Nullable Object pointer) {
        return command(op, pointer, self) ? unwind() : next();
    }

    /** Stops, kills, pauses or resumes an object, and tells whether that cuts short the code of {@code runner}. */
    public boolean command(int op, @Nullable Object pointer, Obj runner) {
        Obj object = Obj.living(pointer);
        if (object == null) {
            return false;
        }
        if (op == Op.PAUSE || op == Op.RESUME) {
            object.paused = op == Op.PAUSE;
            return false;
        }
        if (op == Op.KILL) {
            population.kill(object);
        } else {
            object.interrupt();
            object.ended = true;
        }
        return object == runner;
    }

    private boolean nextObject(Instruction step, int walk) {
        Obj next = objectAfter(references[walk], step.k);
        boolean visits = ObjectWalk.visit(numbers, references, walk, next);
        references[base + step.b] = visits ? next : null;
        current = visits ? step.next : step.target;
        return true;
    }

    /** The next younger living object of the kind with this number, or of {@link Kind#ANY}. After none comes the oldest. */
    public @Nullable Obj objectAfter(@Nullable Object visited, int kindNumber) {
        if (visited instanceof Obj last && last.alive) {
            return last.next(kindNumber != Kind.ANY);
        }
        Kind kind = kindNumber == Kind.ANY ? null : program.kind(kindNumber);
        return visited instanceof Obj dead ? population.after(dead, kind) : population.oldest(kind);
    }

    public long lastSerial() {
        return population.lastSerial();
    }

    // Variables and arrays.

    /** The references of an instruction's owner, or null if that is {@code none} or an array. */
    @Nullable
    Object @Nullable [] referencesOf(int owner, int frame) {
        if (owner == Instruction.GLOBALS) {
            return globalReferences;
        }
        Obj object = owner == Instruction.SELF ? self : Obj.living(references[frame + owner]);
        if (object == null) {
            return references[frame + owner] instanceof Struct fields ? fields.references : null;
        }
        return object.references;
    }

    /** The owner of a variable that has just been written, and so is not {@code none}. */
    Obj objectOf(int owner, int frame) {
        return owner == Instruction.SELF ? self : (Obj) Objects.requireNonNull(references[frame + owner]);
    }

    private @Nullable Object[] referencesOrFault(int owner) {
        @Nullable Object[] variables = referencesOf(owner, base);
        if (variables == null) {
            throw throughNone();
        }
        return variables;
    }

    private static PendingFault throughNone() {
        return new PendingFault(
                "cannot reach a variable through none: the pointer was never set, or its object has died");
    }

    private void setText(int owner, int slot, @Nullable Object text) {
        if (owner >= 0 && references[base + owner] instanceof Struct fields) {
            fields.setReference(slot, text, memory);
        } else {
            @Nullable Object[] variables = referencesOrFault(owner);
            memory.take(Memory.ofText(text) - Memory.ofText(variables[slot]));
            variables[slot] = text;
        }
    }

    private Aggregate aggregate(int owner, int slot) {
        return (Aggregate) Objects.requireNonNull(
                slot == Instruction.HELD ? references[base + owner] : referencesOrFault(owner)[slot]);
    }

    /** The fast path does every access that is in range, except storing a text or a pointer. */
    private void accessCell(Instruction access, int register) {
        Grid grid = (Grid) aggregate(access.owner, access.k);
        int column = numbers[base + access.b] + access.columnOffset;
        int row = Op.isOnList(access.op) ? 0 : numbers[base + access.c] + access.rowOffset;
        if (grid.holds(column, row)) {
            grid.setReference(column * grid.rows + row, references[register], memory);
        } else if ((access.mode & Instruction.BLANK_OUTSIDE) != 0) {
            budget.steps -= STEPS_TO_READ_OUTSIDE;
            VariableTable fields = grid.variable.fields();
            if (fields != null) {
                countNew(grid.variable.bytesOf(1));
            }
            numbers[register] = 0;
            references[register] = fields == null ? null : new Struct(fields);
        } else if ((access.mode & Instruction.BY_PAIR) != 0) {
            throw new PendingFault(
                    "cannot write to square [" + column + "][" + row + "], which is outside " + grid.described());
        } else {
            boolean badColumn = column < 0 || column >= grid.columns;
            throw new PendingFault("subscript " + (badColumn ? column : row) + " is out of range: in "
                    + grid.described() + " it runs from 0 to " + ((badColumn ? grid.columns : grid.rows) - 1));
        }
    }

    private void copy(Aggregate source, Aggregate target) {
        if (source instanceof Grid from && target instanceof Grid to) {
            if (from.columns != to.columns || from.rows != to.rows) {
                throw new PendingFault(
                        "cannot copy " + from.described() + " to " + to.described() + "; the arrays must be alike");
            }
            budget.charge(from.cells());
        }
        if (!(source instanceof Grid grid) || grid.type == ValueType.RECORD) {
            budget.chargeForClearing(source.blankBytes());
        }
        target.copyFrom(source, memory);
    }

    private Aggregate duplicate(Aggregate original) {
        countNew(original.blankBytes());
        Aggregate copy = original.blank();
        copy(original, copy);
        return copy;
    }

    /** Counts the work and the memory of an aggregate that is about to be made. */
    private void countNew(long bytes) {
        budget.chargeForClearing(bytes);
        countOnStack(bytes, bytes);
    }

    /** Counts the memory of a new aggregate, unless the stack would then be due to be added up. */
    public boolean tryCountOnStack(int made) {
        boolean fits = bytesSinceCount + made <= BYTES_BETWEEN_COUNTS;
        bytesSinceCount += fits ? made : 0;
        return fits;
    }

    /** Adds up what the stack holds, if that is due. There must be room for {@code pending} bytes more. */
    private void countOnStack(long made, long pending) {
        bytesSinceCount += made;
        if (bytesSinceCount > BYTES_BETWEEN_COUNTS) {
            bytesSinceCount = 0;
            dropDeadReferences(references.length);
            long held = pending + Aggregate.bytesHeld(references, references.length, false);
            for (Object reference : references) {
                held += Memory.ofText(reference);
            }
            memory.checkRoomFor(held);
        }
    }

    // Text.

    String textIn(int register) {
        return TextOperations.textOf(references[register]);
    }

    private boolean readText(Instruction read, int register) {
        String text = textIn(base + read.b);
        numbers[register] =
                read.op == Op.CHARACTER ? textIndex.character(text, numbers[base + read.c]) : textIndex.length(text);
        budget.steps -= TextOperations.stepsToScan(text);
        return next();
    }

    private String format(int index, int first) {
        return texts.format(image.formats().get(index), numbers, references, first);
    }

    /** A printed line is no value, so it may be longer than a text. */
    private void print(String line) {
        budget.chargeUpTo((long) WORK_TO_PRINT + line.length());
        machine.print.accept(line);
    }

    /** Checks a new text against the limits on length and memory. */
    String checked(String text) {
        int longest = ScriptLimits.LONGEST_TEXT;
        if (text.length() > longest && text.codePointCount(0, text.length()) > longest) {
            throw new PendingFault("this text would have " + text.codePointCount(0, text.length())
                    + " characters, and a text may hold 4,096");
        }
        countOnStack(Memory.ofText(text), 0);
        return text;
    }

    // Built-ins.

    private boolean callBuiltin(Instruction call) {
        Builtin<H> builtin = builtins[call.k];
        budget.chargeUpTo(1);
        if (builtin.formula != null) {
            numbers[base + call.b] = builtin.apply(machine, numbers, base + call.c);
            return next();
        }
        return callBody(builtin, call);
    }

    private boolean callBody(Builtin<H> builtin, Instruction call) {
        Obj caller = self;
        int interruptions = caller.interruptions;
        BuiltinCall made = builtinCall;
        made.begin(builtin, base + call.c);
        Objects.requireNonNull(builtin.body).run(Objects.requireNonNull(host), made);
        if (machine.quit) {
            return false;
        }
        if (caller.interruptions != interruptions) {
            return unwind();
        }
        if (made.sleep > 0) {
            // Before the result is stored, since the call's stack map does not list it yet.
            dropDeadReferences(base + call.a);
        }
        if (builtin.result.isNumber()) {
            numbers[base + call.b] = builtin.result.narrow(made.numberResult);
        } else {
            references[base + call.b] = made.referenceResult;
        }
        return made.sleep == BuiltinCall.NO_SLEEP ? next() : suspend(made.sleep, call.a);
    }

    public Machine<H> machine() {
        return machine;
    }
}
