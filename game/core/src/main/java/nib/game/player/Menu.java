package nib.game.player;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import nib.game.host.Event;
import nib.game.input.Action;
import nib.game.world.camera.View;
import nib.game.world.text.Typesetter;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;

/** A list to choose from, in a window. A click outside the window goes back, since a finger has no right button. */
final class Menu implements Panel {
    private static final int ROW = UiLayer.LINE + 1;
    private static final int HEADING = UiLayer.LINE + 5;
    private static final int FOOTER = UiLayer.LINE + 2;
    private static final int MARKER = 10;
    private static final int GAP = 16;

    /** What a click on a line does. */
    enum Click {
        CHOOSES,
        /** Only once the line is selected, so that one stray tap loses nothing. */
        CONFIRMS,
        /** Up from the middle of the value rightward, and otherwise down. */
        STEPS
    }

    /** One line. {@code change} gets -1 for left, 1 for right, and 0 when the line is chosen. */
    record Item(String label, Supplier<String> value, IntConsumer change, Click click) {
        static Item doing(String label, Runnable action) {
            return showing(label, () -> "", action);
        }

        static Item showing(String label, Supplier<String> value, Runnable action) {
            IntConsumer change = step -> {
                if (step == 0) {
                    action.run();
                }
            };
            return new Item(label, value, change, Click.CHOOSES);
        }

        /** For a choice that throws something away. */
        static Item discarding(String label, Runnable action) {
            return new Item(label, () -> "", doing(label, action).change, Click.CONFIRMS);
        }
    }

    private final ActiveGame game;
    private final String title;
    private final List<Item> items;
    private final @Nullable Runnable leave;
    private int chosen;

    /** Without {@code leave}, one of the items must be chosen. */
    Menu(ActiveGame game, String title, List<Item> items, @Nullable Runnable leave) {
        this.game = game;
        this.title = title;
        this.items = items;
        this.leave = leave;
    }

    @Override
    public void press(String control, @Nullable Action action) {
        Action meant = Action.inMenus(control, action);
        if (meant == null) {
            return;
        }
        switch (meant) {
            case UP -> chosen = Math.floorMod(chosen - 1, items.size());
            case DOWN -> chosen = (chosen + 1) % items.size();
            case LEFT -> items.get(chosen).change.accept(-1);
            case RIGHT -> items.get(chosen).change.accept(1);
            case FIRE, START -> items.get(chosen).change.accept(0);
            case ALT, MENU -> goBack();
            case REWIND -> {}
        }
    }

    private void goBack() {
        if (leave != null) {
            leave.run();
        }
    }

    @Override
    public void point(Event.Mouse mouse) {
        int row = rowAt(mouse);
        chosen = row < 0 ? chosen : row;
    }

    @Override
    public void click(Event.Mouse mouse) {
        int row = rowAt(mouse);
        if (row < 0) {
            if (!isInWindow(mouse)) {
                goBack();
            }
            return;
        }
        Item item = items.get(row);
        boolean wasSelected = row == chosen;
        chosen = row;
        if (item.click == Click.STEPS) {
            int middle = (View.WIDTH + innerWidth() - width(item.value.get())) / 2;
            item.change.accept(mouse.x() < middle ? -1 : 1);
        } else if (item.click == Click.CHOOSES || wasSelected) {
            item.change.accept(0);
        }
    }

    private boolean isInWindow(Event.Mouse mouse) {
        int down = game.lineAt(mouse) - top();
        return Math.abs(mouse.x() - View.WIDTH / 2) <= innerWidth() / 2 + UiLayer.INSET && down >= 0 && down < height();
    }

    /** -1 if there is none. */
    private int rowAt(Event.Mouse mouse) {
        int row = Math.floorDiv(game.lineAt(mouse) - topOfRow(0), ROW);
        return isInWindow(mouse) && row >= 0 && row < items.size() ? row : -1;
    }

    private int width(String text) {
        return new Typesetter(game.world().assets().fonts().get(0)).width(text);
    }

    private String hint() {
        String choosing = game.controls().menuName(Action.FIRE) + ": choose";
        return leave == null ? choosing : choosing + "   " + game.controls().menuName(Action.ALT) + ": back";
    }

    private int innerWidth() {
        int inner = Math.max(width(title), width(hint()));
        for (Item item : items) {
            inner = Math.max(inner, MARKER + width(item.label) + GAP + width(item.value.get()));
        }
        // Rounded up, so that the window holds still while values change.
        return Math.min(View.WIDTH - 2 * UiLayer.INSET, (inner / 64 + 1) * 64);
    }

    private int height() {
        return HEADING + items.size() * ROW + FOOTER + 2 * UiLayer.INSET;
    }

    private int top() {
        return (View.STATUS_TOP - height()) / 2;
    }

    private int topOfRow(int row) {
        return top() + UiLayer.INSET + HEADING + row * ROW;
    }

    @Override
    public Frame show() {
        UiLayer layer = game.plainLayer();
        int inner = innerWidth();
        int left = (View.WIDTH - inner) / 2;
        layer.window(left - UiLayer.INSET, top(), inner + 2 * UiLayer.INSET, height());
        layer.write(
                View.WIDTH / 2, top() + UiLayer.INSET - 1, UiLayer.WHITE, layer.fit(title, inner), Typesetter.CENTER);
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            int y = topOfRow(i);
            int color = i == chosen ? UiLayer.GOLD : UiLayer.GREY;
            String value = layer.fit(item.value.get(), inner - MARKER - GAP - width(item.label));
            layer.write(left, y, color, i == chosen ? "»" : "", 0);
            layer.write(left + MARKER, y, color, item.label, 0);
            layer.write(left + inner, y, color, value, Typesetter.FLUSH_RIGHT);
        }
        layer.write(
                View.WIDTH / 2, topOfRow(items.size()) + 4, UiLayer.DIM, layer.fit(hint(), inner), Typesetter.CENTER);
        Notices.addSavingState(layer, game.session());
        return game.showPlain(layer);
    }
}
