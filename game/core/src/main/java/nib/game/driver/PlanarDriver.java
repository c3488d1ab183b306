package nib.game.driver;

import java.util.Arrays;
import java.util.List;
import nib.game.asset.Assets;
import nib.game.asset.Tile;
import nib.game.draw.Canvas;
import nib.game.draw.Painter;
import nib.game.draw.Resolution;
import nib.game.draw.SquareSet;
import nib.game.draw.Squares;
import nib.game.world.World;
import nib.game.world.camera.View;
import nib.game.world.text.DrawCommand;
import nib.vga.Card;

/**
 * Draws on the hidden one of two pages and flips. The card's memory holds the status bar, the pages, then a cache of
 * tiles. A square that shows an uncovered tile is copied from the cache by the latches, unless the page has it already. Only
 * squares with something drawn over them that have changed cross the bus as pixels. While the view reaches into the status bar, a page
 * is the whole screen.
 */
final class PlanarDriver implements Driver {
    private static final int STATUS_LINES = View.HEIGHT - View.STATUS_TOP;
    private static final int STATUS_BYTES = STATUS_LINES * Planes.PITCH;
    private static final int PAGE_BYTES = View.HEIGHT * Planes.PITCH;

    /** The addresses of a row that panning can bring into view. */
    private static final int VISIBLE_BYTES = View.WIDTH / Planes.COUNT + 1;

    /** Stands for the tile of a square that has something drawn over it, or is unknown. */
    private static final int MIXED = Integer.MIN_VALUE;

    /** What one page holds: the world's pixel at its top left corner, and each square's tile. */
    private static final class Page {
        final int address;
        final int[] tiles = new int[Squares.COLUMNS * (View.HEIGHT / Tile.HEIGHT + 3)];

        /** The squares that have changed since it was drawn. */
        final SquareSet stale;

        int left = Integer.MIN_VALUE;
        int top;
        int viewLines;

        Page(int address, Squares squares) {
            this.address = address;
            stale = new SquareSet(squares);
        }
    }

    private final Planes planes;
    private final Painter painter;
    private final TileCache cache;
    private final SquareSet covered;
    private final SquareSet.RunVisitor sendToPage = this::sendToPage;
    private final SquareSet.RunVisitor sendToStatusBar = this::sendToStatusBar;
    private Page hidden;
    private Page shown;
    private int viewLines;
    private int pageLines = View.STATUS_TOP;
    private int plane;

    PlanarDriver(Card card, Assets assets) {
        planes = new Planes(card);
        planes.splitAt(pageLines);
        painter = new Painter(assets, Resolution.LOW);
        cache = new TileCache(planes, painter.artwork, STATUS_BYTES + 2 * PAGE_BYTES);
        covered = new SquareSet(painter.squares);
        hidden = new Page(STATUS_BYTES, painter.squares);
        shown = new Page(STATUS_BYTES + PAGE_BYTES, painter.squares);
    }

    @Override
    public Painter painter() {
        return painter;
    }

    @Override
    public void paint(World world, List<DrawCommand> above) {
        viewLines = world.camera().lines();
        pageLines = viewLines > View.STATUS_TOP ? View.HEIGHT : View.STATUS_TOP;
        painter.paint(world, above);
        if (painter.hasMoved()) {
            hidden.stale.addAll();
            shown.stale.addAll();
        }
        if (!painter.changed.isEmpty()) {
            hidden.stale.add(painter.changed);
            shown.stale.add(painter.changed);
            painter.findCovered(covered);
        }
    }

    @Override
    public void sendHidden() {
        Page page = hidden;
        if (page.left != (painter.viewLeft() & ~3) || page.top != painter.viewTop() || page.viewLines != viewLines) {
            page.left = painter.viewLeft() & ~3;
            page.top = painter.viewTop();
            page.viewLines = viewLines;
            Arrays.fill(page.tiles, MIXED);
        }
        copyUncoveredTiles(page);
        page.stale.retain(covered);
        sendPlanes(page.stale, 0, pageLines, sendToPage);
        page.stale.clear();
        planes.startAt(page.address);
        hidden = shown;
        shown = page;
    }

    @Override
    public void inRetrace() {
        planes.pan(painter.viewLeft() & 3);
        planes.splitAt(pageLines);
    }

    /** The status bar has no second page. It goes first, when the beam has only just left it. */
    @Override
    public void sendVisible() {
        if (pageLines < View.HEIGHT) {
            sendPlanes(painter.changed, pageLines, View.HEIGHT, sendToStatusBar);
        }
    }

    private void copyUncoveredTiles(Page page) {
        for (int row = 0; painter.squares.top(row) < viewLines; row++) {
            int mixed = covered.row(row);
            for (int column = 0, rest = page.stale.row(row); rest != 0; column++, rest >>= 1) {
                if ((rest & 1) != 0) {
                    int square = row * Squares.COLUMNS + column;
                    int tile = (mixed >> column & 1) != 0 ? MIXED : painter.tileAt(column, row);
                    if (tile != MIXED && tile != page.tiles[square]) {
                        copyTile(tile, page, column, row);
                    }
                    page.tiles[square] = tile;
                }
            }
        }
    }

    private void copyTile(int tile, Page page, int column, int row) {
        Squares squares = painter.squares;
        int left = (squares.left(column) + (painter.viewLeft() & 3)) >> 2;
        int from = Math.max(0, left);
        int top = squares.top(row);
        int cutLines = row == 0 ? Math.floorMod(page.top, Tile.HEIGHT) : 0;
        planes.copy(
                cache.address(tile) + cutLines * TileCache.ROW_BYTES + from - left,
                TileCache.ROW_BYTES,
                page.address + top * Planes.PITCH + from,
                Math.min(VISIBLE_BYTES, left + TileCache.ROW_BYTES) - from,
                squares.top(row + 1) - top);
    }

    /** A plane at a time, since choosing one is a write to a port. */
    private void sendPlanes(SquareSet set, int top, int bottom, SquareSet.RunVisitor sender) {
        for (plane = 0; plane < Planes.COUNT; plane++) {
            set.forEachRun(0, top, View.WIDTH, bottom, sender);
        }
    }

    private void sendToPage(int left, int top, int right, int bottom) {
        send(
                hidden.address + top * Planes.PITCH,
                painter.viewLeft() & 3,
                left,
                top,
                right,
                Math.min(pageLines, bottom));
    }

    private void sendToStatusBar(int left, int top, int right, int bottom) {
        int first = Math.max(pageLines, top);
        send((first - pageLines) * Planes.PITCH, 0, left, first, right, bottom);
    }

    /** {@code address} is that of line {@code top}, whose first {@code pan} pixels are not shown. */
    private void send(int address, int pan, int left, int top, int right, int bottom) {
        Canvas canvas = painter.canvas;
        int from = (left + pan) / Planes.COUNT;
        int count = (right + pan + 3) / Planes.COUNT - from;
        int source = canvas.offset(from * Planes.COUNT - pan, top);
        planes.write(plane, address + from, canvas.pixels, source, canvas.pitch, count, bottom - top);
    }
}
