package nib.game.host;

/** Spreads a little of each pixel's light around it. Light is moved and never added, so an even colour stays as it is. */
final class Glow {
    /** The part of the light that is spread is one in this many. */
    private static final int SHARE = 12;

    /** The steps of light that are blurred. Three channels of them, and their sums, fit in an int. */
    private static final int COARSE = 255;

    /** Enough steps of light to tell the darkest levels apart. */
    private static final int FINE = 4 * SHARE * COARSE;

    private static final int CHANNELS = 1 | 1 << 10 | 1 << 20;

    private final int[] coarse = new int[256];

    /** Of each level, the fine light that stays where it is. */
    private final int[] kept = new int[256];

    private final int[] levels = new int[FINE + 1];
    private int[] spread = {};
    private int[] scratch = {};

    Glow() {
        for (int level = 0; level < 256; level++) {
            coarse[level] = (int) Math.round(Phosphor.light(level) * COARSE);
            kept[level] = (int) Math.round(Phosphor.light(level) * FINE) - fine(coarse[level]);
        }
        for (int light = 0; light <= FINE; light++) {
            levels[light] = Phosphor.level((double) light / FINE);
        }
    }

    /** The share of some coarse light, as fine light. */
    private static int fine(int light) {
        return light * (FINE / COARSE / SHARE);
    }

    /** Changes a picture of 0xRRGGBB in place. The glow reaches about a hundredth of its width. */
    void apply(int[] rgb, int width) {
        if (spread.length != rgb.length) {
            spread = new int[rgb.length];
            scratch = new int[rgb.length];
        }
        gather(rgb, spread);
        for (int reach = width > 400 ? 2 : 1, pass = 0; pass < 2; reach *= 2, pass++) {
            for (int row = 0; row < rgb.length; row += width) {
                blur(spread, scratch, row, row + width, reach);
            }
            blur(scratch, spread, 0, rgb.length, reach * width);
        }
        mix(rgb, spread);
    }

    private void gather(int[] rgb, int[] light) {
        for (int i = 0; i < rgb.length; i++) {
            int own = rgb[i];
            light[i] = coarse[own >> 16] << 20 | coarse[(own >> 8) & 0xFF] << 10 | coarse[own & 0xFF];
        }
    }

    /** Weights of 1, 2 and 1. Pixels with a neighbour beyond the edge stay as they are. */
    private static void blur(int[] in, int[] out, int start, int end, int reach) {
        int edge = Math.min(reach, end - start);
        System.arraycopy(in, start, out, start, edge);
        System.arraycopy(in, end - edge, out, end - edge, edge);
        for (int i = start + reach; i < end - reach; i++) {
            out[i] = mean(in[i - reach], in[i], in[i + reach]);
        }
    }

    private static int mean(int before, int middle, int after) {
        return ((before + middle + middle + after + 2 * CHANNELS) >> 2) & (COARSE * CHANNELS);
    }

    private void mix(int[] rgb, int[] light) {
        for (int i = 0; i < rgb.length; i++) {
            int own = rgb[i];
            int around = light[i];
            rgb[i] = mixed(own >> 16, around >> 20) << 16
                    | mixed((own >> 8) & 0xFF, (around >> 10) & COARSE) << 8
                    | mixed(own & 0xFF, around & COARSE);
        }
    }

    private int mixed(int level, int around) {
        return levels[Math.min(FINE, kept[level] + fine(around))];
    }
}
