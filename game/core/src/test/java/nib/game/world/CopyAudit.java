package nib.game.world;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Obj;
import nib.nibool.machine.Program;

/**
 * Walks a world and its copy side by side, by reflection. It notes each difference and each mutable thing that they
 * share, and also which fields it has never seen with a value that a forgetful copy would get wrong.
 */
final class CopyAudit {
    /** The loaded game, which nothing changes. */
    private static final Set<String> READ_ONLY_PACKAGES = Set.of("nib.game.asset", "nib.nibool.image");

    /** Arrays that are filled once, in a constructor. */
    private static final Set<String> READ_ONLY_FIELDS = Set.of(
            "Terrain.commonestColors",
            "PaletteEffects.loaded",
            "Animator.byFirstSprite",
            "TransferPan.oldSquares",
            "PersistValue.numbers");

    final Set<String> problems = new TreeSet<>();

    private final Map<Field, Object> defaults = new HashMap<>();
    private final Set<String> seen = new TreeSet<>();
    private final Set<String> exercised = new HashSet<>();
    private final IdentityHashMap<Object, Object> twins = new IdentityHashMap<>();

    /** A field's default is what it holds in {@code fresh}, or zero if that has no object of its class. */
    CopyAudit(World fresh) {
        noteDefaults(fresh, Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    void check(World original, World copy) {
        twins.clear();
        compare("World", original, copy);
    }

    /** Those that were at their defaults in every check, so that leaving them out of a copy would not have shown. */
    Set<String> unexercisedFields() {
        Set<String> rest = new TreeSet<>(seen);
        rest.removeAll(exercised);
        return rest;
    }

    private void compare(String where, Object original, Object copy) {
        if (original == copy) {
            if (!isImmutable(original)) {
                problems.add(where + " is shared");
            }
        } else if (original == null || copy == null || original.getClass() != copy.getClass()) {
            problems.add(where + " differs");
        } else if (isPlainValue(original)) {
            if (!original.equals(copy)) {
                problems.add(where + " differs");
            }
        } else if (twins.putIfAbsent(original, copy) == null) {
            compareParts(where, original, copy);
        } else if (twins.get(original) != copy) {
            problems.add(where + " points to the wrong object");
        }
    }

    private void compareParts(String where, Object original, Object copy) {
        if (original instanceof Obj dead && !dead.isAlive()) {
            // Nothing else can be read from a dead object.
            Obj twin = (Obj) copy;
            if (twin.isAlive() || twin.serial() != dead.serial() || twin.kind() != dead.kind()) {
                problems.add(where + " differs");
            }
        } else if (original instanceof Set<?> set) {
            if (!set.equals(copy) || !set.stream().allMatch(CopyAudit::isImmutable)) {
                problems.add(where + " differs, or holds something mutable");
            }
        } else if (isContainer(original)) {
            List<?> items = items(original);
            List<?> copied = items(copy);
            compare(where, items.size(), copied.size());
            for (int i = 0; i < Math.min(items.size(), copied.size()); i++) {
                compare(where, items.get(i), copied.get(i));
            }
        } else {
            fields(original).forEach(field -> compareField(field, read(field, original), read(field, copy)));
        }
    }

    private void compareField(Field field, Object original, Object copy) {
        String name = name(field);
        if (Modifier.isTransient(field.getModifiers())) {
            if (original == copy) {
                compare(name, original, copy);
            }
        } else if (!READ_ONLY_FIELDS.contains(name) || original != copy) {
            compare(name, original, copy);
            // The compiler sees to it that a constructor sets each final field.
            if (!Modifier.isFinal(field.getModifiers()) || !isImmutable(original)) {
                seen.add(name);
            }
            if (!isDefault(field, original)) {
                exercised.add(name);
            }
        }
    }

    private boolean isDefault(Field field, Object value) {
        if (defaults.containsKey(field)) {
            return Objects.deepEquals(defaults.get(field), value);
        }
        Object zero = Array.get(Array.newInstance(field.getType(), 1), 0);
        return Objects.equals(zero, value)
                || (isContainer(value) && items(value).isEmpty());
    }

    private void noteDefaults(Object object, Set<Object> visited) {
        if (isImmutable(object) || isContainer(object) || !visited.add(object)) {
            return;
        }
        for (Field field : fields(object)) {
            if (!Modifier.isTransient(field.getModifiers())) {
                defaults.put(field, read(field, object));
                noteDefaults(read(field, object), visited);
            }
        }
    }

    private static boolean isImmutable(Object object) {
        if (object == null || isPlainValue(object) || isPartOfTheGame(object)) {
            return true;
        } else if (object.getClass().isArray()) {
            return Array.getLength(object) == 0;
        } else if (isContainer(object)) {
            return isUnmodifiable(object) && items(object).stream().allMatch(CopyAudit::isImmutable);
        }
        List<Field> fields = fields(object);
        return fields.stream().allMatch(field -> Modifier.isFinal(field.getModifiers()))
                && fields.stream()
                        .allMatch(field -> READ_ONLY_FIELDS.contains(name(field)) || isImmutable(read(field, object)));
    }

    /** This includes the host's lambdas, such as the one that takes printed lines. */
    private static boolean isPartOfTheGame(Object object) {
        Class<?> type = object.getClass();
        return (READ_ONLY_PACKAGES.contains(type.getPackageName()) && !type.isArray())
                || object instanceof Program
                || object instanceof Fault
                || type.isSynthetic();
    }

    private static boolean isPlainValue(Object object) {
        return object instanceof Number
                || object instanceof Boolean
                || object instanceof Character
                || object instanceof String
                || object instanceof Enum;
    }

    private static boolean isContainer(Object object) {
        return object instanceof Collection
                || object instanceof Map
                || object.getClass().isArray();
    }

    private static boolean isUnmodifiable(Object container) {
        String name = container.getClass().getName();
        return name.startsWith("java.util.ImmutableCollections")
                || name.startsWith("java.util.Collections$Unmodifiable");
    }

    /** A map gives its keys and then its values. */
    private static List<?> items(Object container) {
        List<Object> items = new ArrayList<>();
        if (container instanceof Collection<?> collection) {
            items.addAll(collection);
        } else if (container instanceof Map<?, ?> map) {
            items.addAll(map.keySet());
            items.addAll(map.values());
        } else {
            IntStream.range(0, Array.getLength(container)).forEach(i -> items.add(Array.get(container, i)));
        }
        return items;
    }

    private static List<Field> fields(Object object) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
            fields.addAll(List.of(type.getDeclaredFields()));
        }
        fields.removeIf(field -> Modifier.isStatic(field.getModifiers()));
        return fields;
    }

    private static String name(Field field) {
        return field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(name(field), e);
        }
    }
}
