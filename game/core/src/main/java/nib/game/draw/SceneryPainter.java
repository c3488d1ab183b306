package nib.game.draw;

import nib.game.asset.Area;
import nib.game.asset.Scenery;
import nib.game.asset.Tile;
import nib.game.world.World;
import nib.game.world.layer.SceneryStack;
import nib.game.world.terrain.Terrain;

/** Lists backdrops and foregrounds. */
final class SceneryPainter {
    private final DisplayList list;
    private final Artwork artwork;
    private final Resolution resolution;
    private final TileFrames frames;

    SceneryPainter(DisplayList list, Artwork artwork, Resolution resolution, TileFrames frames) {
        this.list = list;
        this.artwork = artwork;
        this.resolution = resolution;
        this.frames = frames;
    }

    /** {@code left} and {@code top} are the pixel of the site that is at the view's corner. */
    void paint(World world, SceneryStack stack, int left, int top) {
        if (stack.end() == 0) {
            return;
        }
        // A script's scenery belongs to the whole level, so that it does not jump between sites.
        Area site = world.siteArea();
        long levelLeft = left + (long) site.left() * resolution.tileWidth;
        long levelTop = top + (long) site.top() * resolution.tileHeight;
        for (int place = 0; place < stack.end(); place++) {
            Scenery scenery = stack.get(place);
            if (scenery != null) {
                boolean ofSite = stack.isFromMap(place);
                paint(world, scenery, ofSite ? left : levelLeft, ofSite ? top : levelTop);
            }
        }
    }

    private void paint(World world, Scenery scenery, long left, long top) {
        long x = (long) scenery.x() * resolution.x(1) - ((left * scenery.rateX()) >> 16);
        long y = Math.floorDiv((long) scenery.y() * resolution.tileHeight, Tile.HEIGHT)
                - ((top * scenery.rateY()) >> 16);
        Scenery.Content content = scenery.content();
        if (content instanceof Scenery.TileContent tiles) {
            paintTiles(world.terrain(), tiles, x, y, scenery.repeat());
        } else if (content instanceof Scenery.ImageContent image) {
            paintStamp(artwork.image(image.art()), x, y, scenery.repeat());
        } else if (content instanceof Scenery.SpriteContent sprite) {
            paintStamp(artwork.sprite(sprite.sprite(), Artwork.AS_DRAWN), x, y, scenery.repeat());
        }
    }

    private void paintStamp(Stamp stamp, long x, long y, int repeat) {
        if (stamp.width == 0 || stamp.height == 0) {
            return;
        }
        Run across = Run.of(x, stamp.width, 1, (repeat & Scenery.REPEAT_X) != 0, resolution.width);
        Run down = Run.of(y, stamp.height, 1, (repeat & Scenery.REPEAT_Y) != 0, resolution.height);
        for (int row = 0; row < down.count; row++) {
            for (int column = 0; column < across.count; column++) {
                list.add(stamp, across.pixel(column), down.pixel(row), Canvas.OWN_COLORS);
            }
        }
    }

    private void paintTiles(Terrain terrain, Scenery.TileContent tiles, long x, long y, int repeat) {
        Run across =
                Run.of(x, resolution.tileWidth, tiles.columns(), (repeat & Scenery.REPEAT_X) != 0, resolution.width);
        Run down = Run.of(y, resolution.tileHeight, tiles.rows(), (repeat & Scenery.REPEAT_Y) != 0, resolution.height);
        for (int row = 0; row < down.count; row++) {
            int rowStart = (down.firstCell + row) % tiles.rows() * tiles.columns();
            for (int column = 0; column < across.count; column++) {
                int tile = frames.shown(
                        terrain, tiles.squares()[rowStart + (across.firstCell + column) % tiles.columns()]);
                if (tile != Terrain.NO_TILE) {
                    list.add(artwork.seeThroughTile(tile), across.pixel(column), down.pixel(row), Canvas.OWN_COLORS);
                }
            }
        }
    }

    /** The cells of a layer that are on the screen, along one axis. A picture is a layer of one cell. */
    private record Run(int firstCell, int count, int firstPixel, int cellSize) {
        static Run of(long start, int cellSize, int cells, boolean repeats, int screenSize) {
            long first = Math.floorDiv(-start, cellSize);
            long end = Math.floorDiv(screenSize - 1 - start, cellSize) + 1;
            if (!repeats) {
                first = Math.max(0, first);
                end = Math.max(first, Math.min(cells, end));
            }
            return new Run(
                    Math.floorMod(first, cells), (int) (end - first), (int) (start + first * cellSize), cellSize);
        }

        int pixel(int nth) {
            return firstPixel + nth * cellSize;
        }
    }
}
