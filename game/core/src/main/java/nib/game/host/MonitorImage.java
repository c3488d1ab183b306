package nib.game.host;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import nib.game.screen.IndexedImage;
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
    private @Nullable CrtFilter crt;
    private IndexedImage indexed;
    private Viewport viewport = new Viewport(0, 0, 1, 1);
    private int[] pixels = {};
    private int width;
    private int height;

    /** {@code format} turns 0xRRGGBB into the host's pixel, with a byte for each channel. */
    public MonitorImage(IntUnaryOperator format) {
        this.format = format;
        indexed = new IndexedImage(format, pixels, width, height);
    }

    /** The window's size is in device pixels. */
    public void set(Frame frame, DisplayOptions options, int windowWidth, int windowHeight) {
        viewport = Viewport.fit(windowWidth, windowHeight, frame.width(), options);
        int zoom = 1 + viewport.height() / TALLEST_CRT;
        int oldWidth = width;
        width = options.crt() ? viewport.width() / zoom : frame.width();
        height = options.crt() ? viewport.height() / zoom : frame.height();
        if (width != oldWidth || pixels.length != width * height) {
            pixels = new int[width * height];
            indexed = new IndexedImage(format, pixels, width, height);
        }
        if (options.crt()) {
            viewport = new Viewport(viewport.x(), viewport.y(), width * zoom, height * zoom);
            crt = crt != null ? crt : new CrtFilter(format);
            crt.draw(frame, pixels, width, height);
            indexed.forget();
        } else if (frame.isIndexed()) {
            indexed.update(frame);
        } else {
            frame.toRgb(pixels);
            Arrays.setAll(pixels, i -> format.applyAsInt(pixels[i]));
            indexed.forget();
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
