package nib.nibool.image;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The globals, the variables of a kind or the fields of a record. A table may extend a base, so that all kinds share the common variables. */
public final class VariableTable {
    private final @Nullable VariableTable base;
    private final Map<String, Variable> own = new LinkedHashMap<>();
    private final List<Variable> ownAggregates = new ArrayList<>();
    private final int numbers;
    private final int references;
    private final long bytes;

    /** The counts include the base's. */
    public VariableTable(@Nullable VariableTable base, List<Variable> own, int numbers, int references, long bytes) {
        this.base = base;
        for (Variable variable : own) {
            this.own.put(variable.name(), variable);
            if (variable.isArray() || variable.isRecord()) {
                ownAggregates.add(variable);
            }
        }
        this.numbers = numbers;
        this.references = references;
        this.bytes = bytes;
    }

    public @Nullable VariableTable base() {
        return base;
    }

    public @Nullable Variable find(String name) {
        Variable found = own.get(name);
        return found != null || base == null ? found : base.find(name);
    }

    /** Those of the base first, less any that are hidden. */
    public List<Variable> all() {
        Map<String, Variable> all = new LinkedHashMap<>();
        collect(all);
        return List.copyOf(all.values());
    }

    /** Its arrays and records, without the base's. */
    public List<Variable> ownAggregates() {
        return ownAggregates;
    }

    /** How many slots hold numbers. */
    public int numbers() {
        return numbers;
    }

    /** How many slots hold texts, pointers, arrays and records. */
    public int references() {
        return references;
    }

    /** The script memory that the variables count for, without the characters of texts. */
    public long bytes() {
        return bytes;
    }

    /** Without the base's. */
    public List<Variable> own() {
        return List.copyOf(own.values());
    }

    private void collect(Map<String, Variable> all) {
        if (base != null) {
            base.collect(all);
        }
        all.putAll(own);
    }
}
