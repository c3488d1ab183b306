package nib.tests.cellar;

import java.util.ArrayList;
import java.util.List;
import nib.game.load.LoadedGame;
import nib.game.world.World;
import nib.game.world.input.TickInput;
import nib.nibool.builtin.Button;

/** A game played by its buttons and the mouse, with time after each press for the text to scroll. */
final class Seat {
    private static final int SETTLING_TICKS = 70;

    final List<String> printed = new ArrayList<>();
    final World world;
    private int mouseX;
    private int mouseY;

    Seat(LoadedGame game, long seed) {
        world = new World(
                game.cartridge().assets(), game.cartridge().program(), new World.Start(seed, 0), printed::add);
        settle();
    }

    Seat press(Button... buttons) {
        for (Button button : buttons) {
            tick(button.bit(), 0);
            settle();
        }
        return this;
    }

    /** The game sees it from the next tick on. */
    Seat place(int x, int y) {
        mouseX = x;
        mouseY = y;
        return this;
    }

    Seat point(int x, int y) {
        place(x, y).settle();
        return this;
    }

    Seat click(int x, int y) {
        place(x, y).tick(0, TickInput.LEFT_CLICK);
        settle();
        return this;
    }

    Seat rightClick() {
        tick(0, TickInput.RIGHT_CLICK);
        settle();
        return this;
    }

    void tick(int buttons, int mouseButtons) {
        Cellar.tick(world, new TickInput(buttons, mouseX, mouseY, mouseButtons, ""));
    }

    private void settle() {
        for (int i = 0; i < SETTLING_TICKS; i++) {
            tick(0, 0);
        }
    }
}
