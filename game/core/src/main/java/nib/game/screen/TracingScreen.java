package nib.game.screen;

import java.util.List;
import nib.game.asset.Assets;
import nib.game.driver.CardOutput;
import nib.game.driver.VideoMode;
import nib.game.world.World;
import nib.vga.trace.Recorder;
import nib.vga.trace.Step;

/** Draws a run on a card of its own, and gives the accesses as the steps of a trace. */
public final class TracingScreen {
    private final Recorder recorder = new Recorder();
    private final CardOutput output;

    /** The mode must be one that a plain VGA has. */
    public TracingScreen(Assets assets, VideoMode mode) {
        output = new CardOutput(recorder.card(), assets, mode);
        // The recorder leaves out what changes nothing, and so a trace writes the rest in the order of the beam.
        output.sendWholePictures();
    }

    /** The steps that show the world's last tick. */
    public List<Step> tick(World world) {
        output.showFromRetrace(world);
        return recorder.take();
    }

    /** The loop that keeps the last tick's frame on the screen. */
    public List<Step> hold(World world) {
        recorder.repeat();
        output.hold(world.colors());
        return recorder.take();
    }
}
