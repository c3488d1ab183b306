package nib.nibool.machine;

import java.util.Arrays;
import nib.nibool.image.Kind;
import nib.nibool.limits.Memory;
import nib.nibool.limits.PendingFault;
import org.jspecify.annotations.Nullable;

/** A machine's objects by age, all together and kind by kind. Placing and killing take constant time. */
final class Population {
    private static final int MOST_ALIVE = 65_536;
    /** What an object counts for before its variables. */
    private static final int OBJECT_BYTES = 128;
    /** A dead object with up to this many numbers keeps them for a while, as the host may still be looking at it. */
    private static final int FEW_NUMBERS = 64;

    final Memory memory;
    final transient Watch moves = new Watch(Watch.MOVES);
    final transient Watch deaths = new Watch(Watch.DEATHS);

    /** Shared by the dead, whose values mean nothing. */
    private final transient int[] forgottenNumbers;

    private final @Nullable Obj[] oldestOfKind;
    private final @Nullable Obj[] youngestOfKind;
    private @Nullable Obj oldest;
    private @Nullable Obj youngest;
    /** The object whose turn it is or, if that has died, the next older. */
    private transient @Nullable Obj turn;

    /** An index for binary search, which a copy builds afresh. The dead are removed only when it is full. */
    private transient Obj[] bySerial = new Obj[16];

    /** See {@link Machine#rosterStamp}. Null if none has been asked for since the last change. */
    transient @Nullable Object stamp;

    /** How often each of the host's slots has been set, in any object. */
    final transient long[] slotStores;

    private transient int indexed;
    private int alive;
    private long lastSerial;
    /** Objects up to this serial are frozen, except the one that called {@code freeze}. */
    private long lastFrozen;

    private long freezer;

    Population(Program<?> program, Memory memory) {
        this.memory = memory;
        forgottenNumbers = new int[program.image().imports().objectNumbers()];
        slotStores = new long[forgottenNumbers.length];
        oldestOfKind = new Obj[program.kinds().size()];
        youngestOfKind = new Obj[oldestOfKind.length];
    }

    static long bytesOf(Kind kind) {
        return OBJECT_BYTES + kind.table().bytes();
    }

    Obj create(Kind kind, int x, int y) {
        if (alive == MOST_ALIVE) {
            throw new PendingFault("there are already 65,536 objects, and no more may live at once");
        }
        memory.take(bytesOf(kind));
        int[] numbers = new int[kind.table().numbers()];
        Obj object = new Obj(
                this, kind, ++lastSerial, numbers, Aggregate.blankReferences(kind.table(), Aggregate.Home.OBJECT));
        object.setX(x);
        object.setY(y);
        add(object);
        return object;
    }

    /** An object that has never lived, to stand for any that is dead. */
    Obj deadPlaceholder(Kind kind) {
        return deadPlaceholder(kind, 0);
    }

    /** Stands for the dead object that had this serial. */
    Obj deadPlaceholder(Kind kind, long serial) {
        Obj placeholder = new Obj(this, kind, serial, forgottenNumbers, Obj.NO_REFERENCES);
        placeholder.alive = false;
        return placeholder;
    }

    /** It must be younger than all the others. */
    void add(Obj object) {
        int kind = object.kind.number();
        object.older = youngest;
        if (youngest == null) {
            oldest = object;
        } else {
            youngest.younger = object;
        }
        youngest = object;
        Obj olderOfKind = youngestOfKind[kind];
        object.olderOfKind = olderOfKind;
        if (olderOfKind == null) {
            oldestOfKind[kind] = object;
        } else {
            olderOfKind.youngerOfKind = object;
        }
        youngestOfKind[kind] = object;
        if (indexed == bySerial.length) {
            removeDead();
        }
        bySerial[indexed++] = object;
        alive++;
        stamp = null;
    }

