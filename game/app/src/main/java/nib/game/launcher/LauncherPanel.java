package nib.game.launcher;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nib.game.format.image.Box;
import nib.game.format.image.Image;
import nib.game.host.Event;
import nib.game.input.Action;
import nib.game.io.Failure;
import nib.game.load.manifest.About;
import nib.game.player.GamePicker;
import nib.game.player.Panel;
import nib.game.world.camera.View;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;

/** A row of games and a row of examples, with the selected one shown large above them. */
final class LauncherPanel implements Panel {
    /** What the panel leaves to the {@link Launcher}. */
    interface Actions {
        String nameOf(Action action);

        void back();

        void play(GameEntry entry) throws Failure;
    }

    private static final int NIGHT = 0x0D1030;
    private static final int NAVY = 0x1A2050;
    private static final int STEEL = 0x5560A0;
    private static final int GREY = 0xA8B0C0;
    private static final int WHITE = 0xFFFFFF;
    private static final int GOLD = 0xFFD040;
    private static final int GREEN = 0x80E890;
    private static final int RED = 0xFF8070;

    private static final int MARGIN = 16;
    private static final int LINE = 13;
    private static final Box PREVIEW = new Box(MARGIN, MARGIN, 256, 192);
    private static final int DETAILS_LEFT = 2 * MARGIN + PREVIEW.width();
    private static final int ROWS_TOP = 2 * MARGIN + PREVIEW.height();
    private static final int FOOTER_TOP = 458;

    private record Tile(GameEntry entry, Box box) {
        int middle() {
            return box.left() + box.width() / 2;
        }

        /** Its name, below it, counts too. */
        boolean contains(int x, int y) {
            return x >= box.left()
                    && x < box.left() + box.width()
                    && y >= box.top()
                    && y < box.top() + box.height() + LINE + 4;
        }
    }

    private final List<Tile> tiles = new ArrayList<>();
    private final RgbCanvas canvas;
    private final Actions actions;
    private Tile selected;
    private String failure = "";

    /** What the canvas shows as selected, unless it must be drawn again. */
    private @Nullable Tile drawn;

    LauncherPanel(
            List<GameEntry> games, List<GameEntry> examples, GameEntry current, RgbCanvas canvas, Actions actions) {
        this.canvas = canvas;
        this.actions = actions;
        canvas.fill(0, 0, RgbCanvas.WIDTH, RgbCanvas.HEIGHT, NIGHT);
        addRow("Games", games, ROWS_TOP + 6, 120);
        addRow("Examples", examples, ROWS_TOP + 134, 88);
        selected = tiles.stream()
                .filter(tile -> tile.entry.equals(current))
                .findFirst()
                .orElseThrow();
    }

    /** The more games there are, the smaller their pictures. */
    private void addRow(String heading, List<GameEntry> entries, int top, int widest) {
        int room = RgbCanvas.WIDTH - 2 * MARGIN;
        int rule = canvas.type.width(heading) + 6;
        canvas.write(MARGIN, top - 3, 1, GREY, heading);
        canvas.fill(MARGIN + rule, top + 2, room - rule, 1, STEEL);
        for (int i = 0; i < entries.size(); i++) {
            int pitch = room / entries.size();
            int width = Math.min(widest, pitch * 7 / 8);
            Box box = new Box(MARGIN + i * pitch + (pitch - width) / 2, top + 14, width, width * 3 / 4);
            tiles.add(new Tile(entries.get(i), box));
            drawPicture(entries.get(i), box);
        }
    }

    @Override
    public void press(String control, @Nullable Action action) {
        Action meant = control.equals(GamePicker.KEY) ? Action.MENU : Action.inMenus(control, action);
        // The hints follow the device in the player's hands.
        drawn = null;
        if (meant == null) {
            return;
        }
        switch (meant) {
            case LEFT -> select(tiles.get(Math.floorMod(tiles.indexOf(selected) - 1, tiles.size())));
            case RIGHT -> select(tiles.get((tiles.indexOf(selected) + 1) % tiles.size()));
            case UP, DOWN ->
                tiles.stream()
                        .filter(tile -> tile.box.top() != selected.box.top())
                        .min(Comparator.comparingInt(tile -> Math.abs(tile.middle() - selected.middle())))
                        .ifPresent(this::select);
            case FIRE, START -> play();
            case ALT, MENU -> actions.back();
            case REWIND -> {}
        }
    }

