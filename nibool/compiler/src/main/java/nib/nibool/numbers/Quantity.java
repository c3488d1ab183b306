package nib.nibool.numbers;

import org.jspecify.annotations.Nullable;

/**
 * What is known of an expression's value before the program runs.
 *
 * @param magnitude a bound on its distance from 0
 * @param isBitPattern whether it is written in hexadecimal or made with bit operators
 * @param quotient the division of two 16.16 numbers that gave it, which is a slip or not by where the value goes
 */
record Quantity(
        Scale scale,
        @Nullable Integer constant,
        long magnitude,
        boolean isBitPattern,
        @Nullable BinaryOperation quotient) {
    static final int FRACTION_BITS = 16;
    /** 1.0 in 16.16. */
    static final int ONE = 1 << FRACTION_BITS;

    static final long UNBOUNDED = 1L << 31;
    /** The magnitude of an {@code int}. A whole number beyond it may well be 16.16 that is spelled without a point. */
    static final long SMALL = 1L << 15;

    /** Part of {@code fixed} arithmetic, which the checker scales to suit wherever it goes. */
    static final Quantity SCALED = of(Scale.NEUTRAL);

    /** Any {@code char} or {@code int}. */
    static final Quantity NARROW = of(Scale.WHOLE, SMALL);

    static Quantity of(Scale scale) {
        return of(scale, UNBOUNDED);
    }

    static Quantity of(Scale scale, long magnitude) {
        return new Quantity(scale, null, Math.min(magnitude, UNBOUNDED), false, null);
    }

    static Quantity whole(int value) {
        return of(Math.abs((long) value) < SMALL ? Scale.WHOLE : Scale.UNKNOWN).exactly(value);
    }

    Quantity exactly(int value) {
        return new Quantity(value == 0 ? Scale.NEUTRAL : scale, value, Math.abs((long) value), isBitPattern, quotient);
    }

    Quantity asBitPattern() {
        return new Quantity(scale, constant, magnitude, true, quotient);
    }

    Quantity from(@Nullable BinaryOperation division) {
        return new Quantity(scale, constant, magnitude, isBitPattern, division);
    }

    boolean isFixed() {
        return scale == Scale.FIXED;
    }

    boolean isSmallWhole() {
        return scale == Scale.WHOLE && magnitude <= SMALL;
    }

    boolean isConstantBelow(long limit) {
        return constant != null && magnitude < limit;
    }
}
