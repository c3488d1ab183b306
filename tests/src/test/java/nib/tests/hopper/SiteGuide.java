package nib.tests.hopper;

import static nib.tests.hopper.DistanceMap.SQUARE;
import static nib.tests.hopper.HopperPlayer.variable;

import java.util.Comparator;
import java.util.function.BiPredicate;
import nib.game.asset.Area;
import nib.game.asset.Level;
import nib.game.asset.Site;
import nib.nibool.machine.Obj;

/** Guesses how much is left to do in a site, for {@link RouteFinder}. It knows the way out, bells and bosses. */
final class SiteGuide {
    // What each is worth, in units of the way.
    private static final int SHUT_GATE = 200;
    private static final int CRATE = 10;
    private static final int COG = 24;
    private static final int BOSS_STAGE = 500;

    /** How far from its mark the boomerang is best thrown. */
    private static final int THROW = 56;

    private final boolean isArena;
    private final DistanceMap distances;

    /** For the site that the player has just entered, which is to be left for the one named {@code next}. */
    SiteGuide(HopperPlayer player, String next) {
        isArena = boss(player) != null;
        distances = new DistanceMap(
                player.world.levels().site(), player.world.assets().tiles(), wayOut(player, next));
    }

    /** The squares of the star, of a door other than the one that he came by, or of the fringe. */
    private static BiPredicate<Integer, Integer> wayOut(HopperPlayer player, String next) {
        Level level = player.world.levels().level();
        Site site = player.world.levels().site();
        for (Level.Spawn spawn : site.spawns()) {
            int x = spawn.x() >> 16;
            boolean isDoor = next.equals(spawn.texts().get(Level.Spawn.TO_SITE)) && Math.abs(x - player.x()) > SQUARE;
            if (isDoor || spawn.kind().equals("star")) {
                return (column, row) -> column == x / SQUARE && row == (spawn.y() >> 16) / SQUARE;
            }
        }
        if (!level.siteNames().contains(next)) {
            return (column, row) -> false;
        }
        Area beyond = level.site(level.siteNumber(next))
                .area()
                .moved(-site.area().left(), -site.area().top());
        return (column, row) -> beyond.overlaps(new Area(column - 1, row - 1, column + 2, row + 2));
    }

    boolean isAtTheWayOut(HopperPlayer player) {
        return distanceLeft(player) <= 2 * SQUARE;
    }

    /** Less is better. */
    int estimate(HopperPlayer player) {
        if (isArena) {
            return fightLeft(player);
        }
        Obj bell = bellToRing(player);
        int way = bell == null ? distanceLeft(player) : distanceByWayOf(bell, player);
        return way + CRATE * player.all("crate").size() - COG * player.global("cogs");
    }

    private int distanceLeft(HopperPlayer player) {
        return distances.from(player.x(), player.feet() - SQUARE / 2);
    }

    private int distanceByWayOf(Obj bell, HopperPlayer player) {
        int x = bell.x() >> 16;
        int y = bell.y() >> 16;
        return Math.abs(x - THROW - player.x())
                + Math.abs(y + SQUARE - player.feet())
                + SHUT_GATE
                + distances.from(x, y);
    }

    private static int fightLeft(HopperPlayer player) {
        Obj boss = boss(player);
        if (boss == null) {
            return player.has("star") ? gap(player, player.first("star")) : 0;
        }
        int blows = 2 * variable(boss, "health");
        return variable(boss, "dazed") > 0
                ? BOSS_STAGE * blows + gap(player, boss)
                : BOSS_STAGE * (blows + 1) + Math.abs(gap(player, boss) - 2 * THROW) / 4;
    }

    private static int gap(HopperPlayer player, Obj other) {
        return Math.abs((other.x() >> 16) - player.x());
    }

    private static Obj boss(HopperPlayer player) {
        return player.has("toad") ? player.first("toad") : player.first("owl");
    }

    /** The last one before the next gate that is shut, or null. Every gate is passed from left to right. */
    static Obj bellToRing(HopperPlayer player) {
        return player.all("gate").stream()
                .filter(gate -> (gate.x() >> 16) > player.x() && gate.hasEnded())
                .min(Comparator.comparingInt(Obj::x))
                .flatMap(gate -> player.all("bell").stream()
                        .filter(bell -> bell.x() < gate.x())
                        .max(Comparator.comparingInt(Obj::x)))
                .orElse(null);
    }
}
