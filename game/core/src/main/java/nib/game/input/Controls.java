package nib.game.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nib.game.world.input.InputState;
import nib.game.world.input.TickInput;
import nib.game.world.text.KeyNames;
import nib.game.world.text.KeyTag;
import org.jspecify.annotations.Nullable;

/** Turns what the players press, point at and type into each tick's input, and names their controls for prompts. */
public final class Controls implements KeyNames {
    private final Bindings bindings;
    private final SharedKeys shared;
    private final Supplier<InputState> game;
    private final List<Joystick> sticks =
            Stream.generate(Joystick::new).limit(TickInput.PLAYERS).toList();
    private final Pointer pointer = new Pointer();
    private final StringBuilder typed = new StringBuilder();
    private final PadSeats seats = new PadSeats();
    private final Map<Integer, Map<String, String>> labelsByPad = new HashMap<>();

    /** For each player who used a pad more lately than the keyboard, that pad. */
    private final Map<Integer, Integer> padByPlayer = new HashMap<>();

    private int latestPad;

    /** {@code game} gives the state of the game that is on. */
    public Controls(Bindings bindings, SharedKeys shared, Supplier<InputState> game) {
        this.bindings = bindings;
        this.shared = shared;
        this.game = game;
    }

    /** {@code labels} are what is printed on its buttons, by control. */
    public void addPad(int pad, Map<String, String> labels) {
        labelsByPad.put(pad, labels);
        notePad(pad);
    }

    /** The host has already released its controls. */
    public void removePad(int pad) {
        seats.remove(pad);
        labelsByPad.remove(pad);
        padByPlayer.values().removeIf(used -> used == pad);
    }

    /** Makes prompts name the device that this control is on. */
    public void noteUse(String control, int pad) {
        if (Bindings.isOnPad(control)) {
            notePad(pad);
            return;
        }
        Binding binding = keymap().find(control);
        if (binding != null) {
            padByPlayer.remove(binding.player());
        }
    }

    private void notePad(int pad) {
        latestPad = pad;
        padByPlayer.values().removeIf(used -> used == pad);
        padByPlayer.put(seats.player(pad, game.get().players()), pad);
    }

    /** What a control does in the game as it stands. */
    public @Nullable Binding find(String control, int pad) {
        if (!Bindings.isOnPad(control)) {
            return keymap().find(control);
        }
        Action action = bindings.action(control);
        return action == null ? null : new Binding(seats.player(pad, game.get().players()), action);
    }

    /** What it does by the bindings alone, as in a game for one that takes no text. */
    public @Nullable Binding findPlain(String control) {
        Action action = bindings.action(control);
        return action == null ? null : new Binding(1, action);
    }

    public void press(String control, int pad, Binding binding) {
        sticks.get(binding.player() - 1).press(pad + control, binding.action());
    }

    public void release(String control, int pad) {
        sticks.forEach(stick -> stick.release(pad + control));
    }

    public void point(int x, int y, int buttons) {
        pointer.move(x, y, buttons);
    }

    /** Text that no script is there to read is dropped, and so stays out of demos. */
    public void type(String text) {
        if (game.get().takesText() && !holdsRewind()) {
            text.codePoints()
                    .filter(character -> character >= ' ' || character == TickInput.BACKSPACE)
                    .limit(TickInput.MOST_TYPED - (long) typed.codePointCount(0, typed.length()))
                    .forEach(typed::appendCodePoint);
        }
    }

    /** Types it, with a space for each line end, tab or other control character. */
    public void paste(String text) {
        StringBuilder plain = new StringBuilder();
        text.replace("\r\n", "\n")
                .codePoints()
                .limit(TickInput.MOST_TYPED)
                .forEach(character -> plain.appendCodePoint(Math.max(' ', character)));
        type(plain.toString());
    }

    public void releaseAll() {
        sticks.forEach(Joystick::releaseAll);
        pointer.release();
        typed.setLength(0);
    }

    public boolean holdsRewind() {
        for (Joystick stick : sticks) {
            if (stick.holds(Action.REWIND)) {
                return true;
            }
        }
        return false;
    }

    /** The input for one tick. Until the mouse moves, it lies where the game last had it. */
    public TickInput next() {
        int buttons = 0;
        for (int player = 1; player <= TickInput.PLAYERS; player++) {
            buttons |= TickInput.pack(player, sticks.get(player - 1).nextButtons());
        }
        String text = typed.toString();
        typed.setLength(0);
        Pointer.State mouse = pointer.next();
        TickInput last = game.get().now();
        return game.get().readsMouse() && mouse != null
                ? new TickInput(buttons, mouse.x(), mouse.y(), mouse.buttons(), text)
                : new TickInput(buttons, last.mouseX(), last.mouseY(), 0, text);
    }

    /** For the menu, with the labels of the pad that was last connected or used. */
    public ControlNames names() {
        return namesOn(latestPad);
    }

    @Override
    public String of(int player, String word) {
        int whose = Math.max(1, player);
        if (word.equals(KeyTag.MOVE)) {
            return ControlNames.together(Stream.of(Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)
                    .map(way -> nameOf(new Binding(whose, way)))
                    .toList());
        }
        Action action = Stream.of(Action.values())
                .filter(each -> each.key().equals(word))
                .findFirst()
                .orElseThrow();
        return nameOf(new Binding(whose, action));
    }

    private String nameOf(Binding binding) {
        List<String> controls = new ArrayList<>(keymap().keys(binding));
        controls.addAll(bindings.controls(binding.action(), true));
        return nameInHand(binding.player(), controls);
    }

    /** The name of what {@link #findPlain} takes for an action. */
    public String plainName(Action action) {
        List<String> controls = new ArrayList<>(bindings.controls(action));
        if (action == Action.MENU) {
            controls.add(0, Bindings.ESCAPE);
        }
        return nameInHand(1, controls);
    }

    /** The name of what chooses in the engine's menus, for {@code FIRE}, or of what goes back, for {@code ALT}. */
    public String menuName(Action action) {
        List<String> controls = new ArrayList<>(bindings.controls(action));
        controls.removeIf(control -> Action.inMenus(control, action) != action);
        controls.addAll(action == Action.FIRE ? List.of("Return", "pad a") : List.of(Bindings.ESCAPE, "pad b"));
        return nameInHand(1, controls);
    }

    /** Names the first of these that is on the player's pad, if that was used last, or else the first key. */
    public String nameInHand(int player, List<String> controls) {
        Integer pad = padByPlayer.get(player);
        String key = null;
        for (String control : controls) {
            if (!Bindings.isOnPad(control)) {
                key = key == null ? control : key;
            } else if (pad != null) {
                return namesOn(pad).brief(control);
            }
        }
        return key == null ? "(no key)" : names().brief(key);
    }

    private ControlNames namesOn(int pad) {
        return new ControlNames(labelsByPad.getOrDefault(pad, Map.of()));
    }

    private Keymap keymap() {
        return new Keymap(bindings, shared, game.get());
    }
}
