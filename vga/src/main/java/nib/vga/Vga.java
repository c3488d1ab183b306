package nib.vga;

import java.util.function.Consumer;
import nib.vga.chip.Chips;
import nib.vga.chip.VideoMemory;
import org.jspecify.annotations.Nullable;

/**
 * An emulated VGA card: ports, a window of memory, and a beam that shows what they hold. Time passes only
 * in the waits and in accesses that the {@link Bus} charges for. A new card is held in reset until a {@link Mode} is
 * set. It is for one thread at a time.
 */
public final class Vga implements Card {
    private final int nanosPerByte;
    private final Chips chips;
    private final MemoryWindow window;
    private final BlockTransfers blocks;
    private final Scanout scanout;
    private final Beam beam;
    private final PortDecoder ports;
    private @Nullable Probe probe;

    /** A plain card with 256 KB, whose accesses take no time. */
    public Vga() {
        this(Bus.INSTANT);
    }

    public Vga(Bus bus) {
        this(bus, new Chips(false));
    }

    /** A card with what {@link Mode#MODE_101H} needs: 512 KB, a bank register, packed pixels and a third clock. */
    public static Vga extended(Bus bus) {
        return new Vga(bus, new Chips(true));
    }

    private Vga(Bus bus, Chips chips) {
        this(bus, chips, new FastSerializer(chips));
    }

    Vga(Bus bus, Chips chips, Serializer serializer) {
        this.chips = chips;
        nanosPerByte = bus.nanosPerByte();
        window = new MemoryWindow(chips);
        blocks = new BlockTransfers(chips, window);
        scanout = new Scanout(chips, serializer);
        beam = new Beam(chips, scanout);
        ports = new PortDecoder(chips, beam);
    }

    @Override
    public void out(int port, int value) {
        if (probe != null) {
            probe.out(port, value);
        }
        send(port, value);
    }

    @Override
    public void outw(int port, int word) {
        if (probe != null) {
            probe.outw(port, word);
        }
        send(port, word);
        send(port + 1, word >> 8);
    }

    private void send(int port, int value) {
        ports.write(port, value & 0xFF);
        blocks.registersChanged();
        wrote(1);
    }

    /** A read of the status register takes a character's time even on an instant bus, so that polling it ends. */
    @Override
    public int in(int port) {
        if (probe != null) {
            probe.in(port);
        }
        int value = ports.read(port);
        if (nanosPerByte == 0 && ports.decode(port) == Port.STATUS) {
            beam.passCharacter();
        }
        beam.passAccesses(nanosPerByte, 1);
        return value;
    }

    /** Writes the low byte of {@code value} at A0000 + {@code offset}. */
    public void write(int offset, int value) {
        if (probe != null) {
            probe.fill(offset, 1, value);
        }
        window.write(offset, value);
        wrote(1);
    }

    /** Reads the byte at A0000 + {@code offset}, and loads the latches. */
    public int read(int offset) {
        if (probe != null) {
            probe.read(offset);
        }
        int value = window.read(offset);
        beam.passAccesses(nanosPerByte, 1);
        return value;
    }

    @Override
    public void write(int offset, byte[] source, int from, int step, int count) {
        if (probe != null) {
            probe.write(offset, source, from, step, count);
        }
        int done = 0;
        while (done < count) {
            int run = beam.accessesBeforeNextEvent(nanosPerByte, count - done);
            blocks.write(offset + done, source, from + done * step, step, run);
            wrote(run);
            done += run;
        }
    }

    @Override
    public void fill(int offset, int count, int value) {
        if (probe != null) {
            probe.fill(offset, count, value);
        }
        int done = 0;
        while (done < count) {
            int run = beam.accessesBeforeNextEvent(nanosPerByte, count - done);
            blocks.fill(offset + done, run, value);
            wrote(run);
            done += run;
        }
    }

