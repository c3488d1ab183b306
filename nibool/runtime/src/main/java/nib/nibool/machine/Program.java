package nib.nibool.machine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nib.nibool.Edition;
import nib.nibool.debug.DebugInfo;
import nib.nibool.debug.Tracer;
import nib.nibool.image.Instruction;
import nib.nibool.image.Kind;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.Variable;
import org.jspecify.annotations.Nullable;

/** A program image that is linked to a host's built-ins, by {@code Builtins.link}. Any number of machines can run it. */
public final class Program<H> {
    final Instruction[] code;
    final Builtin<H>[] builtins;

    final @Nullable Tracer<H> tracer;
    final @Nullable BackEnd backEnd;

    private final ProgramImage image;
    private final @Nullable DebugInfo debugInfo;
    private final Map<String, Kind> kindsByName = new HashMap<>();

    /** {@code builtins} has one for each function that the image imports, in the same order. */
    @SuppressWarnings("unchecked") // Java has no arrays of a generic type.
    public Program(ProgramImage image, @Nullable DebugInfo debugInfo, List<Builtin<H>> builtins) {
        this(image, debugInfo, (Builtin<H>[]) builtins.toArray(new Builtin<?>[0]), null, null);
    }

    private Program(
            ProgramImage image,
            @Nullable DebugInfo debugInfo,
            Builtin<H>[] builtins,
            @Nullable Tracer<H> tracer,
            @Nullable BackEnd backEnd) {
        this.tracer = tracer;
        this.backEnd = backEnd;
        this.image = image;
        this.debugInfo = debugInfo;
        this.builtins = builtins;
        code = image.code().toArray(new Instruction[0]);
        for (Kind kind : image.kinds()) {
            kindsByName.put(kind.name(), kind);
        }
    }

    /** The same program, whose machines report each trap and fault. */
    public Program<H> tracedBy(Tracer<H> listener) {
        return new Program<>(image, debugInfo, builtins, listener, null);
    }

    /** The same program, whose machines use this back end, or the interpreter alone. */
    public Program<H> runBy(@Nullable BackEnd other) {
        return new Program<>(image, debugInfo, builtins, null, other);
    }

    /** The one that an instruction calls by this number. */
    public Builtin<H> builtin(int number) {
        return builtins[number];
    }

    public ProgramImage image() {
        return image;
    }

    public @Nullable DebugInfo debugInfo() {
        return debugInfo;
    }

    public Edition edition() {
        return image.edition();
    }

    public @Nullable Kind kind(String name) {
        return kindsByName.get(name);
    }

    /** In the order of their definitions. */
    public List<Kind> kinds() {
        return image.kinds();
    }

    /** The kind that a {@code kind} variable with this value names, or null for {@code none}. */
    public @Nullable Kind kindOfValue(int value) {
        return value == Kind.NONE ? null : kind(value - 1);
    }

    String kindName(int value) {
        Kind kind = kindOfValue(value);
        return kind == null ? "none" : kind.name();
    }

    /** {@code grid1} and the host's grids that it uses, then the script's own in the order of their declarations. */
    public List<Variable> globals() {
        return image.globals().all();
    }

    Kind kind(int number) {
        return image.kinds().get(number);
    }
}
