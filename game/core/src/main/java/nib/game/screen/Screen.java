package nib.game.screen;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import nib.game.asset.Assets;
import nib.game.driver.CardOutput;
import nib.game.driver.VideoMode;
import nib.game.world.World;
import nib.game.world.color.PaletteEffects;
import nib.game.world.text.DrawCommand;
import nib.game.world.text.KeyNames;
import nib.vga.Bus;
import nib.vga.Frame;
import nib.vga.LineWatcher;
import nib.vga.Vga;
import nib.vga.explain.Explainer;
import nib.vga.explain.Section;
import org.jspecify.annotations.Nullable;

/** An emulated card with a game on it. Each tick is drawn, and the beam then scans one frame. */
public final class Screen implements VideoOutput {
    private final Vga card;
    private final CardOutput output;

    /** Copies of finished frames that {@link #show} has yet to return. Only a slow bus makes such a backlog. */
    private final Deque<Frame> scanned = new ArrayDeque<>();

    private final Deque<Frame> pool = new ArrayDeque<>();

    public Screen(Assets assets, VideoMode mode, Bus bus) {
        card = mode == VideoMode.HIRES ? Vga.extended(bus) : new Vga(bus);
        output = new CardOutput(card, assets, mode);
        card.awaitFrame();
        if (bus != Bus.INSTANT) {
            card.onFrame(this::enqueue);
            output.sendWholePictures();
        }
    }

    @Override
    public void nameKeys(KeyNames names) {
        output.nameKeys(names);
    }

    /** How often the card retraces, and so how often the game ticks. */
    public double refreshHz() {
        return card.refreshHz();
    }

    /**
     * The frame that follows the world's last tick, valid until the next call. On a slow bus drawing outlasts a frame:
     * the ticks that pass meanwhile are not drawn, and get the frames that the beam scanned in their time.
     */
    public Frame show(World world) {
        return show(world, List.of());
    }

    @Override
    public Frame show(World world, List<DrawCommand> above) {
        if (scanned.isEmpty()) {
            output.show(world, above, world.colors());
            card.awaitFrame();
        }
        return nextFrame();
    }

    @Override
    public Frame showStill(World world, List<DrawCommand> above, PaletteEffects colors) {
        output.show(world, above, colors);
        card.awaitFrame();
        while (scanned.size() > 1) {
            nextFrame();
        }
        return nextFrame();
    }

    @Override
    public int peek(int plane, int address) {
        return card.peek(plane, address);
    }

    @Override
    public List<Section> explain(World world) {
        Explainer explainer = new Explainer();
        watchLines(explainer);
        showStill(world, List.of(), world.colors());
        showStill(world, List.of(), world.colors());
        watchLines(null);
        return explainer.sections();
    }

    /** As {@link Vga#watchLines}. */
    public void watchLines(@Nullable LineWatcher watcher) {
        card.watchLines(watcher);
    }

    private void enqueue(Frame frame) {
        Frame copy = pool.isEmpty() ? new Frame() : pool.pop();
        copy.copyFrom(frame);
        scanned.add(copy);
    }

    private Frame nextFrame() {
        if (scanned.isEmpty()) {
            return card.frame();
        }
        Frame frame = scanned.remove();
        pool.push(frame);
        return frame;
    }
}
