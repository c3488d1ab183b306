package nib.nibool.text;

import java.util.List;
import java.util.function.IntFunction;
import nib.nibool.image.FormatPattern;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.ValueType;
import nib.nibool.limits.PendingFault;
import nib.nibool.limits.WorkBudget;
import org.jspecify.annotations.Nullable;

/** Compares, joins and formats the scripts' texts, and charges the tick for that by their length. */
public final class TextOperations {
    /** Looking at this many characters takes about as long as a round of a loop. */
    public static final int CHARACTERS_SCANNED_PER_WORK = 32;

    private static final int CHARACTERS_COPIED_PER_WORK = 8;
    private static final int WORK_TO_FORMAT = 4;

    private final WorkBudget budget;
    private final IntFunction<String> kindNames;
    private final StringBuilder buffer = new StringBuilder();

    /** {@code kindNames} names the values of {@code kind} variables. */
    public TextOperations(WorkBudget budget, IntFunction<String> kindNames) {
        this.budget = budget;
        this.kindNames = kindNames;
    }

    /** The text that a register or a variable holds. */
    public static String textOf(@Nullable Object held) {
        return held == null ? "" : (String) held;
    }

    /** The extra steps for finding its length or one of its characters. */
    public static int stepsToScan(String text) {
        return text.length() / CHARACTERS_SCANNED_PER_WORK * WorkBudget.STEPS_PER_CHARGED_WORK;
    }

    public boolean areEqual(String left, String right) {
        budget.chargeUpTo(left.length() / CHARACTERS_SCANNED_PER_WORK);
        return left.equals(right);
    }

    public String join(String left, String right) {
        budget.chargeUpTo((long) WORK_TO_FORMAT + (left.length() + right.length()) / CHARACTERS_COPIED_PER_WORK);
        return left + right;
    }

    /** The pattern is in register {@code first}, and the values follow it. */
    public String format(ProgramImage.Format format, int[] numbers, @Nullable Object[] references, int first) {
        List<ValueType> types = format.types();
        FormatPattern pattern = format.pattern() != null
                ? format.pattern()
                : parse(textOf(references[first]), FormatPattern.whichAreText(types));
        buffer.setLength(0);
        for (int i = 0; i < types.size(); i++) {
            FormatPattern.Slot slot = pattern.slots().get(i);
            int register = first + 1 + i;
            switch (types.get(i)) {
                case TEXT -> slot.append(buffer, textOf(references[register]));
                case KIND -> slot.append(buffer, kindNames.apply(numbers[register]));
                case FIXED -> slot.appendFixed(buffer, numbers[register]);
                default -> slot.append(buffer, numbers[register]);
            }
        }
        buffer.append(pattern.ending());
        budget.chargeUpTo((long) WORK_TO_FORMAT + types.size() + buffer.length() / CHARACTERS_COPIED_PER_WORK);
        return buffer.toString();
    }

    private FormatPattern parse(String written, List<Boolean> isText) {
        budget.chargeUpTo(written.length());
        try {
            return FormatPattern.parse(written, isText);
        } catch (FormatPattern.Mismatch e) {
            throw new PendingFault(e.complaint());
        }
    }
}
