package nib.game.opl;

/** An operator's attack, decay, sustain and release. Its level is an attenuation, in steps of 0.1875 dB. */
final class EnvelopeGenerator {
    static final int SILENT = 511;

    /** A level that falls this far goes straight to silence. */
    private static final int CUT_OFF = 504;

    /** At this rate an attack is over as it starts. One that is already under way stands still. */
    private static final int INSTANT = 60;

    private enum Stage {
        ATTACK,
        DECAY,
        SUSTAIN,
        RELEASE
    }

    // As the registers give them.
    boolean sustains;
    int attack;
    int decay;
    int sustainLevel;
    int release;

    /** What the pitch adds to each rate. */
    int rateBoost;

    boolean keyed;

    private Stage stage = Stage.RELEASE;
    private int level = SILENT;

    /** The part of a step that {@link #skip} has left over, in 32,768ths. */
    private int skipped;

    /** Whether the next sample starts a note. */
    boolean isStarting() {
        return keyed && stage == Stage.RELEASE;
    }

    /** Whether it stays silent until the next note. */
    boolean isOff() {
        return level == SILENT && stage != Stage.ATTACK && keyed == (stage != Stage.RELEASE);
    }

    int level() {
        return level;
    }

    /** Moves past a sample of a block, and all after it that have the same level. Gives the first that may not. */
    int run(EnvelopeClock clock, int sample, int end) {
        if (isOff()) {
            return end;
        }
        int rate = rate();
        // If nothing changes, nothing will before the clock's next step.
        for (int at = sample; at < end; at = clock.nextStep(rate, at + 1)) {
            if (clock(clock.step(rate, at))) {
                return at + 1;
            }
        }
        return end;
    }

    /** Moves on at the average speed of each rate, which is close to what {@link #run} does and far quicker. */
    void skip(int samples) {
        int left = samples;
        while (left > 0) {
            if (clock(0)) {
                left--;
                continue;
            }
            int rate = Math.min(INSTANT, rate());
            if (rate == 0 || isOff()) {
                return;
            }
            int speed = (4 + rate % 4) << (rate / 4);
            int untilStep = Math.max(0, (0x8000 - skipped + speed - 1) / speed);
            int passed = Math.min(left, untilStep);
            skipped += passed * speed;
            left -= passed;
            if (skipped >= 0x8000) {
                skipped -= 0x8000;
                clock(1);
            }
        }
    }

    /** From 4 to 75, doubling in speed with every 4; or 0, which stands still. */
    private int rate() {
        int setting;
        if (stage == Stage.ATTACK || isStarting()) {
            setting = attack;
        } else if (stage == Stage.DECAY) {
            setting = decay;
        } else {
            setting = stage == Stage.SUSTAIN && sustains ? 0 : release;
        }
        return setting == 0 ? 0 : 4 * setting + rateBoost;
    }

    /** One sample, with the step that the {@link EnvelopeClock} gives it. Tells whether anything changed. */
    private boolean clock(int step) {
        Stage oldStage = stage;
        int oldLevel = level;
        if (isStarting()) {
            stage = Stage.ATTACK;
            level = rate() >= INSTANT ? 0 : level;
        } else if (stage == Stage.ATTACK) {
            rise(step);
        } else {
            fall(step);
        }
        if (!keyed) {
            stage = Stage.RELEASE;
        }
        return stage != oldStage || level != oldLevel;
    }

    private void rise(int step) {
        if (level == 0) {
            stage = Stage.DECAY;
        } else if (keyed && step > 0 && rate() < INSTANT) {
            level += ~level >> (4 - step);
        }
    }

    private void fall(int step) {
        // The chip tests for equality, so a decay that is already past the sustain level goes on to silence.
        boolean arrived = stage == Stage.DECAY && level >> 4 == sustainLevel;
        if (arrived) {
            stage = Stage.SUSTAIN;
        }
        if (level >= CUT_OFF) {
            level = SILENT;
        } else if (!arrived) {
            level += 1 << step >> 1;
        }
    }
}
