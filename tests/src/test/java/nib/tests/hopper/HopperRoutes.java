package nib.tests.hopper;

import static java.util.stream.Collectors.joining;
import static nib.nibool.builtin.Button.START;
import static nib.tests.hopper.HopperPlayer.bits;
import static nib.tests.hopper.RouteFinder.MOVE_TICKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import nib.game.world.World;
import nib.nibool.builtin.Button;
import nib.nibool.limits.Fault;
import nib.tests.Nib;

/** {@code make routes}: records Hopper's two play-throughs and the reels of its attract mode again. */
public final class HopperRoutes {
    private static final String TO_THE_FORK = "brook burrow orchard fork";
    private static final String HIGH = "ridge boughs swarm ladder ferry oak hollow oak autumn updraught court balcony";
    private static final String LOW = "well mouth battery lava shaft quarry gatehouse chimney grotto cellar boiler";
    private static final String TO_THE_OWL = "stair pendulums works belfry";

    /** The game's {@code outcome} until a level ends. */
    private static final int PLAYING = 0;

    private final HopperPlayer player;

    /** The lines of an input file. */
    private final StringBuilder lines;

    private int held;

    private HopperRoutes(HopperPlayer player, CharSequence lines, int held) {
        this.player = player;
        this.lines = new StringBuilder(lines);
        this.held = held;
    }

    public static void main(String[] args) throws Fault, IOException {
        Files.writeString(
                Nib.ROOT.resolve("data/hopper/screens/reels.con"),
                "// The buttons that the attract mode holds, each for REEL_TICKS. `make routes` writes this file.\n\n"
                        + "const int REEL_TICKS = " + MOVE_TICKS + ";\n"
                        + reel(2, "boughs", "swarm") + reel(3, "mouth", "battery") + reel(4, "cellar", "boiler"));

        HopperRoutes shared = new HopperRoutes(new HopperPlayer(new World.Start(1, 0)), "", 0);
        shared.beginNewGame();
        shared.travel(TO_THE_FORK);
        shared.copy().finish("high", HIGH);
        shared.copy().finish("low", LOW);
    }

    static Path recording(String branch) {
        return Nib.ROOT.resolve("tests/src/test/resources/hopper/" + branch + ".input");
    }

    /** It stops short of the edge, since no script could see a button during the transfer. */
    private static String reel(int level, String site, String next) throws Fault {
        HopperPlayer start = HopperPlayer.in(level, site);
        SiteGuide guide = new SiteGuide(start, next);
        List<Integer> moves = new RouteFinder(
                        start, guide, player -> player.site().equals(site) && guide.isAtTheWayOut(player))
                .find();
        StringBuilder text = new StringBuilder("\nconst char " + site.toUpperCase(Locale.ROOT) + "_REEL[] = {");
        for (int i = 0; i < moves.size(); i++) {
            text.append(i % 24 == 0 ? "\n    " : " ").append(moves.get(i)).append(',');
        }
        return text + "\n};\n";
    }

    private HopperRoutes copy() {
        return new HopperRoutes(player.copy(), lines, held);
    }

    /** Chooses New game, and skips the opening. */
    private void beginNewGame() throws Fault {
        hold(70, 0);
        hold(4, bits(START));
        hold(26, 0);
        hold(4, bits(START));
        hold(40, 0);
        waitForControl();
    }

    private void finish(String branch, String sites) throws Fault, IOException {
        travel(sites + " " + TO_THE_OWL);
        play(new RouteFinder(player, new SiteGuide(player, ""), run -> !run.has("owl")).find());
        hold(210, 0);
        hold(4, bits(START));
        hold(1, 0);
        Files.writeString(
                recording(branch),
                "# From the title to the ending by the " + branch + " road, unhurt. `make routes` writes this file.\n"
                        + lines);
    }

    private void travel(String sites) throws Fault {
        for (String next : sites.split(" ", -1)) {
            String here = player.site();
            play(new RouteFinder(player, new SiteGuide(player, next), run -> arrivesSafely(run, here, next)).find());
            waitForControl();
        }
    }

    /** Whether he has left for the next site, and is in no danger there for a moment. */
    private static boolean arrivesSafely(HopperPlayer run, String from, String next) {
        if (run.site().equals(from) && run.global("outcome") == PLAYING) {
            return false;
        }
        try {
            HopperRoutes trial = new HopperRoutes(run.copy(), "", 0);
            trial.waitForControl();
            return trial.player.hold(24).site().equals(next) && RouteFinder.isUnhurt(trial.player);
        } catch (Fault fault) {
            throw new IllegalStateException(fault);
        }
    }

    /** Through a transfer, or the end of a level and READY. */
    private void waitForControl() throws Fault {
        hold(1, 0);
        while (player.world.isFrozen() || player.world.transition().hasTicksLeft()) {
            hold(1, 0);
        }
    }

    private void play(List<Integer> moves) throws Fault {
        System.out.println(player.site() + ": " + moves.size() + " moves");
        for (int move : moves) {
            hold(MOVE_TICKS, move);
        }
    }

    private void hold(int ticks, int buttons) throws Fault {
        if (buttons != held) {
            held = buttons;
            lines.append(player.world.ticks() + 1).append(names(buttons)).append('\n');
        }
        player.hold(ticks, buttons);
    }

    private static String names(int buttons) {
        return Arrays.stream(Button.values())
                .filter(button -> (buttons & button.bit()) != 0)
                .map(button -> " " + button.name().toLowerCase(Locale.ROOT))
                .collect(joining());
    }
}
