package nib.game.input;

import java.util.List;
import java.util.Locale;
import nib.nibool.builtin.Button;
import org.jspecify.annotations.Nullable;

/** What a key or a pad's control can be bound to. */
public enum Action {
    UP(Button.UP.bit(), "Up", "W", "pad dpup", "pad lefty-"),
    DOWN(Button.DOWN.bit(), "Down", "S", "pad dpdown", "pad lefty+"),
    LEFT(Button.LEFT.bit(), "Left", "A", "pad dpleft", "pad leftx-"),
    RIGHT(Button.RIGHT.bit(), "Right", "D", "pad dpright", "pad leftx+"),
    FIRE(Button.FIRE.bit(), "Space", "Z", "Left Ctrl", "pad a"),
    ALT(Button.ALT.bit(), "X", "Left Shift", "pad b", "pad x"),
    START(Button.START.bit(), "Return", "Keypad Enter", "pad start"),
    REWIND(0, "Backspace", "pad leftshoulder"),
    MENU(0, "Pause", "pad back");

    /** The button that the game sees, or 0 for the engine's own. */
    final int button;

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes an immutable list
    private final List<String> defaultControls;

    Action(int button, String... defaultControls) {
        this.button = button;
        this.defaultControls = List.of(defaultControls);
    }

    /** What a control does in the engine's menus. The arrows and Enter always work there, whatever they are bound to. */
    public static @Nullable Action inMenus(String control, @Nullable Action bound) {
        return switch (control) {
            case "Up", "pad dpup" -> UP;
            case "Down", "pad dpdown" -> DOWN;
            case "Left", "pad dpleft" -> LEFT;
            case "Right", "pad dpright" -> RIGHT;
            case "Return", "pad a" -> FIRE;
            case "pad b" -> ALT;
            default -> bound;
        };
    }

    /** Whether the game sees it. */
    public boolean isButton() {
        return button != 0;
    }

    public List<String> defaultControls() {
        return defaultControls;
    }

    /** Its key in the settings file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
        return name().charAt(0) + key().substring(1);
    }
}
