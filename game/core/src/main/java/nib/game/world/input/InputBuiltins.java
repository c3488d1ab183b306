package nib.game.world.input;

import static nib.nibool.builtin.Origin.OURS;

import java.util.List;
import java.util.function.Function;
import nib.nibool.builtin.Builtins;
import nib.nibool.builtin.Button;
import nib.nibool.builtin.Unit;
import nib.nibool.image.ScriptLimits;
import nib.nibool.machine.Call;
import nib.nibool.machine.Program;
import nib.nibool.text.TextOperations;

/** The built-ins for several players, the mouse and typing. */
public final class InputBuiltins {
    private static final List<String> MOUSE = List.of("mousex", "mousey", "mouseb");

    private InputBuiltins() {}

    public static <H> void addTo(Builtins<H> table, Function<H, InputState> input) {
        addPlayers(table, input);
        table.section("Mouse and typing");
        addMouse(table, input);
        addTyping(table, input);
    }

    static boolean readsMouse(Program<?> program) {
        return program.image().imports().functions().stream().anyMatch(used -> MOUSE.contains(used.name()));
    }

    private static <H> void addPlayers(Builtins<H> table, Function<H, InputState> input) {
        table.section("Buttons");
        table.function(
                "int inps(int player)",
                OURS,
                "The buttons that player 1, 2, 3 or 4 holds. Those with no number are player 1's.",
                (host, call) -> call.result(held(input.apply(host), call)));
        table.function(
                "int inpnew(int player)",
                OURS,
                "Those of them that were not held in the tick before.",
                (host, call) -> call.result(input.apply(host).pressed(player(call))));
        table.function(
                "int inpx(int player)",
                OURS,
                "That player's right minus left.",
                (host, call) -> call.result(axis(held(input.apply(host), call), Button.RIGHT, Button.LEFT)));
        table.function(
                "int inpy(int player)",
                OURS,
                "That player's down minus up.",
                (host, call) -> call.result(axis(held(input.apply(host), call), Button.DOWN, Button.UP)));
        for (String name : List.of("inps", "inpnew", "inpx", "inpy")) {
            table.parameterUnits(name, Unit.range(1, TickInput.PLAYERS), "player");
        }
        table.variable(
                "int players",
                OURS,
                "Among how many [players](input.md#players) the keyboard and the pads are shared, from 1 to 4. It "
                        + "begins as `players` in `game.toml`, or 1.",
                host -> input.apply(host).players(),
                (host, count) -> input.apply(host).setPlayers(count));
        table.units(Unit.range(1, TickInput.PLAYERS), "players");
    }

    private static <H> void addMouse(Builtins<H> table, Function<H, InputState> input) {
        table.function(
                "int mousex",
                OURS,
                "The screen pixel that the mouse or a finger points at, from 0 to 319.",
                (host, call) -> call.result(input.apply(host).now().mouseX()));
        table.function(
                "int mousey",
                OURS,
                "The same down the screen, from 0 to 199.",
                (host, call) -> call.result(input.apply(host).now().mouseY()));
        table.function(
                "int mouseb",
                OURS,
                "The mouse buttons that are held: 1 for the left, plus 2 for the right.",
                (host, call) -> call.result(input.apply(host).now().mouseButtons()));
        table.units(Unit.WHOLE, "mousex", "mousey");
    }

    private static <H> void addTyping(Builtins<H> table, Function<H, InputState> input) {
        table.function(
                "text typed",
                OURS,
                "The text [typed](input.md#typing) in this tick. While a script keeps reading it, Backspace does "
                        + "not rewind, and arrives as the character below.",
                (host, call) -> call.result(input.apply(host).readTyped()));
        table.constant("BACKSPACE", TickInput.BACKSPACE, OURS, "The character that Backspace types.");
        table.function(
                "text typeinto(text words, int most)",
                OURS,
                "The text after this tick's typing: Backspace takes its last character away, and others are added "
                        + "until it has `most`.",
                (host, call) -> call.result(typeInto(call, input.apply(host).readTyped())));
        table.parameterUnits("typeinto", Unit.WHOLE, "most");
        table.variable(
                "int typing",
                OURS,
                "Set it to 1 while a name is entered. Then only the arrows, Enter and pads press buttons, and a "
                        + "phone offers its keyboard.",
                host -> input.apply(host).isTyping() ? 1 : 0,
                (host, on) -> input.apply(host).setTyping(on != 0));
        table.function(
                "offercopy(text words)",
                OURS,
                "Offers a text for the [clipboard](input.md#pasting-and-copying), until `\"\"` withdraws it. Ctrl+C "
                        + "copies it. So does this call, in a tick in which `FIRE`, `START` or the left mouse button "
                        + "went down.",
                (host, call) -> input.apply(host).offer(call.text(0)));
    }

    private static int player(Call call) {
        int player = call.number(0);
        if (player < 1 || player > TickInput.PLAYERS) {
            throw call.fault("there is no player " + player + "; players count from 1 to 4");
        }
        return player;
    }

    private static int held(InputState input, Call call) {
        return TickInput.unpack(player(call), input.now().buttons());
    }

    private static int axis(int held, Button more, Button less) {
        return Integer.signum(held & more.bit()) - Integer.signum(held & less.bit());
    }

    private static String typeInto(Call call, String typed) {
        String before = call.text(0);
        call.charge(typed.length() + before.length() / TextOperations.CHARACTERS_SCANNED_PER_WORK);
        int most = Math.min(call.number(1), ScriptLimits.LONGEST_TEXT);
        int length = before.codePointCount(0, before.length());
        StringBuilder words = new StringBuilder(before);
        for (int character : typed.codePoints().toArray()) {
            if (character == TickInput.BACKSPACE && length > 0) {
                words.setLength(words.length() - (Character.isLowSurrogate(words.charAt(words.length() - 1)) ? 2 : 1));
                length--;
            } else if (character >= ' ' && length < most) {
                words.appendCodePoint(character);
                length++;
            }
        }
        return words.toString();
    }
}
