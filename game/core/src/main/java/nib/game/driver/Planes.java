package nib.game.driver;

import static nib.vga.Port.ATTRIBUTE;
import static nib.vga.Port.CRTC;
import static nib.vga.Port.GRAPHICS;
import static nib.vga.Port.SEQUENCER;
import static nib.vga.Port.STATUS;

import nib.vga.Card;
import nib.vga.Mode;

/** The card in unchained 320x200, where an address holds four pixels, one in each plane. */
final class Planes {
    /** Bytes from one row to the next: four more than the screen needs, which leaves room to pan. */
    static final int PITCH = 84;

    static final int COUNT = 4;

    /** Keeps the picture on while an attribute register is addressed. */
    private static final int PALETTE_SOURCE = 0x20;

    private final Card card;
    private int mapMask = 0x0F;
    private boolean copying;
    private int splitRow;

    /** Sets the mode. */
    Planes(Card card) {
        this.card = card;
        Mode.MODE_13H.set(card);
        set(SEQUENCER, 0x04, 0x06); // memory mode: chain-4 off
        set(CRTC, 0x14, 0x00); // underline location: doubleword addressing off
        set(CRTC, 0x17, 0xE3); // mode control: byte addressing
        set(CRTC, 0x13, PITCH / 2); // offset

        set(CRTC, 0x09, 0x01); // maximum scan line: bit 9 of line compare off
        setAttribute(0x10, 0x61); // mode control: panning ends at the split
    }

    /** Writes one plane's share of a rectangle that is {@code count} addresses wide: every fourth of {@code pixels}. */
    void write(int plane, int address, byte[] pixels, int from, int sourcePitch, int count, int rows) {
        select(1 << plane, false);
        card.writeRows(address, PITCH, pixels, from + plane, sourcePitch, COUNT, count, rows);
    }

    /** Copies a rectangle through the latches, four pixels an address. */
    void copy(int from, int sourcePitch, int to, int count, int rows) {
        select(0x0F, true);
        card.copyRows(from, sourcePitch, to, PITCH, count, rows);
    }

    /** From this row down, which must be 129 or more, the screen shows address 0 onward, unpanned. */
    void splitAt(int row) {
        if (row != splitRow) {
            splitRow = row;
            // Each row is two scan lines. Mode 13h has bit 8 of line compare set, in the overflow register.
            set(CRTC, 0x18, (2 * row - 1) & 0xFF);
        }
    }

    /** Takes effect at the next retrace. */
    void startAt(int address) {
        set(CRTC, 0x0C, address >> 8);
        set(CRTC, 0x0D, address & 0xFF);
    }

    /** Takes effect at once. The register counts half pixels in this mode. */
    void pan(int pixels) {
        setAttribute(0x13, 2 * pixels);
    }

    private void select(int planes, boolean fromLatches) {
        if (planes != mapMask) {
            mapMask = planes;
            set(SEQUENCER, 0x02, planes);
        }
        if (fromLatches != copying) {
            copying = fromLatches;
            set(GRAPHICS, 0x05, fromLatches ? 0x41 : 0x40); // mode: write mode 1 or 0
        }
    }

    private void set(int port, int index, int value) {
        card.outw(port, (value << 8) | index);
    }

    private void setAttribute(int index, int value) {
        card.in(STATUS); // resets the flip-flop between index and data
        card.out(ATTRIBUTE, PALETTE_SOURCE | index);
        card.out(ATTRIBUTE, value);
    }
}
