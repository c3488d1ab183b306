package nib.nibool.machine;

import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import nib.nibool.debug.Tracer;
import nib.nibool.image.Kind;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.Variable;
import nib.nibool.image.VariableStore;
import nib.nibool.image.VariableTable;
import nib.nibool.limits.Fault;
import nib.nibool.limits.Memory;
import nib.nibool.limits.PendingFault;
import nib.nibool.limits.TickAbandoned;
import nib.nibool.limits.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * A running game's scripts: all their state, and nothing else. What it does depends only on the program, the seed,
 * the buttons and the host.
 */
public final class Machine<H> implements VariableStore {
    private static final int GRID1 = 0;

    /** Of a map, in squares. */
    public static final int LONGEST_SIDE = 2047;
    /** The headers of an object's arrays, which script memory does not count. */
    private static final int JAVA_BYTES_PER_OBJECT = 96;

    final Consumer<String> print;
    final Memory memory = new Memory();
    final Population population;
    final int[] globalNumbers;
    final @Nullable Object[] globalReferences;
    boolean quit;

    private final Program<H> program;
    private long random;
    private int tick;
    private int buttons;
    private int pressed;
    private @Nullable Fault fault;

    // Scratch state for the running tick, which a copy makes afresh.
    private final transient WorkBudget budget;
    private final transient Processor<H> processor;
    private transient boolean running;

    /** {@code print} is given each line, without its line end. */
    public Machine(Program<H> program, long seed, Consumer<String> print) {
        this.program = program;
        this.print = print;
        random = seed;
        population = new Population(program, memory);
        VariableTable globals = program.image().globals();
        globalNumbers = new int[globals.numbers()];
        globalReferences = Aggregate.blankReferences(globals, Aggregate.Home.GLOBALS);
        memory.adjust(globals.bytes());
        program.image().firstValues().forEach(this::set);
        budget = new WorkBudget(program.edition());
        processor = new Processor<>(this, program, budget);
    }

    private Machine(Machine<H> original) {
        program = original.program;
        print = original.print;
        random = original.random;
        tick = original.tick;
        buttons = original.buttons;
        pressed = original.pressed;
        quit = original.quit;
        fault = original.fault;
        memory.adjust(original.memory.used());
        population = new Population(program, memory);
        globalNumbers = original.globalNumbers.clone();
        globalReferences = new Copier(original.population, population).copy(original.globalReferences);
        population.copyCountsFrom(original.population);
        budget = new WorkBudget(program.edition());
        processor = new Processor<>(this, program, budget);
    }

    public Program<H> program() {
        return program;
    }

    /**
     * Runs one tick; the first call also places {@code main}. After a quit it does nothing, and after a fault it faults
     * again.
     */
    public void tick(H host, int held) throws Fault {
        checkNotAbandoned();
        if (tick == 0 && fault == null) {
            place(host, Objects.requireNonNull(program.kind("main")), 0, 0);
        }
        if (fault == null && !quit) {
            tick++;
            pressed = held & ~buttons;
            buttons = held;
            begin(host);
            try {
                giveTurns();
            } catch (PendingFault pending) {
                fail(host, pending, program.kind(0));
            } finally {
                running = false;
            }
        }
        if (fault != null) {
            throw fault;
        }
    }

    /**
     * Lets the host end a long tick. {@code wanted} is asked about once for each millisecond's worth of counted work,
     * on the thread that runs the tick. Once it answers true, {@link #tick} or {@link #place} throws {@link
     * TickAbandoned}, and the machine can still be read but not run or copied. A copy does not inherit this.
     */
    public void abandonWhen(BooleanSupplier wanted) {
        budget.abandonWhen(wanted);
    }

    /** Counts a tick, and notes its buttons, without giving any object a turn. */
    public void skipTick(int held) throws Fault {
        checkNotAbandoned();
        if (fault != null) {
            throw fault;
        }
        if (!quit) {
            tick++;
            buttons = held;
        }
    }

    /** The object whose turn it is or, if that has died, the next older. */
    public @Nullable Obj turn() {
        return population.turn();
    }

    /**
     * Reports stores to an object's {@code x}, {@code y} or {@code sprite}. Those made by scripts are included only if
     * the program calls a built-in that was named to {@code Builtins.watchesMoves}.
     */
    public Watch moves() {
        return population.moves;
    }

