package nib.nibool.builtin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;
import nib.nibool.debug.DebugInfo;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.Signature;
import nib.nibool.image.ValueType;
import nib.nibool.machine.Builtin;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.machine.Program;
import org.jspecify.annotations.Nullable;

/**
 * The one table of built-ins: the compiler, the machine and the reference page all read it. The order of its entries
 * matters only to the reference page.
 *
 * @param <H> the host, which is handed to every body
 */
public final class Builtins<H> {
    /** The bits of {@code flags} below this are built in, so a new built-in flag moves none of a game's. */
    public static final int FLAG_BITS = 8;

    /** A line of the reference page. */
    public record Entry(String section, String name, String signature, Origin origin, String description) {}

    /** A type and a name. With no type written, it is {@code NOTHING}. */
    private record Declaration(ValueType type, String name) {
        static Declaration of(String written) {
            String words = written.strip();
            int space = words.lastIndexOf(' ');
            if (space < 0) {
                return new Declaration(ValueType.NOTHING, words);
            }
            String typeWord = words.substring(0, space);
            for (ValueType type : ValueType.values()) {
                if (type.word().equals(typeWord)) {
                    return new Declaration(type, words.substring(space + 1));
                }
            }
            throw new IllegalArgumentException("not a type and a name: " + written);
        }
    }

    private final List<BuiltinName> names = new ArrayList<>();
    /** For each name, the numbers of parameters that it has been declared with. Empty unless it is a function. */
    private final Map<String, Set<Integer>> arities = new HashMap<>();

    private final Map<Signature, Builtin<H>> functions = new HashMap<>();
    private final Map<String, Integer> flags = new TreeMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final Set<String> watchingMoves = new HashSet<>();
    private final Map<String, Set<String>> gridUsers = new HashMap<>();
    /** By a built-in's name, or by that and a parameter's. */
    private final Map<List<String>, Unit> units = new HashMap<>();

    private int objectNumbers;
    private String section = "";

    private Builtins() {}

    /** A fresh table that holds the language's own entries. */
    public static <H> Builtins<H> core() {
        Builtins<H> table = new Builtins<>();
        CoreBuiltins.addTo(table);
        MotionBuiltins.addTo(table);
        return table;
    }

    /** The heading of the entries that follow. Using one again adds to that section. */
    public void section(String title) {
        section = title;
    }

    /**
     * Adds a function or a command, such as {@code "int solidat(pair at)"}, {@code "obj target(kind k)"} or
     * {@code "erase"}. One name may have several, with different numbers of parameters.
     */
    public void function(String signature, Origin origin, String description, Builtin.Body<H> body) {
        Signature parsed = declareFunction(signature, false, origin, description);
        functions.put(parsed, new Builtin<>(parsed, body));
    }

    /** Adds a function of numbers alone, which is quicker to call. */
    public void formula(String signature, Origin origin, String description, Builtin.Formula formula) {
        Signature parsed = declareFunction(signature, false, origin, description);
        functions.put(parsed, new Builtin<>(parsed, formula));
    }

    /** Adds a number that the host keeps, such as {@code "int camx"}. */
    public void variable(
            String declaration, Origin origin, String description, ToIntFunction<H> get, ObjIntConsumer<H> set) {
        Declaration variable = Declaration.of(declaration);
        if (!variable.type.isNumber()) {
            throw new IllegalArgumentException("a host's variable must be a number: " + declaration);
        }
        Signature getter = new Signature(variable.type, variable.name, List.of());
        Signature setter = new Signature(ValueType.NOTHING, "set " + variable.name, List.of(variable.type));
        declare(variable.name, new BuiltinName.HostVariable(getter, setter));
        functions.put(getter, new Builtin<>(getter, (host, call) -> call.result(get.applyAsInt(host))));
        functions.put(setter, new Builtin<>(setter, (host, call) -> set.accept(host, call.number(0))));
        list(variable.name, declaration + ";", origin, description);
    }

