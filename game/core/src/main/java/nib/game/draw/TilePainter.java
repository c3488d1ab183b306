package nib.game.draw;

import nib.game.world.World;
import nib.game.world.terrain.Terrain;

/** Draws the map over the whole view. Its value is 1 if something lies behind the tiles, and shows through. */
final class TilePainter implements Drawable {
    private final Artwork artwork;
    private final Resolution resolution;
    private final Squares squares;
    private final TileFrames frames;

    /** The tile that each square of the view shows, row by row. */
    private final int[] tiles;

    private final int[] oneRow = new int[Squares.COLUMNS];
    private int intoRow;

    TilePainter(Artwork artwork, Resolution resolution, Squares squares, TileFrames frames) {
        this.artwork = artwork;
        this.resolution = resolution;
        this.squares = squares;
        this.frames = frames;
        tiles = new int[Squares.COLUMNS * squares.mostRows];
    }

    /**
     * Reads the tiles in view, and adds the squares that show another than before. {@code left} and {@code top} are the
     * world's pixel at the view's corner, and {@code bottom} is its height.
     */
    void survey(World world, int left, int top, int bottom, SquareSet changed) {
        Terrain terrain = world.terrain();
        boolean hasNeighbours = world.levels().hasSquaresOutside();
        int firstColumn = Math.floorDiv(left, resolution.tileWidth);
        int firstRow = Math.floorDiv(top, resolution.tileHeight);
        intoRow = Math.floorMod(top, resolution.tileHeight);
        for (int row = 0, square = 0; squares.top(row) < bottom; row++) {
            terrain.readRow(firstColumn, firstRow + row, oneRow);
            for (int column = 0; column < Squares.COLUMNS; column++, square++) {
                int tile = oneRow[column];
                if (tile == Terrain.NO_TILE && hasNeighbours) {
                    tile = world.levels().squareOutside(firstColumn + column, firstRow + row);
                }
                tile = frames.shown(terrain, tile);
                if (tile != tiles[square]) {
                    tiles[square] = tile;
                    changed.addSquare(column, row);
                }
            }
        }
    }

    int tileAt(int column, int row) {
        return tiles[row * Squares.COLUMNS + column];
    }

    /** The clip lies along the edges of squares. */
    @Override
    public void draw(Canvas canvas, int left, int top, int right, int bottom, int seeThrough) {
        int firstColumn = squares.columnAt(canvas.clipLeft);
        int lastColumn = squares.columnAt(canvas.clipRight - 1);
        for (int row = squares.rowAt(canvas.clipTop); squares.top(row) < canvas.clipBottom; row++) {
            int y = row * resolution.tileHeight - intoRow;
            for (int column = firstColumn; column <= lastColumn; column++) {
                int tile = tileAt(column, row);
                if (seeThrough == 0) {
                    canvas.block(artwork.tile(tile, Artwork.AS_DRAWN), squares.left(column), y);
                } else if (tile != Terrain.NO_TILE) {
                    Stamp stamp = artwork.seeThroughTile(tile);
                    if (!stamp.isEmpty) {
                        canvas.stamp(stamp, squares.left(column), y, Canvas.OWN_COLORS);
                    }
                }
            }
        }
    }

    @Override
    public void cover(SquareSet covered, int left, int top, int right, int bottom) {}
}