    public Watch deaths() {
        return population.deaths;
    }

    @Override
    public int number(Variable global) {
        return globalNumbers[global.slot()];
    }

    @Override
    public @Nullable Object reference(Variable global) {
        return globalReferences[global.slot()];
    }

    /** The globals by slot, and not copies. */
    public int[] numbers() {
        return globalNumbers;
    }

    public @Nullable Object[] references() {
        return globalReferences;
    }

    /** Stores as a script would, in one of the program's globals. */
    public void set(Variable global, int number) {
        globalNumbers[global.slot()] = global.type().narrow(number);
    }

    public void set(Variable global, String text) {
        memory.adjust(Memory.ofText(text) - Memory.ofText(reference(global)));
        globalReferences[global.slot()] = text;
    }

    /** Stores in a global, or in one part of it. */
    public void set(ProgramImage.FirstValue value) {
        String text = value.text();
        List<Integer> path = value.path();
        if (path.isEmpty()) {
            if (text == null) {
                set(value.global(), value.number());
            } else {
                set(value.global(), text);
            }
            return;
        }
        Aggregate holder = (Aggregate) Objects.requireNonNull(reference(value.global()));
        int last = path.size() - 1;
        for (int i = 0; i < last; i++) {
            holder = holder.part(path.get(i));
        }
        if (text == null) {
            holder.setNumber(path.get(last), value.number());
        } else {
            // What the host stores is counted, but never faults.
            Memory growth = new Memory();
            holder.setReference(path.get(last), text, growth);
            memory.adjust(growth.used());
        }
    }

    /** The buttons that are held in this tick. */
    public int buttons() {
        return buttons;
    }

    /** Those of them that were not held in the tick before. */
    public int pressed() {
        return pressed;
    }

    /** The number of the tick that is running, or that ran last. */
    public int tick() {
        return tick;
    }

    /** Counts these buttons as down already, so that the first tick does not find them newly pressed. */
    public void hold(int held) {
        buttons = held;
    }

    /** The state of {@code rand}: a machine with this seed draws the numbers that this one would draw next. */
    public long seed() {
        return random;
    }

    public boolean hasQuit() {
        return quit;
    }

    /** Holds the script of every other object that lives now, in place of any earlier freeze. */
    public void freezeAllBut(Obj object) {
        population.freezeAllBut(object);
    }

    public void thaw() {
        population.thaw();
    }

    /** Whether a script has called {@code freeze}, and none {@code thaw} since. */
    public boolean hasFreeze() {
        return population.hasFreeze();
    }

    /** Whether no script can go on: all have ended, or are paused or frozen. */
    public boolean isIdle() {
        for (Obj object = oldest(); object != null; object = object.younger) {
            if (takesTurns(object)) {
                return false;
            }
        }
        return tick > 0;
    }

    /** A machine that shares nothing with this one but the program and {@code print}. */
    public Machine<H> copy() {
        checkNotAbandoned();
        if (running) {
            throw new IllegalStateException("a machine can only be copied between ticks");
        }
        return new Machine<>(this);
    }

    /** About how much memory a {@link #copy} holds on to, erring on the high side. */
    public long bytes() {
        return memory.used() + (long) JAVA_BYTES_PER_OBJECT * population.alive();
    }

    /** How many objects have died so far. */
    public long deathCount() {
        return population.lastSerial() - population.alive();
    }

    /** It stays the same Java object until an object is placed or dies. */
    public Object rosterStamp() {
        if (population.stamp == null) {
            population.stamp = new Object();
        }
        return population.stamp;
    }

    /** How often this machine has had that one of the host's slots set, in any object. A copy begins at 0. */
    public long slotStores(int slot) {
        return population.slotStores[slot];
    }

    /** The oldest living object; {@link Obj#younger} gives the rest. */
    public @Nullable Obj oldest() {
        return population.oldest(null);
    }

    /** The oldest of one kind, or of any if none is given; {@link Obj#next} gives the rest. */
    public @Nullable Obj oldest(@Nullable Kind kind) {
        return population.oldest(kind);
    }

    /** The living object with that serial. */
    public @Nullable Obj object(long serial) {
        return population.find(serial);
    }

