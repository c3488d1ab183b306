package nib.game.world.animation;

import java.util.List;
import nib.game.asset.Animation;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.state.StateHash;
import org.jspecify.annotations.Nullable;

/** Steps each animated object's {@code sprite} through its frames. An object's progress is in its hidden slots. */
public final class Animator {
    public static final int SLOT_COUNT = 3;

    private static final int ONCE = 1 << 16;

    /** Holds the animation's first sprite, plus {@link #ONCE} if it does not loop, or 0 for no animation. */
    private final int playingSlot;

    /** Holds the ticks since the animation was last at its start. */
    private final int ageSlot;

    /** Holds the frame that was last set. A script ends the animation by setting any other. */
    private final int frameSlot;

    private final @Nullable Animation[] byFirstSprite;

    /** While this is false, every playing and age slot holds 0, and no tick need walk over all the objects. */
    private boolean inUse;

    public Animator(List<Animation> animations, int firstSlot) {
        playingSlot = firstSlot;
        ageSlot = firstSlot + 1;
        frameSlot = firstSlot + 2;
        byFirstSprite = new Animation[Obj.INDEX + 1];
        animations.forEach(animation -> byFirstSprite[animation.pictureAt(0)] = animation);
    }

    public Animator(Animator other) {
        playingSlot = other.playingSlot;
        ageSlot = other.ageSlot;
        frameSlot = other.frameSlot;
        byFirstSprite = other.byFirstSprite;
        inUse = other.inUse;
    }

    boolean canPlay(int sprite) {
        return byFirstSprite[sprite & Obj.INDEX] != null;
    }

    /** The flips of {@code sprite} take effect at once. Asking for the loop that is already playing lets it go on. */
    void play(Obj object, int sprite, boolean once) {
        int first = sprite & Obj.INDEX;
        if (once || !isPlaying(object) || object.slot(playingSlot) != first) {
            object.setSlot(playingSlot, once ? first | ONCE : first);
            object.setSlot(ageSlot, 0);
            object.setSlot(frameSlot, first);
        }
        object.setSprite((sprite & ~Obj.INDEX) | object.slot(frameSlot));
        inUse = true;
    }

    boolean isPlaying(Obj object) {
        return object.slot(playingSlot) != 0 && (object.sprite() & Obj.INDEX) == object.slot(frameSlot);
    }

    public void endTick(Machine<?> machine) {
        if (!inUse) {
            return;
        }
        inUse = false;
        for (Obj object = machine.oldest(); object != null; object = object.younger()) {
            Animation animation = animationOf(object);
            inUse |= animation != null;
            if (animation == null) {
                object.setSlot(playingSlot, 0);
                object.setSlot(ageSlot, 0);
            } else if (!object.isFrozen() && !object.isPaused()) {
                step(object, animation);
            }
        }
    }

    /** Steps one object in a tick when no script runs. Only a loop, since the script must see an animation end. */
    public void stepIfLooping(Obj object) {
        Animation animation = animationOf(object);
        if (animation != null && loops(object)) {
            step(object, animation);
        }
    }

    public void hash(StateHash hash, Machine<?> machine) {
        if (!inUse) {
            hash.addSlots(machine, playingSlot, 2);
            return;
        }
        for (Obj object = machine.oldest(); object != null; object = object.younger()) {
            boolean playing = isPlaying(object);
            hash.add(playing ? object.slot(playingSlot) : 0, playing ? object.slot(ageSlot) : 0);
        }
    }

    private @Nullable Animation animationOf(Obj object) {
        return isPlaying(object) ? byFirstSprite[object.slot(playingSlot) & Obj.INDEX] : null;
    }

    private boolean loops(Obj object) {
        return (object.slot(playingSlot) & ONCE) == 0;
    }

    private void step(Obj object, Animation animation) {
        int age = object.slot(ageSlot);
        int frame = animation.pictureAt(age);
        object.setSprite((object.sprite() & ~Obj.INDEX) | frame);
        object.setSlot(frameSlot, frame);
        boolean atEnd = age + 1L >= animation.ticks();
        object.setSlot(ageSlot, atEnd ? 0 : age + 1);
        if (atEnd && !loops(object)) {
            object.setSlot(playingSlot, 0);
        }
    }
}
