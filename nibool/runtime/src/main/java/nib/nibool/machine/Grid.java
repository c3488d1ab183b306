package nib.nibool.machine;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import nib.nibool.image.ArrayShape;
import nib.nibool.image.Instruction;
import nib.nibool.image.Kind;
import nib.nibool.image.ValueType;
import nib.nibool.image.Variable;
import nib.nibool.image.VariableStore;
import nib.nibool.image.VariableTable;
import nib.nibool.maths.Maths;
import org.jspecify.annotations.Nullable;

/** The cells of an array, each as wide as its type. A list is a grid of one row. */
public final class Grid extends Aggregate {
    private static final byte[] NO_CHARS = {};
    private static final short[] NO_INTS = {};
    private static final int[] NO_LONGS = {};

    final Variable variable;
    final ValueType type;

    int columns;
    int rows;
    /** Only one of these, or the references, has cells. Column by column, as the first subscript is the column. */
    byte[] chars = NO_CHARS;

    short[] ints = NO_INTS;
    int[] longs = NO_LONGS;
    /** The same Java array, unless it is so large that reading it may count extra steps. */
    transient int[] fewLongs = NO_LONGS;

    Grid(Variable variable, int columns, int rows) {
        this.variable = variable;
        type = variable.type();
        resize(columns, rows);
    }

    public Variable variable() {
        return variable;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** 0 outside the grid, as for a script's pair. */
    public int get(int column, int row) {
        return holds(column, row) ? number(column * rows + row) : 0;
    }

    public void set(int column, int row, int value) {
        setNumber(Objects.checkIndex(column, columns) * rows + Objects.checkIndex(row, rows), value);
    }

    /** The cells of a grid of chars, column by column, and not a copy. */
    public byte[] chars() {
        return chars;
    }

    public short[] ints() {
        return ints;
    }

    public int[] longs() {
        return longs;
    }

    boolean holds(int item) {
        return item >= 0 && item < columns;
    }

    public boolean holds(int column, int row) {
        return (column | row) >= 0 && column < columns && row < rows;
    }

    /** Cells count column by column. Trying the arrays in turn makes Java's bounds check double as the test of the type. */
    public int number(int cell) {
        if (cell >= 0 && cell < chars.length) {
            return chars[cell] & 0xFF;
        }
        return cell >= 0 && cell < ints.length ? ints[cell] : longs[cell];
    }

    @Override
    void setNumber(int cell, int value) {
        touch();
        if (cell >= 0 && cell < chars.length) {
            chars[cell] = (byte) value;
        } else if (cell >= 0 && cell < ints.length) {
            ints[cell] = (short) value;
        } else {
            longs[cell] = value;
        }
    }

    /** Stores a number in so many cells, {@code stride} apart. */
    void fill(int first, int stride, int count, int number) {
        int end = first + stride * count;
        touch();
        if (stride > 1) {
            for (int cell = first; cell < end; cell += stride) {
                setNumber(cell, number);
            }
        } else if (type == ValueType.CHAR) {
            Arrays.fill(chars, first, end, (byte) number);
        } else if (type == ValueType.INT) {
            Arrays.fill(ints, first, end, (short) number);
        } else {
            Arrays.fill(longs, first, end, number);
        }
    }

    /** As {@link VariableStore#reference} gives it. */
    public @Nullable Object reference(int cell) {
        return references[cell];
    }

    /** Puts a run of numbers into the buffer, each as wide as its type.  It must be at its start. */
    public void putNumbers(int first, int count, ByteBuffer out) {
        if (type == ValueType.CHAR) {
            out.put(chars, first, count);
        } else if (type == ValueType.INT) {
            out.asShortBuffer().put(ints, first, count);
            out.position(out.position() + count * Short.BYTES);
        } else {
            out.asIntBuffer().put(longs, first, count);
            out.position(out.position() + count * Integer.BYTES);
        }
    }

    /** Its name and its present sizes, for a message. */
    String described() {
        return variable.name() + new ArrayShape(variable.shape().subscripts(), columns, rows, false).written();
    }

    public int cells() {
        return columns * rows;
    }

    @Override
    Grid blank() {
        return new Grid(variable, columns, rows);
    }

    @Override
    long blankBytes() {
        return variable.bytesOf(cells());
    }

    /** Also clears it. */
    void resize(int newColumns, int newRows) {
        touch();
        columns = newColumns;
        rows = newRows;
        textBytes = 0;
        if (type == ValueType.CHAR) {
            chars = new byte[cells()];
        } else if (type == ValueType.INT) {
            ints = new short[cells()];
        } else if (type.isNumber()) {
            longs = new int[cells()];
            fewLongs = cells() <= Instruction.CACHED_CELLS ? longs : NO_LONGS;
        } else {
            setParentOfParts(null);
            references = new Object[cells()];
        }
        VariableTable fields = variable.fields();
        if (fields != null) {
            Arrays.setAll(references, cell -> new Struct(fields));
            setParentOfParts(this);
        }
    }

    @Override
    void clearNumbers() {
        Arrays.fill(chars, (byte) 0);
        Arrays.fill(ints, (short) 0);
        Arrays.fill(longs, 0);
    }

    /** Each cell is stored as an assignment would store it. */
    @Override
    void copyValues(Aggregate alike) {
        Grid source = (Grid) alike;
        int kind = variable.kind();
        if (type == ValueType.RECORD) {
            copyReferences(source);
        } else if (source.type == type && (kind == Kind.ANY || kind == source.variable.kind())) {
            System.arraycopy(source.chars, 0, chars, 0, chars.length);
            System.arraycopy(source.ints, 0, ints, 0, ints.length);
            System.arraycopy(source.longs, 0, longs, 0, longs.length);
            System.arraycopy(source.references, 0, references, 0, references.length);
        } else if (kind != Kind.ANY) {
            for (int cell = 0; cell < references.length; cell++) {
                references[cell] = Obj.ofKind(source.references[cell], kind);
            }
        } else {
            for (int cell = 0; cell < cells(); cell++) {
                int number = source.number(cell);
                setNumber(
                        cell,
                        type == ValueType.FIXED
                                ? number << Maths.FRACTION_BITS
                                : source.type == ValueType.FIXED ? Maths.wholePart(number) : number);
            }
        }
    }
}
