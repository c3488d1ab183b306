package nib.game.draw;

import java.util.Arrays;
import nib.game.world.terrain.Terrain;
import nib.nibool.machine.Obj;

/** {@link Terrain#shown}, worked out once a frame for each tile and not once for each square. */
final class TileFrames {
    /** Each tile's frame plus 1, or 0 until it is asked for. */
    private final int[] frames;

    TileFrames(int tiles) {
        frames = new int[tiles];
    }

    void forget() {
        Arrays.fill(frames, 0);
    }

    int shown(Terrain terrain, int tile) {
        int index = tile & Obj.INDEX;
        if (tile == Terrain.NO_TILE || index >= frames.length) {
            return Terrain.NO_TILE;
        }
        if (frames[index] == 0) {
            frames[index] = terrain.shown(index) + 1;
        }
        return (frames[index] - 1) | (tile & (Obj.HFLIP | Obj.VFLIP));
    }
}
