package nib.game.opl;

import java.util.Arrays;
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

    /** Between {@link #runEnvelope} and the making of the samples, it holds their {@link WaveRom#tone}s. */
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

    private int firstPosition;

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

    /** Runs the envelope and the phase through the block. One of the methods that fill {@link #output} may follow. */
    void runEnvelope(EnvelopeClock clock, Lfo lfo, int samples) {
        boolean restart = envelope.isStarting();
        int keyScale = channel.keyScaleLevel() >> KEY_SCALE_SHIFTS[keyScaleLevel];
        int fixed = 4 * totalLevel + keyScale;
        for (int from = 0, to; from < samples; from = to) {
            int attenuation = envelope.level() + fixed + (tremolo ? lfo.tremolo(from) : 0);
            int tone = WaveRom.tone(wave, Math.min(EnvelopeGenerator.SILENT, attenuation));
            to = envelope.run(clock, from, tremolo ? Math.min(samples, lfo.nextTremoloStep(from)) : samples);
            Arrays.fill(output, HISTORY + from, HISTORY + to, tone);
        }
        firstPosition = drumPhases == null ? phase.at(0) : 0;
        phase.advance(samples, restart);
    }

    boolean feedsBack() {
        return modulator == this && channel.feedback() > 0;
    }

    /** For one that does not feed back. Its modulator has an earlier slot or does feed back, and so has its output already. */
    void oscillate(int samples) {
        int[] out = output;
        int[] modulation = modulation();

        int position = firstPosition;
        int step = drumPhases == null ? phase.step() : 0;
        for (int i = HISTORY; i < HISTORY + samples; i++, position += step) {
            out[i] = WaveRom.sample(out[i], (position >> PhaseGenerator.FRACTION) + modulation[i]);
        }
    }

    /**
     * For two that feed back, which may be the same. Each sample waits for the one before, so two take no longer than
     * one.
     */
    static void feedBack(FmOperator one, FmOperator two, int samples) {
        int[] out1 = one.output;
        int[] out2 = two.output;
        int shift1 = 9 - one.channel.feedback();
        int shift2 = 9 - two.channel.feedback();
        int position1 = one.firstPosition;
        int position2 = two.firstPosition;
        int older1 = out1[0];
        int older2 = out2[0];
        int last1 = out1[1];
        int last2 = out2[1];
        for (int i = HISTORY; i < HISTORY + samples; i++) {
            int next1 = WaveRom.sample(out1[i], (position1 >> PhaseGenerator.FRACTION) + ((older1 + last1) >> shift1));
            int next2 = WaveRom.sample(out2[i], (position2 >> PhaseGenerator.FRACTION) + ((older2 + last2) >> shift2));
            out1[i] = next1;
            out2[i] = next2;
            older1 = last1;
            older2 = last2;
            last1 = next1;
            last2 = next2;
            position1 += one.phase.step();
            position2 += two.phase.step();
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
