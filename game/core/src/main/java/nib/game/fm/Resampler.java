package nib.game.fm;

/**
 * Brings sound from the chip's 49,716 Hz to 44,100 Hz. The filter is flat to 16 kHz and 70 dB down by 24.1 kHz, above
 * which a tone would fold back into what can be heard. It is designed by frequency sampling, which needs a quarter fewer
 * taps for that than a windowed sinc.
 */
final class Resampler {
    /** The two rates, in their lowest terms. */
    static final int IN = 1381;

    static final int OUT = 1225;

    /** How many samples go into each one made. */
    static final int TAPS = 24;

    /**
     * The filter's gain at each multiple of a 24th of the chip's rate, in 10,000ths. The last four are those that leave
     * the least aliasing while the level stays within 0.05 dB.
     */
    private static final int[] GAINS = {
        10_000, 10_000, 10_000, 10_000, 10_000, 10_000, 10_000, 10_000, 9676, 6394, 1868, 122
    };

    /** The weights' bits of fraction: a row's sizes add up to less than 2, so any sum fits an int. */
    private static final int BITS = 15;

    /** The kernel is worked out at this many points a sample, with straight lines between. */
    private static final int POINTS = 64;

    // The kernel is worked out with 28 bits of fraction.
    private static final long ONE = 1 << 28;
    private static final long PI = 843_314_857;

    /** A row of weights for each of the places between two samples at which one can be wanted. */
    private static final short[] WEIGHTS = weights();

    private Resampler() {}

    /** Makes frames, starting {@code phase / OUT} of a sample after the middle of the first {@link #TAPS}. */
    static void convert(int[] pairs, int phase, int[] outLeft, int[] outRight, int frames) {
        short[] weights = WEIGHTS;
        int position = phase;
        for (int frame = 0; frame < frames; frame++, position += IN) {
            int first = position / OUT;
            int row = (position - first * OUT) * TAPS;
            int leftSum = 1 << (BITS - 1);
            int rightSum = leftSum;
            // Browsers do not unroll loops, and with more than two taps a round HotSpot runs out of registers.
            for (int tap = 0; tap < TAPS; tap += 2) {
                int i = 2 * (first + tap);
                int one = weights[row + tap];
                int two = weights[row + tap + 1];
                leftSum += pairs[i] * one + pairs[i + 2] * two;
                rightSum += pairs[i + 1] * one + pairs[i + 3] * two;
            }
            outLeft[frame] = leftSum >> BITS;
            outRight[frame] = rightSum >> BITS;
        }
    }

    private static short[] weights() {
        int[] kernel = new int[TAPS / 2 * POINTS + 2];
        int span = TAPS * POINTS;
        for (int point = 0; point < kernel.length - 1; point++) {
            long sum = GAINS[0] * ONE;
            for (int multiple = 1; multiple < GAINS.length; multiple++) {
                sum += 2L * GAINS[multiple] * sine(multiple * point + span / 4, span);
            }
            kernel[point] = (int) ((sum / GAINS[0] / TAPS) >> 6);
        }
        short[] weights = new short[OUT * TAPS];
        for (int i = 0; i < weights.length; i++) {
            int distance = Math.abs((i % TAPS - (TAPS / 2 - 1)) * OUT - i / TAPS) * POINTS;
            int near = kernel[distance / OUT];
            int weight = near + (kernel[distance / OUT + 1] - near) * (distance % OUT) / OUT;
            weights[i] = (short) ((weight + (1 << (21 - BITS))) >> (22 - BITS));
        }
        return weights;
    }

    /** The sine of a fraction of a turn, by Taylor's series. */
    private static long sine(int numerator, int denominator) {
        long angle = PI - 2 * PI * (numerator % denominator) / denominator;
        long sum = 0;
        long term = angle;
        for (int n = 2; term != 0; n += 2) {
            sum += term;
            term = -(term * angle / ONE) * angle / ONE / (n * (n + 1L));
        }
        return sum;
    }
}
