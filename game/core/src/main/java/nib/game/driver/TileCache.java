package nib.game.driver;

import java.util.Arrays;
import nib.game.asset.Tile;
import nib.game.draw.Artwork;
import nib.game.draw.Stamp;
import nib.game.world.terrain.Terrain;

/** Tiles in the card's off-screen memory, for the latches to copy. Latches cannot mirror, so each flip is an entry. */
final class TileCache {
    static final int ROW_BYTES = Tile.WIDTH / Planes.COUNT;

    private static final int TILE_BYTES = ROW_BYTES * Tile.HEIGHT;
    private static final int END = 0x10000;

    private final Planes planes;
    private final Artwork artwork;
    private final int start;

    /** By tile number with its flips, counted from {@link Terrain#NO_TILE}. 0 if it is not here. */
    private final int[] addresses = new int[0x8000 - Terrain.NO_TILE];

    private int free;

    TileCache(Planes planes, Artwork artwork, int start) {
        this.planes = planes;
        this.artwork = artwork;
        this.start = start;
        free = start;
    }

    /** A tile's address, valid until the next call, since a full cache is emptied. */
    int address(int tile) {
        int key = tile - Terrain.NO_TILE;
        if (addresses[key] == 0) {
            if (free + TILE_BYTES > END) {
                Arrays.fill(addresses, 0);
                free = start;
            }
            load(artwork.tile(tile, Artwork.AS_DRAWN), free);
            addresses[key] = free;
            free += TILE_BYTES;
        }
        return addresses[key];
    }

    private void load(Stamp tile, int address) {
        for (int plane = 0; plane < Planes.COUNT; plane++) {
            planes.write(plane, address, tile.pixels(), 0, 0, TILE_BYTES, 1);
        }
    }
}
