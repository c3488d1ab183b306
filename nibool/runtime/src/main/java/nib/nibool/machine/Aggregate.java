package nib.nibool.machine;

import java.util.Objects;
import nib.nibool.image.Variable;
import nib.nibool.image.VariableTable;
import nib.nibool.limits.Memory;
import org.jspecify.annotations.Nullable;

/** An array or a record. Those inside it belong to it alone, so assigning one copies all the way down. */
public abstract sealed class Aggregate permits Grid, Struct {
    /** What holds an outermost aggregate, which decides how its memory is counted. */
    enum Home {
        GLOBALS,
        OBJECT,
        /** Only registers. It is counted with the stack: at a wait, and whenever the stack has grown by much. */
        STACK
    }

    /** A hash of an aggregate and all its parts, which holds until one of them is written to. */
    public static final class Digest {
        public int value;
        /** How many objects had died by then, if it has a pointer, whose hash depends on that. Otherwise negative. */
        public long deaths = -1;

        public boolean stale;
    }

    /** Texts, pointers and aggregates. Null is the empty text or {@code none}. */
    @Nullable
    Object[] references = Obj.NO_REFERENCES;

    Home home = Home.STACK;

    /** The aggregate that this is a part of. */
    @Nullable
    Aggregate parent;

    /** What all the texts in it count for, at any depth. */
    long textBytes;

    /** Whether a waiting script has held it, so that a copy of the machine may come to it by more than one way. */
    boolean mayBeShared;

    /** The one that covers it, if it has not been written to since. */
    public transient @Nullable Digest digest;

    /** Set only in the course of {@link #bytesHeld}. */
    private transient boolean counted;

    /** A blank array or record of the variable's declared size. */
    static Aggregate of(Variable variable) {
        return variable.isArray()
                ? new Grid(
                        variable, variable.shape().columns(), variable.shape().rows())
                : new Struct(Objects.requireNonNull(variable.fields()));
    }

    /** The references of a new object, record or set of globals: empty but for the aggregates. */
    static @Nullable Object[] blankReferences(VariableTable table, Home home) {
        if (table.references() == 0) {
            return Obj.NO_REFERENCES;
        }
        @Nullable Object[] references = new Object[table.references()];
        for (VariableTable part = table; part != null; part = part.base()) {
            for (Variable variable : part.ownAggregates()) {
                Aggregate blank = of(variable);
                blank.home = home;
                references[variable.slot()] = blank;
            }
        }
        return references;
    }

    /**
     * What the aggregates in some registers count for, each once. An object's count too if {@code ofObjects}, since
     * the registers may outlive the object.
     */
    static long bytesHeld(@Nullable Object[] registers, int count, boolean ofObjects) {
        long bytes = 0;
        for (int i = 0; i < count; i++) {
            if (registers[i] instanceof Aggregate held) {
                Aggregate whole = held.outermost();
                if (!whole.counted && (whole.home == Home.STACK || (ofObjects && whole.home == Home.OBJECT))) {
                    whole.counted = true;
                    bytes += whole.bytes();
                }
            }
        }
        for (int i = 0; i < count; i++) {
            if (registers[i] instanceof Aggregate held) {
                held.outermost().counted = false;
            }
        }
        return bytes;
    }

    /** By cell or slot, and not a copy. */
    public final @Nullable Object[] references() {
        return references;
    }

    /** A blank one of the same type and size. */
    abstract Aggregate blank();

    /** Its script memory, without the characters of texts. */
    abstract long blankBytes();

    /** {@code index} is an array's cell or a field's slot. */
    abstract void setNumber(int index, int value);

    abstract void clearNumbers();

    /** Takes the values of one that is alike, leaving the count of script memory to the caller. */
    abstract void copyValues(Aggregate source);

    final long bytes() {
        return blankBytes() + textBytes;
    }

    final Aggregate outermost() {
        return parent == null ? this : parent.outermost();
    }

    final Aggregate part(int index) {
        return (Aggregate) Objects.requireNonNull(references[index]);
    }

    /** Notes that a register which is to be copied holds it. */
    final void share() {
        mayBeShared = true;
        outermost().mayBeShared = true;
    }

    /** Must come with every store to it. */
    public final void touch() {
        if (digest != null) {
            digest.stale = true;
            digest = null;
        }
    }

    /** Stores a text or a pointer. */
    final void setReference(int index, @Nullable Object value, Memory memory) {
        touch();
        growTexts(Memory.ofText(value) - Memory.ofText(references[index]), memory);
        references[index] = value;
    }

    final void copyFrom(Aggregate source, Memory memory) {
        touch();
        growTexts(source.textBytes - textBytes, memory);
        copyValues(source);
    }

    final void clear(Memory memory) {
        touch();
        growTexts(-textBytes, memory);
        clearValues();
    }

    /** Copies into the parts that it has, since registers may refer to them. */
    final void copyReferences(Aggregate source) {
        for (int i = 0; i < references.length; i++) {
            if (references[i] instanceof Aggregate part) {
                part.textBytes = source.part(i).textBytes;
                part.copyValues(source.part(i));
            } else {
                references[i] = source.references[i];
            }
        }
    }

    /** Makes this, or none, the parent of the aggregates among its references. */
    final void setParentOfParts(@Nullable Aggregate newParent) {
        for (Object reference : references) {
            if (reference instanceof Aggregate part) {
                part.parent = newParent;
            }
        }
    }

    private void clearValues() {
        textBytes = 0;
        clearNumbers();
        for (int i = 0; i < references.length; i++) {
            if (references[i] instanceof Aggregate part) {
                part.clearValues();
            } else {
                references[i] = null;
            }
        }
    }

    private void growTexts(long growth, Memory memory) {
        if (growth == 0) {
            return;
        }
        if (outermost().home != Home.STACK) {
            memory.take(growth);
        }
        for (Aggregate each = this; each != null; each = each.parent) {
            each.textBytes += growth;
        }
    }
}
