package nib.nibool.machine;

import nib.nibool.image.Kind;
import nib.nibool.limits.PendingFault;
import org.jspecify.annotations.Nullable;

/** Shows a built-in's body its arguments where they lie in the registers, and keeps what it gives. It is used again and again. */
final class BuiltinCall implements Call {
    static final int NO_SLEEP = Integer.MIN_VALUE;

    int sleep;
    int numberResult;

    @Nullable
    Object referenceResult;

    private final Processor<?> processor;
    private int first;
    /** The register of each argument, counted from the first. */
    private int[] offsets = {};

    BuiltinCall(Processor<?> processor) {
        this.processor = processor;
    }

    void begin(Builtin<?> builtin, int firstRegister) {
        first = firstRegister;
        offsets = builtin.registers;
        sleep = NO_SLEEP;
        numberResult = 0;
        referenceResult = null;
    }

    private int registerOf(int argument) {
        return first + offsets[argument];
    }

    @Override
    public Machine<?> machine() {
        return processor.machine();
    }

    @Override
    public Obj self() {
        return processor.self;
    }

    @Override
    public int number(int i) {
        return processor.numbers[registerOf(i)];
    }

    @Override
    public String text(int i) {
        return processor.textIn(registerOf(i));
    }

    @Override
    public int textLength(int i) {
        return processor.textIndex.length(text(i));
    }

    @Override
    public int textOffset(int i, int character) {
        return processor.textIndex.offset(text(i), character);
    }

    @Override
    public int textCharacter(int i, int character) {
        return processor.textIndex.character(text(i), character);
    }

    @Override
    public @Nullable Obj object(int i) {
        return Obj.living(processor.references[registerOf(i)]);
    }

    @Override
    public long serial(int i) {
        return processor.references[registerOf(i)] instanceof Obj object ? object.serial : 0;
    }

    @Override
    public Kind kind(int i) {
        return processor.kindIn(registerOf(i));
    }

    @Override
    public int x(int i) {
        return number(i);
    }

    @Override
    public int y(int i) {
        return processor.numbers[registerOf(i) + 1];
    }

    @Override
    public void result(int value) {
        numberResult = value;
    }

    @Override
    public void result(String value) {
        referenceResult = processor.checked(value);
    }

    @Override
    public void result(@Nullable Obj value) {
        referenceResult = value;
    }

    @Override
    public RuntimeException fault(String what) {
        return new PendingFault(what);
    }

    @Override
    public void charge(int work) {
        processor.budget.charge(Math.max(0, work));
    }

    @Override
    public void sleep(int ticks) {
        sleep = Math.max(0, ticks);
    }
}
