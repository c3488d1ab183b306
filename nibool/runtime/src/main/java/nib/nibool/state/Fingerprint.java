package nib.nibool.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.zip.CRC32;
import nib.nibool.image.Kind;
import nib.nibool.image.ValueType;
import nib.nibool.image.Variable;
import nib.nibool.image.VariableTable;
import nib.nibool.machine.Aggregate;
import nib.nibool.machine.Grid;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.machine.Program;
import nib.nibool.machine.Struct;
import org.jspecify.annotations.Nullable;

/**
 * Hashes the scripts' state in the order of names and ages, so that no slot, address or serial number shows in the result.
 */
public final class Fingerprint {
    /** The variables of an object, a record or the globals, in the order in which they are hashed. */
    private static final class Plan {
        final Variable[] variables;
        /** For each, its slot if it is a plain number, and else the complement of its slot. A -1 follows the last. */
        final int[] slots;

        final boolean[] areKinds;

        Plan(List<Variable> all) {
            List<Variable> hashed = new ArrayList<>(all);
            hashed.removeIf(Variable::isBuiltIn);
            hashed.sort(Comparator.comparing(Variable::name));
            variables = hashed.toArray(new Variable[0]);
            slots = new int[variables.length + 1];
            areKinds = new boolean[variables.length];
            for (int i = 0; i < variables.length; i++) {
                Variable variable = variables[i];
                areKinds[i] = variable.isNumber() && variable.type() == ValueType.KIND;
                slots[i] = variable.isNumber() && !areKinds[i] ? variable.slot() : ~variable.slot();
            }
            slots[variables.length] = -1;
        }
    }

    private static final class KindPlan {
        final int nameHash;
        final Plan variables;

        KindPlan(int nameHash, Plan variables) {
            this.nameHash = nameHash;
            this.variables = variables;
        }
    }

    private final StateHash whole;
    private final StateHash part = new StateHash();
    private final Program<?> program;
    private final IdentityHashMap<VariableTable, Plan> fields = new IdentityHashMap<>();
    private final Plan globals;
    private final @Nullable KindPlan[] kinds;
    private final IntUnaryOperator tiles;
    private final int tileFlag;

    /** What is being added to: {@link #part} while a digest is made, and else {@link #whole}. */
    private StateHash hash;

    private Aggregate.@Nullable Digest digest;
    private long deaths;

    /**
     * @param tiles maps a tile's number to the value that is hashed for it: in {@code grid1}, and in the {@code sprite} of an object
     *     with {@code tileFlag}
     */
    public Fingerprint(StateHash hash, Program<?> program, IntUnaryOperator tiles, int tileFlag) {
        this.hash = hash;
        this.program = program;
        this.tiles = tiles;
        this.tileFlag = tileFlag;
        whole = hash;
        globals = new Plan(program.globals());
        kinds = new KindPlan[program.kinds().size()];
    }

    /**
     * With {@code digests}, {@code grid1} and each global array and record count as a hash of their own, which is worked
     * out again only after they change.
     */
    public void addVariables(Machine<?> machine, boolean digests) {
        deaths = machine.deathCount();
        hash.add(machine.tick());
        hash.add((int) machine.seed());
        hash.add((int) (machine.seed() >> 32));
        hash.add(machine.hasQuit());
        hash.add(machine.hasFreeze());
        hash.add(machine.grid().columns());
        hash.add(machine.grid().rows());
        addWholeOrDigest(machine.grid(), machine.grid().variable(), digests);
        addAll(globals, machine.numbers(), machine.references(), digests);
        for (Obj object = machine.oldest(); object != null; object = object.younger()) {
            addObject(object);
        }
    }

    /** Adds when each object's script will next run. */
    public void addTurns(Machine<?> machine) {
        for (Obj object = machine.oldest(); object != null; object = object.younger()) {
            hash.add(
                    (object.isPaused() ? 1 : 0) | (object.isFrozen() ? 2 : 0),
                    object.hasEnded() ? 0 : object.turnsUntilResuming());
        }
    }

