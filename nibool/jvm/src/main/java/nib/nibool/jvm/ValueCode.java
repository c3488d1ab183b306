package nib.nibool.jvm;

import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IFEQ;

import java.util.List;
import java.util.Objects;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import nib.nibool.image.Variable;
import nib.nibool.image.VariableTable;
import nib.nibool.limits.WorkBudget;
import nib.nibool.machine.Processor;
import nib.nibool.machine.Struct;
import nib.nibool.text.TextIndex;
import nib.nibool.text.TextOperations;
import org.objectweb.asm.Label;

/**
 * Translates the instructions that cost more for a larger value: reading a text, and making or copying a record of numbers.
 * Making a text, or anything that can hold one, is left to the interpreter.
 */
final class ValueCode {
    private final Bytecode code;
    private final Locals locals;
    private final Fuel fuel;
    private final Exits exits;
    private final VariableCode variables;
    private final List<Variable> localAggregates;

    ValueCode(
            Bytecode code,
            Locals locals,
            Fuel fuel,
            Exits exits,
            VariableCode variables,
            List<Variable> localAggregates) {
        this.code = code;
        this.locals = locals;
        this.fuel = fuel;
        this.exits = exits;
        this.variables = variables;
        this.localAggregates = localAggregates;
    }

    static boolean covers(Instruction i) {
        return i.op == Op.TEXT_LENGTH || i.op == Op.CHARACTER || i.flatRecordBytes() > 0;
    }

    void translate(FlowGraph.Node node) {
        switch (node.instruction.op) {
            case Op.NEW_LOCAL, Op.DUPLICATE -> makeRecord(node);
            case Op.COPY_ARRAY -> copyRecord(node);
            default -> readText(node);
        }
    }

    private void makeRecord(FlowGraph.Node node) {
        Instruction i = node.instruction;
        // A duplicate is charged for being made, and again for being filled.
        Label interpret = charge(node, i.op == Op.DUPLICATE ? 2 : 1);
        locals.pushProcessor();
        code.push(i.flatRecordBytes());
        code.invoke(boolean.class, Processor.class, "tryCountOnStack", int.class);
        code.jump(IFEQ, interpret);
        if (i.op == Op.DUPLICATE) {
            variables.pushAggregate(Struct.class, i.b, Instruction.HELD);
            code.invoke(Struct.class, Struct.class, "flatCopy");
        } else {
            code.pushConstant(
                    VariableTable.class,
                    Objects.requireNonNull(localAggregates.get(i.k).fields()));
            code.invokeStatic(Struct.class, Runner.class, "blankRecord", VariableTable.class);
        }
        locals.storeReference(i.a);
    }

    private void copyRecord(FlowGraph.Node node) {
        Instruction i = node.instruction;
        charge(node, 1);
        Label end = exits.beginTry(node);
        variables.pushAggregate(Struct.class, i.owner, i.k);
        variables.pushAggregate(Struct.class, i.b, i.c);
        code.invoke(void.class, Struct.class, "takeNumbers", Struct.class);
        code.endTry(end);
    }

    /** Charges for clearing the record so many times, and gives the exit that is taken if the fuel has run out. */
    private Label charge(FlowGraph.Node node, int times) {
        int work = times * (int) WorkBudget.workToClear(node.instruction.flatRecordBytes());
        fuel.use(work * Fuel.ONE_WORK + Fuel.ofSteps(work * WorkBudget.STEPS_PER_CHARGED_WORK));
        return exits.checkFuel(node);
    }

    private void readText(FlowGraph.Node node) {
        Instruction i = node.instruction;
        locals.pushProcessor();
        code.field(GETFIELD, Processor.class, "textIndex", TextIndex.class);
        pushText(i.b);
        if (i.op == Op.TEXT_LENGTH) {
            code.invoke(int.class, TextIndex.class, "length", String.class);
        } else {
            locals.pushNumber(i.c);
            Label end = exits.beginTry(node);
            code.invoke(int.class, TextIndex.class, "character", String.class, int.class);
            code.endTry(end);
        }
        locals.storeNumber(i.a);
        pushText(i.b);
        code.invokeStatic(int.class, TextOperations.class, "stepsToScan", String.class);
        fuel.subtractSteps();
    }

    private void pushText(int register) {
        locals.pushReference(register);
        code.invokeStatic(String.class, TextOperations.class, "textOf", Object.class);
    }
}
