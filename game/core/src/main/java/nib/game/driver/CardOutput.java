package nib.game.driver;

import static nib.vga.Port.DAC_DATA;
import static nib.vga.Port.DAC_WRITE_INDEX;

import java.util.List;
import nib.game.asset.Assets;
import nib.game.asset.Palette;
import nib.game.draw.Resolution;
import nib.game.world.World;
import nib.game.world.camera.View;
import nib.game.world.color.PaletteEffects;
import nib.game.world.text.DrawCommand;
import nib.game.world.text.KeyNames;
import nib.vga.Card;
import nib.vga.Mode;

/** Shows a game on a card: sends each picture through the mode's driver, and loads the DAC in step with the beam. */
public final class CardOutput {
    private final Card card;
    private final Driver driver;
    private Resolution resolution;
    private boolean sendsWhole;

    // Colours as 0xRRGGBB, of six bits a channel.
    private final int[] wanted = new int[Palette.SIZE];
    private final int[] loaded = new int[Palette.SIZE];

    /** Sets the card's mode. 640x480 needs an extended card. */
    public CardOutput(Card card, Assets assets, VideoMode mode) {
        this.card = card;
        resolution = mode.resolution();
        driver = switch (mode) {
            case CHAINED -> new LinearDriver(card, Mode.MODE_13H, assets, resolution);
            case PLANAR -> new PlanarDriver(card, assets);
            case HIRES -> new LinearDriver(card, Mode.MODE_101H, assets, resolution);
        };
        // Black hides the first picture while a slow bus delivers it.
        load(0, Palette.SIZE);
    }

    /** From now on, the linear modes send every pixel of every frame, as most games of the day did. */
    public void sendWholePictures() {
        sendsWhole = driver instanceof LinearDriver;
    }

    /** Prompts name these from now on. */
    public void nameKeys(KeyNames names) {
        driver.painter().nameKeys(names);
    }

    /**
     * Sends the world's picture with the host's own commands on top, waits for retrace, and loads the colours. It
     * returns after the frame's last raster effect, or in retrace if there is none.
     */
    public void show(World world, List<DrawCommand> above, PaletteEffects colors) {
        paint(world, above);
        driver.sendVisible();
        driver.sendHidden();
        card.awaitRetrace();
        driver.inRetrace();
        loadColors(colors);
        followBeam(colors);
    }

    /**
     * Shows the same frame, but may be called while the last is still being scanned: nothing visible changes before
     * retrace. Visible memory is written after it, ahead of the beam, so that a long write does not miss a retrace.
     */
    public void showFromRetrace(World world) {
        paint(world, List.of());
        driver.sendHidden();
        card.awaitRetrace();
        driver.inRetrace();
        loadColors(world.colors());
        driver.sendVisible();
        followBeam(world.colors());
    }

    /** Keeps the last picture for another frame, with only the accesses that its colours need. */
    public void hold(PaletteEffects colors) {
        card.awaitRetrace();
        loadColors(colors);
        followBeam(colors);
    }

    private void paint(World world, List<DrawCommand> above) {
        resolution = resolution.forView(world.camera().lines());
        if (sendsWhole) {
            driver.painter().forget();
        }
        driver.paint(world, above);
    }

    /** Loads the shortest range of entries that has all the changed ones. */
    private void loadColors(PaletteEffects colors) {
        colors.frameColors(wanted);
        int first = 0;
        int end = Palette.SIZE;
        while (first < end && wanted[first] == loaded[first]) {
            first++;
        }
        while (first < end && wanted[end - 1] == loaded[end - 1]) {
            end--;
        }
        if (first < end) {
            load(first, end);
        }
    }

    /** Makes each raster effect's change just before the beam reaches its line. */
    private void followBeam(PaletteEffects colors) {
        int scanLinesPerRow = resolution == Resolution.LOW ? 2 : 1;
        int beam = 0;
        for (int line = 0; line < View.HEIGHT; line++) {
            int entry = colors.rasterEntry(line);
            if (entry != PaletteEffects.NO_CHANGE) {
                int scanLine = resolution.yOfEdge(line) * scanLinesPerRow;
                if (scanLine > beam) {
                    card.awaitLines(scanLine - beam);
                    beam = scanLine;
                }
                wanted[entry] = colors.rasterColor(line);
                load(entry, entry + 1);
            }
        }
    }

    private void load(int first, int end) {
        card.out(DAC_WRITE_INDEX, first);
        for (int entry = first; entry < end; entry++) {
            loaded[entry] = wanted[entry];
            card.out(DAC_DATA, wanted[entry] >> 16);
            card.out(DAC_DATA, (wanted[entry] >> 8) & 0xFF);
            card.out(DAC_DATA, wanted[entry] & 0xFF);
        }
    }
}
