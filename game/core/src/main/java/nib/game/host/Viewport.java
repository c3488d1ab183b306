package nib.game.host;

import nib.game.world.camera.View;

/** Where the picture goes in a window, in device pixels: as large as it can be, centred, and 4:3 as on a VGA monitor. */
public record Viewport(int x, int y, int width, int height) {
    /** Whole-number scaling makes every row equally high. With square pixels the columns are then equal too. */
    static Viewport fit(int windowWidth, int windowHeight, int frameWidth, DisplayOptions options) {
        int rows = rows(frameWidth);
        int across = options.squarePixels() ? frameWidth : 4;
        int down = options.squarePixels() ? rows : 3;
        int height = Math.max(1, Math.min(windowHeight, (windowWidth * down + across / 2) / across));
        if (options.wholeScaling() && height >= rows) {
            height -= height % rows;
        }
        int width = Math.max(1, Math.min(windowWidth, (height * across + down / 2) / down));
        return new Viewport((windowWidth - width) / 2, (windowHeight - height) / 2, width, height);
    }

    /** A mode's rows of pixels. A torn frame has twice as many, and must not change the picture's shape. */
    static int rows(int frameWidth) {
        return frameWidth == 320 ? 200 : 480;
    }

    /** The least whole multiple of a frame's side that covers the viewport's. */
    static int wholeMultiple(int frameSide, int viewportSide) {
        return (viewportSide + frameSide - 1) / frameSide * frameSide;
    }

    /** A point of the window, as a pixel of the 320x200 screen. */
    public Event.Mouse mouseAt(double windowX, double windowY, int buttons) {
        return new Event.Mouse(
                (int) Math.floor((windowX - x) * View.WIDTH / width), (windowY - y) * View.HEIGHT / height, buttons);
    }
}
