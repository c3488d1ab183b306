package nib.game.world.level;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import nib.game.asset.Level;
import nib.game.asset.Site;
import nib.nibool.Edition;
import nib.nibool.image.Variable;
import nib.nibool.machine.Call;
import nib.nibool.machine.Obj;
import nib.nibool.state.StateHash;
import org.jspecify.annotations.Nullable;

/** Unloads one site and loads another. Each map's kinds and variables were checked against the scripts beforehand. */
final class SiteLoader {
    static final int SLOT_COUNT = 2;

    private final Scene scene;
    private final LevelProgress progress;

    /** Holds the number of the site whose map placed the object, or 0. */
    private final int siteSlot;

    /** Holds the object's index among that site's spawns. */
    private final int spawnSlot;

    /** The serials of the objects that were kept only because their scripts were about to set {@code KEEP}. */
    private final List<Long> awaitingKeep = new ArrayList<>();

    /** The spawn whose object is working out its first values, and so has no slots set yet. */
    private transient Level.@Nullable Spawn placing;

    SiteLoader(Scene scene, LevelProgress progress, int firstSlot) {
        this.scene = scene;
        this.progress = progress;
        siteSlot = firstSlot;
        spawnSlot = firstSlot + 1;
    }

    SiteLoader(SiteLoader other, Scene scene, LevelProgress progress) {
        this(scene, progress, other.siteSlot);
        awaitingKeep.addAll(other.awaitingKeep);
    }

    /** Whether the object has flag {@code KEEP}, or has not had its first turn and may set it then. */
    boolean isKept(Obj object) {
        int pending = scene.program().edition() == Edition.FIRST ? 0 : object.pendingFlags();
        return hasKeep(object.flags() | pending);
    }

    /** Whether an object outlives a change of site. {@code spared} is the one that travels or that loads the level. */
    boolean survives(Obj object, Obj spared) {
        return isKept(object) || isExempt(object, spared);
    }

    /** Removes the old site's objects and lays the new site's tiles. {@link #spawnObjects} completes the change. */
    void changeSite(Call call, Entrance to, Obj spared) {
        awaitingKeep.clear();
        for (Obj object = scene.machine().oldest(); object != null; object = object.younger()) {
            call.charge(1);
            if (!survives(object, spared)) {
                scene.machine().kill(object);
                continue;
            }
            if (!hasKeep(object.flags()) && !isExempt(object, spared)) {
                awaitingKeep.add(object.serial());
            }
            if (to.level() != progress.entrance().level()) {
                object.setSlot(siteSlot, 0);
            }
        }
        progress.enter(to);
        Site site = progress.site();
        call.charge(site.columns() * site.rows() + site.spawns().size());
        scene.terrain().load(site);
        scene.layers().enterMap(site.setting());
        scene.camera().confineTo(site);
        scene.collisions().resetSearch();
    }

    /** This runs first values, which may call built-ins through the same {@link Call}: read its arguments before. */
    void spawnObjects() {
        List<Level.Spawn> spawns = progress.site().spawns();
        @Nullable Obj[] placed = new Obj[spawns.size()];
        for (int i = 0; i < placed.length; i++) {
            placed[i] = progress.isRetired(i) ? null : spawn(spawns.get(i), i);
        }
        for (int i = 0; i < placed.length; i++) {
            Obj object = placed[i];
            if (object != null) {
                spawns.get(i).links().forEach((name, other) -> object.set(variable(object, name), placed[other]));
            }
        }
    }

    Level.@Nullable Spawn spawnOf(Obj object) {
        int site = object.slot(siteSlot);
        if (site == 0) {
            return placing != null
                            && object.younger() == null
                            && object.kind().name().equals(placing.kind())
                    ? placing
                    : null;
        }
        return progress.level().site(site).spawns().get(object.slot(spawnSlot));
    }

    /** Keeps the object's map from placing it again. */
    void retire(Obj object) {
        progress.retire(object.slot(siteSlot), object.slot(spawnSlot));
    }

    /** Removes each object that was expected to set {@code KEEP} in its first turn, and did not. */
    void endTick() {
        awaitingKeep.removeIf(serial -> {
            Obj object = scene.machine().object(serial);
            if (object != null && !isKept(object)) {
                scene.machine().kill(object);
            }
            return object == null || !hasKeep(object.pendingFlags());
        });
    }

    void hash(StateHash hash) {
        hash.addSlots(scene.machine(), siteSlot, SLOT_COUNT);
        hash.add(awaitingKeep.size());
        for (long serial : awaitingKeep) {
            hash.add(scene.machine().object(serial));
        }
    }

    private static boolean hasKeep(int flags) {
        return (flags & LevelManager.FLAG_KEEP) != 0;
    }

    private static boolean isExempt(Obj object, Obj spared) {
        return object.equals(spared) || object.kind().name().equals("main");
    }

    private Obj spawn(Level.Spawn spawn, int index) {
        placing = spawn;
        Obj object = scene.place(requireNonNull(scene.program().kind(spawn.kind())), spawn.x(), spawn.y());
        placing = null;
        if (spawn.tileSprite() != 0 && (object.sprite() & Obj.INDEX) == 0) {
            object.setSprite(object.sprite() | spawn.tileSprite());
        }
        spawn.numbers().forEach((name, number) -> setNumber(object, name, number));
        spawn.texts().forEach((name, text) -> object.set(variable(object, name), text));
        if (object.isAlive()) {
            object.setSlot(siteSlot, progress.entrance().site());
            object.setSlot(spawnSlot, index);
        }
        return object;
    }

    /** A map that only flips an object leaves it the sprite that its first values gave it. */
    private static void setNumber(Obj object, String name, int number) {
        boolean onlyFlips = name.equals("sprite") && number != 0 && (number & Obj.INDEX) == 0;
        object.set(variable(object, name), onlyFlips ? object.sprite() ^ number : number);
    }

    private static Variable variable(Obj object, String name) {
        return requireNonNull(object.kind().variable(name));
    }
}
