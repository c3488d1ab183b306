package nib.game.player;

import java.util.List;
import java.util.Locale;
import nib.game.asset.Palette;
import nib.game.asset.Picture;
import nib.game.draw.Picker;
import nib.game.driver.VideoMode;
import nib.game.host.Event;
import nib.game.input.Action;
import nib.game.input.Bindings;
import nib.game.session.Session;
import nib.game.world.World;
import nib.game.world.camera.View;
import nib.game.world.terrain.Terrain;
import nib.game.world.text.DrawCommand;
import nib.game.world.text.Typesetter;
import nib.nibool.debug.DebugInfo;
import nib.nibool.debug.Location;
import nib.nibool.machine.CallFrame;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.state.Inspection;
import nib.nibool.state.ValueView;
import nib.vga.Frame;
import nib.vga.explain.Section;
import org.jspecify.annotations.Nullable;

/** Holds the game still, steps it either way, and shows its objects, its squares, its globals, the palette and the card. */
final class Inspector implements Panel {
    static final String KEY = "F1";

    private static final int PANE = 152;
    private static final int PAGE_SCROLL = 12;
    private static final int SWATCH = 10;
    private static final int PLANE_WIDTH = View.WIDTH / 4;
    private static final int PLANE_LINES = View.STATUS_TOP - UiLayer.LINE;
    private static final int PLANE_SCROLL = 50;

    private enum Page {
        OBJECTS,
        GLOBALS,
        PALETTE,
        PLANES,
        CARD
    }

    private final ActiveGame game;
    private final Runnable stepLive;
    private final Runnable leave;
    private Page page = Page.OBJECTS;
    private long chosen;
    private Picker.@Nullable Square square;
    private int entry;
    private int scroll;

    /** {@code stepLive} runs a tick that has not been played yet. */
    Inspector(ActiveGame game, Runnable stepLive, Runnable leave) {
        this.game = game;
        this.stepLive = stepLive;
        this.leave = leave;
    }

    @Override
    public void press(String control, @Nullable Action action) {
        Session session = game.session();
        switch (control) {
            case KEY, Bindings.ESCAPE -> leave.run();
            case "Left", "," -> session.startSeekBy(-1);
            case "Right", "." -> stepForward(session);
            case "Up" -> scroll = Math.max(0, scroll - 1);
            case "Down" -> scroll++;
            case "PageUp" -> scroll = Math.max(0, scroll - PAGE_SCROLL);
            case "PageDown" -> scroll += PAGE_SCROLL;
            case "Home" -> scroll = 0;
            case "End" -> scroll = Integer.MAX_VALUE / 2;
            case "N" -> chooseNext();
            case "Tab" -> {
                page = Page.values()[(List.of(Page.values()).indexOf(page) + 1) % Page.values().length];
                scroll = 0;
            }
            default -> {}
        }
    }

    private void stepForward(Session session) {
        if (session.isBusy() || session.tick() < session.length()) {
            session.startSeekBy(1);
        } else {
            stepLive.run();
        }
    }

    /** Objects with no sprite cannot be clicked. */
    private void chooseNext() {
        Obj last = game.world().machine().object(chosen);
        Obj next =
                last == null || last.younger() == null ? game.world().machine().oldest() : last.younger();
        choose(next, null);
    }

    private void choose(@Nullable Obj object, Picker.@Nullable Square clicked) {
        square = clicked;
        chosen = object == null ? 0 : object.serial();
        page = Page.OBJECTS;
        scroll = 0;
    }

    @Override
    public void click(Event.Mouse mouse) {
        int x = mouse.x();
        int y = game.lineAt(mouse);
        if (page == Page.PALETTE && x >= 0 && x < 16 * SWATCH && y >= 0 && y < 16 * SWATCH) {
            entry = y / SWATCH * 16 + x / SWATCH;
        } else if (page == Page.OBJECTS) {
            boolean inView = x >= 0 && x < View.WIDTH && y >= 0 && y < View.STATUS_TOP;
            choose(Picker.objectAt(game.world(), x, y), inView ? Picker.squareAt(game.world(), x, y) : null);
        }
    }

