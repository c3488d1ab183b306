package nib.game.sound;

import java.util.Arrays;
import nib.game.time.TickRate;
import org.jspecify.annotations.Nullable;

/** One tick of mixed sound. A host keeps one, which the mixer refills in each tick. */
public final class Samples {
    public static final int MAX_FRAMES =
            (int) ((long) TickRate.DOTS_PER_TICK * Mixer.RATE / TickRate.DOTS_PER_SECOND) + 1;

    final int[] left = new int[MAX_FRAMES];
    final int[] right = new int[MAX_FRAMES];
    int frames;

    // The mixer's working space. It is here so that copies of a run need not carry it.
    private final Feed[] feeds = new Feed[Mixer.VOICES];

    final EffectCache effects = new EffectCache();

    @Nullable
    FmCard fmCard;

    private int effectsVolume = Mixer.FULL_VOLUME;
    private int musicVolume = Mixer.FULL_VOLUME;

    public Samples() {
        Arrays.setAll(feeds, slot -> new Feed(this));
    }

    /** The listener's own volumes, 0 to 100. They are no part of the run. */
    public void setVolumes(int effects, int music) {
        effectsVolume = effects;
        musicVolume = music;
    }

    /** From now on, FM voices go to a real chip, and make no samples here. */
    public void sendFmTo(FmCard card) {
        fmCard = card;
    }

    void clear(int newFrames) {
        if (fmCard != null) {
            fmCard.beginTick();
        }
        frames = newFrames;
        Arrays.fill(left, 0);
        Arrays.fill(right, 0);
    }

    /**
     * A feed for the voice in a slot of the mixer: if possible the one that it had, whose cache needs no seek. Voices
     * only move to lower slots, and ask in order.
     */
    Feed feed(int slot, Voice voice, long tick) {
        for (int i = slot + 1; i < feeds.length && !feeds[slot].belongsTo(voice); i++) {
            if (feeds[i].belongsTo(voice)) {
                Feed own = feeds[i];
                feeds[i] = feeds[slot];
                feeds[slot] = own;
            }
        }
        feeds[slot].begin(voice, tick);
        return feeds[slot];
    }

    /** Applies the listener's volume for a type of sound to a gain. */
    int scale(SoundType type, int gain) {
        return gain * (type == SoundType.MUSIC ? musicVolume : effectsVolume) / Mixer.FULL_VOLUME;
    }

    /** How many pairs of left and right there are: 629 or 630. */
    public int frames() {
        return frames;
    }

    /** Channel 0 is the left. */
    public short get(int frame, int channel) {
        return (short) clip(channel == 0 ? left[frame] : right[frame]);
    }

    /** Fills the start of {@code pairs} with each frame's left and then its right. */
    public void interleave(short[] pairs) {
        int[] lefts = left;
        int[] rights = right;
        for (int frame = 0, end = frames; frame < end; frame++) {
            pairs[2 * frame] = (short) clip(lefts[frame]);
            pairs[2 * frame + 1] = (short) clip(rights[frame]);
        }
    }

    static int clip(int sample) {
        return sample == (short) sample ? sample : (sample >> 31) ^ Short.MAX_VALUE;
    }
}
