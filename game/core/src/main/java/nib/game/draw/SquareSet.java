package nib.game.draw;

import java.util.Arrays;

/** A set of the screen's {@link Squares}. A rectangle's right and bottom are just outside it, and it may reach off the screen. */
public final class SquareSet {
    /** Given the part of a row that is on the screen, in pixels. */
    public interface RunVisitor {
        void visit(int left, int top, int right, int bottom);
    }

    private static final int ALL_COLUMNS = (1 << Squares.COLUMNS) - 1;

    private final Squares squares;

    /** For each row, a bit for each column. */
    private final int[] rows;

    public SquareSet(Squares squares) {
        this.squares = squares;
        rows = new int[squares.mostRows];
    }

    /** A bit for each column. */
    public int row(int row) {
        return rows[row];
    }

    public void clear() {
        Arrays.fill(rows, 0);
    }

    public void addAll() {
        Arrays.fill(rows, ALL_COLUMNS);
    }

    public void add(SquareSet other) {
        for (int row = 0; row < rows.length; row++) {
            rows[row] |= other.rows[row];
        }
    }

    public void retain(SquareSet other) {
        for (int row = 0; row < rows.length; row++) {
            rows[row] &= other.rows[row];
        }
    }

    void addSquare(int column, int row) {
        rows[row] |= 1 << column;
    }

    /** Adds each square that a rectangle touches. Some of the rectangle must be on the screen, here and below. */
    void add(int left, int top, int right, int bottom) {
        int columns = columns(left, right);
        for (int row = firstRow(top), last = lastRow(bottom); row <= last; row++) {
            rows[row] |= columns;
        }
    }

    public boolean isEmpty() {
        int any = 0;
        for (int columns : rows) {
            any |= columns;
        }
        return any == 0;
    }

    boolean contains(int left, int top, int right, int bottom) {
        int columns = columns(left, right);
        for (int row = firstRow(top), last = lastRow(bottom); row <= last; row++) {
            if ((columns & ~rows[row]) != 0) {
                return false;
            }
        }
        return true;
    }

    /**
     * Visits its squares that a rectangle touches, whole. Neighbours in a row go together, and so do rows that are alike.
     */
    public void forEachRun(int left, int top, int right, int bottom, RunVisitor visitor) {
        int columns = columns(left, right);
        for (int row = firstRow(top), last = lastRow(bottom), next; row <= last; row = next) {
            int bits = rows[row] & columns;
            next = row + 1;
            while (next <= last && (rows[next] & columns) == bits) {
                next++;
            }
            while (bits != 0) {
                // Adding its lowest bit carries through the run, and leaves the bit after it.
                int carried = bits + (bits & -bits);
                visitor.visit(
                        Math.max(0, squares.left(Integer.numberOfTrailingZeros(bits))),
                        squares.top(row),
                        Math.min(squares.width, squares.left(Integer.numberOfTrailingZeros(carried))),
                        squares.top(next));
                bits &= carried;
            }
        }
    }

    private int columns(int left, int right) {
        return (2 << squares.columnAt(Math.min(squares.width, right) - 1)) - (1 << squares.columnAt(Math.max(0, left)));
    }

    private int firstRow(int top) {
        return squares.rowAt(Math.max(0, top));
    }

    private int lastRow(int bottom) {
        return squares.rowAt(Math.min(squares.height, bottom) - 1);
    }
}
