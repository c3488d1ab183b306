package nib.game.replay;

import nib.game.time.TickRate;
import nib.game.world.World;
import nib.nibool.limits.Fault;

/** The words for a run's length and for its faults. */
public final class RunReports {
    private RunReports() {}

    /** A fault names the scripts' tick, which is not the run's once the game has restarted. */
    public static String fault(Fault fault, World world) {
        boolean restarted = world.ticks() > Math.max(1, world.machine().tick());
        return fault.report()
                + (restarted ? "\n  the game has restarted; this is tick " + world.ticks() + " of the run" : "");
    }

    /** As {@code 140 ticks (0:02.00)}. */
    public static String span(int ticks) {
        return ticks + (ticks == 1 ? " tick (" : " ticks (") + time(ticks) + ")";
    }

    /** As 1:02.35, or 1:01:02.35. */
    static String time(int ticks) {
        long hundredths = TickRate.toHundredths(ticks);
        return clock(hundredths / 100) + "." + twoDigits(hundredths % 100);
    }

    /** As 1:02, or 1:01:02. */
    public static String clock(long seconds) {
        long minutes = seconds / 60;
        return (minutes < 60 ? minutes + ":" : minutes / 60 + ":" + twoDigits(minutes % 60) + ":")
                + twoDigits(seconds % 60);
    }

    private static String twoDigits(long number) {
        return (number < 10 ? "0" : "") + number;
    }
}