    @Override
    public Frame show() {
        boolean live = game.liveLayer().isLegible();
        UiLayer layer = live ? game.liveLayer() : game.plainLayer();
        switch (page) {
            case OBJECTS -> drawChosen(layer);
            case GLOBALS -> drawGlobals(layer);
            case PALETTE -> drawPalette(layer);
            case PLANES -> drawPlanes(layer);
            case CARD -> drawCard(layer);
        }
        drawFooter(layer);
        return live
                ? game.screen()
                        .showStill(game.world(), layer.commands, game.world().colors())
                : game.showPlain(layer);
    }

    /** The hints give way to the tick's number as that grows. */
    private void drawFooter(UiLayer layer) {
        String tick = "« Tick " + game.session().tick() + " »";
        String hints = "Tab: page   F1: play";
        String withChoosing = "Click, N: pick   " + hints;
        if (page == Page.OBJECTS && layer.type.width(tick + "   " + withChoosing) <= View.WIDTH - 6) {
            hints = withChoosing;
        }
        layer.box(0, View.STATUS_TOP, View.WIDTH, View.HEIGHT - View.STATUS_TOP, UiLayer.BLACK);
        layer.write(3, View.STATUS_TOP + 3, UiLayer.GOLD, tick, 0);
        layer.write(View.WIDTH - 3, View.STATUS_TOP + 3, UiLayer.GREY, hints, Typesetter.FLUSH_RIGHT);
    }

    /** The chosen object and square are outlined, and described on the other side of the screen. */
    private void drawChosen(UiLayer layer) {
        Obj object = game.world().machine().object(chosen);
        Picker.Bounds bounds = null;
        if (square != null) {
            bounds = Picker.bounds(game.world(), square);
            layer.outline(bounds.x(), bounds.y(), bounds.width(), bounds.height(), UiLayer.GOLD);
        }
        if (object != null) {
            bounds = Picker.bounds(game.world(), object);
            layer.outline(bounds.x() - 1, bounds.y() - 1, bounds.width() + 2, bounds.height() + 2, UiLayer.WHITE);
        }
        if (bounds == null) {
            return;
        }
        VariablePane pane = new VariablePane(layer, bounds.x() < View.WIDTH / 2 ? View.WIDTH - PANE : 0, PANE);
        if (square != null) {
            describe(square, object, pane);
        }
        if (object != null) {
            describe(object, pane);
        }
        scroll = pane.draw(scroll);
    }

    /** What each grid holds there: the globals, then those of the chosen object, or of all if there is none. */
    private void describe(Picker.Square at, @Nullable Obj object, VariablePane pane) {
        Machine<World> machine = game.world().machine();
        boolean inside = game.world().terrain().square(at.column(), at.row()) != Terrain.NO_TILE;
        pane.heading("Square [" + at.column() + "][" + at.row() + "]" + (inside ? "" : ", outside grid1"));
        showCells(at, "", Inspection.grids(machine), pane);
        for (Obj owner = machine.oldest(); owner != null; owner = owner.younger()) {
            if (object == null || object.equals(owner)) {
                showCells(at, object == null ? Inspection.nameOf(owner) + " " : "", Inspection.grids(owner), pane);
            }
        }
    }

    private static void showCells(Picker.Square at, String owner, List<ValueView> grids, VariablePane pane) {
        for (ValueView grid : grids) {
            if (at.column() >= 0 && at.column() < grid.count()) {
                ValueView column = grid.part(at.column());
                if (at.row() >= 0 && at.row() < column.count()) {
                    pane.show(owner + grid.name(), column.part(at.row()));
                }
            }
        }
    }

