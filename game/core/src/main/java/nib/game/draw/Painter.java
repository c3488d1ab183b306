package nib.game.draw;

import java.util.Arrays;
import java.util.List;
import nib.game.asset.Art;
import nib.game.asset.Assets;
import nib.game.world.World;
import nib.game.world.camera.View;
import nib.game.world.layer.Layers;
import nib.game.world.level.SpriteSnapshot;
import nib.game.world.level.Transition;
import nib.game.world.pixel.Pixels;
import nib.game.world.terrain.Terrain;
import nib.game.world.text.DrawCommand;
import nib.game.world.text.KeyNames;
import nib.game.world.text.KeyTag;
import nib.nibool.Edition;
import nib.nibool.machine.Obj;

/**
 * The drawing rules, from the background to text and windows. It only reads the world. It lists what a frame is made of,
 * and then paints the squares in which that differs from the last frame.
 */
public final class Painter {
    private static final int UNKNOWN = -1;
    private static final int OVERLAY_LISTS = 8;
    private static final Drawable STRETCH = (canvas, left, top, right, bottom, unused) -> stretch(canvas);

    public final Canvas canvas;
    public final Artwork artwork;
    public final Squares squares;

    /** The squares that the last frame painted. */
    public final SquareSet changed;

    // There are several, so that a sprite or a letter which comes or goes does not displace all that is drawn after it.
    private final DisplayList view;
    private final DisplayList[] overlays = new DisplayList[OVERLAY_LISTS];

    /** The one that is being filled. */
    private DisplayList overlay;

    private final TileFrames frames;
    private final TilePainter tiles;
    private final SceneryPainter scenery;
    private final PixelPainter pixelGrid = new PixelPainter();
    private final DepthOrder sprites = new DepthOrder();
    private KeyNames keyNames = KeyNames.USUAL;
    private Resolution resolution;

    // The world's pixel at the view's corner, and the view's height on the 320x200 screen and in this mode.
    private int viewLeft;
    private int viewTop;
    private int viewLines = UNKNOWN;
    private int viewBottom;

    private boolean moved;

    public Painter(Assets assets, Resolution resolution) {
        this.resolution = resolution;
        canvas = new Canvas(resolution.width, resolution.height);
        artwork = new Artwork(assets, resolution);
        squares = new Squares(resolution);
        changed = new SquareSet(squares);
        view = new DisplayList(canvas, changed);
        Arrays.setAll(overlays, index -> new DisplayList(canvas, changed));
        overlay = overlays[0];
        frames = new TileFrames(assets.tiles().size());
        tiles = new TilePainter(artwork, resolution, squares, frames);
        scenery = new SceneryPainter(view, artwork, resolution, frames);
    }

    /** Prompts name these from now on. */
    public void nameKeys(KeyNames names) {
        keyNames = names;
    }

    /** The next frame is painted whole. */
    public void forget() {
        viewLines = UNKNOWN;
    }

    public void paint(World world, List<DrawCommand> above) {
        changed.clear();
        frames.forget();
        placeView(world);
        if (world.pixels().isUsed()) {
            pixelGrid.survey(world.pixels(), resolution, changed);
        }
        listView(world);
        listOverlay(world, above);
        if (!changed.isEmpty()) {
            view.draw();
            for (DisplayList list : overlays) {
                list.draw();
            }
        }
    }

    /** The pixel of the world that is at the view's left edge. */
    public int viewLeft() {
        return viewLeft;
    }

    public int viewTop() {
        return viewTop;
    }

    /** Whether the {@link #squares} may lie elsewhere than in the frame before. */
    public boolean hasMoved() {
        return moved;
    }

    /** The map's tile in a square of the view. */
    public int tileAt(int column, int row) {
        return tiles.tileAt(column, row);
    }

    /** Finds the squares that show anything but their tile. */
    public void findCovered(SquareSet covered) {
        covered.clear();
        view.cover(covered);
        for (DisplayList list : overlays) {
            list.cover(covered);
        }
    }

    private void placeView(World world) {
        int lines = world.camera().lines();
        resolution = resolution.forView(lines);
        int left = resolution.x(world.camera().shownX());
        int top = resolution.yOfUnit(world.camera().shownY());
        if (lines != viewLines || resolution == Resolution.STRETCHED) {
            changed.addAll();
        }
        moved = left != viewLeft || top != viewTop || lines != viewLines;
        if (moved) {
            viewLeft = left;
            viewTop = top;
            viewLines = lines;
            viewBottom = resolution.yOfUnstretchedEdge(lines);
            squares.align(left, top, viewBottom);
            if (viewBottom > 0) {
                changed.add(0, 0, resolution.width, viewBottom);
            }
        }
    }

