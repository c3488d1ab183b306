package nib.game.fm;

import java.util.Arrays;
import nib.game.opl.Opl3;
import nib.game.opl.OplPort;
import nib.game.opl.OplRegisters;

/** The emulated chip behind a port: it plays into a buffer, from which the mixer takes a tick at a time. */
public final class EmulatedOpl implements OplPort {
    private final int[] pairs;

    // For registers B0h to BFh of each bank: their key bits, and which of those changed since the last sample.
    private final int[] keys = new int[32];
    private final int[] unseen = new int[32];

    private Opl3 chip = Opl3.skippingSilence();

    /** How many samples are in the buffer. The resampler's history comes first. */
    private int filled = Resampler.TAPS;

    // Places in the buffer after the history, in the resampler's fractions of a sample.
    private int played;
    private int taken;

    /** {@code mostFrames} is the most that is played before it is taken. */
    public EmulatedOpl(int mostFrames) {
        pairs = new int[2 * (Resampler.TAPS + mostFrames * Resampler.IN / Resampler.OUT + 1)];
    }

    @Override
    public void reset() {
        chip = Opl3.skippingSilence();
        Arrays.fill(pairs, 0);
        Arrays.fill(keys, 0);
        Arrays.fill(unseen, 0);
        filled = Resampler.TAPS;
        played = 0;
        taken = 0;
    }

    /**
     * Music often lifts a key and presses it again with no time between, counting on a real card's slow writes to let
     * the chip see both. Here the envelopes move on by a sample for that.
     */
    @Override
    public void write(int register, int value) {
        if ((register & 0xF0) == OplRegisters.KEY) {
            int index = register >> 8 << 4 | (register & 15);
            int pressed = value & (register == OplRegisters.RHYTHM ? 0x1F : 0x20);
            int changed = pressed ^ keys[index];
            if ((changed & unseen[index]) != 0) {
                chip.skip(1);
                Arrays.fill(unseen, 0);
            }
            keys[index] = pressed;
            unseen[index] |= changed;
        }
        chip.write(register, value);
    }

    @Override
    public void play(int time) {
        played += time * Resampler.IN;
        int samples = Resampler.TAPS + played / Resampler.OUT - filled;
        chip.generate(pairs, filled, samples);
        filled += samples;
        Arrays.fill(unseen, 0);
    }

    @Override
    public void skip(int time) {
        chip.skip(time * Resampler.IN / Resampler.OUT);
        Arrays.fill(unseen, 0);
    }

    /** Takes all that has been played since the last time, at 44,100 Hz. */
    public void take(int[] outLeft, int[] outRight) {
        int frames = (played - taken) / Resampler.IN;
        Resampler.convert(pairs, taken, outLeft, outRight, frames);
        System.arraycopy(pairs, 2 * (filled - Resampler.TAPS), pairs, 0, 2 * Resampler.TAPS);
        filled = Resampler.TAPS;
        played %= Resampler.OUT;
        taken = played;
    }
}
