package nib.game.opl;

import org.jspecify.annotations.Nullable;

/** One of the 36 oscillators: a wave, at a phase that another operator or its own output may shift, under an envelope. */
final class FmOperator {
    /** {@link #output} starts with this many samples from before the block, for feedback and late outputs. */
    static final int HISTORY = 2;

    /** By the key scale level's setting: none, 3, 1.5 or 6 dB an octave. */
    private static final int[] KEY_SCALE_SHIFTS = {8, 1, 2, 0};

    private static final int[] UNMODULATED = new int[HISTORY + Opl3.BLOCK];

    /** Its place in the order in which the chip works through them. */
    final int slot;

    final int[] output = new int[HISTORY + Opl3.BLOCK];

    private final FmChannel channel;
    private final EnvelopeGenerator envelope = new EnvelopeGenerator();
    private final PhaseGenerator phase = new PhaseGenerator();

    private boolean tremolo;
    private boolean keyScaleRate;
    private int keyScaleLevel;
    private int totalLevel;
    private int wave;
    private boolean noteKey;
    private boolean drumKey;

    /** Another operator, or this one for feedback. */
    private @Nullable FmOperator modulator;

    /** The phases that {@link Rhythm} gives it in place of its own, laid out like {@link #output}. */
    private int @Nullable [] drumPhases;

    /** Whether this block's output is wanted. If it is not, only the envelope and the phase move on. */
    private boolean wanted;

    FmOperator(FmChannel channel, int slot) {
        this.channel = channel;
        this.slot = slot;
    }

    /** {@code group} is the register's top three bits. */
    void write(int group, int value, boolean opl3) {
        switch (group) {
            case OplRegisters.CHARACTER -> {
                tremolo = (value & 0x80) != 0;
                phase.vibrato = (value & 0x40) != 0;
                envelope.sustains = (value & 0x20) != 0;
                keyScaleRate = (value & 0x10) != 0;
                phase.multiple = value & 15;
            }
            case OplRegisters.LEVEL -> {
                keyScaleLevel = value >> 6;
                totalLevel = value & 63;
            }
            case OplRegisters.ATTACK_DECAY -> {
                envelope.attack = value >> 4;
                envelope.decay = value & 15;
            }
            case OplRegisters.SUSTAIN_RELEASE -> {
                envelope.sustainLevel = value >> 4 == 15 ? 31 : value >> 4;
                envelope.release = value & 15;
            }
            default -> wave = value & (opl3 ? 7 : 3);
        }
    }

    void setNoteKey(boolean down) {
        noteKey = down;
    }

    void setDrumKey(boolean down) {
        drumKey = down;
    }

    void modulateBy(@Nullable FmOperator source) {
        modulator = source;
    }

    void takePhasesFrom(int @Nullable [] phases) {
        drumPhases = phases;
    }

    void beginBlock(Lfo lfo) {
        updateEnvelope();
        phase.tune(channel, lfo);
    }

    /** Whether it gives nothing but 0 and -1, and no note is about to start or end. */
    boolean isIdle() {
        return envelope.keyed == (noteKey || drumKey) && envelope.isOff();
    }

    /** Asks for this block's output, and so for that of its modulators. */
    void want() {
        for (FmOperator operator = this; operator != null && !operator.wanted; operator = operator.modulator) {
            operator.wanted = true;
        }
    }

    boolean isWanted() {
        return wanted;
    }

    /** Its own phase at a sample of the block. */
    int phaseAt(int sample) {
        return phase.at(sample) >> PhaseGenerator.FRACTION;
    }

    /** Fills {@link #output}. Its modulator has an earlier slot, and so has done this already. */
    void generate(EnvelopeClock clock, Lfo lfo, int samples) {
        boolean restart = envelope.isStarting();
        int keyScale = channel.keyScaleLevel() >> KEY_SCALE_SHIFTS[keyScaleLevel];
        int fixed = 4 * totalLevel + keyScale + (tremolo ? lfo.tremolo() : 0);
        int from = 0;
        while (from < samples) {
            int attenuation = Math.min(EnvelopeGenerator.SILENT, envelope.level() + fixed);
            int to = envelope.run(clock, from, samples);
            if (wanted) {
                oscillate(from, to, attenuation << 4);
            }
            from = to;
        }
        phase.advance(samples, restart);
    }

    private void oscillate(int from, int to, int quieter) {
        int[] out = output;
        int shape = wave;
        int position = drumPhases == null ? phase.at(from) : 0;
        int step = drumPhases == null ? phase.step() : 0;
        if (modulator == this && channel.feedback() > 0) {
            int shift = 9 - channel.feedback();
            int older = out[from];
            int last = out[from + 1];
            for (int i = HISTORY + from; i < HISTORY + to; i++, position += step) {
                int angle = (position >> PhaseGenerator.FRACTION) + ((older + last) >> shift);
                older = last;
                last = WaveRom.sample(shape, angle, quieter);
                out[i] = last;
            }
        } else {
            int[] modulation = modulation();
            for (int i = HISTORY + from; i < HISTORY + to; i++, position += step) {
                int angle = (position >> PhaseGenerator.FRACTION) + modulation[i];
                out[i] = WaveRom.sample(shape, angle, quieter);
            }
        }
    }

    private int[] modulation() {
        if (drumPhases != null) {
            return drumPhases;
        }
        return modulator == null || modulator == this ? UNMODULATED : modulator.output;
    }

    void endBlock(int samples) {
        output[0] = wanted ? output[samples] : 0;
        output[1] = wanted ? output[samples + 1] : 0;
        wanted = false;
    }

    void skip(int samples) {
        updateEnvelope();
        phase.advance(0, envelope.isStarting());
        envelope.skip(samples);
    }

    private void updateEnvelope() {
        envelope.keyed = noteKey || drumKey;
        envelope.rateBoost = channel.keyScaleRate() >> (keyScaleRate ? 0 : 2);
    }
}
