package nib.nibool.maths;

import java.util.Arrays;

/**
 * The language's arithmetic in 16.16 and in 256 angles, with y downward. It uses only integers, so that it is the same
 * on every machine.
 */
public final class Maths {
    public static final int FRACTION_BITS = 16;

    /** 1.0 in 16.16. */
    public static final int ONE = 1 << FRACTION_BITS;

    private static final int ANGLES = 256;

    /** The cosines of the first quarter turn, in 16.16. */
    private static final int[] QUARTER_COSINES = {
        65536, 65516, 65457, 65358, 65220, 65043, 64827, 64571, 64277, 63944, 63572, 63162, 62714, 62228, 61705, 61145,
        60547, 59914, 59244, 58538, 57798, 57022, 56212, 55368, 54491, 53581, 52639, 51665, 50660, 49624, 48559, 47464,
        46341, 45190, 44011, 42806, 41576, 40320, 39040, 37736, 36410, 35062, 33692, 32303, 30893, 29466, 28020, 26558,
        25080, 23586, 22078, 20557, 19024, 17479, 15924, 14359, 12785, 11204, 9616, 8022, 6424, 4821, 3216, 1608, 0
    };

    private static final int[] COSINES = new int[ANGLES];

    /** The slopes halfway between the angles of the first eighth of a turn, with 62 bits of fraction. */
    private static final long[] SLOPES = {
        0xC9127023F1B46CL,
        0x25B755D340BB5D0L,
        0x3EE92BD47E6F030L,
        0x582E7DD65FF7AE0L,
        0x718F38DDFF20020L,
        0x8B136C2D48F3740L,
        0xA4C353A67A72BC0L,
        0xBEA762A7DACB340L,
        0xD8C84F7EC5BB0C0L,
        0xF32F1F93E4F94C0L,
        0x10DE53475F3B3B80L,
        0x128F459ECAD74C80L,
        0x14466D542BAC9180L,
        0x1604775FBB27DE80L,
        0x17CA1A832D0F8380L,
        0x1998188E816BEF80L,
        0x1B6F3FC8C61E5A80L,
        0x1D506C82A2C7FF80L,
        0x1F3C8AD985D9ED80L,
        0x213498B37A1A9900L,
        0x2339A7FD1C80B700L,
        0x254CE134E9E51100L,
        0x276F86513DADE300L,
        0x29A2F610F64CB900L,
        0x2BE8AFC9E9025B00L,
        0x2E4257CC437CD900L,
        0x30B1BC76E2CAE100L,
        0x3338DC1EC6872700L,
        0x35D9EBF3746B4900L,
        0x38976013CEF30300L,
        0x3B73F5132A7F9D00L,
        0x3E72BB3E1C792300L
    };

    private static final int SIGNIFICANT_BITS = 53;

    static {
        for (int angle = 0; angle < ANGLES; angle++) {
            int fromRight = Math.min(angle, ANGLES - angle);
            COSINES[angle] =
                    fromRight <= ANGLES / 4 ? QUARTER_COSINES[fromRight] : -QUARTER_COSINES[ANGLES / 2 - fromRight];
        }
    }

    private Maths() {}

    public static int cos(int angle) {
        return COSINES[angle & (ANGLES - 1)];
    }

    /** Negated, so that angle 64 points up the screen. */
    public static int sin(int angle) {
        return cos(angle + ANGLES / 4);
    }

    /** The nearest angle to the vector's. */
    public static int atan2(int x, int y) {
        long across = Math.abs((long) x);
        long up = Math.abs((long) y);
        long slope = slope(Math.min(across, up), Math.max(1, Math.max(across, up)));
        // How many of the slopes it has reached.
        int inEighth = Math.abs(Arrays.binarySearch(SLOPES, slope) + 1);
        int inQuarter = up > across ? ANGLES / 4 - inEighth : inEighth;
        int inHalf = x < 0 ? ANGLES / 2 - inQuarter : inQuarter;
        return (y > 0 ? -inHalf : inHalf) & (ANGLES - 1);
    }

    /** Adds to the vector at {@code sum} the one after it. Each takes two numbers: x and y, or a length and an angle. */
    public static void addVectors(int[] parts, int sum, boolean polarSum, boolean polarAddend) {
        int x = xOf(parts, sum, polarSum) + xOf(parts, sum + 2, polarAddend);
        int y = yOf(parts, sum, polarSum) + yOf(parts, sum + 2, polarAddend);
        parts[sum] = polarSum ? dist(x, y) : x;
        parts[sum + 1] = polarSum ? atan2(x, y) : y;
    }