    private void addWholeOrDigest(Aggregate aggregate, Variable variable, boolean digests) {
        Aggregate.Digest known = aggregate.digest;
        if (!digests) {
            addAggregate(aggregate, variable);
        } else if (known != null && !known.stale && (known.deaths < 0 || known.deaths == deaths)) {
            hash.add(known.value);
        } else {
            hash.add(digestOf(aggregate, variable));
        }
    }

    private int digestOf(Aggregate aggregate, Variable variable) {
        Aggregate.Digest made = new Aggregate.Digest();
        part.beginBeside(whole);
        hash = part;
        digest = made;
        addAggregate(aggregate, variable);
        digest = null;
        hash = whole;
        made.value = part.value();
        made.deaths = part.hasPointers() ? deaths : -1;
        return made.value;
    }

    private void addObject(Obj object) {
        KindPlan plan = planOf(object.kind());
        int sprite = (object.flags() & tileFlag) == 0 ? object.sprite() : tiles.applyAsInt(object.sprite());
        hash.addBuiltIns(plan.nameHash, object, sprite);
        addAll(plan.variables, object.numbers(), object.references(), false);
    }

    private KindPlan planOf(Kind kind) {
        KindPlan plan = kinds[kind.number()];
        return plan != null ? plan : makePlan(kind);
    }

    private KindPlan makePlan(Kind kind) {
        CRC32 name = new CRC32();
        name.update(kind.name().getBytes(UTF_8));
        KindPlan plan = new KindPlan((int) name.getValue(), new Plan(kind.variables()));
        kinds[kind.number()] = plan;
        return plan;
    }

    private void addAll(Plan plan, int[] numbers, @Nullable Object[] references, boolean digests) {
        int[] slots = plan.slots;
        int i = hash.addRun(numbers, slots, 0);
        while (i < plan.variables.length) {
            int slot = ~slots[i];
            if (plan.areKinds[i]) {
                addKind(numbers[slot]);
            } else if (references[slot] instanceof Aggregate aggregate) {
                addWholeOrDigest(aggregate, plan.variables[i], digests);
            } else {
                hash.addReference(references[slot]);
            }
            i = hash.addRun(numbers, slots, i + 1);
        }
    }

    /** A kind counts by its name, and {@code none} as 0. */
    private void addKind(int value) {
        Kind kind = program.kindOfValue(value);
        hash.add(kind == null ? 0 : planOf(kind).nameHash);
    }

    private void addAggregate(Aggregate aggregate, Variable variable) {
        if (digest != null) {
            aggregate.digest = digest;
            // Another slice is due in the next tick.
            digest.stale |= aggregate instanceof Grid array && array.cells() > StateHash.SLICE;
        }
        if (aggregate instanceof Struct value) {
            VariableTable table = Objects.requireNonNull(variable.fields());
            addAll(
                    fields.computeIfAbsent(table, each -> new Plan(each.all())),
                    value.numbers(),
                    value.references(),
                    false);
        } else {
            addArray((Grid) aggregate, variable);
        }
    }

    /** The only built-in array that is hashed here is {@code grid1}. */
    private void addArray(Grid array, Variable variable) {
        ValueType type = variable.type();
        if (!variable.isBuiltIn() && type != ValueType.KIND && type != ValueType.RECORD) {
            hash.addArray(array, type);
            return;
        }
        int start = hash.sliceStart(array);
        for (int cell = start, end = Math.min(array.cells(), start + StateHash.SLICE); cell < end; cell++) {
            if (type == ValueType.RECORD) {
                addAggregate((Struct) Objects.requireNonNull(array.reference(cell)), variable);
            } else if (type == ValueType.KIND) {
                addKind(array.number(cell));
            } else {
                hash.add(tiles.applyAsInt(array.number(cell)));
            }
        }
    }
}
