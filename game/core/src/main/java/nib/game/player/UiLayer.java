package nib.game.player;

import java.util.ArrayList;
import java.util.List;
import nib.game.asset.Art;
import nib.game.asset.Assets;
import nib.game.asset.Palette;
import nib.game.asset.Picture;
import nib.game.world.camera.View;
import nib.game.world.text.DrawCommand;
import nib.game.world.text.Typesetter;

/** What the engine itself draws over a game, in its own font and wedge, and in the nearest colours that the game has. */
final class UiLayer {
    static final int WHITE = 0xFFFFFF;
    static final int GOLD = 0xFFD040;
    static final int GREY = 0xA8B0C0;
    static final int DIM = 0x7880A8;
    static final int BLACK = 0x000000;
    static final int LINE = 11;

    /** From a window's edge to its text. */
    static final int INSET = 8;

    private static final int LEAST_CONTRAST = 3 * 24 * 24;

    final List<DrawCommand> commands = new ArrayList<>();
    final Typesetter type;
    final Palette palette;

    private final Assets assets;

    /** {@code palette} is what the DAC will hold when this is shown. */
    UiLayer(Assets assets, Palette palette) {
        this.assets = assets;
        this.palette = palette;
        type = new Typesetter(assets.fonts().get(0));
    }

    /** A fade can leave no two colours that writing could be read in. */
    boolean isLegible() {
        return palette.distance(palette.nearest(WHITE), palette.rgb(palette.nearest(BLACK))) >= LEAST_CONTRAST;
    }

    /** Whether a menu's chosen line would stand out from the others. */
    boolean canHighlight() {
        return palette.distance(palette.nearest(GOLD), palette.rgb(palette.nearest(GREY))) >= LEAST_CONTRAST / 8;
    }

    void write(int x, int y, int rgb, String text, int style) {
        commands.addAll(type.set(x, y, palette.nearest(rgb), text, style));
    }

    void box(int x, int y, int width, int height, int rgb) {
        commands.add(new DrawCommand.Box(x, y, width, height, palette.nearest(rgb)));
    }

    void outline(int x, int y, int width, int height, int rgb) {
        box(x, y, width, 1, rgb);
        box(x, y + height - 1, width, 1, rgb);
        box(x, y, 1, height, rgb);
        box(x + width - 1, y, 1, height, rgb);
    }

    void window(int x, int y, int width, int height) {
        Art wedge = assets.wedges().get(0);
        if (keepsItsColors(wedge.normal())) {
            commands.add(new DrawCommand.Window(x, y, width, height, wedge));
        } else {
            box(x, y, width, height, BLACK);
            outline(x + 1, y + 1, width - 2, height - 2, GREY);
        }
    }

    /** The wedge was matched to the palette that the game was loaded with. */
    private boolean keepsItsColors(Picture wedge) {
        for (byte entry : wedge.pixels()) {
            if (palette.rgb(entry & 0xFF) != assets.palette().rgb(entry & 0xFF)) {
                return false;
            }
        }
        return true;
    }

    /** Text in a window that fits it, centred on a line as far as the view allows. */
    void notice(int middle, String text) {
        String wrapped = type.wrap(text, View.WIDTH - 3 * INSET);
        int width = type.width(wrapped) + 2 * INSET;
        int height = type.height(wrapped) + 2 * INSET;
        int left = (View.WIDTH - width) / 2;
        int top = Math.max(0, Math.min(View.STATUS_TOP - height, middle - height / 2));
        window(left, top, width, height);
        write(left + INSET, top + INSET, WHITE, wrapped, 0);
    }

    /** A notice with a bar, for work that takes a while. */
    void progress(String what, int percent, String hint) {
        int width = 200;
        int left = (View.WIDTH - width) / 2;
        int top = View.STATUS_TOP / 2 - 2 * LINE;
        window(left - INSET, top - INSET, width + 2 * INSET, 3 * LINE + 2 * INSET);
        write(View.WIDTH / 2, top, WHITE, what + ": " + percent + "%", Typesetter.CENTER);
        box(left, top + LINE + 3, width, 3, BLACK);
        box(left, top + LINE + 3, width * percent / 100, 3, GOLD);
        write(View.WIDTH / 2, top + 2 * LINE, GREY, hint, Typesetter.CENTER);
    }

    /** A word or two in the top right corner. */
    void badge(String text) {
        int width = type.width(text) + 3;
        box(View.WIDTH - width, 0, width, LINE + 1, BLACK);
        write(View.WIDTH - width + 2, 1, GOLD, text, 0);
    }

    /** Text along the bottom of the screen, over the status bar. */
    void footer(String text) {
        String wrapped = type.wrap(text, View.WIDTH - INSET);
        int height = Math.max(View.HEIGHT - View.STATUS_TOP, type.height(wrapped) + 2);
        box(0, View.HEIGHT - height, View.WIDTH, height, BLACK);
        write(View.WIDTH / 2, View.HEIGHT - (height + type.height(wrapped)) / 2, GOLD, wrapped, Typesetter.CENTER);
    }

    /** One line of a text, counted from 0. Past the last it is empty. */
    static String line(String text, int index) {
        int start = 0;
        for (int i = 0; i < index && start <= text.length(); i++) {
            start = lineEnd(text, start) + 1;
        }
        return start > text.length() ? "" : text.substring(start, lineEnd(text, start));
    }

    private static int lineEnd(String text, int start) {
        int end = text.indexOf('\n', start);
        return end < 0 ? text.length() : end;
    }

    /** As much of the start of a text's first line as fits. */
    String fit(String text, int width) {
        String line = line(text, 0);
        if (type.width(line) <= width) {
            return line;
        }
        String cut = line.substring(0, Math.min(line.length(), width));
        while (!cut.isEmpty() && type.width(cut + "...") > width) {
            cut = cut.substring(0, cut.length() - 1);
        }
        return cut + "...";
    }
}
