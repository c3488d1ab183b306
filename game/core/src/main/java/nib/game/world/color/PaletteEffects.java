package nib.game.world.color;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nib.game.asset.Palette;
import nib.game.world.camera.View;
import nib.nibool.state.StateHash;
import org.jspecify.annotations.Nullable;

/** What the DAC is to hold: the palette as scripts have changed, cycled and faded it. Colours are 6-bit 0xRRGGBB. */
public final class PaletteEffects {
    public static final int NO_CHANGE = -1;

    private static final int FULL = 100;
    static final int MOST_CYCLES = 16;

    /** Entries from {@code first} on pass their colours up by one each {@code ticks}, or down if that is negative. */
    private record Cycle(int first, int count, int ticks, long since) {}

    /** A fade from one palette to another. */
    private static final class Blend {
        final int[] from;
        final int[] to;
        final int ticks;
        final long end;

        Blend(int[] from, int[] to, int ticks, long end) {
            this.from = from.clone();
            this.to = to.clone();
            this.ticks = ticks;
            this.end = end;
        }
    }

    private final int[] loaded;
    private final int[] palette = new int[Palette.SIZE];
    private final List<Cycle> cycles = new ArrayList<>();

    /** For each line, an entry's index in the high half and its new colour in the low. One a line is all that a horizontal blank has time for. */
    private final long[] raster = new long[View.HEIGHT];

    private long now;
    private int fadeFrom = FULL;
    private int fadeTo = FULL;
    private int fadeTicks;
    private long fadeEnd;
    private int tint;
    private @Nullable Blend blend;

    public PaletteEffects(Palette colors) {
        Arrays.setAll(palette, i -> pack(colors, i));
        loaded = palette.clone();
        clearRaster();
    }

    public PaletteEffects(PaletteEffects other) {
        loaded = other.loaded;
        System.arraycopy(other.palette, 0, palette, 0, palette.length);
        System.arraycopy(other.raster, 0, raster, 0, raster.length);
        cycles.addAll(other.cycles);
        now = other.now;
        fadeFrom = other.fadeFrom;
        fadeTo = other.fadeTo;
        fadeTicks = other.fadeTicks;
        fadeEnd = other.fadeEnd;
        tint = other.tint;
        blend = other.blend == null
                ? null
                : new Blend(other.blend.from, other.blend.to, other.blend.ticks, other.blend.end);
    }

    static int pack(int red, int green, int blue) {
        return (sixBits(red) << 16) | (sixBits(green) << 8) | sixBits(blue);
    }

    private static int pack(Palette colors, int entry) {
        return pack(colors.channel(entry, 0), colors.channel(entry, 1), colors.channel(entry, 2));
    }

    private static int sixBits(int channel) {
        return Math.max(0, Math.min(63, channel));
    }

    /** The palette as scripts have set it, without cycles, raster changes or a change of brightness. */
    public Palette palette() {
        return new Palette(Arrays.stream(palette).map(sixBits -> sixBits << 2).toArray());
    }

    /** Fills in the 256 colours that the frame starts with. */
    public void frameColors(int[] colors) {
        System.arraycopy(palette, 0, colors, 0, palette.length);
        for (int c = 0; c < cycles.size(); c++) {
            Cycle cycle = cycles.get(c);
            int turn = Math.floorMod((now - cycle.since) / cycle.ticks, cycle.count);
            for (int i = 0; i < cycle.count; i++) {
                colors[cycle.first + (i + turn) % cycle.count] = palette[cycle.first + i];
            }
        }
        int brightness = brightness();
        for (int i = 0; brightness != FULL && i < colors.length; i++) {
            colors[i] = faded(colors[i], brightness);
        }
    }

    /** The entry that changes just before a line of the 320x200 screen, or {@link #NO_CHANGE}. */
    public int rasterEntry(int line) {
        return (int) (raster[line] >> 32);
    }

    public int rasterColor(int line) {
        return faded((int) raster[line], brightness());
    }

    public void beginTick() {
        now++;
        stepBlend();
    }

    public void hash(StateHash hash) {
        hashChanges(palette, hash);
        hash.add(brightness());
        hash.add(fadeTo);
        hash.add((int) Math.max(0, fadeEnd - now));
        if (blend != null) {
            hash.add(blend.ticks);
            hash.add((int) (blend.end - now));
            hashChanges(blend.from, hash);
            hashChanges(blend.to, hash);
        }
    }

    /** Only colours that differ from the loaded ones count, so that a saved run outlives an edit of the palette's file. */
    private void hashChanges(int[] colors, StateHash hash) {
        int first = Arrays.equals(colors, loaded) ? colors.length : 0;
        for (int i = first; i < colors.length; i++) {
            if (colors[i] != loaded[i]) {
                hash.add((i << 24) | colors[i]);
            }
        }
        hash.add(NO_CHANGE);
    }

    int get(int entry) {
        return palette[entry];
    }

    /** The entry takes no more part in a fade between palettes. */
    void set(int entry, int color) {
        palette[entry] = color;
        if (blend != null) {

            blend.from[entry] = color;
            blend.to[entry] = color;
        }
    }

    boolean isBlending() {
        return blend != null;
    }

    /** From the colours as they are. It takes its ticks as {@link #fade} does. */
    void blendTo(Palette target, int ticks) {
        int[] to = new int[Palette.SIZE];
        Arrays.setAll(to, i -> pack(target, i));
        int length = Math.max(1, ticks);
        blend = new Blend(palette, to, length, now + length - 1);
        stepBlend();
    }

    private void stepBlend() {
        if (blend != null) {
            int ticksLeft = (int) (blend.end - now);
            for (int i = 0; i < palette.length; i++) {
                palette[i] = mix(blend.from[i], blend.to[i], ticksLeft, blend.ticks);
            }
            blend = ticksLeft > 0 ? blend : null;
        }
    }

    /** The first step shows in this tick, and {@code percent} is reached in the last of {@code ticks}. */
    void fade(int percent, int ticks, int toward) {
        fadeFrom = brightness();
        fadeTo = Math.max(0, Math.min(FULL, percent));
        fadeTicks = Math.max(1, ticks);
        fadeEnd = now + fadeTicks - 1;
        tint = toward;
    }

    boolean isFading() {
        return now < fadeEnd;
    }

    /** Ends the cycles that overlap the new one. Tells whether there was room for it. */
    boolean cycle(int first, int count, int ticks) {
        cycles.removeIf(old -> old.first < first + count && first < old.first + old.count);
        return ticks == 0 || (cycles.size() < MOST_CYCLES && cycles.add(new Cycle(first, count, ticks, now)));
    }

    void setRaster(int line, int entry, int color) {
        raster[line] = ((long) entry << 32) | color;
    }

    void clearRaster() {
        Arrays.fill(raster, (long) NO_CHANGE << 32);
    }

    private int brightness() {
        return isFading() ? fadeTo + (fadeFrom - fadeTo) * (int) (fadeEnd - now) / fadeTicks : fadeTo;
    }

    private int faded(int color, int brightness) {
        return brightness == FULL ? color : mix(color, tint, brightness, FULL);
    }

    /** So many parts in {@code whole} of one colour, and the rest of the other, rounded down. */
    private static int mix(int one, int other, int parts, int whole) {
        int result = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int mixed = ((one >> shift) & 63) * parts + ((other >> shift) & 63) * (whole - parts);
            result |= (mixed / whole) << shift;
        }
        return result;
    }
}