    /** Adds a grid of chars, which costs nothing in a program that does not use it: see {@link Machine#hostGrid}. */
    public void grid(String name, int columns, int rows, Origin origin, String description) {
        Set<String> users = new HashSet<>();
        gridUsers.put(name, users);
        declare(name, new BuiltinName.HostGrid(name, columns, rows, Collections.unmodifiableSet(users)));
        list(name, "char " + name + "[" + columns + "][" + rows + "];", origin, description);
    }

    /** Says that the built-in of this name needs a {@link #grid}. */
    public void usesGrid(String builtin, String grid) {
        Objects.requireNonNull(gridUsers.get(grid)).add(builtin);
    }

    public void constant(String name, int value, Origin origin, String description) {
        declare(name, new BuiltinName.Constant(name, value));
        list(name, name + " = " + value, origin, description);
    }

    /** Gives the unit of variables, or of functions' results, that have been added. */
    public void units(Unit unit, String... names) {
        for (String name : names) {
            requireEntry(name, name);
            units.put(List.of(name), unit);
        }
    }

    /** Gives the unit of some parameters, in every form of a function that has been added. */
    public void parameterUnits(String function, Unit unit, String... parameters) {
        for (String parameter : parameters) {
            requireEntry(function, " " + parameter);
            units.put(List.of(function, parameter), unit);
        }
    }

    public Unit unitOf(String name) {
        return units.getOrDefault(List.of(name), Unit.ANY);
    }

    public Unit unitOf(String function, String parameter) {
        return units.getOrDefault(List.of(function, parameter), Unit.ANY);
    }

    /** Adds a flag of every object. Its mask is one of the low {@link #FLAG_BITS}, and demos depend on which. */
    public void flag(String name, int mask, Origin origin, String description) {
        if (Integer.bitCount(mask) != 1
                || mask >>> FLAG_BITS != 0
                || flags.containsValue(mask)
                || flags.containsKey(name)) {
            throw new IllegalArgumentException("the built-in flag " + name + " needs a name and a bit of its own");
        }
        flags.put(name, mask);
        list(name, "flags +" + name + ";", origin, description);
    }

    /**
     * Gives every object this many numbers, 0 at first, for the host's own use: see {@link Obj#slot}. A program depends
     * only on how many there are.
     */
    public void reserveSlots(int count) {
        objectNumbers += count;
    }

    /** Says that the functions of this name rely on {@link Machine#moves}. */
    public void watchesMoves(String name) {
        watchingMoves.add(name);
    }

    /** Binds an image to this table's bodies, by their signatures. It is an error if the table lacks anything that it needs. */
    public Program<H> link(ProgramImage image, @Nullable DebugInfo debugInfo) {
        ProgramImage.Imports imports = image.imports();
        List<Builtin<H>> bound = new ArrayList<>();
        for (Signature signature : imports.functions()) {
            Builtin<H> function = functions.get(signature);
            if (function == null) {
                throw missing("the built-in " + signature);
            }
            bound.add(function);
        }
        imports.flags().forEach((name, mask) -> {
            if (!mask.equals(flags.get(name))) {
                throw missing("the flag " + name + " with the mask " + mask);
            }
        });
        if (imports.objectNumbers() != objectNumbers) {
            throw missing("objects with " + imports.objectNumbers() + " built-in numbers");
        }
        return new Program<>(image, debugInfo, bound);
    }

    public List<BuiltinName> names() {
        return List.copyOf(names);
    }

    /** The names that were given to {@link #watchesMoves}. */
    public Set<String> watchingMoves() {
        return Set.copyOf(watchingMoves);
    }

    /** Their masks, by name. */
    public Map<String, Integer> flags() {
        return new TreeMap<>(flags);
    }

    /** How many numbers every object has for the language and the host. */
    public int objectNumbers() {
        return objectNumbers;
    }

    public List<Entry> entries() {
        return List.copyOf(entries);
    }

    /** Whether every object has a variable of this name. */
    public boolean isObjectVariable(String name) {
        return names.stream()
                .anyMatch(each -> each instanceof BuiltinName.ObjectVariable variable
                        && variable.name().equals(name));
    }