    private void listView(World world) {
        Layers layers = world.layers();
        sprites.collect(world.machine());
        tiles.survey(world, viewLeft, viewTop, viewBottom, changed);
        view.begin(viewBottom);
        boolean seeThrough = hasAnythingBehindTiles(world);
        if (seeThrough) {
            view.add(DisplayList.FILL, 0, 0, resolution.width, viewBottom, layers.background());
            scenery.paint(world, layers.backdrops(), viewLeft, viewTop);
            paintSpritesAndPixels(world, true);
        }
        view.add(tiles, 0, 0, resolution.width, viewBottom, seeThrough ? 1 : 0);
        paintSpritesAndPixels(world, false);
        scenery.paint(world, layers.foregrounds(), viewLeft, viewTop);
        view.end();
    }

    private void listOverlay(World world, List<DrawCommand> above) {
        for (DisplayList list : overlays) {
            list.begin(resolution.height);
        }
        overlay = overlays[0];
        overlay.add(DisplayList.FILL, 0, viewBottom, resolution.width, resolution.height, 0);
        if (world.pixels().isUsed()) {
            overlay.add(pixelGrid, 0, viewBottom, resolution.width, resolution.height, 0);
        }
        if (resolution == Resolution.STRETCHED) {
            overlay.add(STRETCH, 0, 0, resolution.width, resolution.height, 0);
        }
        for (int i = 0; i < world.overlay().layerCount(); i++) {
            overlay = overlays[Math.min(i, OVERLAY_LISTS - 2)];
            paintAll(world.overlay().layer(i));
        }
        overlay = overlays[OVERLAY_LISTS - 1];
        paintAll(world.captions().subtitle());
        paintAll(world.captions().message());
        paintAll(above);
        for (DisplayList list : overlays) {
            list.end();
        }
    }

    private boolean hasAnythingBehindTiles(World world) {
        int flags = sprites.allFlags();
        List<SpriteSnapshot> oldSprites = world.transition().oldSprites();
        for (int i = 0; i < oldSprites.size(); i++) {
            flags |= oldSprites.get(i).flags();
        }
        return (flags & behindFlag(world)) != 0
                || world.layers().background() != 0
                || world.layers().backdrops().end() > 0
                || world.pixels().isBehindTiles();
    }

    /** In the first edition that bit of {@code flags} means nothing. */
    private static int behindFlag(World world) {
        return world.program().edition() == Edition.FIRST ? 0 : Layers.FLAG_BEHIND;
    }

    /** Paints those that are behind the tiles, or those that are not. */
    private void paintSpritesAndPixels(World world, boolean behind) {
        Pixels pixels = world.pixels();
        int fromZ = Short.MIN_VALUE;
        if (pixels.isUsed() && pixels.isBehindTiles() == behind) {
            paintSprites(world, behind, fromZ, pixels.z());
            view.add(pixelGrid, 0, 0, resolution.width, viewBottom, 0);
            fromZ = pixels.z();
        }
        paintSprites(world, behind, fromZ, Integer.MAX_VALUE);
    }

    private void paintSprites(World world, boolean behind, int fromZ, int endZ) {
        int mask = behindFlag(world);
        int wanted = behind ? Layers.FLAG_BEHIND : 0;
        Transition transition = world.transition();
        for (int i = 0; i < transition.oldSprites().size(); i++) {
            SpriteSnapshot old = transition.oldSprites().get(i);
            if ((old.flags() & mask) == wanted && old.z() >= fromZ && old.z() < endZ) {
                int x = resolution.x(old.x()) - viewLeft;
                paintSprite(world, old.sprite(), old.flags(), old.pal(), x, resolution.yOfUnit(old.y()) - viewTop);
            }
        }
        for (int i = sprites.firstFrom(fromZ), end = sprites.firstFrom(endZ); i < end; i++) {
            Obj object = sprites.get(i);
            if ((object.flags() & mask) == wanted && !transition.hides(object)) {
                int x = resolution.x(transition.shownX(object)) - viewLeft;
                int y = resolution.yOfUnit(transition.shownY(object)) - viewTop;
                paintSprite(world, world.levels().shownSprite(object), object.flags(), object.pal(), x, y);
            }
        }
    }

