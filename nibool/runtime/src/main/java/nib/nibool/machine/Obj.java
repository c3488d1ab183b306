package nib.nibool.machine;

import nib.nibool.image.Instruction;
import nib.nibool.image.Kind;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.Variable;
import nib.nibool.image.VariableStore;
import nib.nibool.limits.Memory;
import org.jspecify.annotations.Nullable;

/** An object of one machine. Its serial number finds it again in a copy. Once it is dead its variables mean nothing. */
public final class Obj implements VariableStore {
    public static final int FLAG_P = 1;
    public static final int FLAG_S = 2;
    public static final int INDEX = 0x1FFF;
    public static final int HFLIP = 0x2000;
    public static final int VFLIP = 0x4000;

    // The slots of the built-in variables.
    public static final int X = 0;
    public static final int Y = 1;
    public static final int MAG = 2;
    public static final int DIR = 3;
    public static final int SPRITE = 4;
    public static final int PAL = 5;
    public static final int FLAGS = 6;
    public static final int Z = 7;
    public static final int TAG = 8;
    private static final int FIRST_HOST_SLOT = 9;

    static final @Nullable Object[] NO_REFERENCES = {};

    final Population population;
    final Kind kind;
    final long serial;

    int[] numbers;
    /** Texts, pointers and grids. Null is the empty text or {@code none}. */
    @Nullable
    Object[] references;

    @Nullable
    Obj older;

    @Nullable
    Obj younger;

    @Nullable
    Obj olderOfKind;

    @Nullable
    Obj youngerOfKind;

    boolean alive = true;
    boolean paused;
    boolean ended;
    /** A bit for each {@link Watch} that is on it. */
    transient byte watches;
    /** Where the script goes on. */
    Instruction resumesAt;
    /** That of the instruction that the script last waited in. It is 0 if it has not, or was interrupted since. */
    int waitAddress;

    /** The script goes on at this many turns from now; 0 and 1 both mean the next. */
    int turnsToWait;
    /**
     * Goes up when the object dies, is stopped or is redirected. Its code lower on the stack sees the change, and does not go on.
     */
    int interruptions;

    @Nullable
    SavedFrames saved;

    Obj(Population population, Kind kind, long serial, int[] numbers, @Nullable Object[] references) {
        this.population = population;
        this.kind = kind;
        this.serial = serial;
        this.numbers = numbers;
        this.references = references;
        resumesAt = kind.script();
    }

    /** The object that a register or variable points to, or null if that equals {@code none}. */
    public static @Nullable Obj living(@Nullable Object pointer) {
        return pointer instanceof Obj object && object.alive ? object : null;
    }

    /** The same, but null too for an object of another kind. */
    public static @Nullable Obj ofKind(@Nullable Object pointer, int kind) {
        return pointer instanceof Obj object && object.alive && object.kind.number() == kind ? object : null;
    }

    /** From 1, in the order of placing. None is used twice. */
    public long serial() {
        return serial;
    }

    public Kind kind() {
        return kind;
    }

    public boolean isAlive() {
        return alive;
    }

    public boolean isPaused() {
        return paused;
    }

    /** Whether its script has ended or been stopped. */
    public boolean hasEnded() {
        return ended;
    }

    /** How many of its turns from now that is: 1 for the next. */
    public int turnsUntilResuming() {
        return Math.max(1, turnsToWait);
    }

    public boolean isFrozen() {
        return population.isFrozen(this);
    }

    /** The next younger living object, even if this one has died. */
    public @Nullable Obj younger() {
        return alive ? younger : population.after(this, null);
    }

    public int x() {
        return numbers[X];
    }

    public void setX(int x) {
        numbers[X] = x;
        reportMove();
    }

    public int y() {
        return numbers[Y];
    }

    public void setY(int y) {
        numbers[Y] = y;
        reportMove();
    }

    public int mag() {
        return numbers[MAG];
    }

    public void setMag(int mag) {
        numbers[MAG] = mag;
    }

    public int dir() {
        return numbers[DIR];
    }

    public void setDir(int dir) {
        numbers[DIR] = dir & 0xFF;
    }

    public int sprite() {
        return numbers[SPRITE];
    }

    public void setSprite(int sprite) {
        numbers[SPRITE] = (short) sprite;
        reportMove();
    }

