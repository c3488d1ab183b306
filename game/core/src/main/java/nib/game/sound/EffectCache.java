package nib.game.sound;

import java.util.IdentityHashMap;
import nib.game.asset.Score;

/** Keeps the samples of short scores as they are first made. A game plays the same few effects over and over. */
final class EffectCache {
    private static final int LONGEST = 2 * Score.RATE;
    private static final int MOST_SAMPLES = 12 * Score.RATE;

    private static final class Effect {
        final short[] samples;

        /** How many there are so far, from the start. */
        int made;

        Effect(int length) {
            samples = new short[length];
        }
    }

    private final IdentityHashMap<Score, Effect> effects = new IdentityHashMap<>();
    private int held;

    /** As {@link Synthesizer#render}, which it calls for what it lacks. */
    void render(Synthesizer synthesizer, Score score, int from, int count, int[] out, int at) {
        if (score.length() > LONGEST) {
            synthesizer.render(score, from, count, out, at);
            return;
        }
        Effect effect = effectOf(score);
        short[] samples = effect.samples;
        if (from + count <= effect.made) {
            for (int i = 0; i < count; i++) {
                out[at + i] = samples[from + i];
            }
            return;
        }
        synthesizer.render(score, from, count, out, at);
        if (from <= effect.made) {
            for (int i = 0; i < count; i++) {
                samples[from + i] = (short) out[at + i];
            }
            effect.made = from + count;
        }
    }

    private Effect effectOf(Score score) {
        Effect effect = effects.get(score);
        if (effect == null) {
            if (held + score.length() > MOST_SAMPLES) {
                effects.clear();
                held = 0;
            }
            effect = new Effect(score.length());
            effects.put(score, effect);
            held += score.length();
        }
        return effect;
    }
}
