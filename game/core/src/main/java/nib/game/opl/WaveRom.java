package nib.game.opl;

/**
 * The chip's two ROMs, and the eight waves that it makes from them. It has no multiplier: it looks up the logarithm of
 * a sine, adds an attenuation, and looks up the exponential. Logarithms are in 256ths of a halving.
 */
final class WaveRom {
    /** The steps of phase in a cycle. */
    static final int CYCLE = 1024;

    /** A quarter of a cycle: {@code -log2(sin((i + 0.5) * pi / 512)) * 256}, rounded. */
    static final short[] LOG_SINE = {
        2137, 1731, 1543, 1419, 1326, 1252, 1190, 1137, 1091, 1050, 1013, 979, 949, 920, 894, 869, 846, 825, 804, 785,
        767, 749, 732, 717, 701, 687, 672, 659, 646, 633, 621, 609, 598, 587, 576, 566, 556, 546, 536, 527, 518, 509,
        501, 492, 484, 476, 468, 461, 453, 446, 439, 432, 425, 418, 411, 405, 399, 392, 386, 380, 375, 369, 363, 358,
        352, 347, 341, 336, 331, 326, 321, 316, 311, 307, 302, 297, 293, 289, 284, 280, 276, 271, 267, 263, 259, 255,
        251, 248, 244, 240, 236, 233, 229, 226, 222, 219, 215, 212, 209, 205, 202, 199, 196, 193, 190, 187, 184, 181,
        178, 175, 172, 169, 167, 164, 161, 159, 156, 153, 151, 148, 146, 143, 141, 138, 136, 134, 131, 129, 127, 125,
        122, 120, 118, 116, 114, 112, 110, 108, 106, 104, 102, 100, 98, 96, 94, 92, 91, 89, 87, 85, 83, 82, 80, 78, 77,
        75, 74, 72, 70, 69, 67, 66, 64, 63, 62, 60, 59, 57, 56, 55, 53, 52, 51, 49, 48, 47, 46, 45, 43, 42, 41, 40, 39,
        38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 23, 22, 21, 20, 20, 19, 18, 17, 17, 16, 15, 15,
        14, 13, 13, 12, 12, 11, 10, 10, 9, 9, 8, 8, 7, 7, 7, 6, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1,
        1, 1, 0, 0, 0, 0, 0, 0, 0, 0
    };

    /** {@code (2 ^ (i / 256) - 1) * 1024}, rounded. */
    static final short[] EXPONENTIAL = {
        0, 3, 6, 8, 11, 14, 17, 20, 22, 25, 28, 31, 34, 37, 40, 42, 45, 48, 51, 54, 57, 60, 63, 66, 69, 72, 75, 78, 81,
        84, 87, 90, 93, 96, 99, 102, 105, 108, 111, 114, 117, 120, 123, 126, 130, 133, 136, 139, 142, 145, 148, 152,
        155, 158, 161, 164, 168, 171, 174, 177, 181, 184, 187, 190, 194, 197, 200, 204, 207, 210, 214, 217, 220, 224,
        227, 231, 234, 237, 241, 244, 248, 251, 255, 258, 262, 265, 268, 272, 276, 279, 283, 286, 290, 293, 297, 300,
        304, 308, 311, 315, 318, 322, 326, 329, 333, 337, 340, 344, 348, 352, 355, 359, 363, 367, 370, 374, 378, 382,
        385, 389, 393, 397, 401, 405, 409, 412, 416, 420, 424, 428, 432, 436, 440, 444, 448, 452, 456, 460, 464, 468,
        472, 476, 480, 484, 488, 492, 496, 501, 505, 509, 513, 517, 521, 526, 530, 534, 538, 542, 547, 551, 555, 560,
        564, 568, 572, 577, 581, 585, 590, 594, 599, 603, 607, 612, 616, 621, 625, 630, 634, 639, 643, 648, 652, 657,
        661, 666, 670, 675, 680, 684, 689, 693, 698, 703, 708, 712, 717, 722, 726, 731, 736, 741, 745, 750, 755, 760,
        765, 770, 774, 779, 784, 789, 794, 799, 804, 809, 814, 819, 824, 829, 834, 839, 844, 849, 854, 859, 864, 869,
        874, 880, 885, 890, 895, 900, 906, 911, 916, 921, 927, 932, 937, 942, 948, 953, 959, 964, 969, 975, 980, 986,
        991, 996, 1002, 1007, 1013, 1018
    };

    private static final int HALF = CYCLE / 2;
    private static final int QUARTER = CYCLE / 4;
    private static final int SILENCE = 0x1000;

    /** So many steps of attenuation halve the output exactly. */
    private static final int HALVING = 32;

    private static final int SIZE = 8 * HALVING * CYCLE;

    /** From -4085 to 4084: by wave, then by attenuation up to a halving, then by phase. */
    private static final short[] WAVES = new short[SIZE];

    static {
        for (int wave = 0; wave < 8; wave++) {
            for (int phase = 0; phase < CYCLE; phase++) {
                int logarithm = logarithm(wave, phase);
                // The chip negates by inverting bits, so even a silent operator gives -1 for half of its cycle.
                int sign = isNegative(wave, phase) ? -1 : 0;
                for (int row = 0; row < HALVING; row++) {
                    int log = logarithm + 8 * row;
                    int height = (1024 + EXPONENTIAL[~log & 0xFF]) << 1 >> (log >> 8);
                    WAVES[(wave * HALVING + row) * CYCLE + phase] = (short) (height ^ sign);
                }
            }
        }
    }

    private WaveRom() {}

    /** A wave under an attenuation of 0 to 511: where its row of the table begins, plus how often to halve that. */
    static int tone(int wave, int attenuation) {
        return (wave * HALVING + attenuation % HALVING) * CYCLE + attenuation / HALVING;
    }

    /** A shift uses only the low five bits of its count. The masks also spare a check of bounds. */
    static int sample(int tone, int phase) {
        return WAVES[(tone & (SIZE - CYCLE)) + (phase & (CYCLE - 1))] >> tone;
    }

    private static int logarithm(int wave, int phase) {
        return switch (wave) {
            case 0, 2 -> logSine(phase); // sine; rectified sine
            case 1 -> phase < HALF ? logSine(phase) : SILENCE; // half sine
            case 3 -> (phase & QUARTER) == 0 ? logSine(phase) : SILENCE; // rising quarters
            case 4, 5 -> phase < HALF ? LOG_SINE[2 * mirrored(phase, QUARTER / 2)] : SILENCE; // 0 and 2, twice as fast
            case 6 -> 0; // square
            default -> 8 * mirrored(phase, HALF); // exponential sawtooth
        };
    }

    private static boolean isNegative(int wave, int phase) {
        return switch (wave) {
            case 0, 6, 7 -> phase >= HALF;
            case 4 -> phase >= QUARTER && phase < HALF;
            default -> false;
        };
    }

    private static int logSine(int phase) {
        return LOG_SINE[mirrored(phase, QUARTER)];
    }

    /** Counts up for {@code span} steps of phase, then down for as many. */
    private static int mirrored(int phase, int span) {
        return ((phase & span) == 0 ? phase : ~phase) & (span - 1);
    }
}