    void kill(Obj object) {
        if (!object.alive) {
            return;
        }
        object.interrupt();
        object.alive = false;
        alive--;
        stamp = null;
        deaths.report(object);
        if (turn == object) {
            turn = object.older;
        }
        unlink(object);
        long bytes = bytesOf(object.kind) + (object.saved == null ? 0 : object.saved.capacityBytes());
        for (Object held : object.references) {
            if (held instanceof Aggregate aggregate) {
                bytes += aggregate.textBytes;
                // An array parameter may still refer to it.
                aggregate.home = Aggregate.Home.STACK;
            } else {
                bytes += Memory.ofText(held);
            }
        }
        memory.adjust(-bytes);
        object.saved = null;
        object.references = Obj.NO_REFERENCES;
        if (object.numbers.length > FEW_NUMBERS) {
            object.numbers = Arrays.copyOf(object.numbers, forgottenNumbers.length);
        }
    }

    /** Of any kind, if none is given. */
    @Nullable
    Obj oldest(@Nullable Kind kind) {
        return kind == null ? oldest : oldestOfKind[kind.number()];
    }

    @Nullable
    Obj turn() {
        return turn;
    }

    /** The next object to have a turn, counting those placed since the tick began; null at the tick's end. */
    @Nullable
    Obj nextTurn() {
        turn = turn == null ? oldest : turn.younger;
        return turn;
    }

    /** The oldest living object that is younger than {@code last}, which is dead. */
    @Nullable
    Obj after(Obj last, @Nullable Kind kind) {
        long serial = last.serial;
        Obj next = living(last.next(kind != null));
        Obj youngestWanted = kind == null ? youngest : youngestOfKind[kind.number()];
        if (next != null || youngestWanted == null || youngestWanted.serial <= serial) {
            return next;
        }
        int i = firstFrom(serial + 1);
        while (!bySerial[i].alive || (kind != null && bySerial[i].kind != kind)) {
            i++;
        }
        return bySerial[i];
    }

    @Nullable
    Obj find(long serial) {
        int i = firstFrom(serial);
        return i < indexed && bySerial[i].serial == serial ? living(bySerial[i]) : null;
    }

    int alive() {
        return alive;
    }

    long lastSerial() {
        return lastSerial;
    }

    void freezeAllBut(Obj object) {
        lastFrozen = lastSerial;
        freezer = object.serial;
    }

    void thaw() {
        lastFrozen = 0;
    }

    boolean hasFreeze() {
        return lastFrozen > 0;
    }

    boolean isFrozen(Obj object) {
        return object.serial <= lastFrozen && object.serial != freezer;
    }

    /** Copies everything but the objects themselves. */
    void copyCountsFrom(Population other) {
        lastSerial = other.lastSerial;
        lastFrozen = other.lastFrozen;
        freezer = other.freezer;
    }

    private static @Nullable Obj living(@Nullable Obj object) {
        return object != null && object.alive ? object : null;
    }

    /** The object keeps its links to younger ones, for any loop that is visiting it. */
    private void unlink(Obj object) {
        if (object.older == null) {
            oldest = object.younger;
        } else {
            object.older.younger = object.younger;
        }
        if (object.younger == null) {
            youngest = object.older;
        } else {
            object.younger.older = object.older;
        }
        if (object.olderOfKind == null) {
            oldestOfKind[object.kind.number()] = object.youngerOfKind;
        } else {
            object.olderOfKind.youngerOfKind = object.youngerOfKind;
        }
        if (object.youngerOfKind == null) {
            youngestOfKind[object.kind.number()] = object.olderOfKind;
        } else {
            object.youngerOfKind.olderOfKind = object.olderOfKind;
        }
        object.older = null;
        object.olderOfKind = null;
    }

    /** Also unlinks them, or one stale pointer would keep every later object from being collected. */
    private void removeDead() {
        int kept = 0;
        for (Obj object : bySerial) {
            if (object.alive) {
                bySerial[kept++] = object;
            } else {
                object.younger = null;
                object.youngerOfKind = null;
                object.numbers = forgottenNumbers;
            }
        }
        Arrays.fill(bySerial, kept, indexed, null);
        indexed = kept;
        if (2 * kept > bySerial.length) {
            bySerial = Arrays.copyOf(bySerial, 2 * bySerial.length);
        }
    }

    private int firstFrom(long serial) {
        int low = 0;
        for (int high = indexed; low < high; ) {
            int middle = (low + high) >>> 1;
            if (bySerial[middle].serial < serial) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
