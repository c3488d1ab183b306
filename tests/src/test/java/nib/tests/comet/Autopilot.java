package nib.tests.comet;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import nib.game.world.input.TickInput;
import nib.nibool.builtin.Button;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Obj;
import org.jspecify.annotations.Nullable;

/**
 * Plays Comet from its title to its ending, and writes down the buttons: {@code make comet-play-throughs}. It holds
 * the fire button and heads for a capsule or a foe, but first tries each move on a copy of the game, and takes the
 * best one that does no harm.
 */
public final class Autopilot {
    /** Ticks between decisions: a seventh of a second, which a person's hands can match. */
    private static final int BEAT = 10;

    private static final int BEATS_AHEAD = 5;
    private static final int LONGEST_GAME = 60_000;

    /** Units that a ship flies in a beat, and how far from the left edge it likes to be. */
    private static final int STRIDE = 17;

    private static final int HOME = 50;

    private record Spot(int x, int y) {
        static Spot of(Obj object) {
            return new Spot(object.x() >> 16, object.y() >> 16);
        }

        double distanceTo(Spot other) {
            return Math.hypot(other.x - x, other.y - y);
        }
    }

    /** Fly one way for some beats, and then stay. */
    private record Move(int dx, int dy, int beats) {
        static final Move STAY = new Move(0, 0, 0);

        int buttons(int beat) {
            int across = dx < 0 ? Button.LEFT.bit() : dx * Button.RIGHT.bit();
            int down = dy < 0 ? Button.UP.bit() : dy * Button.DOWN.bit();
            return Button.FIRE.bit() | (beat < beats ? across | down : 0);
        }

        Spot from(Spot start) {
            return new Spot(start.x + dx * beats * STRIDE, start.y + dy * beats * STRIDE);
        }
    }

    private final CometGame game = CometGame.from(0);
    private final Move[] moves;
    private final StringBuilder input = new StringBuilder("# Written by make comet-play-throughs.\n");
    private int held;

    private Autopilot(int players) {
        moves = new Move[players];
    }

    public static void main(String[] args) throws Fault, IOException {
        Files.writeString(CometGame.playThrough("alone"), new Autopilot(1).play());
        Files.writeString(CometGame.playThrough("together"), new Autopilot(2).play());
    }

    private String play() throws Fault {
        hold(4 * BEAT, 0);
        if (moves.length == 2) {
            tap(Button.DOWN);
        }
        tap(Button.START);
        hold(4 * BEAT, 0);
        while (game.all("meteor").isEmpty()) {
            if (game.global("continues") < 3 || game.world().ticks() > LONGEST_GAME) {
                throw new IllegalStateException(
                        "beaten in stage " + game.world().level());
            }
            Arrays.fill(moves, Move.STAY);
            for (int player = 1; player <= moves.length; player++) {
                decide(player);
            }
            hold(BEAT, buttons(0));
        }
        hold(70 * BEAT, 0);
        while (!game.world().isRestarting()) {
            tap(Button.START);
        }
        return input.toString();
    }

    private void decide(int player) throws Fault {
        Obj ship = shipOf(player);
        if (ship == null) {
            return;
        }
        Move best = Move.STAY;
        int longest = -1;
        for (Move move : movesToward(Spot.of(ship), goal(Spot.of(ship), player))) {
            moves[player - 1] = move;
            int beats = beatsUnharmed(player);
            if (beats > longest) {
                best = move;
                longest = beats;
            }
            if (beats == BEATS_AHEAD) {
                break;
            }
        }
        moves[player - 1] = best;
    }

    private @Nullable Obj shipOf(int player) {
        return game.all("ship").stream()
                .filter(ship -> ship.pal() == player)
                .findFirst()
                .orElse(null);
    }

    /** The nearest capsule, or else a place in line with the nearest foe ahead. Two ships keep a little apart. */
    private Spot goal(Spot here, int player) {
        int apart = moves.length == 1 ? 0 : player == 1 ? -14 : 14;
        List<Spot> foes = new ArrayList<>();
        for (Obj object = game.world().machine().oldest(); object != null; object = object.younger()) {
            if (CometGame.read(object, "health") > 0
                    && Spot.of(object).x > here.x
                    && !object.kind().name().matches("coil|ward")) {
                foes.add(new Spot(HOME + 45 * (player - 1), Spot.of(object).y + apart));
            }
        }
        Comparator<Spot> nearest = Comparator.comparingDouble(here::distanceTo);
        return game.all("capsule").stream()
                .map(Spot::of)
                .min(nearest)
                .or(() -> foes.stream().min(nearest))
                .orElse(new Spot(HOME, 208 * player / (moves.length + 1)));
    }

    /** Every move, beginning with the one that ends nearest to the goal. */
    private static List<Move> movesToward(Spot here, Spot goal) {
        List<Move> all = new ArrayList<>(List.of(Move.STAY));
        for (int beats = 1; beats <= BEATS_AHEAD; beats++) {
            for (int way = 0; way < 9; way++) {
                if (way != 4) {
                    all.add(new Move(way % 3 - 1, way / 3 - 1, beats));
                }
            }
        }
        all.sort(Comparator.comparingDouble(move -> move.from(here).distanceTo(goal)));
        return all;
    }

    private int beatsUnharmed(int player) throws Fault {
        CometGame trial = game.copy();
        Obj pilot = trial.pilot(player);
        for (int beat = 0; beat < BEATS_AHEAD; beat++) {
            int before = hitsLeft(pilot);
            trial.hold(BEAT, buttons(beat));
            if (hitsLeft(pilot) < before) {
                return beat;
            }
        }
        return BEATS_AHEAD;
    }

    private static int hitsLeft(Obj pilot) {
        return CometGame.read(pilot, "lives") + CometGame.read(pilot, "shielded");
    }

    private int buttons(int beat) {
        int all = 0;
        for (int player = 1; player <= moves.length; player++) {
            all |= TickInput.pack(player, moves[player - 1].buttons(beat));
        }
        return all;
    }

    private void tap(Button button) throws Fault {
        hold(BEAT, button.bit());
        hold(3 * BEAT, 0);
    }

    private void hold(int ticks, int buttons) throws Fault {
        if (buttons != held) {
            held = buttons;
            input.append(game.world().ticks() + 1).append(names(buttons));
        }
        for (int tick = 0; tick < ticks && !game.world().isRestarting(); tick++) {
            game.hold(1, buttons);
        }
    }

    /** The rest of a line of an input file. */
    private String names(int buttons) {
        StringJoiner words = new StringJoiner(" ", " ", "\n").setEmptyValue("\n");
        for (int player = 1; player <= moves.length; player++) {
            for (Button button : Button.values()) {
                if ((TickInput.unpack(player, buttons) & button.bit()) != 0) {
                    words.add((player == 1 ? "" : player + ":") + button.name().toLowerCase(Locale.ROOT));
                }
            }
        }
        return words.toString();
    }
}
