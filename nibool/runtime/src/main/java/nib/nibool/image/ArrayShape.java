package nib.nibool.image;

/** The sizes of an array. A list has one row. Those of a map-sized grid, and of a parameter, are only known as the game runs. */
public record ArrayShape(int subscripts, int columns, int rows, boolean mapSized) {
    public static final ArrayShape SINGLE = new ArrayShape(0, 1, 1, false);
    /** With no map there is one screen of squares. */
    public static final ArrayShape MAP = new ArrayShape(2, 20, 13, true);

    /** Of a parameter that takes an array of any size. */
    public static ArrayShape unsized(int subscripts) {
        return new ArrayShape(subscripts, 0, 0, true);
    }

    public long cells() {
        return (long) columns * rows;
    }

    /** As {@code equals}, which for a record is made at run time, and would slow every start. */
    public boolean isSameAs(ArrayShape other) {
        return subscripts == other.subscripts
                && columns == other.columns
                && rows == other.rows
                && mapSized == other.mapSized;
    }

    /** Whether the two can have the same sizes. */
    public boolean mayMatch(ArrayShape other) {
        return subscripts == other.subscripts
                && (mapSized || other.mapSized || (columns == other.columns && rows == other.rows));
    }

    public String written() {
        return mapSized
                ? "[]".repeat(subscripts)
                : subscripts == 0 ? "" : "[" + columns + "]" + (subscripts == 2 ? "[" + rows + "]" : "");
    }
}
