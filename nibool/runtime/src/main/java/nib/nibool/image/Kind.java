package nib.nibool.image;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A kind of object: one {@code object} of the source. */
public final class Kind {
    /** In place of a kind's number: all of them. */
    public static final int ANY = -1;

    /** An empty bucket has no entry. */
    private record Handler(int message, @Nullable Instruction entry) {
        static final Handler EMPTY = new Handler(-1, null);
    }

    /** The value of a {@code kind} variable that holds {@code none}. */
    public static final int NONE = 0;

    private final String name;
    private final int number;
    private final VariableTable table;
    private final @Nullable Instruction firstValues;
    private final Instruction script;
    private final int openingFlags;
    /** A hash table with linear probing, so sparse that a program with few messages has no collisions. */
    private final Handler[] buckets;

    /** A bit for the number of each message that it handles, modulo 32. */
    private final int messageBits;

    /** The handlers are by the number of their message. */
    public Kind(
            String name,
            int number,
            VariableTable table,
            @Nullable Instruction firstValues,
            Instruction script,
            int openingFlags,
            Map<Integer, Instruction> handlers) {
        this.name = name;
        this.number = number;
        this.table = table;
        this.firstValues = firstValues;
        this.script = script;
        this.openingFlags = openingFlags;
        buckets = new Handler[handlers.isEmpty() ? 1 : 32 * Integer.highestOneBit(handlers.size())];
        Arrays.fill(buckets, Handler.EMPTY);
        int bits = 0;
        for (Map.Entry<Integer, Instruction> handler : handlers.entrySet()) {
            int message = handler.getKey();
            buckets[bucketOf(message)] = new Handler(message, handler.getValue());
            bits |= 1 << message;
        }
        messageBits = bits;
    }

    public String name() {
        return name;
    }

    /** Its index in {@link ProgramImage#kinds}. */
    public int number() {
        return number;
    }

    /** What a {@code kind} variable holds to name it. */
    public int value() {
        return number + 1;
    }

    public VariableTable table() {
        return table;
    }

    /** One of its own, a {@code #general} or a built-in variable. */
    public @Nullable Variable variable(String name) {
        return table.find(name);
    }

    /** The built-in ones, then the {@code #general}, then its own. */
    public List<Variable> variables() {
        return table.all();
    }

    /** The code that initialises a new object's variables, if any has a first value. */
    public @Nullable Instruction firstValues() {
        return firstValues;
    }

    public Instruction script() {
        return script;
    }

    /** The flags that the script sets above its first wait. */
    public int openingFlags() {
        return openingFlags;
    }

    public @Nullable Instruction handler(int message) {
        return buckets[bucketOf(message)].entry;
    }

    /** Quick, and true too for some messages that it has no handler for. */
    public boolean mayHandle(int message) {
        return (messageBits & 1 << message) != 0;
    }

    /** Null if it has none, and also after a hash collision. */
    public @Nullable Instruction handlerWithoutProbing(int message) {
        Handler first = buckets[message & (buckets.length - 1)];
        return first.message == message ? first.entry : null;
    }

    /** By the number of their message. */
    public Map<Integer, Instruction> handlers() {
        Map<Integer, Instruction> handlers = new TreeMap<>();
        for (Handler handler : buckets) {
            if (handler.entry != null) {
                handlers.put(handler.message, handler.entry);
            }
        }
        return handlers;
    }

    private int bucketOf(int message) {
        int mask = buckets.length - 1;
        int bucket = message & mask;
        while (buckets[bucket].message != message && buckets[bucket].entry != null) {
            bucket = (bucket + 1) & mask;
        }
        return bucket;
    }

    @Override
    public String toString() {
        return name;
    }
}
