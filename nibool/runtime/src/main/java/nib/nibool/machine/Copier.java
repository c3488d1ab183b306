package nib.nibool.machine;

import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies one machine's objects into another, and redirects every pointer to the copy of its object. */
final class Copier {
    private final Population copies;
    private final IdentityHashMap<Obj, Obj> placeholders = new IdentityHashMap<>();

    /** The copies of the aggregates that may be come to again, as through an array parameter. */
    private final IdentityHashMap<Aggregate, Aggregate> shared = new IdentityHashMap<>();

    /** For a population that has been copied already. */
    Copier(Population copies) {
        this.copies = copies;
    }

    Copier(Population originals, Population copies) {
        this(copies);
        for (Obj original = originals.oldest(null); original != null; original = original.younger) {
            copies.add(new Obj(copies, original.kind, original.serial, original.numbers.clone(), Obj.NO_REFERENCES));
        }
        Obj copy = copies.oldest(null);
        for (Obj original = originals.oldest(null); original != null && copy != null; original = original.younger) {
            copy.references = copy(original.references);
            copy.saved = original.saved == null ? null : original.saved.copy(this::copy);
            copy.paused = original.paused;
            copy.ended = original.ended;
            copy.resumesAt = original.resumesAt;
            copy.waitAddress = original.waitAddress;
            copy.turnsToWait = original.turnsToWait;
            copy.interruptions = original.interruptions;
            copy = copy.younger;
        }
    }

    @Nullable
    Object[] copy(@Nullable Object[] references) {
        @Nullable Object[] copy = references.length == 0 ? references : references.clone();
        for (int i = 0; i < copy.length; i++) {
            copy[i] = copy[i] instanceof Aggregate aggregate ? copyOf(aggregate) : redirected(copy[i]);
        }
        return copy;
    }

    /** That of a dead object keeps its serial, by which a search can go on from it. */
    Obj counterpart(Obj object) {
        return object.alive
                ? Objects.requireNonNull(copies.find(object.serial))
                : placeholders.computeIfAbsent(object, dead -> copies.deadPlaceholder(dead.kind, dead.serial));
    }

    private @Nullable Object redirected(@Nullable Object reference) {
        return reference instanceof Obj object ? counterpart(object) : reference;
    }

    private Aggregate copyOf(Aggregate original) {
        Aggregate known = original.mayBeShared ? shared.get(original) : null;
        if (known != null) {
            return known;
        }
        Aggregate whole = original.outermost();
        Aggregate copy = whole.blank();
        copy.textBytes = whole.textBytes;
        copy.home = whole.home;
        copy.copyValues(whole);
        redirect(whole, copy);
        return original.parent == null ? copy : Objects.requireNonNull(shared.get(original));
    }

    private void redirect(Aggregate original, Aggregate copy) {
        if (original.mayBeShared) {
            copy.mayBeShared = true;
            shared.put(original, copy);
        }
        @Nullable Object[] references = original.references;
        for (int i = 0; i < references.length; i++) {
            if (references[i] == null) {
                continue;
            }
            if (references[i] instanceof Aggregate part) {
                redirect(part, copy.part(i));
            } else {
                copy.references[i] = redirected(references[i]);
            }
        }
    }
}
