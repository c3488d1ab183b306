package nib.game.dos.devices;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import nib.game.asset.Assets;
import nib.game.driver.CardOutput;
import nib.game.driver.VideoMode;
import nib.game.screen.VideoOutput;
import nib.game.world.World;
import nib.game.world.color.PaletteEffects;
import nib.game.world.text.DrawCommand;
import nib.game.world.text.KeyNames;
import nib.vga.Frame;
import nib.vga.explain.Section;

/** The machine's own VGA with a game on it. */
public final class RealScreen implements VideoOutput {
    private final RealCard card;
    private final CardOutput output;
    private final BooleanSupplier skipsFrame;
    private final UnaryOperator<List<DrawCommand>> pointer;
    private final Frame noFrame = new Frame();

    /** {@code skipsFrame} tells whether the machine is too far behind to draw a moving game's frame. */
    public RealScreen(
            RealCard card,
            Assets assets,
            VideoMode mode,
            BooleanSupplier skipsFrame,
            UnaryOperator<List<DrawCommand>> pointer) {
        this.pointer = pointer;
        this.card = card;
        this.skipsFrame = skipsFrame;
        output = new CardOutput(card, assets, mode);
    }

    @Override
    public void nameKeys(KeyNames names) {
        output.nameKeys(names);
    }

    @Override
    public Frame show(World world, List<DrawCommand> above) {
        return skipsFrame.getAsBoolean() ? noFrame : showStill(world, above, world.colors());
    }

    @Override
    public Frame showStill(World world, List<DrawCommand> above, PaletteEffects colors) {
        output.show(world, pointer.apply(above), colors);
        return noFrame;
    }

    @Override
    public int peek(int plane, int address) {
        return card.peek(plane, address);
    }

    @Override
    public List<Section> explain(World world) {
        return List.of(new Section("A real VGA", List.of("Only the emulated card can explain its frames.")));
    }
}
