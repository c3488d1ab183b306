package nib.nibool.jvm;

import nib.nibool.image.Instruction;
import org.jspecify.annotations.Nullable;

/**
 * An instruction at which the interpreter has been given control: the start of a turn, a place where compiled code left
 * off, or one in a long loop. It counts the steps that were interpreted from there, and is compiled when they are many.
 */
public final class EntryPoint {
    private final JvmBackEnd backEnd;
    private final Instruction at;

    private int stepsUntilHot;

    private boolean tooLarge;

    EntryPoint(JvmBackEnd backEnd, Instruction at, int hotSteps) {
        this.backEnd = backEnd;
        this.at = at;
        stepsUntilHot = hotSteps;
    }

    public boolean isHot() {
        return stepsUntilHot == 0;
    }

    void warm(long steps) {
        stepsUntilHot -= (int) Math.min(Math.max(0, steps), stepsUntilHot);
    }

    /** Null while it is cold, and for good if it is too large. */
    @Nullable
    CompiledCode code() {
        if (backEnd.compiled[at.address] == null && isHot() && !tooLarge) {
            try {
                backEnd.compiled[at.address] = backEnd.loader.instantiate(Translator.resuming(backEnd, at));
            } catch (TooLarge e) {
                tooLarge = true;
            }
        }
        return backEnd.compiled[at.address];
    }
}