    /** The table as Markdown sections. */
    public String reference() {
        StringBuilder page = new StringBuilder();
        for (String title : entries.stream().map(Entry::section).distinct().toList()) {
            page.append(page.isEmpty() ? "" : "\n").append("## ").append(title);
            page.append("\n\n| Built-in | Meaning | Origin |\n|---|---|---|\n");
            for (Entry entry : entries) {
                if (entry.section.equals(title)) {
                    page.append("| `")
                            .append(entry.signature)
                            .append("` | ")
                            .append(entry.description.replace("|", "\\|"));
                    page.append(" | ").append(entry.origin.label).append(" |\n");
                }
            }
        }
        return page.toString();
    }

    /** A function that has no body, because the compiler knows it. */
    void intrinsic(String signature, Origin origin, String description) {
        declareFunction(signature, true, origin, description);
    }

    /** A variable of every object, in the slot that {@link Obj} has for it. A slot's second name is its whole units. */
    void objectVariable(String declaration, int slot, Origin origin, String description) {
        Declaration variable = Declaration.of(declaration);
        declare(
                variable.name,
                new BuiltinName.ObjectVariable(variable.name, variable.type, slot, slot < objectNumbers));
        objectNumbers = Math.max(objectNumbers, slot + 1);
        list(variable.name, declaration + ";", origin, description);
    }

    void mapGrid(String name, Origin origin, String description) {
        declare(name, new BuiltinName.MapGrid(name));
        list(name, "int " + name + "[][];", origin, description);
    }

    private void declare(String name, BuiltinName meaning) {
        if (arities.putIfAbsent(name, Set.of()) != null) {
            throw declaredTwice(name);
        }
        names.add(meaning);
    }

    private Signature declareFunction(String written, boolean intrinsic, Origin origin, String description) {
        int open = written.indexOf('(');
        Declaration head = Declaration.of(open < 0 ? written : written.substring(0, open));
        List<ValueType> types = new ArrayList<>();
        List<String> parameterNames = new ArrayList<>();
        for (Declaration parameter : parametersOf(written)) {
            types.add(parameter.type);
            parameterNames.add(parameter.name);
        }
        Signature signature = new Signature(head.type, head.name, List.copyOf(types));
        if (!intrinsic && signature.parameters().contains(ValueType.NOTHING)) {
            throw new IllegalArgumentException("each parameter needs a type and a name: " + written);
        }
        Set<Integer> taken = arities.get(signature.name());
        if (taken != null
                && (taken.isEmpty() || taken.contains(signature.parameters().size()))) {
            throw declaredTwice(written);
        }
        arities.computeIfAbsent(signature.name(), name -> new HashSet<>())
                .add(signature.parameters().size());
        names.add(new BuiltinName.Function(signature, List.copyOf(parameterNames), written, intrinsic));
        list(signature.name(), written, origin, description);
        return signature;
    }

    private static List<Declaration> parametersOf(String signature) {
        List<Declaration> parameters = new ArrayList<>();
        for (int before = signature.indexOf('('); before >= 0; ) {
            int comma = signature.indexOf(',', before + 1);
            parameters.add(Declaration.of(signature.substring(before + 1, comma < 0 ? signature.length() - 1 : comma)));
            before = comma;
        }
        return parameters;
    }

    /** It is most likely among the last. */
    private void requireEntry(String name, String inSignature) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            if (entry.name.equals(name) && entry.signature.contains(inSignature)) {
                return;
            }
        }
        throw new IllegalArgumentException("no built-in " + name + " has '" + inSignature + "'");
    }

    private void list(String name, String signature, Origin origin, String description) {
        entries.add(new Entry(section, name, signature, origin, description));
    }

    private static IllegalArgumentException declaredTwice(String what) {
        return new IllegalArgumentException("the built-in " + what + " is declared twice");
    }

    private static IllegalArgumentException missing(String what) {
        return new IllegalArgumentException("the program was compiled for another host: it needs " + what);
    }
}