    public int pal() {
        return numbers[PAL];
    }

    public void setPal(int pal) {
        numbers[PAL] = pal & 0xFF;
    }

    public int flags() {
        return numbers[FLAGS];
    }

    public void setFlags(int flags) {
        numbers[FLAGS] = flags;
    }

    /** If its script has yet to start, the flags that it sets above its first wait, perhaps under a condition. */
    public int pendingFlags() {
        return resumesAt == kind.script() && turnsToWait == 0 && !ended ? kind.openingFlags() : 0;
    }

    public int z() {
        return numbers[Z];
    }

    public void setZ(int z) {
        numbers[Z] = (short) z;
    }

    public int tag() {
        return numbers[TAG];
    }

    /** One of the host's own numbers, counted from 0: see {@code Builtins.reserveSlots}. */
    public int slot(int index) {
        return numbers[FIRST_HOST_SLOT + index];
    }

    public void setSlot(int index, int value) {
        numbers[FIRST_HOST_SLOT + index] = value;
        population.slotStores[index]++;
    }

    /** Stores as a script would, in a variable of this object's kind. Nothing happens if the object is dead. */
    public void set(Variable variable, int number) {
        if (takes(variable, variable.isNumber())) {
            numbers[variable.slot()] = variable.role() == Variable.Role.WHOLE_UNITS
                    ? number << 16
                    : variable.type().narrow(number);
            if (isPlacement(variable.slot())) {
                reportMove();
            }
        }
    }

    public void set(Variable variable, String text) {
        if (takes(variable, variable.isText())) {
            population.memory.adjust(Memory.ofText(text) - Memory.ofText(references[variable.slot()]));
            references[variable.slot()] = text;
        }
    }

    public void set(Variable variable, @Nullable Obj object) {
        if (takes(variable, variable.isPointer())) {
            references[variable.slot()] = variable.kind() == Kind.ANY ? object : ofKind(object, variable.kind());
        }
    }

    @Override
    public int number(Variable variable) {
        int number = numbers[variable.slot()];
        return variable.role() == Variable.Role.WHOLE_UNITS ? number >> 16 : number;
    }

    @Override
    public @Nullable Object reference(Variable variable) {
        return references[variable.slot()];
    }

    /** The next younger object, of this one's kind or of any. This one must be alive. */
    public @Nullable Obj next(boolean ofKind) {
        return ofKind ? youngerOfKind : younger;
    }

    /** Whether a number decides where the object is or which way it faces. */
    public static boolean isPlacement(int slot) {
        return slot == X || slot == Y || slot == SPRITE;
    }

    /** Its numbers by slot, and not a copy. After a store to a {@link #isPlacement placement}, call {@link #reportMove}. */
    public int[] numbers() {
        return numbers;
    }

    /** Its texts, pointers and aggregates by slot, and not a copy. */
    public @Nullable Object[] references() {
        return references;
    }

    /** How often it has died, been stopped or been redirected. */
    public int interruptions() {
        return interruptions;
    }

    boolean isWatched(byte watch) {
        return (watches & watch) != 0;
    }

    public void reportMove() {
        if (watches != 0) {
            population.moves.report(this);
        }
    }

    /** Saves the first registers of its script, which is in no procedure and holds no reference, if it has room for them. */
    public boolean saveNumbers(int[] registers, int count) {
        return saved != null && saved.saveNumbers(registers, count);
    }

    /** Has its script go on after that instruction, so many turns from now. Any registers must have been saved. */
    public void waitIn(Instruction wait, int ticks) {
        waitAddress = wait.address;
        resumesAt = wait.next;
        turnsToWait = ticks;
    }

    /** Drops the script's wait and procedures, and cuts short any of the object's code that is running. */
    void interrupt() {
        interruptions++;
        waitAddress = ProgramImage.HOST_CALL;
        turnsToWait = 0;
        if (saved != null) {
            saved.clear(population.memory);
        }
    }

    private boolean takes(Variable variable, boolean typeFits) {
        if (!typeFits || !variable.equals(kind.variable(variable.name()))) {
            throw new IllegalArgumentException(
                    kind.name() + " has no such " + variable.typeName() + " " + variable.name());
        }
        return alive;
    }
}
