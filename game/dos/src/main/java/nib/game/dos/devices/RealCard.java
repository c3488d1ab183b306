package nib.game.dos.devices;

import nib.game.dos.pc.Pc;
import nib.vga.Card;
import nib.vga.Mode;
import nib.vga.Port;
import org.teavm.interop.Address;

/**
 * The machine's own VGA. Waiting for lines would leave the game no time, so a colour that is set after such a wait is
 * left to the timer's interrupt, which sets it at that line.
 */
public final class RealCard implements Card {
    private static final int VIDEO_MEMORY = 0xA0000;

    private final boolean waits;

    /** How many lines the driver believes to have passed since retrace. */
    private int line;

    private int entry;
    private int color;
    private int channels;
    private int bytesSent;

    /** One that never {@code waits} sends everything at once, wherever the beam is. */
    public RealCard(boolean waits) {
        this.waits = waits;
    }

    /** To its memory and its ports, since the last call. A byte that is copied crosses the bus twice. */
    public int takeBytesSent() {
        int count = bytesSent;
        bytesSent = 0;
        return count;
    }

    @Override
    public void out(int port, int value) {
        bytesSent++;
        if (port == Port.DAC_WRITE_INDEX) {
            entry = value & 0xFF;
            channels = 0;
        } else if (port == Port.DAC_DATA) {
            color = (color << 8 | (value & 0xFF)) & 0xFFFFFF;
            if (++channels == 3) {
                Pc.setColor(line, entry, color);
                entry = (entry + 1) & 0xFF;
                channels = 0;
            }
        } else {
            Pc.out(port, value);
        }
    }

    @Override
    public void outw(int port, int word) {
        bytesSent += 2;
        Pc.outWord(port, word);
    }

    @Override
    public int in(int port) {
        return Pc.in(port);
    }

    @Override
    public void write(int offset, byte[] source, int from, int step, int count) {
        writeRows(offset, 0, source, from, 0, step, count, 1);
    }

    @Override
    public void writeRows(
            int offset, int pitch, byte[] source, int from, int sourcePitch, int step, int count, int rows) {
        bytesSent += count * rows;
        Pc.writeVideo(offset, pitch, source, from, sourcePitch, step, count, rows);
    }

    @Override
    public void fill(int offset, int count, int value) {
        bytesSent += count;
        Pc.fillVideo(offset, count, value);
    }

    @Override
    public void copy(int from, int to, int count) {
        copyRows(from, 0, to, 0, count, 1);
    }

    @Override
    public void copyRows(int from, int sourcePitch, int to, int pitch, int count, int rows) {
        bytesSent += 2 * count * rows;
        Pc.copyVideo(from, sourcePitch, to, pitch, count, rows);
    }

    @Override
    public void awaitRetrace() {
        line = 0;
        if (waits) {
            Pc.awaitRetrace();
        }
    }

    @Override
    public void awaitLines(int count) {
        line += waits ? count : 0;
    }

    @Override
    public void loadMode(Mode mode) {
        line = 0;
        Pc.releaseBeam();
        Pc.enterGraphics();
        Card.super.loadMode(mode);
    }

    /** Reads one plane by turning chain-4 off for a moment, which the picture does not show. */
    int peek(int plane, int address) {
        Pc.out(Port.SEQUENCER, 0x04);
        int memoryMode = Pc.in(Port.SEQUENCER_DATA);
        Pc.out(Port.SEQUENCER_DATA, memoryMode & ~0x08);
        Pc.outWord(Port.GRAPHICS, plane << 8 | 0x04); // read map select
        int value = Address.fromInt(VIDEO_MEMORY + address).getByte() & 0xFF;
        Pc.out(Port.SEQUENCER_DATA, memoryMode);
        return value;
    }
}
