package nib.game.host;

import java.util.function.IntUnaryOperator;

/**
 * What each channel becomes on the lit rows and in the gaps of scan lines, and behind a mask of red, green and blue
 * stripes. The beam is driven harder to make up for the light that these take, so a patch of any colour is as bright as
 * it was. Near white there is no room for that, and the pattern fades, as it does when a real beam widens.
 */
final class Phosphor {
    /** The columns after which the mask repeats. */
    static final int STRIPES = 3;

    /** The part of a channel's light that another channel's stripe lets through. */
    private static final double MASK = 0.68;

    private static final int LEVELS = 256;

    /** The linear light of each sRGB level, from 0 to 1. */
    private static final double[] LIGHT = new double[LEVELS];

    static {
        for (int level = 0; level < LEVELS; level++) {
            double part = level / 255.0;
            LIGHT[level] = part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
        }
    }

    /** The rows after which the scan lines repeat. The last of them is the gap. */
    final int pitch;

    final double gapLight;

    /** The host's pixels, by stripe, channel and level. */
    private final int[] lit = new int[STRIPES * 3 * LEVELS];

    private final int[] gap = new int[lit.length];

    /** {@code gapLight} is the part of a lit row's light that a gap has. */
    Phosphor(int pitch, double gapLight, IntUnaryOperator format) {
        this.pitch = pitch;
        this.gapLight = gapLight;
        for (int level = 0; level < LEVELS; level++) {
            double drive = driveFor(LIGHT[level]);
            for (int i = 0; i < STRIPES * 3; i++) {
                int channel = i % 3;
                double light = i / 3 == channel ? drive : drive * MASK;
                lit[i * LEVELS + level] = format.applyAsInt(level(light) << (16 - 8 * channel));
                gap[i * LEVELS + level] = format.applyAsInt(level(light * gapLight) << (16 - 8 * channel));
            }
        }
    }

    static double light(int level) {
        return LIGHT[level];
    }

    /** The nearest sRGB level. */
    static int level(double light) {
        int level = 0;
        for (int bit = LEVELS / 2; bit > 0; bit /= 2) {
            level += light >= (LIGHT[level + bit - 1] + LIGHT[level + bit]) / 2 ? bit : 0;
        }
        return level;
    }

    /** The least that gives this much light on average, after rounding to levels. */
    private double driveFor(double light) {
        double low = light;
        double high = light / (MASK * gapLight);
        for (int i = 0; i < 16; i++) {
            double drive = (low + high) / 2;
            if ((pitch - 1) * acrossStripes(drive) + acrossStripes(drive * gapLight) < pitch * STRIPES * light) {
                low = drive;
            } else {
                high = drive;
            }
        }
        return high;
    }

    private static double acrossStripes(double drive) {
        return LIGHT[level(drive)] + (STRIPES - 1) * LIGHT[level(drive * MASK)];
    }

    boolean isGap(int y) {
        return y % pitch == pitch - 1;
    }

    /** Turns a row of 0xRRGGBB into row {@code y} of the host's pixels. */
    void shine(int[] row, int y, int[] out) {
        int[] table = isGap(y) ? gap : lit;
        int start = y * row.length;
        int stripe = 0;
        for (int x = 0; x < row.length; x++) {
            int rgb = row[x];
            out[start + x] = table[stripe + (rgb >> 16)]
                    | table[stripe + LEVELS + ((rgb >> 8) & 0xFF)]
                    | table[stripe + 2 * LEVELS + (rgb & 0xFF)];
            stripe = stripe == (STRIPES - 1) * 3 * LEVELS ? 0 : stripe + 3 * LEVELS;
        }
    }
}
