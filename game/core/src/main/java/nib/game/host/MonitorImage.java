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
        }
        if (options.crt()) {
            viewport = new Viewport(viewport.x(), viewport.y(), width * zoom, height * zoom);
            crt = crt != null ? crt : new CrtFilter(format);
            crt.draw(frame, pixels, width, height);
        } else {
            convert(frame);
        }
    }

    private void convert(Frame frame) {
        if (!frame.isIndexed()) {
            frame.toRgb(pixels);
            Arrays.setAll(pixels, i -> format.applyAsInt(pixels[i]));
            return;
        }
        Arrays.setAll(palette, index -> format.applyAsInt(frame.color(index)));
        row = row.length == width ? row : new byte[width];
        for (int y = 0; y < frame.height(); y++) {
            frame.copyIndices(y, row, 0);
            lookUp(row, palette, pixels, y * width);
        }
    }

    private static void lookUp(byte[] indices, int[] colors, int[] out, int to) {
        for (int x = 0; x < indices.length; x++) {
            out[to + x] = colors[indices[x] & 0xFF];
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
