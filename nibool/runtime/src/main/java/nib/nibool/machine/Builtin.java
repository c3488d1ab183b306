package nib.nibool.machine;

import java.util.List;
import java.util.Objects;
import nib.nibool.image.Signature;
import nib.nibool.image.ValueType;
import nib.nibool.limits.PendingFault;
import org.jspecify.annotations.Nullable;

/**
 * A built-in function that a machine can call.
 *
 * @param <H> the host, which is handed to the body
 */
public final class Builtin<H> {
    public interface Body<H> {
        void run(H host, Call call);
    }

    /**
     * The body of one that only works out a number from up to three numbers, and so needs no {@link Call}. It may throw a
     * {@link PendingFault}, but only before it has changed anything. The arguments that it does not have mean nothing.
     */
    public interface Formula {
        int apply(Machine<?> machine, int a, int b, int c);
    }

    public static final int FORMULA_ARGUMENTS = 3;

    final ValueType result;
    /** It has either a body or a formula. */
    final @Nullable Body<H> body;

    final @Nullable Formula formula;
    /** The register of each argument, counted from that of the first. */
    final int[] registers;

    public Builtin(Signature signature, Body<H> body) {
        this(signature, body, null);
    }

    public Builtin(Signature signature, Formula formula) {
        this(signature, null, formula);
    }

    private Builtin(Signature signature, @Nullable Body<H> body, @Nullable Formula formula) {
        result = signature.result();
        this.body = body;
        this.formula = formula;
        List<ValueType> parameters = signature.parameters();
        registers = new int[parameters.size()];
        for (int i = 1; i < registers.length; i++) {
            registers[i] = registers[i - 1] + (parameters.get(i - 1) == ValueType.PAIR ? 2 : 1);
        }
    }

    /** Works out its formula for the registers from {@code first} on. */
    int apply(Machine<?> machine, int[] numbers, int first) {
        return result.narrow(
                Objects.requireNonNull(formula).apply(machine, numbers[first], numbers[first + 1], numbers[first + 2]));
    }

    public ValueType result() {
        return result;
    }

    public @Nullable Formula formula() {
        return formula;
    }
}