    /** Where its script waits, the locals of each call that it waits in, and its own variables. */
    private void describe(Obj object, VariablePane pane) {
        Machine<World> machine = game.world().machine();
        pane.title(Inspection.nameOf(object) + ", " + Inspection.stateOf(object));
        DebugInfo debug = machine.program().debugInfo();
        if (debug != null && !object.hasEnded()) {
            for (CallFrame call : machine.waitingCalls(object)) {
                Location place = debug.locations().get(call.address());
                String file = place.fileAndLine();
                pane.heading(file.substring(file.lastIndexOf('/') + 1));
                pane.remark(place.sourceLine().strip());
                pane.showAll(Inspection.locals(machine, call));
            }
        }
        pane.heading("Variables");
        pane.showAll(Inspection.variables(object));
    }

    private void drawGlobals(UiLayer layer) {
        VariablePane pane = new VariablePane(layer, 0, View.WIDTH);
        pane.title("Globals");
        pane.showAll(Inspection.globals(game.world().machine()));
        scroll = pane.draw(scroll);
    }

    private void drawPalette(UiLayer layer) {
        layer.box(0, 0, View.WIDTH, View.STATUS_TOP, UiLayer.BLACK);
        for (int index = 0; index < Palette.SIZE; index++) {
            layer.commands.add(new DrawCommand.Box(
                    index % 16 * SWATCH + 1, index / 16 * SWATCH + 1, SWATCH - 1, SWATCH - 1, index));
        }
        layer.outline(entry % 16 * SWATCH, entry / 16 * SWATCH, SWATCH + 1, SWATCH + 1, UiLayer.WHITE);
        Palette dac = layer.palette;
        String facts = "Entry " + entry + "\nRow " + entry / 16 + ", shade " + entry % 16 + "\n\nRed "
                + dac.channel(entry, 0) + "\nGreen " + dac.channel(entry, 1) + "\nBlue " + dac.channel(entry, 2);
        layer.write(17 * SWATCH, 2, UiLayer.WHITE, facts, 0);
    }

    private void drawCard(UiLayer layer) {
        // With this page's own frame that makes four, so planar mode is explained on the same one of its pages each
        // time.
        game.showBare();
        VariablePane pane = new VariablePane(layer, 0, View.WIDTH);
        for (Section section : game.screen().explain(game.world())) {
            pane.heading(section.heading());
            section.lines().forEach(pane::text);
        }
        scroll = pane.draw(scroll);
    }

    /** Side by side, a row of the screen to a line. In chain-4 only every fourth address is used, and shown. */
    private void drawPlanes(UiLayer layer) {
        // The inspector is drawn on the same card, and planar mode has two pages to clear of it.
        game.showBare();
        game.showBare();
        int pitch = game.mode() == VideoMode.PLANAR ? 84 : game.mode() == VideoMode.HIRES ? 160 : 320;
        int addresses = game.mode() == VideoMode.HIRES ? 0x20000 : 0x10000;
        scroll = Math.min(scroll, (addresses / pitch - PLANE_LINES) / PLANE_SCROLL + 1);
        int start = scroll * PLANE_SCROLL * pitch;
        byte[] pixels = new byte[View.WIDTH * PLANE_LINES];
        for (int i = 0; i < pixels.length; i++) {
            int address = start + i / View.WIDTH * pitch + i % PLANE_WIDTH * (pitch / PLANE_WIDTH);
            pixels[i] = address < addresses ? (byte) game.screen().peek(i % View.WIDTH / PLANE_WIDTH, address) : 0;
        }
        layer.commands.add(new DrawCommand.Box(0, 0, View.WIDTH, View.STATUS_TOP, 0));
        layer.commands.add(new DrawCommand.Image(0, UiLayer.LINE, new Picture(View.WIDTH, PLANE_LINES, pixels)));
        String hex = Integer.toHexString(start).toUpperCase(Locale.ROOT);
        for (int plane = 0; plane < 4; plane++) {
            String label = plane + ": " + "0".repeat(Math.max(0, 4 - hex.length())) + hex + "h";
            layer.write(plane * PLANE_WIDTH + 2, 0, UiLayer.GOLD, label, 0);
        }
    }
}