    @Override
    public void copy(int from, int to, int count) {
        if (probe != null) {
            probe.copy(from, to, count);
        }
        if (nanosPerByte == 0) {
            blocks.copy(from, to, count);
            scanout.invalidateLine();
            return;
        }
        int done = 0;
        while (done < count) {
            int run = beam.accessesBeforeNextEvent(nanosPerByte, 2 * Math.min(count - done, 0x10000)) / 2;
            if (run == 0) {
                // Something happens on the screen between this read and its write.
                write(to + done, read(from + done));
                done++;
            } else {
                blocks.copy(from + done, to + done, run);
                wrote(2 * run);
                done += run;
            }
        }
    }

    @Override
    public void writeRows(
            int offset, int pitch, byte[] source, int from, int sourcePitch, int step, int count, int rows) {
        if (isUnobserved()
                && (blocks.writePlanarRows(offset, pitch, source, from, sourcePitch, step, count, rows)
                        || (step == 1
                                && blocks.writeChainedRows(offset, pitch, source, from, sourcePitch, count, rows)))) {
            scanout.invalidateLine();
        } else {
            Card.super.writeRows(offset, pitch, source, from, sourcePitch, step, count, rows);
        }
    }

    @Override
    public void copyRows(int from, int sourcePitch, int to, int pitch, int count, int rows) {
        if (isUnobserved() && blocks.copyPlanarRows(from, sourcePitch, to, pitch, count, rows)) {
            scanout.invalidateLine();
        } else {
            Card.super.copyRows(from, sourcePitch, to, pitch, count, rows);
        }
    }

    /** Whether neither the beam nor a probe can tell one access from the next. */
    private boolean isUnobserved() {
        return nanosPerByte == 0 && probe == null;
    }

    private void wrote(int accesses) {
        scanout.invalidateLine();
        beam.passAccesses(nanosPerByte, accesses);
    }

    @Override
    public void awaitRetrace() {
        if (probe != null) {
            probe.awaitRetrace();
        }
        chips.attributes.resetFlipFlop();
        beam.awaitRetrace();
    }

    @Override
    public void awaitLines(int count) {
        if (probe != null) {
            probe.awaitLines(count);
        }
        chips.attributes.resetFlipFlop();
        beam.awaitLines(count);
    }

    /** Runs until the frame in progress, or else the next, has shown its last line. Retrace is still to come. */
    public void awaitFrame() {
        chips.attributes.resetFlipFlop();
        beam.awaitFrame();
    }

    /**
     * Replaces the monitor, which is called as each frame's last line ends, even in the middle of a slow write. It must
     * not drive the card. The frame is valid until the next one ends.
     */
    public void onFrame(Consumer<Frame> monitor) {
        scanout.connect(monitor);
    }

    /** Replaces the watcher of scan lines, or removes it. */
    public void watchLines(@Nullable LineWatcher watcher) {
        scanout.watch(watcher);
    }

    /** Replaces the probe, which only a card on the instant bus can have. */
    public void attach(Probe probe) {
        if (nanosPerByte != 0) {
            throw new IllegalStateException("a probe needs the instant bus");
        }
        this.probe = probe;
    }

    /** A probe gets one call in place of all the accesses. */
    @Override
    public void loadMode(Mode mode) {
        Probe attached = probe;
        if (attached != null) {
            attached.mode(mode);
        }
        probe = null;
        mode.load(this);
        probe = attached;
        awaitFrame();
    }

    /** Whether {@link #write(int, int)} would change memory. Asking is no access, and changes nothing. */
    public boolean wouldChange(int offset, int value) {
        return window.wouldChange(offset, value);
    }

    /** The last frame finished, which is valid until the next one ends. Before the first, it is empty. */
    public Frame frame() {
        return scanout.frame();
    }

    /** How many frames have finished. */
    public long frames() {
        return scanout.frames();
    }

    /** Whether the beam has shown some lines of a frame, and not all. */
    public boolean isInMidFrame() {
        return beam.isInMidFrame();
    }

    public double refreshHz() {
        return beam.refreshHz();
    }

    /** Text modes are not modelled: the beam runs on, but the picture is black. */
    public boolean isInTextMode() {
        return chips.textMode();
    }

    /** For a debugger: one byte of one plane, read with no effect on the latches or the beam. */
    public int peek(int plane, int address) {
        return VideoMemory.plane(chips.memory.load(address), plane);
    }

    @Override
    public boolean isExtended() {
        return chips.general.extended;
    }
}
