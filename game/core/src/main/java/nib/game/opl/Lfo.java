package nib.game.opl;

/** The two slow oscillators that all operators share: tremolo at 3.7 Hz and vibrato at 6.1 Hz. */
final class Lfo {
    /** The tremolo moves once in this many samples. */
    private static final int TREMOLO_STEP = 64;

    private static final int TREMOLO_STEPS = 210;
    static final int VIBRATO_STEP = 1024;
    private static final int VIBRATO_CYCLE = 8 * VIBRATO_STEP;

    private boolean deepTremolo;
    private boolean deepVibrato;
    private int time;
    private int tremoloStep;

    /** A new depth of tremolo takes effect a sample late. */
    private int tremoloShift = 4;

    /** Register BDh. */
    void setDepths(int value) {
        deepTremolo = (value & 0x80) != 0;
        deepVibrato = (value & 0x40) != 0;
    }

    /** For how many samples the vibrato does not change. */
    int steadyFor() {
        return VIBRATO_STEP - time % VIBRATO_STEP;
    }

    void advance(int samples) {
        tremoloStep = tremoloStepAt(samples);
        time = (time + samples) % VIBRATO_CYCLE;
        tremoloShift = deepTremolo ? 2 : 4;
    }

    /** At a sample of the block: an attenuation of up to 1.1 dB, or 4.9 dB if deep. */
    int tremolo(int sample) {
        int step = tremoloStepAt(sample);
        return Math.min(step, TREMOLO_STEPS - step) >> tremoloShift;
    }

    /** The first sample after this one at which the tremolo may change. */
    int nextTremoloStep(int sample) {
        return sample + TREMOLO_STEP - (time + sample) % TREMOLO_STEP;
    }

    private int tremoloStepAt(int sample) {
        return (tremoloStep + (time % TREMOLO_STEP + sample) / TREMOLO_STEP) % TREMOLO_STEPS;
    }

    /** What to add to an F-number: a triangle in eight steps, as high as the number's top three bits. */
    int vibrato(int fNumber) {
        int step = time / VIBRATO_STEP;
        int peak = fNumber >> (deepVibrato ? 7 : 8);
        int height = step % 4 == 0 ? 0 : peak >> (step % 2);
        return step < 4 ? height : -height;
    }
}