    /** From the bottom up, moves each line of the 320x200 screen to its place. Some repeat their last pixels. */
    private static void stretch(Canvas canvas) {
        Resolution resolution = Resolution.STRETCHED;
        for (int line = View.HEIGHT - 1; line >= 0; line--) {
            int shift = resolution.yOfEdge(line) - resolution.yOfUnstretchedEdge(line);
            int last = resolution.yOfUnstretchedEdge(line + 1) - 1;
            for (int y = resolution.yOfEdge(line + 1) - 1; y >= resolution.yOfEdge(line); y--) {
                canvas.copyLine(Math.min(y - shift, last), y);
            }
        }
    }

    private void paintSprite(World world, int sprite, int flags, int pal, int x, int y) {
        boolean solid = (flags & Obj.FLAG_S) != 0;
        int scheme = !solid && (flags & Obj.FLAG_P) != 0 ? pal : Artwork.AS_DRAWN;
        Stamp stamp = (flags & Terrain.FLAG_TILE) != 0
                ? artwork.tile(frames.shown(world.terrain(), sprite), scheme)
                : artwork.sprite(sprite, scheme);
        centre(view, stamp, x, y, solid ? pal : Canvas.OWN_COLORS);
    }

    private void paintAll(List<DrawCommand> commands) {
        int next = 0;
        while (next < commands.size()) {
            DrawCommand command = commands.get(next++);
            if (!(command instanceof DrawCommand.KeyText text)) {
                paint(command);
            } else if (paintWithOwnKeys(text)) {
                next += text.count();
            }
        }
    }

    /** Paints nothing, and says so, if the player's keys are the usual ones. */
    private boolean paintWithOwnKeys(DrawCommand.KeyText text) {
        String named = KeyTag.replaceAll(text.tagged(), keyNames);
        boolean differs = !named.equals(text.usual());
        if (differs) {
            paintAll(text.layout().apply(named));
        }
        return differs;
    }

    private void paint(DrawCommand command) {
        Resolution at = resolution;
        if (command instanceof DrawCommand.Glyph glyph) {
            overlay.add(artwork.glyph(glyph.shape()), at.x(glyph.x()), at.yOfLine(glyph.y()), glyph.color());
        } else if (command instanceof DrawCommand.Icon icon) {
            paintIcon(icon);
        } else if (command instanceof DrawCommand.Image image) {
            Stamp stamp = new Stamp(at.iconPicture(new Art(image.picture())), null);
            fit(stamp, image.x(), image.y(), image.picture().height());
        } else if (command instanceof DrawCommand.Box box) {
            int below = at.yOfEdge(box.y() + box.height());
            overlay.add(
                    DisplayList.FILL,
                    at.x(box.x()),
                    at.yOfEdge(box.y()),
                    at.x(box.x() + box.width()),
                    below,
                    box.color());
        } else if (command instanceof DrawCommand.Window window) {
            int right = at.x(window.x() + window.width());
            int below = at.yOfEdge(window.y() + window.height());
            overlay.add(artwork.window(window.wedge()), at.x(window.x()), at.yOfEdge(window.y()), right, below, 0);
        }
    }

    private void paintIcon(DrawCommand.Icon icon) {
        Art art = artwork.spriteArt(icon.sprite());
        int lines = art.normal().height();
        int top = icon.y() - lines / 2;
        if (top + lines <= View.STATUS_TOP && resolution.hasOwnSize(art)) {
            Stamp stamp = artwork.sprite(icon.sprite(), icon.pal());
            centre(overlay, stamp, resolution.x(icon.x()), resolution.yOfLine(icon.y()), Canvas.OWN_COLORS);
        } else {
            fit(artwork.icon(icon.sprite(), icon.pal()), icon.x() - art.normal().width() / 2, top, lines);
        }
    }

    /** Draws a picture over just the lines that a box at the same place of the 320x200 screen would cover. */
    private void fit(Stamp stamp, int left, int top, int lines) {
        int x = resolution.x(left);
        int first = resolution.yOfEdge(top);
        int end = resolution.yOfEdge(top + lines);
        if (stamp.height == end - first) {
            overlay.add(stamp, x, first, Canvas.OWN_COLORS);
            return;
        }
        for (int y = Math.max(0, first); y < Math.min(resolution.height, end); y++) {
            overlay.add(stamp.row, x, y, x + stamp.width, y + 1, resolution.rowAt(y, top, lines, stamp.height));
        }
    }

    private static void centre(DisplayList list, Stamp stamp, int x, int y, int solid) {
        list.add(stamp, x - stamp.width / 2, y - stamp.height / 2, solid);
    }
}
