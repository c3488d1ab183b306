package nib.game.world.level;

import java.util.Set;
import java.util.TreeSet;
import nib.game.asset.Level;
import nib.game.asset.Site;
import nib.nibool.state.StateHash;

/** Where a run is among the game's levels, and what it remembers of the level that it is in. */
final class LevelProgress {
    /** An object of a map: its site's number, and its index among that site's spawns. */
    private record SpawnId(int site, int index) {}

    private final LevelCatalog catalog;
    private final Set<SpawnId> retired = new TreeSet<>(
            (a, b) -> a.site != b.site ? Integer.compare(a.site, b.site) : Integer.compare(a.index, b.index));

    /** Its point is the one that the site was entered by, or the nearest to where it was. */
    private Entrance entrance = Entrance.NOWHERE;

    private Entrance checkpoint = Entrance.NOWHERE;

    /** From 1, or 0 for none. */
    private int header;

    LevelProgress(LevelCatalog catalog) {
        this.catalog = catalog;
    }

    LevelProgress(LevelProgress other) {
        catalog = other.catalog;
        retired.addAll(other.retired);
        entrance = other.entrance;
        checkpoint = other.checkpoint;
        header = other.header;
    }

    /** Forgets all that happened in the last level. */
    void beginLevel(int newHeader, Entrance start) {
        header = newHeader;
        checkpoint = start;
        retired.clear();
    }

    void enter(Entrance by) {
        entrance = by;
    }

    Entrance entrance() {
        return entrance;
    }

    Level level() {
        return catalog.level(entrance.level());
    }

    Site site() {
        return level().site(entrance.site());
    }

    int header() {
        return header;
    }

    Entrance checkpoint() {
        return checkpoint;
    }

    void setCheckpoint(Entrance at) {
        checkpoint = at;
    }

    void retire(int site, int spawnIndex) {
        retired.add(new SpawnId(site, spawnIndex));
    }

    /** Of a spawn of the active site. */
    boolean isRetired(int spawnIndex) {
        return retired.contains(new SpawnId(entrance.site(), spawnIndex));
    }

    int retiredCount() {
        return retired.size();
    }

    void hash(StateHash hash) {
        hash.add(entrance.point());
        hash.add(header);
        checkpoint.hash(hash);
        hash.add(retired.size());
        for (SpawnId spawn : retired) {
            hash.add(spawn.site);
            hash.add(spawn.index);
        }
    }
}
