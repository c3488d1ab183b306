package nib.game.world.level;

import java.util.List;
import nib.game.world.terrain.Terrain;
import nib.nibool.machine.Obj;
import org.jspecify.annotations.Nullable;

/**
 * The ticks of a transfer or of READY, in which no script runs. They follow the tick of the call that starts them,
 * which ends as usual.
 */
public final class Transition {
    private static final int TRANSFER_TICKS = 77;
    private static final int READY_TICKS = 70;
    private static final int BLINK_TICKS = 5;

    /** The serial of the object that blinks or travels. */
    private long player;

    private int length;

    /** 0 in the tick of the call. */
    private int age;

    /** Null except in a transfer. */
    private @Nullable TransferPan pan;

    private TransferPan.Lag lag = TransferPan.Lag.NONE;

    Transition() {}

    Transition(Transition other) {
        player = other.player;
        length = other.length;
        age = other.age;
        pan = other.pan;
        lag = other.lag;
    }

    /** Whether no script runs in this tick. */
    public boolean pausesScripts() {
        return age > 0;
    }

    public boolean hasTicksLeft() {
        return age < length;
    }

    int ticksLeft() {
        return length - age;
    }

    /** Whether the object is in the dark half of a blink. */
    public boolean hides(Obj object) {
        return pausesScripts() && pan == null && object.serial() == player && age / BLINK_TICKS % 2 == 1;
    }

    /** Where an object is drawn, in units. A traveller is still on the way to its position. */
    public int shownX(Obj object) {
        int x = object.x() >> 16;
        return pan == null || object.serial() != player ? x : pan.travellerX(x, lag);
    }

    public int shownY(Obj object) {
        int y = object.y() >> 16;
        return pan == null || object.serial() != player ? y : pan.travellerY(y, lag);
    }

    /** The objects of the site that is being left, lowest first. */
    public List<SpriteSnapshot> oldSprites() {
        return pan == null ? List.of() : pan.oldSprites();
    }

    boolean hasOldSquares() {
        return pan != null;
    }

    /** What the site that is being left had on a square, or {@link Terrain#NO_TILE}. */
    int oldSquare(int column, int row) {
        return pan == null ? Terrain.NO_TILE : pan.oldSquare(column, row);
    }

    void startReady(Obj blinking) {
        start(blinking.serial(), READY_TICKS, null);
    }

    void startTransfer(Obj traveller, TransferPan newPan) {
        start(traveller.serial(), TRANSFER_TICKS, newPan);
    }

    /** For a level that is loaded later in the same tick, which leaves nothing to pan from. */
    void cancelTransfer() {
        if (pan != null) {
            clear();
        }
    }

    void beginTick() {
        if (hasTicksLeft()) {
            age++;
        } else {
            clear();
        }
    }

    void endTick(Scene scene) {
        if (pan != null) {
            // Smoothstep: the pan gathers speed and loses it again.
            long done = (long) age * age * (3L * length - 2L * age);
            lag = pan.lag(scene.camera(), done, (long) length * length * length);
            Obj traveller = scene.machine().object(player);
            if (traveller != null && pausesScripts()) {
                scene.animator().stepIfLooping(traveller);
            }
        }
        scene.camera().setPanOffset(lag.cameraX(), lag.cameraY());
    }

    private void clear() {
        start(0, 0, null);
    }

    private void start(long serial, int ticks, @Nullable TransferPan newPan) {
        player = serial;
        length = ticks;
        age = 0;
        pan = newPan;
        lag = TransferPan.Lag.NONE;
    }
}
