package nib.game.dos.devices;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nib.game.asset.Palette;
import nib.game.asset.Picture;
import nib.game.dos.pc.Registers;
import nib.game.host.Event;
import nib.game.world.camera.View;
import nib.game.world.input.TickInput;
import nib.game.world.text.DrawCommand;
import org.teavm.interop.Address;

/** The mouse, through its driver. The driver cannot draw a pointer on our pages, so this does. */
public final class MouseDriver {
    private static final int DRIVER = 0x33;
    private static final int READ = 0x03;
    private static final int SET_COLUMNS = 0x07;
    private static final int SET_ROWS = 0x08;

    /** Function 0 would also reset the mouse itself, which takes a second or more. */
    private static final int RESET_DRIVER = 0x21;

    private static final int FOUND = 0xFFFF;

    /** The pointer goes after it has lain still for five seconds. */
    private static final int POINTER_POLLS = 350;

    private static final Picture ARROW = Picture.of(6, 9, (x, y) -> isInArrow(x, y) ? 1 : Picture.TRANSPARENT);
    private static final Picture OUTLINE = Picture.of(
            8,
            11,
            (x, y) -> isInArrow(x - 1, y) || isInArrow(x - 1, y - 2) || isInArrow(x, y - 1) || isInArrow(x - 2, y - 1)
                    ? 1
                    : Picture.TRANSPARENT);

    private record State(int x, int y, int buttons) {}

    private final Consumer<Event> events;
    private final Registers registers = new Registers();
    private final boolean present;
    private final int white;
    private final int black;
    private State last;
    private int pointerPolls;

    public MouseDriver(Consumer<Event> events, Palette palette) {
        this.events = events;
        white = palette.nearest(0xFFFFFF);
        black = palette.nearest(0x000000);
        present = Address.fromInt(4 * DRIVER).getInt() != 0
                && registers.call(DRIVER, RESET_DRIVER, 0, 0, 0).ax() == FOUND;
        if (present) {
            // Drivers count 640 columns in mode 13h.
            registers.call(DRIVER, SET_COLUMNS, 0, 0, 2 * View.WIDTH - 1);
            registers.call(DRIVER, SET_ROWS, 0, 0, View.HEIGHT - 1);
        }
        last = present ? read() : new State(0, 0, 0);
    }

    private static boolean isInArrow(int x, int y) {
        return x >= 0 && ((y >= x && x + 2 * y <= 14) || (x == 3 && y >= 6 && y <= 8));
    }

    private State read() {
        registers.call(DRIVER, READ, 0, 0, 0);
        return new State(
                registers.cx() / 2, registers.dx(), registers.bx() & (TickInput.LEFT_CLICK | TickInput.RIGHT_CLICK));
    }

    public void poll() {
        State now = present ? read() : last;
        pointerPolls = now.equals(last) ? Math.max(0, pointerPolls - 1) : POINTER_POLLS;
        if (pointerPolls == POINTER_POLLS) {
            last = now;
            events.accept(new Event.Mouse(now.x, now.y, now.buttons));
        }
    }

    /** Until the mouse is next seen to move. */
    public void hidePointer() {
        pointerPolls = 0;
    }

    /** Those commands, with the pointer on top if it shows. */
    public List<DrawCommand> withPointer(List<DrawCommand> commands) {
        if (pointerPolls == 0) {
            return commands;
        }
        List<DrawCommand> all = new ArrayList<>(commands);
        all.add(new DrawCommand.Glyph(last.x() - 1, last.y() - 1, OUTLINE, black));
        all.add(new DrawCommand.Glyph(last.x(), last.y(), ARROW, white));
        return all;
    }
}
