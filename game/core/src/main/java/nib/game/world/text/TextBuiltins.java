package nib.game.world.text;

import static nib.nibool.builtin.Origin.OURS;

import java.util.List;
import java.util.function.Function;
import nib.game.world.camera.View;
import nib.nibool.builtin.Builtins;
import nib.nibool.builtin.Unit;
import nib.nibool.machine.Call;

/** The built-ins that show and measure text, windows and icons. */
public final class TextBuiltins {
    /** Laying out a character, or adding a command, takes about as long as this many rounds of a script's loop. */
    private static final int WORK_PER_COMMAND = 16;

    private TextBuiltins() {}

    public static <H> void addTo(Builtins<H> table, Function<H, Overlay> overlay, Function<H, Theme> theme) {
        table.section("Text and windows");
        addDrawing(table, overlay, theme);
        addTheme(table, theme);
        addMeasuring(table, theme);
    }

    private static <H> void addDrawing(Builtins<H> table, Function<H, Overlay> overlay, Function<H, Theme> theme) {
        table.function(
                "write(int x, int y, char color, text words)",
                OURS,
                "Shows text with its top left corner at a screen pixel, until the object erases it or dies.",
                (host, call) -> show(overlay.apply(host), call, text(theme.apply(host), call, 0)));
        table.function(
                "write(int x, int y, char color, text words, int style)",
                OURS,
                "The same in a style: a sum of the three constants below.",
                (host, call) -> show(overlay.apply(host), call, text(theme.apply(host), call, call.number(4))));
        table.constant("CENTER", Typesetter.CENTER, OURS, "Style: x is the middle of each line.");
        table.constant("FLUSHRIGHT", Typesetter.FLUSH_RIGHT, OURS, "Style: x is the right end of each line.");
        table.constant("SHADOW", Typesetter.SHADOW, OURS, "Style: the text casts a shadow in colour 0.");
        table.function(
                "window(int x, int y, int width, int height)",
                OURS,
                "Shows a filled window, its border painted with `wedge`.",
                (host, call) -> show(overlay.apply(host), call, window(theme.apply(host), call)));
        table.function(
                "statusbar",
                OURS,
                "Shows the status bar: a window over lines 182 to 199.",
                (host, call) -> show(overlay.apply(host), call, statusBar(theme.apply(host), call)));
        table.function(
                "box(int x, int y, int width, int height, char color)",
                OURS,
                "Shows a rectangle of one colour.",
                (host, call) -> show(overlay.apply(host), call, box(call)));
        table.function(
                "icon(int x, int y, int sprite)",
                OURS,
                "Shows a sprite centred on a screen pixel.",
                (host, call) -> show(overlay.apply(host), call, icon(call, DrawCommand.Icon.AS_DRAWN)));
        table.function(
                "icon(int x, int y, int sprite, char pal)",
                OURS,
                "The same in a colour scheme.",
                (host, call) -> show(overlay.apply(host), call, icon(call, call.number(3))));
        table.function(
                "erase",
                OURS,
                "Takes away all that the object has shown.",
                (host, call) -> overlay.apply(host).erase(call));
    }

    private static <H> void addTheme(Builtins<H> table, Function<H, Theme> theme) {
        table.variable(
                "int font",
                OURS,
                "The font for all text from now on: an `@name`, or 0 for the engine's.",
                host -> theme.apply(host).fontNumber(),
                (host, number) -> theme.apply(host).setFontNumber(number));
        table.variable(
                "int wedge",
                OURS,
                "The wedge for all windows from now on: an `@name`, or 0 for the engine's.",
                host -> theme.apply(host).wedgeNumber(),
                (host, number) -> theme.apply(host).setWedgeNumber(number));
    }

    private static <H> void addMeasuring(Builtins<H> table, Function<H, Theme> theme) {
        table.function(
                "long textwidth(text words)",
                OURS,
                "The width of the widest line, in pixels.",
                (host, call) -> call.result(theme.apply(host).typesetter(call).width(words(call, 0))));
        table.function(
                "long textheight(text words)",
                OURS,
                "The height of all the lines, in pixels.",
                (host, call) -> call.result(theme.apply(host).typesetter(call).height(words(call, 0))));
        table.units(Unit.WHOLE, "textwidth", "textheight");
        table.function(
                "text wrap(text words, int width)",
                OURS,
                "The text with line ends put in, so that no line is wider than `width` pixels. A longer word is split.",
                (host, call) -> call.result(theme.apply(host).typesetter(call).wrap(words(call, 0), call.number(1))));
    }

    /** A text argument. The work of laying it out is charged here. */
    static String words(Call call, int argument) {
        String words = call.text(argument);
        call.charge(WORK_PER_COMMAND * (words.length() + 4));
        return words;
    }

    private static void show(Overlay overlay, Call call, List<DrawCommand> commands) {
        call.charge(WORK_PER_COMMAND);
        overlay.add(call, commands);
    }

    private static List<DrawCommand> text(Theme theme, Call call, int style) {
        Typesetter typesetter = theme.typesetter(call);
        return theme.texts.set(typesetter, call.number(0), call.number(1), call.number(2), words(call, 3), style);
    }

    private static List<DrawCommand> window(Theme theme, Call call) {
        return List.of(new DrawCommand.Window(
                call.number(0), call.number(1), call.number(2), call.number(3), theme.wedge(call)));
    }

    private static List<DrawCommand> statusBar(Theme theme, Call call) {
        int height = View.HEIGHT - View.STATUS_TOP;
        return List.of(new DrawCommand.Window(0, View.STATUS_TOP, View.WIDTH, height, theme.wedge(call)));
    }

    private static List<DrawCommand> box(Call call) {
        return List.of(
                new DrawCommand.Box(call.number(0), call.number(1), call.number(2), call.number(3), call.number(4)));
    }

    private static List<DrawCommand> icon(Call call, int pal) {
        return List.of(new DrawCommand.Icon(call.number(0), call.number(1), call.number(2), pal));
    }
}
