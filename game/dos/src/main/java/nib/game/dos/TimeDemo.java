package nib.game.dos;

import java.util.List;
import nib.game.dos.devices.RealCard;
import nib.game.dos.pc.Pc;
import nib.game.driver.VideoMode;
import nib.game.host.Event;
import nib.game.screen.VideoOutput;
import nib.game.session.Session;
import nib.game.sound.Samples;
import nib.game.world.input.TickInput;
import nib.nibool.limits.Fault;
import nib.vga.Bus;

/** Runs a demo as play would, with every frame drawn and sent, but waits for nothing. */
final class TimeDemo {
    /** The first second fills the caches of pictures, and is not steady play. */
    private static final int SETTLING_TICKS = 70;

    private final Session demo;
    private final DosHost host;
    private final RealCard card;
    private long elapsed;
    private long longest;
    private int longestTick;
    private long bytesSent;

    TimeDemo(Session demo, DosHost host, RealCard card) {
        this.demo = demo;
        this.host = host;
        this.card = card;
    }

    /** Ctrl+Break ends it early. */
    void run(VideoMode mode) throws Fault {
        VideoOutput screen = host.openVideo(demo.world().assets(), mode, Bus.INSTANT);
        RewindMemory memory = RewindMemory.of(demo);
        Samples samples = host.newSamples();
        memory.tidy();
        card.takeBytesSent();
        long start = Pc.counts();
        while (demo.tick() < demo.length() && !(host.nextEvent() instanceof Event.Close)) {
            demo.step(TickInput.NONE, samples);
            host.play(samples);
            screen.show(demo.world(), List.of());
            memory.tidy();
            bytesSent += card.takeBytesSent();
            long took = Pc.counts() - start - elapsed;
            elapsed += took;
            if (took > longest && demo.tick() > SETTLING_TICKS) {
                longest = took;
                longestTick = demo.tick();
            }
        }
    }

    String report() {
        long tenths = longest * 10_000 / Pc.COUNTS_PER_SECOND;
        return (long) demo.tick() * Pc.COUNTS_PER_SECOND / Math.max(1, elapsed) + " ticks a second\n"
                + bytesSent / Math.max(1, demo.tick()) + " bytes a frame to the card"
                + (longestTick == 0
                        ? ""
                        : "\n" + tenths / 10 + "." + tenths % 10
                                + " ms for the longest tick after the first second, tick " + longestTick);
    }
}
