package nib.nibool.machine;

import java.util.Arrays;
import java.util.List;
import nib.nibool.image.ValueType;
import nib.nibool.image.Variable;
import nib.nibool.image.VariableStore;
import nib.nibool.image.VariableTable;
import org.jspecify.annotations.Nullable;

/** A record: the values of the fields of a {@code struct}. */
public final class Struct extends Aggregate implements VariableStore {
    final int[] numbers;

    private final VariableTable fields;

    public Struct(VariableTable fields) {
        this.fields = fields;
        numbers = new int[fields.numbers()];
        references = blankReferences(fields, Home.STACK);
        setParentOfParts(this);
    }

    /** By slot, and not a copy. */
    public int[] numbers() {
        return numbers;
    }

    /** In the order of their declarations. */
    public List<Variable> fields() {
        return fields.all();
    }

    @Override
    public int number(Variable field) {
        return numbers[field.slot()];
    }

    @Override
    public @Nullable Object reference(Variable field) {
        return references[field.slot()];
    }

    /** A copy of one that has only numbers. */
    public Struct flatCopy() {
        Struct copy = blank();
        copy.takeNumbers(this);
        return copy;
    }

    /** Records are mostly too small to repay {@code System.arraycopy}. */
    public void takeNumbers(Struct source) {
        touch();
        for (int slot = 0; slot < numbers.length; slot++) {
            numbers[slot] = source.numbers[slot];
        }
    }

    @Override
    Struct blank() {
        return new Struct(fields);
    }

    @Override
    long blankBytes() {
        return ValueType.bytesOfRecords(1, fields.bytes());
    }

    @Override
    void setNumber(int slot, int value) {
        touch();
        numbers[slot] = value;
    }

    @Override
    void clearNumbers() {
        Arrays.fill(numbers, 0);
    }

    @Override
    void copyValues(Aggregate source) {
        takeNumbers((Struct) source);
        copyReferences(source);
    }
}
