package nib.game.driver;

import java.util.List;
import nib.game.asset.Assets;
import nib.game.draw.Canvas;
import nib.game.draw.Painter;
import nib.game.draw.Resolution;
import nib.game.draw.SquareSet;
import nib.game.world.World;
import nib.game.world.text.DrawCommand;
import nib.vga.Card;
import nib.vga.Mode;
import nib.vga.Port;

/** Sends the squares that changed, a byte a pixel, to the only page, which is visible. On a slow bus the beam overtakes it. */
final class LinearDriver implements Driver {
    private static final int BANK_SIZE = 0x10000;

    private final Card card;
    private final Resolution resolution;
    private final Painter painter;
    private final SquareSet.RunVisitor sendRun = this::sendRun;
    private int bank;

    LinearDriver(Card card, Mode mode, Assets assets, Resolution resolution) {
        this.card = card;
        this.resolution = resolution;
        mode.set(card);
        painter = new Painter(assets, resolution);
    }

    @Override
    public Painter painter() {
        return painter;
    }

    @Override
    public void paint(World world, List<DrawCommand> above) {
        painter.paint(world, above);
    }

    @Override
    public void sendVisible() {
        painter.changed.forEachRun(0, 0, resolution.width, resolution.height, sendRun);
    }

    /** A card takes four bytes at once if they are aligned. */
    private void sendRun(int left, int top, int right, int bottom) {
        Canvas canvas = painter.canvas;
        int x = left & ~3;
        int count = (right - x + 3) & ~3;
        if (resolution == Resolution.LOW) {
            card.writeRows(
                    top * resolution.width + x,
                    resolution.width,
                    canvas.pixels,
                    canvas.offset(x, top),
                    canvas.pitch,
                    1,
                    count,
                    bottom - top);
            return;
        }
        for (int y = top; y < bottom; y++) {
            int address = y * resolution.width + x;
            int from = canvas.offset(x, y);
            int inThisBank = Math.min(count, BANK_SIZE - address % BANK_SIZE);
            send(address, from, inThisBank);
            if (inThisBank < count) {
                send(address + inThisBank, from + inThisBank, count - inThisBank);
            }
        }
    }

    /** Only the extended card has banks. */
    private void send(int address, int from, int count) {
        if (address / BANK_SIZE != bank) {
            bank = address / BANK_SIZE;
            card.out(Port.BANK, bank);
        }
        card.write(address % BANK_SIZE, painter.canvas.pixels, from, count);
    }
}
