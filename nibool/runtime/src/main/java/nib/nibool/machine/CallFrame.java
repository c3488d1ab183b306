package nib.nibool.machine;

import java.util.ArrayList;
import java.util.List;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.VariableStore;
import nib.nibool.limits.Fault;
import nib.nibool.limits.PendingFault;
import nib.nibool.limits.WorkBudget;
import org.jspecify.annotations.Nullable;

/** One call of a script, procedure or handler, seen from outside. It is valid until its machine runs on. */
public final class CallFrame {
    private final Obj self;
    private final int address;
    private final int base;
    private final int[] numbers;
    private final @Nullable Object[] references;

    private CallFrame(Obj self, int address, int base, int[] numbers, @Nullable Object[] references) {
        this.self = self;
        this.address = address;
        this.base = base;
        this.numbers = numbers;
        this.references = references;
    }

    /** The calls that are running, or that a fault has cut short, innermost first. */
    static List<CallFrame> running(Processor<?> processor) {
        return innermost(processor).withCallers(processor.depth, processor.code);
    }

    /** The calls that an object's script waits in, innermost first. An ended script stands at its start. */
    static List<CallFrame> waiting(Obj object, Instruction[] code) {
        int address = object.ended
                ? object.kind.script().address
                : object.waitAddress != ProgramImage.HOST_CALL ? object.waitAddress : object.resumesAt.address;
        SavedFrames saved = object.saved == null ? new SavedFrames() : object.saved;
        return new CallFrame(object, address, saved.base, saved.numbers, saved.references)
                .withCallers(saved.depth, code);
    }

    private static CallFrame innermost(Processor<?> processor) {
        return new CallFrame(
                processor.self, processor.current.address, processor.base, processor.numbers, processor.references);
    }

    private List<CallFrame> withCallers(int depth, Instruction[] code) {
        List<CallFrame> frames = new ArrayList<>();
        for (CallFrame frame = this; frame.address != ProgramImage.HOST_CALL; frame = frame.caller(code)) {
            frames.add(frame);
            if (frames.size() > depth) {
                break;
            }
        }
        return frames;
    }

    private CallFrame caller(Instruction[] code) {
        Instruction call = code[numbers[base + Processor.CALL_ADDRESS]];
        Obj caller = call.op != Op.CALL && references[base] instanceof Obj other ? other : self;
        return new CallFrame(caller, call.address, base - call.a, numbers, references);
    }

    /** The object that the code runs as. */
    public Obj self() {
        return self;
    }

    /** That of the instruction that runs next, or of the call or the wait that is under way. */
    public int address() {
        return address;
    }

    public int number(int register) {
        return numbers[base + register];
    }

    /** As {@link VariableStore#reference} gives it. */
    public @Nullable Object reference(int register) {
        return references[base + register];
    }

    /**
     * Runs extra code on a copy of this frame's registers, and gives the frame in which it ends. It counts toward no
     * limit of the machine's tick.
     *
     * @param machine this frame's own, if the code changes nothing, or else a copy of it
     * @param extended the machine's program with that code added at {@code entry}, ending in {@link Op#PLACED}
     */
    public <H> CallFrame evaluate(Machine<H> machine, H host, Program<H> extended, int entry) throws Fault {
        boolean inCopy = machine.population != self.population;
        Copier copier = new Copier(machine.population);
        WorkBudget budget = new WorkBudget(extended.edition());
        budget.reset();
        Processor<H> processor = new Processor<>(machine, extended, budget);
        processor.reset(host);
        processor.makeRoom(base);
        int size = Math.min(numbers.length, base + machine.program().image().largestFrame());
        System.arraycopy(numbers, 0, processor.numbers, 0, size);
        for (Object reference : references) {
            if (inCopy && reference instanceof Aggregate aggregate) {
                aggregate.share();
            }
        }
        System.arraycopy(inCopy ? copier.copy(references) : references, 0, processor.references, 0, size);
        processor.self = inCopy ? copier.counterpart(self) : self;
        processor.base = base;
        processor.current = extended.code[entry];
        try {
            processor.run();
        } catch (PendingFault pending) {
            throw new Fault(pending.what);
        }
        if (processor.current.op != Op.PLACED || processor.depth > 0) {
            throw new Fault("this has no value: it waits, quits, or ends its own script");
        }
        return innermost(processor);
    }
}
