package nib.nibool.machine;

import java.util.ArrayList;
import java.util.List;
import nib.nibool.debug.DebugInfo;
import nib.nibool.debug.Location;
import nib.nibool.image.Kind;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.ValueType;
import nib.nibool.limits.Fault;
import nib.nibool.limits.PendingFault;
import nib.nibool.maths.Maths;
import org.jspecify.annotations.Nullable;

/** Says where a fault happened, from the frames that it left on the stack. Without debug information it gives addresses. */
final class FaultReport {
    /** A long call chain is shown by this many calls at each end. */
    private static final int SHOWN = 6;

    private FaultReport() {}

    /** If no script was running, the fault is put at the definition of the given kind. */
    static Fault of(Machine<?> machine, Processor<?> processor, String what, Kind otherwise) {
        DebugInfo debug = machine.program().debugInfo();
        int address = processor.current.address;
        boolean inScript = address != ProgramImage.HOST_CALL;
        StringBuilder report = new StringBuilder();
        if (debug == null) {
            report.append("error: ").append(Location.printable(what));
        } else {
            Location location =
                    inScript ? debug.locations().get(address) : debug.kinds().get(otherwise.number());
            report.append(location.render("error", what));
        }
        report.append("\n  in object ").append((inScript ? processor.self.kind : otherwise).name());
        report.append(", in tick ").append(machine.tick());
        List<String> chain = callChain(processor, debug);
        if (chain.size() > 2 * SHOWN + 1) {
            int hidden = chain.size() - 2 * SHOWN;
            chain.subList(SHOWN, SHOWN + hidden).clear();
            chain.add(SHOWN, "... " + hidden + " more calls ...");
        }
        for (String call : chain) {
            report.append("\n  ").append(call);
        }
        return new Fault(report.toString());
    }

    /** Shows the two registers that were compared. */
    static PendingFault unmetExpectation(Processor<?> processor, ValueType type, int left, int right) {
        return new PendingFault(Call.UNMET_EXPECTATION + ": the left side is " + shown(processor, type, left)
                + " and the right is " + shown(processor, type, right));
    }

    private static String shown(Processor<?> processor, ValueType type, int register) {
        if (type == ValueType.POINTER) {
            Obj object = Obj.living(processor.references[register]);
            return object == null ? "none" : object.kind.name() + " #" + object.serial;
        }
        int number = processor.numbers[register];
        return switch (type) {
            case TEXT -> '"' + processor.textIn(register).replace("\n", "\\n") + '"';
            case KIND -> processor.machine().program().kindName(number);
            case FIXED -> Maths.decimal(number);
            default -> String.valueOf(number);
        };
    }

    /** Innermost first. */
    private static List<String> callChain(Processor<?> processor, @Nullable DebugInfo debug) {
        List<String> chain = new ArrayList<>();
        for (CallFrame frame : CallFrame.running(processor)) {
            chain.add((chain.isEmpty() ? "in " : "called from ") + codeAt(frame.address(), debug));
        }
        return chain;
    }

    private static String codeAt(int address, @Nullable DebugInfo debug) {
        return debug == null
                ? "the code at address " + address
                : debug.sectionOf(address).title() + " ("
                        + debug.locations().get(address).fileAndLine() + ")";
    }
}
