package nib.game.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.TreeMap;
import java.util.zip.CRC32;
import nib.game.asset.Tile;
import nib.game.cartridge.Cartridge;
import nib.game.driver.VideoMode;
import nib.game.screen.Screen;
import nib.game.world.World;
import nib.game.world.terrain.Terrain;
import nib.nibool.machine.Obj;
import nib.nibool.state.Fingerprint;
import nib.nibool.state.StateHash;
import nib.vga.Bus;
import org.jspecify.annotations.Nullable;

/** Writes a run's hashes into a log, and tells whether another run has the same. They are part of the demo format. */
public final class RunHasher {
    private static final int TICKS_PER_PICTURE = 70;

    private final StateHash hash = new StateHash();
    private final Fingerprint fingerprint;
    private final int sheetTiles;
    /** For each tile after the sheet's, a hash of its properties. */
    private final int[] madeTiles;

    // Made at the first picture.
    private @Nullable PictureHash pictures;
    private @Nullable Screen screen;

    public RunHasher(Cartridge game) {
        sheetTiles = game.sheetTiles();
        madeTiles = game.assets().tiles().stream()
                .skip(sheetTiles)
                .mapToInt(RunHasher::hashOfProperties)
                .toArray();
        fingerprint = new Fingerprint(hash, game.program(), this::lasting, Terrain.FLAG_TILE);
    }

    /** Logs the tick that the world has just run. The log must end at the tick before. */
    public void log(World world, RunLog log) {
        log.add(world.input().now(), state(world, log.format()));
        if (world.machine().tick() % TICKS_PER_PICTURE == 0 || world.isRestarting()) {
            log.addPicture(picture(world));
        }
    }

    /** Ends the log at the world's tick, with a picture. */
    public void seal(World world, RunLog log) {
        int tick = world.ticks();
        log.cut(tick);
        if (tick > 0 && log.state(tick) != RunLog.FAULT && !log.hasPicture(tick)) {
            log.addPicture(picture(world));
        }
    }

    public boolean stateMatches(World world, RunLog log) {
        return state(world, log.format()) == log.state(world.ticks());
    }

    /** True too in a tick that has no picture. */
    public boolean pictureMatches(World world, RunLog log) {
        return !log.hasPicture(world.ticks()) || picture(world) == log.picture(world.ticks());
    }

    private int state(World world, DemoFormat format) {
        hash.begin(world.machine());
        hash.add(world.camera().x());
        hash.add(world.camera().y());
        hash.add(world.level());
        hash.add(world.site());
        fingerprint.addVariables(world.machine(), format != DemoFormat.ONE);
        if (format != DemoFormat.ONE) {
            fingerprint.addTurns(world.machine());
            world.hash(hash);
        }
        int value = hash.value();
        return value == RunLog.FAULT ? 1 : value;
    }

    private int picture(World world) {
        if (screen == null || pictures == null) {
            screen = new Screen(world.assets(), VideoMode.CHAINED, Bus.INSTANT);
            pictures = new PictureHash();
        }
        return pictures.of(screen.show(world));
    }

    /** The loader may come to number its own tiles in another way, so such a tile counts as what it tells scripts. */
    private int lasting(int tile) {
        int made = (tile & Obj.INDEX) - sheetTiles;
        return made >= 0 && made < madeTiles.length ? madeTiles[made] ^ (tile | Obj.INDEX) : tile;
    }

    private static int hashOfProperties(Tile tile) {
        CRC32 crc = new CRC32();
        new TreeMap<>(tile.properties()).forEach((name, value) -> {
            if (value != 0) {
                crc.update((name + "=" + value + "\n").getBytes(UTF_8));
            }
        });
        return (int) crc.getValue();
    }
}
