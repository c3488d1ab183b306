package nib.game.world.input;

import nib.nibool.builtin.Button;
import nib.nibool.machine.Program;
import nib.nibool.state.StateHash;

/** The present tick's input, and what the game asks of the keyboard and the pads. */
public final class InputState {
    /** How long after a script has read {@code typed} the game still counts as taking text: half a second. */
    private static final int LISTENING_TICKS = 35;

    private final boolean readsMouse;
    private TickInput now;
    private int pressed;
    private int clicked;
    private int players;
    private boolean typing;
    private int listeningTicks;

    // No script can read these back, so they are not hashed.
    private String offered = "";
    private boolean offerTaken;

    /** {@code held} are the buttons that were down before the first tick. */
    public InputState(Program<?> program, int held, int players) {
        readsMouse = InputBuiltins.readsMouse(program);
        now = TickInput.of(held);
        this.players = players;
    }

    public InputState(InputState other) {
        readsMouse = other.readsMouse;
        now = other.now;
        pressed = other.pressed;
        clicked = other.clicked;
        players = other.players;
        typing = other.typing;
        listeningTicks = other.listeningTicks;
        offered = other.offered;
        offerTaken = other.offerTaken;
    }

    public void beginTick(TickInput input) {
        pressed = input.buttons() & ~now.buttons();
        clicked = input.mouseButtons() & ~now.mouseButtons();
        now = input;
        listeningTicks = Math.max(0, listeningTicks - 1);
        offerTaken = false;
    }

    public TickInput now() {
        return now;
    }

    /** One player's buttons that were not held in the tick before. */
    int pressed(int player) {
        return TickInput.unpack(player, pressed);
    }

    /** Whether any player has just pressed fire or start, or the left mouse button. */
    public boolean confirms() {
        int anyones = pressed(1) | pressed(2) | pressed(3) | pressed(4);
        return (anyones & (Button.FIRE.bit() | Button.START.bit())) != 0 || (clicked & TickInput.LEFT_CLICK) != 0;
    }

    /** A game whose scripts never look at the mouse is not given it, which keeps its log small. */
    public boolean readsMouse() {
        return readsMouse;
    }

    /** Among how many the keyboard and the pads are shared. */
    public int players() {
        return players;
    }

    void setPlayers(int count) {
        players = Math.max(1, Math.min(TickInput.PLAYERS, count));
    }

    /** Whether the game wants the letter keys for text alone. */
    public boolean isTyping() {
        return typing;
    }

    void setTyping(boolean on) {
        typing = on;
    }

    /** Whether text that is typed now would be read. */
    public boolean takesText() {
        return typing || listeningTicks > 0;
    }

    String readTyped() {
        listeningTicks = LISTENING_TICKS;
        return now.typed();
    }

    void offer(String text) {
        offered = text;
        offerTaken = confirms();
    }

    /** What the player may copy. It is empty if there is nothing. */
    public String offered() {
        return offered;
    }

    /** Whether that was offered in this tick, in answer to a press or a click. */
    public boolean isOfferTaken() {
        return offerTaken;
    }

    public void hash(StateHash hash) {
        hash.add(now.buttons());
        hash.add(players);
        hash.add(typing);
    }
}