    private static int xOf(int[] parts, int vector, boolean polar) {
        return polar ? fmul(parts[vector], cos(parts[vector + 1])) : parts[vector];
    }

    private static int yOf(int[] parts, int vector, boolean polar) {
        return polar ? fmul(parts[vector], sin(parts[vector + 1])) : parts[vector + 1];
    }

    public static int fmul(int a, int b) {
        return (int) (((long) a * b) >> 16);
    }

    /** Rounded toward zero. The divisor must not be 0. */
    public static int fdiv(int a, int b) {
        return (int) (((long) a << FRACTION_BITS) / b);
    }

    /** A whole number in 16.16, or the nearest if it is out of range. */
    public static int nearestFixed(int whole) {
        return whole > Short.MAX_VALUE ? Integer.MAX_VALUE : Math.max(whole, Short.MIN_VALUE) << FRACTION_BITS;
    }

    /** What stands before the point. */
    public static int wholePart(int fixed) {
        return fixed / ONE;
    }

    /** The fewest digits that read back as this 16.16 number: {@code 4}, {@code -0.1}. */
    public static String decimal(int fixed) {
        long size = Math.abs((long) fixed);
        long fraction = size % ONE;
        String whole = (fixed < 0 ? "-" : "") + size / ONE;
        if (fraction == 0) {
            return whole;
        }
        for (long unit = 10; ; unit *= 10) {
            long digits = (fraction * unit + ONE / 2) / ONE;
            if ((digits * ONE + unit / 2) / unit == fraction) {
                return whole + "." + Long.toString(unit + digits).substring(1);
            }
        }
    }

    /** Rounded down, for a number from 0 to below 2^48. */
    public static int sqrt(long square) {
        long root = 0;
        for (long bit = 1 << 23; bit > 0; bit >>= 1) {
            if ((root + bit) * (root + bit) <= square) {
                root += bit;
            }
        }
        return (int) root;
    }

    /** The length, rounded to nearest. */
    public static int dist(int dx, int dy) {
        // Only the lowest long, taken twice, makes a sum of 2^63; one less has the same rounded root.
        long sum = (long) dx * dx + (long) dy * dy;
        long square = sum < 0 ? Long.MAX_VALUE : sum;
        if (square == 0) {
            return 0;
        }
        // Newton's method falls to the root from any guess that is not below it.
        long across = Math.abs((long) dx);
        long up = Math.abs((long) dy);
        long root = Math.max(across, up) + Math.min(across, up) / 2;
        while (Long.compareUnsigned(root * root, square) > 0) {
            root = (root + square / root) / 2;
        }
        // (root + 1/2)^2 is root^2 + root + 1/4.
        return (int) (square - root * root > root ? root + 1 : root);
    }

    /**
     * A number that grows with the length of the vector, whose parts may have 33 bits. Each square and their sum are
     * rounded to 53 bits, and stored demos depend on the ties that this makes.
     */
    public static long lengthRank(long dx, long dy) {
        long a = rounded(dx * dx);
        long b = rounded(dy * dy);
        // The sum can need 65 bits. A quarter of it rounds alike, if the lowest bit records that any were dropped.
        long quarter = ((a >>> 2) + (b >>> 2)) | Long.signum((a | b) & 3);
        return quarter >>> 58 == 0 ? rounded(a + b) : (1L << 60) + (rounded(quarter) >>> 2);
    }

    /** The nearest of right 0, up 1, left 2 and down 3. A diagonal goes to the next one counter-clockwise. */
    public static int quarter(int angle) {
        return (angle + ANGLES / 8) >> 6 & 3;
    }

    /** {@code rise / run} with 62 bits of fraction, by long division in two halves. */
    private static long slope(long rise, long run) {
        long high = (rise << 31) / run;
        long remainder = (rise << 31) - high * run;
        return (high << 31) + (remainder << 31) / run;
    }

    /** An unsigned number rounded to its significant bits, with halves going to even. */
    private static long rounded(long number) {
        int dropped = Long.SIZE - Long.numberOfLeadingZeros(number) - SIGNIFICANT_BITS;
        if (dropped <= 0) {
            return number;
        }
        long justUnderHalf = (1L << (dropped - 1)) - 1;
        return (number + justUnderHalf + (number >>> dropped & 1)) >>> dropped << dropped;
    }
}
