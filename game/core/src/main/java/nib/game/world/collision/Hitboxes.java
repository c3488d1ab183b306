package nib.game.world.collision;

import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.state.StateHash;

/**
 * Reads and writes the hitboxes that objects keep in their hidden slots: a slot for the shape of each box, then one
 * for the flips that box 1 had when it was last checked against the terrain.
 */
public record Hitboxes(int firstSlot) {
    /** Scripts number an object's boxes from 1 to this. */
    public static final int PER_OBJECT = 4;

    public static final int SLOT_COUNT = PER_OBJECT + 1;

    public boolean has(Obj object, int n) {
        return shape(object, n) != 0;
    }

    /** Box n or, without one, the object's position as a box of no size. */
    public Hitbox get(Obj object, int n) {
        return Hitbox.at(object, shape(object, n), object.sprite());
    }

    /** Box 1, the one that meets terrain. */
    public Hitbox body(Obj object) {
        return get(object, 1);
    }

    /** Box 1 as it would be without any flip since {@link #settleFlips}. */
    Hitbox bodyBeforeFlips(Obj object) {
        return Hitbox.at(object, shape(object, 1), object.slot(firstSlot + PER_OBJECT));
    }

    /** Accepts the object's present flips, so that the next {@code slide} does not treat them as a move. */
    public void settleFlips(Obj object) {
        object.setSlot(firstSlot + PER_OBJECT, object.sprite() & (Obj.HFLIP | Obj.VFLIP));
    }

    void set(Obj object, int n, int shape) {
        object.setSlot(firstSlot + n - 1, shape);
        if (n == 1) {
            settleFlips(object);
        }
    }

    /** The number of the object's first box that overlaps {@code box}, or 0. */
    int firstOverlapping(Obj object, Hitbox box) {
        for (int n = 1; n <= PER_OBJECT; n++) {
            if (has(object, n) && get(object, n).overlaps(box)) {
                return n;
            }
        }
        return 0;
    }

    public void hash(StateHash hash, Machine<?> machine) {
        hash.addSlots(machine, firstSlot, SLOT_COUNT);
    }

    private int shape(Obj object, int n) {
        return object.slot(firstSlot + n - 1);
    }
}
