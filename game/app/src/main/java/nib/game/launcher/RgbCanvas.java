package nib.game.launcher;

import java.util.Arrays;
import nib.game.asset.Font;
import nib.game.asset.Picture;
import nib.game.format.image.Box;
import nib.game.format.image.Image;
import nib.game.world.text.Typesetter;
import nib.vga.Frame;

/** A screen of 640x480 in true colour, since the games' pictures have no palette in common. */
final class RgbCanvas {
    static final int WIDTH = 640;
    static final int HEIGHT = 480;

    /** Each way. Their square is the 16 that {@link #mean} divides by. */
    private static final int SAMPLES = 4;

    final Typesetter type;

    private final int[] pixels = new int[WIDTH * HEIGHT];

    RgbCanvas(Font font) {
        type = new Typesetter(font);
    }

    void fill(int left, int top, int width, int height, int rgb) {
        int from = Math.max(0, left);
        int to = Math.min(WIDTH, left + width);
        for (int y = Math.max(0, top); y < Math.min(HEIGHT, top + height) && from < to; y++) {
            Arrays.fill(pixels, y * WIDTH + from, y * WIDTH + to, rgb);
        }
    }

    /** Draws a border of some thickness around a box. */
    void outline(Box box, int thickness, int rgb) {
        int width = box.width() + 2 * thickness;
        fill(box.left() - thickness, box.top() - thickness, width, thickness, rgb);
        fill(box.left() - thickness, box.top() + box.height(), width, thickness, rgb);
        fill(box.left() - thickness, box.top(), thickness, box.height(), rgb);
        fill(box.left() + box.width(), box.top(), thickness, box.height(), rgb);
    }

    /** Writes one line, with each of the font's pixels {@code scale} wide and high. */
    void write(int left, int top, int scale, int rgb, String line) {
        int pen = left;
        for (int character : line.codePoints().toArray()) {
            Picture glyph = type.font().glyph(character);
            for (int i = 0; glyph != null && i < glyph.pixels().length; i++) {
                if (glyph.pixels()[i] != 0) {
                    fill(pen + i % glyph.width() * scale, top + i / glyph.width() * scale, scale, scale, rgb);
                }
            }
            pen += glyph == null ? 0 : glyph.width() * scale;
        }
    }

    void writeCentred(int middle, int top, int scale, int rgb, String line) {
        write(middle - type.width(line) * scale / 2, top, scale, rgb, line);
    }

    /** Stretches or shrinks a picture to a box that lies on the screen. */
    void draw(Image picture, Box box) {
        for (int y = 0; y < box.height(); y++) {
            for (int x = 0; x < box.width(); x++) {
                pixels[(box.top() + y) * WIDTH + box.left() + x] = mean(picture, box, x, y);
            }
        }
    }

    /** Of samples that are spread evenly over one of the box's pixels. */
    private static int mean(Image picture, Box box, int x, int y) {
        int redAndBlue = 0;
        int green = 0;
        for (int down = 0; down < SAMPLES; down++) {
            int row = (y * SAMPLES + down) * picture.height() / (box.height() * SAMPLES);
            for (int across = 0; across < SAMPLES; across++) {
                int column = (x * SAMPLES + across) * picture.width() / (box.width() * SAMPLES);
                int rgb = picture.colour(row * picture.width() + column);
                redAndBlue += rgb & 0xFF00FF;
                green += rgb & 0x00FF00;
            }
        }
        return ((redAndBlue >>> 4) & 0xFF00FF) | ((green >>> 4) & 0x00FF00);
    }

    Frame frame() {
        return Frame.of(WIDTH, pixels);
    }
}
