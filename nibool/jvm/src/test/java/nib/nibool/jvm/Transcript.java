package nib.nibool.jvm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import nib.nibool.Edition;
import nib.nibool.builtin.Builtins;
import nib.nibool.builtin.Origin;
import nib.nibool.compiler.Compilation;
import nib.nibool.compiler.Compiler;
import nib.nibool.compiler.Diagnostic;
import nib.nibool.limits.Fault;
import nib.nibool.machine.BackEnd;
import nib.nibool.machine.CallFrame;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.machine.Processor;
import nib.nibool.machine.Program;
import nib.nibool.state.Fingerprint;
import nib.nibool.state.Inspection;
import nib.nibool.state.StateHash;
import nib.nibool.state.ValueView;

/** Runs a script, and writes down all that must not depend on the back end: output, variables, locals, counts and faults. */
final class Transcript {
    static final Builtins<Transcript> BUILTINS = builtins();

    final List<String> lines = new ArrayList<>();

    private Processor<?> running;

    private Transcript() {}

    private static Builtins<Transcript> builtins() {
        Builtins<Transcript> table = Builtins.core();
        table.function("probe", Origin.OURS, "", (host, call) -> host.noteCounts(host.running));
        table.watchesMoves("probe");
        table.function("nap(long ticks)", Origin.OURS, "", (host, call) -> call.sleep(call.number(0)));
        return table;
    }

    static Program<Transcript> compile(String source, Edition edition) {
        Compilation<Transcript> compiled = Compiler.compile("test.con", path -> source, BUILTINS, Map.of(), edition);
        assertNotNull(
                compiled.program(),
                () -> compiled.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .map(Diagnostic::render)
                        .collect(Collectors.joining("\n")));
        return compiled.program();
    }

    /** The interpreter as a back end, so that it can be wrapped as the other is. */
    static BackEnd interpreter() {
        return processor -> () -> {
            while (processor.interpret()) {}
        };
    }

    /** Each tick may do only so much work and so many steps, so that the limits are met soon. */
    static List<String> of(Program<Transcript> program, BackEnd backEnd, int ticks, int work, int steps) {
        Transcript transcript = new Transcript();
        BackEnd limited = processor -> {
            Runnable inner = backEnd.attach(processor);
            return () -> {
                transcript.running = processor;
                processor.budget.work = Math.min(processor.budget.work, work);
                if (program.edition() != Edition.FIRST) {
                    processor.budget.steps -= Math.max(0, processor.budget.stepsLeft() - steps);
                }
                inner.run();
                transcript.noteCounts(processor);
            };
        };
        transcript.play(new Machine<>(program.runBy(limited), 1, transcript.lines::add), ticks);
        return transcript.lines;
    }

    private void play(Machine<Transcript> first, int ticks) {
        Machine<Transcript> machine = first;
        try {
            while (machine.tick() < ticks && !machine.isIdle()) {
                machine = machine.tick() % 16 == 7 ? machine.copy() : machine;
                for (Obj object = machine.oldest(); object != null; object = object.younger()) {
                    machine.moves().add(object);
                }
                machine.tick(this, 0);
                noteState(machine);
            }
        } catch (Fault fault) {
            lines.add(fault.report());
            noteGlobals(machine);
        }
    }

    private void noteCounts(Processor<?> processor) {
        boolean countsSteps = processor.machine().program().edition() != Edition.FIRST;
        lines.add("work " + processor.budget.work + ", steps " + (countsSteps ? processor.budget.stepsLeft() : 0)
                + ", memory " + processor.machine().bytes());
    }

    private static int hashOf(Machine<Transcript> machine) {
        StateHash hash = new StateHash();
        hash.begin(machine);
        new Fingerprint(hash, machine.program(), tile -> tile, 0).addVariables(machine, true);
        return hash.value();
    }

    private void noteState(Machine<Transcript> machine) {
        int hash = hashOf(machine);
        assertEquals(hashOf(machine.copy()), hash, "a digest has outlived a store");
        lines.add("hash " + hash);
        noteGlobals(machine);
        for (Obj moved = machine.moves().poll();
                moved != null;
                moved = machine.moves().poll()) {
            lines.add(Inspection.nameOf(moved) + " moved");
        }
        for (Obj object = machine.oldest(); object != null; object = object.younger()) {
            lines.add(Inspection.nameOf(object) + " " + Inspection.stateOf(object));
            note(Inspection.variables(object));
            for (CallFrame frame : machine.waitingCalls(object)) {
                lines.add("waits at " + frame.address());
                note(Inspection.locals(machine, frame));
            }
        }
    }

    private void noteGlobals(Machine<Transcript> machine) {
        lines.add("tick " + machine.tick() + ", seed " + machine.seed());
        note(Inspection.globals(machine));
    }

    private void note(List<ValueView> values) {
        for (ValueView value : values) {
            lines.add(value.name() + " = " + value.text());
        }
    }
}
