package nib.game.opl;

import java.util.Arrays;

/**
 * Sums the channels for the two speakers. Each sum is taken partway through the slots, so the later operators reach it
 * a sample late; and the right sum is sent out a sample after the left.
 */
final class Accumulator {
    private static final int SLOTS_BEFORE_LEFT = 15;
    private static final int SLOTS_BEFORE_RIGHT = 33;

    private final Speaker left = new Speaker(SLOTS_BEFORE_LEFT);
    private final Speaker right = new Speaker(SLOTS_BEFORE_RIGHT);
    private int lastRight;

    /** One side's sums, laid out like an operator's output, since HotSpot adds arrays quickest at the same index. */
    private static final class Speaker {
        private final int slotsInTime;
        private final int[] inTime = new int[FmOperator.HISTORY + Opl3.BLOCK];
        private final int[] late = new int[inTime.length];

        Speaker(int slotsInTime) {
            this.slotsInTime = slotsInTime;
        }

        void clear(int samples) {
            Arrays.fill(inTime, 0, FmOperator.HISTORY + samples, 0);
            Arrays.fill(late, 0, FmOperator.HISTORY + samples, 0);
        }

        void add(FmOperator carrier, int samples) {
            int[] output = carrier.output;
            int[] sums = carrier.slot < slotsInTime ? inTime : late;
            for (int i = 0; i < FmOperator.HISTORY + samples; i++) {
                sums[i] += output[i];
            }
        }

        int sample(int sample) {
            return clip(inTime[FmOperator.HISTORY + sample] + late[FmOperator.HISTORY + sample - 1]);
        }
    }

    /** Puts a block's samples in {@code pairs}, after so many others. */
    void mix(FmChannel[] channels, int samples, int[] pairs, int at) {
        left.clear(samples);
        right.clear(samples);
        for (FmChannel channel : channels) {
            for (FmOperator carrier : channel.carriers) {
                if (channel.left && carrier.isWanted()) {
                    left.add(carrier, samples);
                }
                if (channel.right && carrier.isWanted()) {
                    right.add(carrier, samples);
                }
            }
        }
        int delayed = lastRight;
        for (int i = 0; i < samples; i++) {
            pairs[2 * (at + i)] = left.sample(i);
            pairs[2 * (at + i) + 1] = delayed;
            delayed = right.sample(i);
        }
        lastRight = delayed;
    }

    private static int clip(int sum) {
        return sum == (short) sum ? sum : (sum >> 31) ^ Short.MAX_VALUE;
    }
}
