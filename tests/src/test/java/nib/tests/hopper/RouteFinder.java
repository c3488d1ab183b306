package nib.tests.hopper;

import static nib.nibool.builtin.Button.ALT;
import static nib.nibool.builtin.Button.DOWN;
import static nib.nibool.builtin.Button.FIRE;
import static nib.nibool.builtin.Button.LEFT;
import static nib.nibool.builtin.Button.RIGHT;
import static nib.nibool.builtin.Button.UP;
import static nib.tests.hopper.HopperPlayer.bits;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import nib.nibool.limits.Fault;

/**
 * Finds a way through one site without a scratch, by a beam search over copies of the world. Each round tries every move
 * on the most promising runs so far. Buttons change only between moves, so a person could press them.
 */
final class RouteFinder {
    static final int MOVE_TICKS = 8;

    private static final int ALL_HEARTS = 3;
    private static final int MOST_MOVES = 700;

    /** Below this, {@code footing} is only the grace that he has after leaving a ledge. */
    private static final int SURE_FOOTING = 6;

    private static final int[] BEAM_WIDTHS = {24, 64, 160};

    /** Added to a spot's estimate for each round that it has been tried from, which drives the search out of dead ends. */
    private static final int STALENESS = 6;

    private static final int[] MOVES = {
        bits(RIGHT),
        bits(RIGHT, FIRE),
        bits(),
        bits(FIRE),
        bits(LEFT),
        bits(LEFT, FIRE),
        bits(ALT),
        bits(RIGHT, ALT),
        bits(RIGHT, FIRE, ALT),
        bits(DOWN),
        bits(DOWN, RIGHT),
        bits(DOWN, FIRE),
        bits(UP)
    };

    /** Runs that share one are too much alike for both to be kept. */
    private record Spot(int column, int row, boolean grounded, boolean low, boolean throwing, boolean barred) {
        static Spot of(HopperPlayer player) {
            boolean grounded = HopperPlayer.variable(player.first("hopper"), "footing") >= SURE_FOOTING;
            boolean low = HopperPlayer.variable(player.first("hopper"), "crouching") != 0;
            boolean barred = SiteGuide.bellToRing(player) != null;
            return new Spot(player.x() / 20, player.feet() / 20, grounded, low, player.has("boomerang"), barred);
        }
    }

    private record Moves(Moves before, int last) {
        List<Integer> toList() {
            List<Integer> all = new ArrayList<>();
            for (Moves moves = this; moves != null; moves = moves.before) {
                all.add(moves.last);
            }
            Collections.reverse(all);
            return all;
        }
    }

    private record Run(HopperPlayer player, Moves moves, Spot spot, int estimate) {}

    private final HopperPlayer start;
    private final SiteGuide guide;
    private final Predicate<HopperPlayer> goal;
    private final Map<Spot, Integer> visits = new HashMap<>();

    RouteFinder(HopperPlayer start, SiteGuide guide, Predicate<HopperPlayer> goal) {
        this.start = start;
        this.guide = guide;
        this.goal = goal;
    }

    /** The buttons of each move. */
    List<Integer> find() throws Fault {
        for (int width : BEAM_WIDTHS) {
            Moves found = search(width);
            if (found != null) {
                return found.toList();
            }
        }
        throw new IllegalStateException("found no way through " + start.site());
    }

    private Moves search(int width) throws Fault {
        visits.clear();
        List<Run> beam = List.of(new Run(start, null, Spot.of(start), 0));
        for (int round = 0; round < MOST_MOVES && !beam.isEmpty(); round++) {
            List<Run> longer = new ArrayList<>();
            for (Run run : beam) {
                for (int move : MOVES) {
                    if (!isWorthTrying(run, move)) {
                        continue;
                    }
                    HopperPlayer player = run.player.copy().hold(MOVE_TICKS, move);
                    Moves moves = new Moves(run.moves, move);
                    if (isUnhurt(player) && goal.test(player)) {
                        return moves;
                    } else if (isUnhurt(player) && player.site().equals(start.site())) {
                        Spot spot = Spot.of(player);
                        int estimate = guide.estimate(player) + STALENESS * visits.getOrDefault(spot, 0);
                        longer.add(new Run(player, moves, spot, estimate));
                    }
                }
            }
            beam = best(longer, width);
        }
        return null;
    }

    private boolean isWorthTrying(Run run, int move) {
        if (move == bits(UP)) {
            return guide.isAtTheWayOut(run.player);
        }
        return run.spot.grounded || (move & bits(DOWN)) == 0;
    }

    static boolean isUnhurt(HopperPlayer player) {
        return player.global("hearts") == ALL_HEARTS && HopperPlayer.variable(player.first("hopper"), "safe") == 0;
    }

    /** Half of the places go to runs on the ground, or leaps into a pit would crowd out those that wait for a raft. */
    private List<Run> best(List<Run> runs, int width) {
        runs.sort(Comparator.comparingInt(Run::estimate));
        List<Run> kept = new ArrayList<>();
        Set<Spot> taken = new HashSet<>();
        int[] places = {width / 2, width / 2};
        for (Run run : runs) {
            int half = run.spot.grounded ? 0 : 1;
            if (places[half] > 0 && taken.add(run.spot)) {
                places[half]--;
                visits.merge(run.spot, 1, Integer::sum);
                kept.add(run);
            }
        }
        return kept;
    }
}
