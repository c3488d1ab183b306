package nib.game.world.level;

import java.util.List;
import nib.game.asset.Area;
import nib.game.asset.Header;
import nib.game.asset.Level;
import nib.game.asset.Site;
import nib.game.world.terrain.Terrain;
import nib.nibool.Edition;
import nib.nibool.image.Variable;
import nib.nibool.machine.Call;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.state.StateHash;
import org.jspecify.annotations.Nullable;

/** A run's levels: which site is active, how a level begins, and the transition that follows a change of site. */
public final class LevelManager {
    /** The bit of {@code flags} with which an object outlives a change of site. */
    public static final int FLAG_KEEP = 8;

    public static final int SLOT_COUNT = SiteLoader.SLOT_COUNT;

    private static final int BYTES_PER_RETIRED_OBJECT = 64;

    private final Scene scene;
    private final LevelCatalog catalog;
    private final Entrance requestedStart;
    private final LevelProgress progress;
    private final SiteLoader loader;
    private final Transition transition;
    private final boolean hasTurnedObjects;

    /** {@code requestedStart} is what the command line asked for, with 0 for each part that it left out. */
    public LevelManager(Scene scene, Entrance requestedStart, int firstSlot) {
        this.scene = scene;
        this.requestedStart = requestedStart;
        catalog = new LevelCatalog(
                List.copyOf(scene.assets().levels()), List.copyOf(scene.assets().headers()));
        progress = new LevelProgress(catalog);
        loader = new SiteLoader(scene, progress, firstSlot);
        transition = new Transition();
        hasTurnedObjects = catalog.levels().stream()
                .flatMap(level -> level.spawns().stream())
                .anyMatch(spawn -> !spawn.turned().isEmpty());
    }

    /** A copy for a copy of the scene. */
    public LevelManager(LevelManager other, Scene scene) {
        this.scene = scene;
        requestedStart = other.requestedStart;
        catalog = other.catalog;
        progress = new LevelProgress(other.progress);
        loader = new SiteLoader(other.loader, scene, progress);
        transition = new Transition(other.transition);
        hasTurnedObjects = other.hasTurnedObjects;
    }

    public void beginTick() {
        transition.beginTick();
    }

    public void endTick() {
        loader.endTick();
        transition.endTick(scene);
    }

    /** The active site, with the start point that it was entered by or nearest to. */
    public Entrance entrance() {
        return progress.entrance();
    }

    public Level level() {
        return progress.level();
    }

    public Site site() {
        return progress.site();
    }

    public Transition transition() {
        return transition;
    }

    /** About how much memory a copy holds on to. */
    public long bytes() {
        return (long) BYTES_PER_RETIRED_OBJECT * progress.retiredCount();
    }

    public void hash(StateHash hash) {
        requestedStart.hash(hash);
        progress.hash(hash);
        loader.hash(hash);
        hash.add(transition.ticksLeft());
    }

    /** What the rest of the level has on a square outside the active site, counted from that site's corner. */
    public int squareOutside(int column, int row) {
        int justLeft = transition.oldSquare(column, row);
        if (justLeft != Terrain.NO_TILE) {
            return justLeft;
        }
        int x = site().area().left() + column;
        int y = site().area().top() + row;
        List<Site> sites = level().sites();
        for (int i = 0; i < sites.size(); i++) {
            Area area = sites.get(i).area();
            // The active site's own map may be larger than the grid, after a script has resized that.
            if (area.contains(x, y) && i + 1 != entrance().site()) {
                return sites.get(i).square(x - area.left(), y - area.top());
            }
        }
        return Terrain.NO_TILE;
    }

    /** Whether {@link #squareOutside} can give any tile. */
    public boolean hasSquaresOutside() {
        return transition.hasOldSquares()
                || level().sites().size() > (entrance().site() == 1 ? 1 : 0);
    }

    /** The sprite to draw for an object: its own, or a turned copy if its map rotates it. */
    public int shownSprite(Obj object) {
        Level.Spawn spawn = hasTurnedObjects ? spawnOf(object) : null;
        Integer turned = spawn == null ? null : spawn.turned().get(object.sprite() & Obj.INDEX);
        return turned == null || (object.flags() & Terrain.FLAG_TILE) != 0
                ? object.sprite()
                : (object.sprite() & ~Obj.INDEX) | turned;
    }

    /** What placed the object, if one of this level's maps did. */
    Level.@Nullable Spawn spawnOf(Obj object) {
        return loader.spawnOf(object);
    }

    LevelCatalog catalog() {
        return catalog;
    }

    LevelProgress progress() {
        return progress;
    }

    Entrance requestedStart() {
        return requestedStart;
    }

    /** Begins a level at its first site, with no header, no traveller and no READY. */
    void load(Call call, int level) {
        Entrance start = catalog.entrance(call, level, 1, 0);
        progress.beginLevel(0, start);
        loader.changeSite(call, start, call.self());
        transition.cancelTransfer();
        scene.camera().moveToTopLeft();
        loader.spawnObjects();
    }

    void resizeGrid(Call call, int columns, int rows) {
        if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > Machine.LONGEST_SIDE) {
            throw call.fault("a grid can have 1 to 2,047 squares a side, not " + columns + " by " + rows);
        }
        scene.machine().resizeGrids(columns, rows);
        scene.camera().confineTo(columns, rows);
    }

    /** Begins a level under the header that starts just there, or else the level's first. See the built-in for 0s. */
    void warp(Call call, Obj player, int level, int site, int point) {
        call.charge(catalog.headers().size());
        int first = catalog.findHeader(header -> header.level() == level);
        Entrance start;
        if (site == 0 && first != 0) {
            Header header = catalog.header(first);
            start = catalog.entrance(call, level, header.site(), point == 0 ? header.point() : point);
        } else {
            start = catalog.entrance(call, level, site == 0 ? 1 : site, point);
        }
        // The first edition looks for the header by the arguments, and not by where they lead.
        Entrance wanted =
                scene.program().edition() == Edition.FIRST ? new Entrance(level, site, Math.max(1, point)) : start;
        int exact = catalog.findHeader(header -> Entrance.of(header).equals(wanted));
        begin(call, player, exact != 0 ? exact : first, start);
    }

    /** Begins a level under a header, or under none if that is 0. */
    void begin(Call call, Obj player, int header, Entrance start) {
        progress.beginLevel(header, start);
        if (header != 0) {
            setGlobals(call, catalog.header(header));
        }
        traveller(call, player).appearAt(start);
    }

    Traveller traveller(Call call, Obj object) {
        return new Traveller(object, call, scene, progress, loader, transition);
    }

    void retire(Obj object) {
        loader.retire(object);
    }

    private void setGlobals(Call call, Header header) {
        List<Variable> globals = scene.program().globals();
        call.charge(globals.size());
        for (Variable global : globals) {
            Integer number = header.numbers().get(global.name());
            String text = header.texts().get(global.name());
            if (number != null) {
                scene.machine().set(global, number);
            } else if (text != null) {
                scene.machine().set(global, text);
            }
        }
    }
}