    @Override
    public void point(Event.Mouse mouse) {
        tiles.stream().filter(tile -> isOver(mouse, tile)).forEach(this::select);
    }

    /** The large picture plays its game too, and the footer goes back. */
    @Override
    public void click(Event.Mouse mouse) {
        point(mouse);
        if (isOver(mouse, selected) || isOver(mouse, new Tile(selected.entry, PREVIEW))) {
            play();
        } else if (lineOf(mouse) >= FOOTER_TOP) {
            actions.back();
        }
    }

    private static boolean isOver(Event.Mouse mouse, Tile tile) {
        return tile.contains(mouse.x() * RgbCanvas.WIDTH / View.WIDTH, lineOf(mouse));
    }

    private static int lineOf(Event.Mouse mouse) {
        return (int) (mouse.y() * RgbCanvas.HEIGHT / View.HEIGHT);
    }

    private void select(Tile tile) {
        failure = tile.equals(selected) ? failure : "";
        selected = tile;
    }

    private void play() {
        try {
            actions.play(selected.entry);
        } catch (Failure e) {
            failure = e.report();
            drawn = null;
        }
    }

    @Override
    public Frame show() {
        if (!selected.equals(drawn)) {
            drawDetails(selected.entry);
            tiles.forEach(this::drawBorderAndName);
            canvas.fill(0, FOOTER_TOP, RgbCanvas.WIDTH, RgbCanvas.HEIGHT - FOOTER_TOP, NAVY);
            String hints = actions.nameOf(Action.FIRE) + ": play      " + actions.nameOf(Action.ALT) + ": back";
            canvas.writeCentred(RgbCanvas.WIDTH / 2, FOOTER_TOP + 6, 1, GREY, hints);
            drawn = selected;
        }
        return canvas.frame();
    }

    private void drawDetails(GameEntry entry) {
        About about = entry.cover().about();
        canvas.fill(0, 0, RgbCanvas.WIDTH, ROWS_TOP - 2, NAVY);
        canvas.fill(0, ROWS_TOP - 2, RgbCanvas.WIDTH, 2, STEEL);
        canvas.outline(PREVIEW, 2, GOLD);
        drawPicture(entry, PREVIEW);
        writeDetails(MARGIN - 4, 3, 1, GOLD, about.title());
        if (failure.isEmpty()) {
            writeDetails(MARGIN + 32, 2, 4, WHITE, about.line());
            GameEntry.Standing standing = entry.standing();
            int lines = Math.min(3, standing.progress().size());
            writeDetails(ROWS_TOP - 6 - 24 * lines, 2, lines, GREEN, String.join("\n", standing.progress()));
            canvas.write(RgbCanvas.WIDTH - MARGIN / 2 - canvas.type.width(standing.run()), 4, 1, GREY, standing.run());
        } else {
            writeDetails(MARGIN + 36, 1, 12, RED, failure);
        }
    }

    private void writeDetails(int top, int scale, int mostLines, int rgb, String text) {
        String wrapped = canvas.type.wrap(text, (RgbCanvas.WIDTH - DETAILS_LEFT - MARGIN / 2) / scale);
        int y = top;
        for (String line : wrapped.lines().limit(mostLines).toList()) {
            canvas.write(DETAILS_LEFT, y, scale, rgb, line);
            y += canvas.type.font().height() * scale + 2;
        }
    }

    /** A game that has none gets its initial. */
    private void drawPicture(GameEntry entry, Box box) {
        Image picture = entry.cover().picture();
        if (picture != null) {
            canvas.draw(picture, box);
            return;
        }
        int scale = box.height() / 20;
        String initial = entry.cover().about().title().replaceFirst("(?s)(.).*", "$1");
        canvas.fill(box.left(), box.top(), box.width(), box.height(), STEEL);
        canvas.writeCentred(
                box.left() + box.width() / 2, box.top() + box.height() / 2 - 5 * scale, scale, WHITE, initial);
    }

    private void drawBorderAndName(Tile tile) {
        boolean lit = tile.equals(selected);
        Box box = tile.box;
        canvas.outline(box, 3, lit ? GOLD : NIGHT);
        canvas.outline(box, 1, lit ? NIGHT : STEEL);
        String name = canvas.type
                .wrap(tile.entry.cover().about().title(), box.width())
                .lines()
                .findFirst()
                .orElse("");
        canvas.writeCentred(tile.middle(), box.top() + box.height() + 5, 1, lit ? GOLD : GREY, name);
    }
}
