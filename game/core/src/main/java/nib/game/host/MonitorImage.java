package nib.game.host;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import nib.game.asset.Palette;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;

/**
 * A frame as a host's window is to show it. The host enlarges it by a whole factor with hard edges, and then scales
 * that smoothly down to the viewport, so that its rows stay even at any size. With the CRT look the
 * enlarged size is the viewport's own, and must be shown pixel for pixel.
 */
public final class MonitorImage {
    /** From this height on, the CRT look is drawn smaller by a whole factor, which bounds its cost. */
    private static final int TALLEST_CRT = 1400;

    private final IntUnaryOperator format;
    private final int[] palette = new int[Palette.SIZE];
    private @Nullable CrtFilter crt;
    private byte[] row = {};
    /** The index of each pixel, if {@link #showsIndices}. */
    private byte[] indices = {};

    private boolean showsIndices;
    private Viewport viewport = new Viewport(0, 0, 1, 1);
    private int[] pixels = {};
    private int width;
    private int height;

    /** {@code format} turns 0xRRGGBB into the host's pixel, with a byte for each channel. */
    public MonitorImage(IntUnaryOperator format) {
        this.format = format;
    }

    /** The window's size is in device pixels. */
    public void set(Frame frame, DisplayOptions options, int windowWidth, int windowHeight) {
        viewport = Viewport.fit(windowWidth, windowHeight, frame.width(), options);
        int zoom = 1 + viewport.height() / TALLEST_CRT;
        width = options.crt() ? viewport.width() / zoom : frame.width();
        height = options.crt() ? viewport.height() / zoom : frame.height();
        if (pixels.length != width * height) {
            pixels = new int[width * height];
            indices = new byte[pixels.length];
            showsIndices = false;
        }
        if (options.crt()) {
            viewport = new Viewport(viewport.x(), viewport.y(), width * zoom, height * zoom);
            crt = crt != null ? crt : new CrtFilter(format);
            crt.draw(frame, pixels, width, height);
        } else if (frame.isIndexed()) {
            lookUpChanges(frame);
        } else {
            frame.toRgb(pixels);
            Arrays.setAll(pixels, i -> format.applyAsInt(pixels[i]));
        }
        showsIndices = !options.crt() && frame.isIndexed();
    }

    /** Most of a frame is usually as the last one was, and comparing indices is many times quicker than looking them up. */
    private void lookUpChanges(Frame frame) {
        boolean sameColors = loadPalette(frame) && showsIndices;
        row = row.length == width ? row : new byte[width];
        for (int y = 0, start = 0; y < height; y++, start += width) {
            frame.copyIndices(y, row, 0);
            int firstChange = sameColors ? Arrays.mismatch(row, 0, width, indices, start, start + width) : 0;
            if (firstChange >= 0) {
                System.arraycopy(row, 0, indices, start, width);
                lookUp(start + firstChange, start + width);
            }
        }
    }

    /** Tells whether it was the same already. */
    private boolean loadPalette(Frame frame) {
        boolean same = true;
        for (int index = 0; index < palette.length; index++) {
            int color = format.applyAsInt(frame.color(index));
            same &= color == palette[index];
            palette[index] = color;
        }
        return same;
    }

    private void lookUp(int from, int to) {
        byte[] source = indices;
        int[] colors = palette;
        int[] out = pixels;
        for (int i = from; i < to; i++) {
            out[i] = colors[source[i] & (colors.length - 1)];
        }
    }

    public Viewport viewport() {
        return viewport;
    }

    /** Row by row. */
    public int[] pixels() {
        return pixels;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int enlargedWidth() {
        return Viewport.wholeMultiple(width, viewport.width());
    }

    public int enlargedHeight() {
        return Viewport.wholeMultiple(height, viewport.height());
    }
}