    /**
     * Makes an object at a 16.16 position and runs its first values, which may kill it. From a built-in's body a fault
     * passes through the body. Between ticks it gives a dead object, and the next tick reports it.
     */
    public Obj place(H host, Kind kind, int x, int y) {
        if (running) {
            return processor.placeForHost(kind, x, y);
        }
        begin(host);
        try {
            return fault == null ? processor.placeForHost(kind, x, y) : population.deadPlaceholder(kind);
        } catch (PendingFault pending) {
            fail(host, pending, kind);
            return population.deadPlaceholder(kind);
        } finally {
            running = false;
        }
    }

    /** As a script's {@code kill}: the object's code does not go on once control returns to it. */
    public void kill(Obj object) {
        if (object.population != population) {
            throw new IllegalArgumentException("the object belongs to another machine");
        }
        population.kill(object);
    }

    /** {@code grid1}. It stays the same Java object when its size changes. */
    public Grid grid() {
        return array(GRID1);
    }

    /** A grid that the host declared, or null if the program does not use it. A script's own names do not hide it. */
    public @Nullable Grid hostGrid(String name) {
        Variable grid = Objects.requireNonNull(program.image().globals().base()).find(name);
        return grid == null ? null : array(grid.slot());
    }

    /**
     * Gives this size to {@code grid1} and every map-sized grid, and clears them. Lack of memory faults as for {@link
     * #place}.
     */
    public void resizeGrids(int columns, int rows) {
        if (columns < 1 || rows < 1 || columns > LONGEST_SIDE || rows > LONGEST_SIDE) {
            throw new IllegalArgumentException("a map cannot be " + columns + " by " + rows);
        }
        long growth = 0;
        for (Object global : globalReferences) {
            if (global instanceof Grid grid && grid.variable.shape().mapSized()) {
                growth += grid.variable.bytesOf((long) columns * rows) - grid.bytes();
            }
        }
        try {
            memory.take(growth);
        } catch (PendingFault pending) {
            if (running) {
                throw pending;
            }
            processor.reset(null);
            fault = FaultReport.of(this, processor, pending.what, program.kind(0));
            return;
        }
        for (Object global : globalReferences) {
            if (global instanceof Grid grid && grid.variable.shape().mapSized()) {
                grid.resize(columns, rows);
                if (running) {
                    budget.chargeForClearing(grid.bytes());
                }
            }
        }
    }

    /** From 0 to below the bound, by SplitMix64. Demos depend on every bit of this. */
    public int random(int bound) {
        random += 0x9E3779B97F4A7C15L;
        long mixed = (random ^ (random >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return (int) Long.remainderUnsigned(mixed ^ (mixed >>> 31), bound);
    }

    /** The calls that are running, innermost first. It is for a {@link Tracer}, while that is being called. */
    public List<CallFrame> runningCalls() {
        return CallFrame.running(processor);
    }

    /** The calls that an object's script waits in, innermost first. The last is the script itself. */
    public List<CallFrame> waitingCalls(Obj object) {
        return CallFrame.waiting(object, program.code);
    }

    /** The traps that a debugger's own expressions pass, on a processor of their own, are not reported. */
    void trap(Processor<H> from, H host) {
        Tracer<H> tracer = program.tracer;
        if (tracer != null && from == processor) {
            running = false;
            if (!tracer.atTrap(host, from.current.address)) {
                throw budget.abandon();
            }
            running = true;
        }
    }

    private void fail(H host, PendingFault pending, Kind otherwise) {
        running = false;
        fault = FaultReport.of(this, processor, pending.what, otherwise);
        if (program.tracer != null) {
            program.tracer.atFault(host, pending.what, fault.report());
        }
    }

    private void checkNotAbandoned() {
        if (budget.isAbandoned()) {
            throw new IllegalStateException("the machine was abandoned in the middle of a tick");
        }
    }

    private void begin(H host) {
        checkNotAbandoned();
        running = true;
        budget.reset();
        processor.reset(host);
    }

    private void giveTurns() {
        for (Obj object = population.nextTurn(); object != null && !quit; object = population.nextTurn()) {
            if (takesTurns(object) && --object.turnsToWait <= 0) {
                processor.runScript(object);
            }
        }
    }

    private boolean takesTurns(Obj object) {
        return !object.ended && !object.paused && !population.isFrozen(object);
    }

    private Grid array(int slot) {
        return (Grid) Objects.requireNonNull(globalReferences[slot]);
    }
}
