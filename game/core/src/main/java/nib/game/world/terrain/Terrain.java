package nib.game.world.terrain;

import java.util.Arrays;
import java.util.List;
import nib.game.asset.Animation;
import nib.game.asset.Palette;
import nib.game.asset.Site;
import nib.game.asset.Tile;
import nib.game.world.camera.View;
import nib.nibool.builtin.Button;
import nib.nibool.machine.Grid;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;

/** What the numbers in {@code grid1} mean. */
public final class Terrain {
    /** The bit of {@code flags} that makes an object's {@code sprite} the number of a tile. */
    public static final int FLAG_TILE = 4;

    /** Stands for a square outside the grid, or for a number that the game has no tile for. */
    public static final int NO_TILE = -1;

    /** The {@code pipe} property's bit for each opening, in the order of the headings: right, up, left, down. */
    private static final int[] OPENINGS = {Button.RIGHT.bit(), Button.UP.bit(), Button.LEFT.bit(), Button.DOWN.bit()};

    private static final int NOT_COUNTED = -1;

    private final List<Tile> tiles;
    private final Machine<?> machine;
    /** Each is counted when it is first asked for. Copies share them, since they never change. */
    private final int[] commonestColors;

    public Terrain(List<Tile> tiles, Machine<?> machine) {
        this.tiles = List.copyOf(tiles);
        this.machine = machine;
        commonestColors = new int[tiles.size()];
        Arrays.fill(commonestColors, NOT_COUNTED);
    }

    /** A copy for a copy of the machine. */
    public Terrain(Terrain other, Machine<?> machine) {
        this.machine = machine;
        tiles = other.tiles;
        commonestColors = other.commonestColors;
    }

    /** What a tile looks like in this tick: an animated one stands for each of its frames in turn. */
    public int shown(int tile) {
        if (!exists(tile)) {
            return NO_TILE;
        }
        Animation animation = tiles.get(tile & Obj.INDEX).animation();
        int index = animation == null ? tile & Obj.INDEX : animation.pictureAt(machine.tick() - 1L);
        return index | (tile & (Obj.HFLIP | Obj.VFLIP));
    }

    /** Fills {@code grid1} from a map, and gives its size to every map-sized grid. */
    public void load(Site map) {
        machine.resizeGrids(map.columns(), map.rows());
        Grid grid = machine.grid();
        for (int row = 0; row < map.rows(); row++) {
            for (int column = 0; column < map.columns(); column++) {
                grid.set(column, row, map.square(column, row));
            }
        }
    }

    /** The tile under a point given in 16.16 units. */
    int tileAt(int x, int y) {
        return square(Math.floorDiv(x >> 16, View.SQUARE), Math.floorDiv(y >> 16, View.SQUARE));
    }

    int property(int tile, String name) {
        return exists(tile) ? tiles.get(tile & Obj.INDEX).properties().getOrDefault(name, 0) : 0;
    }

    /** That property of the first square, row by row, that has it. The last column and row count too. */
    public int propertyIn(int firstColumn, int firstRow, int lastColumn, int lastRow, String name) {
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int value = property(square(column, row), name);
                if (value != 0) {
                    return value;
                }
            }
        }
        return 0;
    }

    int backgroundColor(int tile) {
        if (!exists(tile)) {
            return 0;
        }
        int index = tile & Obj.INDEX;
        if (commonestColors[index] == NOT_COUNTED) {
            commonestColors[index] = commonestColor(tiles.get(index));
        }
        return commonestColors[index];
    }

    /** The heading out of a pipe entered at {@code heading}: straight on, else left, else right, else -1. */
    int throughPipe(int tile, int heading) {
        int quarter = ((heading + 32) >> 6) & 3;
        if (isOpen(tile, quarter + 2)) {
            for (int turn : new int[] {0, 1, 3}) {
                if (isOpen(tile, quarter + turn)) {
                    return ((quarter + turn) & 3) * 64;
                }
            }
        }
        return -1;
    }

    private boolean isOpen(int tile, int side) {
        boolean mirrored = (tile & (side % 2 == 0 ? Obj.HFLIP : Obj.VFLIP)) != 0;
        return (property(tile, "pipe") & OPENINGS[(side + (mirrored ? 2 : 0)) & 3]) != 0;
    }

    /** The tile on a square, with its flips, or {@link #NO_TILE} outside the grid. */
    public int square(int column, int row) {
        Grid grid = machine.grid();
        boolean inside = column >= 0 && column < grid.columns() && row >= 0 && row < grid.rows();
        return inside ? grid.get(column, row) & (Obj.INDEX | Obj.HFLIP | Obj.VFLIP) : NO_TILE;
    }

    /** Fills {@code squares} as {@link #square} would, from a square rightward. */
    public void readRow(int firstColumn, int row, int[] squares) {
        Grid grid = machine.grid();
        int rows = grid.rows();
        int end = row >= 0 && row < rows ? Math.min(squares.length, grid.columns() - firstColumn) : 0;
        int first = Math.max(0, -firstColumn);
        if (first > 0 || end < squares.length) {
            Arrays.fill(squares, NO_TILE);
        }
        for (int i = first; i < end; i++) {
            squares[i] = grid.number((firstColumn + i) * rows + row) & (Obj.INDEX | Obj.HFLIP | Obj.VFLIP);
        }
    }

    private boolean exists(int tile) {
        return tile != NO_TILE && (tile & Obj.INDEX) < tiles.size();
    }

    private static int commonestColor(Tile tile) {
        int[] counts = new int[Palette.SIZE];
        for (byte pixel : tile.art().normal().pixels()) {
            counts[pixel & 0xFF]++;
        }
        int commonest = 0;
        for (int color = 1; color < counts.length; color++) {
            if (counts[color] > counts[commonest]) {
                commonest = color;
            }
        }
        return commonest;
    }
}
