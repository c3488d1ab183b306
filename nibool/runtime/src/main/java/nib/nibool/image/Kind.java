package nib.nibool.image;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A kind of object: one {@code object} of the source. */
public final class Kind {
    /** In place of a kind's number: all of them. */
    public static final int ANY = -1;

    /** The value of a {@code kind} variable that holds {@code none}. */
    public static final int NONE = 0;

    private final String name;
    private final int number;
    private final VariableTable table;
    private final @Nullable Instruction firstValues;
    private final Instruction script;
    private final int openingFlags;
    // A hash table with linear probing, so sparse that a program with few messages has no collisions. Each part is a
    // field
    // of its own, so that an order's loads do not wait for one another.
    private final int mask;
    private final int[] messages;
    private final @Nullable Instruction[] entries;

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
        mask = handlers.isEmpty() ? 0 : 16 * Integer.highestOneBit(handlers.size()) - 1;
        messages = new int[mask + 1];
        entries = new Instruction[mask + 1];
        int bits = 0;
        for (Map.Entry<Integer, Instruction> handler : handlers.entrySet()) {
            int message = handler.getKey();
            int bucket = bucketOf(message);
            messages[bucket] = message;
            entries[bucket] = handler.getValue();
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
        return entries[bucketOf(message)];
    }

    /** Quick, and true too for some messages that it has no handler for. */
    public boolean mayHandle(int message) {
        return (messageBits & 1 << message) != 0;
    }

    /** Null if it has none, and also after a hash collision. */
    public @Nullable Instruction handlerWithoutProbing(int message) {
        return messages[message & mask] == message ? entries[message & mask] : null;
    }

    /** By the number of their message. */
    public Map<Integer, Instruction> handlers() {
        Map<Integer, Instruction> handlers = new TreeMap<>();
        for (int bucket = 0; bucket <= mask; bucket++) {
            Instruction entry = entries[bucket];
            if (entry != null) {
                handlers.put(messages[bucket], entry);
            }
        }
        return handlers;
    }

    private int bucketOf(int message) {

        int bucket = message & mask;
        while (messages[bucket] != message && entries[bucket] != null) {
            bucket = (bucket + 1) & mask;
        }
        return bucket;
    }

    @Override
    public String toString() {
        return name;
    }
}
