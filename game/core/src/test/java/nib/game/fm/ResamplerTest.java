package nib.game.fm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ResamplerTest {
    private static final int FRAMES = 4410;
    private static final int AMPLITUDE = 32_767;

    private static int[] convert(int hertz) {
        int[] in = new int[2 * FRAMES];
        Arrays.setAll(in, i ->
                (int) Math.round(AMPLITUDE * Math.sin(2 * Math.PI * hertz * (i - (Resampler.TAPS / 2 - 1)) / 49_716)));
        int[] out = new int[FRAMES];
        int[] right = new int[FRAMES];
        Resampler.convert(opposed(in), 0, out, right, FRAMES);
        for (int i = 0; i < FRAMES; i++) {
            assertEquals(-out[i], right[i], 1, "the right of frame " + i);
        }
        return out;
    }

    /** Each sample on the left, and its opposite on the right. */
    private static int[] opposed(int[] samples) {
        int[] pairs = new int[2 * samples.length];
        Arrays.setAll(pairs, i -> i % 2 == 0 ? samples[i / 2] : -samples[i / 2]);
        return pairs;
    }

    private static double tone(int hertz, int frame) {
        return AMPLITUDE * Math.sin(2 * Math.PI * hertz * frame / 44_100);
    }

    private static double gain(int[] out, int hertz) {
        double sum = 0;
        for (int i = 0; i < FRAMES; i++) {
            sum += out[i] * tone(hertz, i);
        }
        return 2 * sum / FRAMES / AMPLITUDE / AMPLITUDE;
    }

    @Test
    void tonesUpTo16KilohertzKeepTheirLevel() {
        for (int hertz = 100; hertz <= 16_000; hertz += 530) {
            assertEquals(0, 20 * Math.log10(gain(convert(hertz), hertz)), 0.05, hertz + " Hz");
        }
    }

    @Test
    void theLoudestInputForAnyPhaseDoesNotOverflow() {
        int[] out = new int[1];
        for (int phase = 0; phase < Resampler.OUT; phase++) {
            int[] worst = new int[Resampler.TAPS];
            for (int tap = 0; tap < worst.length; tap++) {
                int[] impulse = new int[Resampler.TAPS];
                impulse[tap] = AMPLITUDE;
                Resampler.convert(opposed(impulse), phase, out, new int[1], 1);
                worst[tap] = out[0] < 0 ? Short.MIN_VALUE : Short.MAX_VALUE;
            }
            Resampler.convert(opposed(worst), phase, out, new int[1], 1);
            assertTrue(out[0] >= AMPLITUDE, "at phase " + phase);
        }
    }

    /** A tone from 22,050 to 24,100 Hz folds back to above 20 kHz. That is weakened too, but is not counted here. */
    @Test
    void allElseThatAnyToneBecomesIs70DecibelsDown() {
        for (int hertz = 100; hertz < 24_858; hertz += 170) {
            int[] out = convert(hertz);
            double gain = hertz < 24_100 ? gain(out, hertz) : 0;
            double rest = 0;
            for (int i = 0; i < FRAMES; i++) {
                rest += Math.pow(out[i] - gain * tone(hertz, i), 2);
            }
            double decibels = 10 * Math.log10(2 * rest / FRAMES / AMPLITUDE / AMPLITUDE);
            assertTrue(decibels < -70, decibels + " dB at " + hertz + " Hz");
        }
    }
}
