package nib.game.draw;

import java.util.Arrays;
import nib.game.world.camera.View;

/**
 * The screen cut into squares, which are the unit of repainting. In the view they lie where the map's do, so those at its
 * edges may be cut short. A new row begins just below the view.
 */
public final class Squares {
    /** As many as the view can touch when it lies across their edges. */
    public static final int COLUMNS = View.COLUMNS + 1;

    final int width;
    final int height;
    final int mostRows;

    private final int tileHeight;
    private final int columnShift;
    private final int[] tops;
    private final byte[] rowOfLine;
    private int rows;
    private int intoColumn;

    Squares(Resolution resolution) {
        width = resolution.width;
        height = resolution.height;
        tileHeight = resolution.tileHeight;
        columnShift = Integer.numberOfTrailingZeros(resolution.tileWidth);
        mostRows = height / tileHeight + 3;
        tops = new int[mostRows + 1];
        rowOfLine = new byte[height];
    }

    /** {@code left} and {@code top} are the world's pixel at the view's corner, and {@code bottom} is its height. */
    void align(int left, int top, int bottom) {
        intoColumn = left & ((1 << columnShift) - 1);
        rows = 0;
        cut(-Math.floorMod(top, tileHeight), 0, bottom);
        cut(bottom, bottom, height);
    }

    private void cut(int firstTop, int from, int end) {
        for (int line = from, below = firstTop + tileHeight; line < end; below += tileHeight, rows++) {
            tops[rows] = line;
            line = Math.min(below, end);
            tops[rows + 1] = line;
            Arrays.fill(rowOfLine, tops[rows], line, (byte) rows);
        }
    }

    public int rows() {
        return rows;
    }

    /** A row's first line. It ends where the next begins, and the last at {@code top(rows())}. */
    public int top(int row) {
        return tops[row];
    }

    /** Where a column begins, which may be off the screen. */
    public int left(int column) {
        return (column << columnShift) - intoColumn;
    }

    int rowAt(int y) {
        return rowOfLine[y];
    }

    int columnAt(int x) {
        return (x + intoColumn) >> columnShift;
    }
}
