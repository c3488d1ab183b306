package nib.vga;

import java.util.function.Consumer;
import nib.vga.chip.Chips;
import nib.vga.chip.Crtc;
import org.jspecify.annotations.Nullable;

/** The CRTC's address and row counters, which step through memory line by line, and the frames that result. */
final class Scanout {
    private final Chips chips;
    private final Crtc crtc;
    private final Serializer serializer;

    private Consumer<Frame> monitor = frame -> {};
    private @Nullable LineWatcher watcher;
    private Frame finished = new Frame();
    private Frame current = new Frame();
    private long frames;
    private long dacChangesAtTop;

    private int latchedStart;
    private int latchedBytePanning;
    private int rowAddress;
    private int rowScan;
    private boolean secondOfDoubleScan;
    private boolean belowSplit;

    /** Nothing that the next line depends on has changed since the last one. */
    private boolean nextLineRepeats;

    private boolean lastLineBlanked;

    Scanout(Chips chips, Serializer serializer) {
        this.chips = chips;
        this.serializer = serializer;
        crtc = chips.crtc;
    }

    /** To be called whenever the CPU may have changed a register or memory. */
    void invalidateLine() {
        nextLineRepeats = false;
    }

    void latchStartAddress() {
        latchedStart = crtc.startAddress();
        latchedBytePanning = crtc.bytePanning();
    }

    /** Shows so many lines from this one on, during which the CPU does nothing. */
    void showLines(int first, int count, boolean blanked) {
        int splitLine = crtc.splitLine();
        for (int line = first, end = first + count; line < end; ) {
            int stop = watcher != null ? line + 1 : line < splitLine ? Math.min(end, splitLine) : end;
            if (watcher != null) {
                watcher.beforeLine(line, latchedStart, chips);
            }
            if (line == 0) {
                beginFrame();
            }
            drawLines(stop - line, blanked);
            if (stop == splitLine) {
                belowSplit = true;
                restartAt(chips.attributes.pansBelowSplit() ? latchedBytePanning : 0, 0);
            }
            line = stop;
        }
    }

    private void beginFrame() {
        current.begin(crtc.horizontalDisplayEnd() * chips.pixelsPerCharacter(), chips.dac.colors);
        dacChangesAtTop = chips.dac.changes();
        belowSplit = false;
        restartAt(latchedStart + latchedBytePanning, crtc.presetRowScan());
    }

    private void restartAt(int address, int firstRowScan) {
        rowAddress = address;
        rowScan = firstRowScan;
        secondOfDoubleScan = false;
        nextLineRepeats = false;
    }

    /** They are all on one side of the split, so that the registers need to be read only once. */
    private void drawLines(int count, boolean blanked) {
        int unblanked = blanked || chips.sequencer.screenOff() || chips.textMode() ? 0 : unblankedPixels();
        int panning = belowSplit && !chips.attributes.pansBelowSplit() ? 0 : chips.attributes.panning();
        boolean dacChanged = chips.dac.changes() != dacChangesAtTop;
        boolean doubleScan = crtc.doubleScan();
        int lastRowScan = crtc.maximumScanLine();
        int rowPitch = crtc.rowPitch();
        boolean rowScansAlike = crtc.rowScanAddressBits() == 0;
        int linesPerRow = crtc.scanLinesPerRow();
        boolean plain = rowScansAlike && current.isIndexed() && !dacChanged && unblanked == current.width();
        serializer.readRegisters();
        current.reserveLines(count);

        boolean repeats = nextLineRepeats && blanked == lastLineBlanked;
        for (int i = 0; i < count; i++) {
            if (plain && rowScan == 0 && !secondOfDoubleScan && count - i > linesPerRow) {
                // A line is left over, for the code below to finish with.
                int rows = (count - i - 1) / linesPerRow;
                serializer.scanRows(rowAddress, rowPitch, rows, panning, current, current.addRows(rows, linesPerRow));
                rowAddress += rows * rowPitch;
                i += rows * linesPerRow;
                repeats = false;
            }
            if (repeats) {
                current.repeatLine();
            } else {
                serializer.scan(rowAddress, rowScan, panning, current, current.addLine(), unblanked);
                current.colorLine(chips.dac.colors, dacChanged, unblanked);
            }
            secondOfDoubleScan = doubleScan && !secondOfDoubleScan;
            if (secondOfDoubleScan) {
                repeats = true;
            } else if (rowScan < lastRowScan) {
                rowScan++;
                repeats = rowScansAlike;
            } else {
                rowAddress += rowPitch;
                rowScan = 0;
                repeats = false;
            }
        }
        nextLineRepeats = repeats;
        lastLineBlanked = blanked;
    }

    /** A frame keeps the width of its first line. Past the display end or the start of blanking, a line is black. */
    private int unblankedPixels() {
        int characters = Math.min(crtc.horizontalDisplayEnd(), crtc.horizontalBlankingStart());
        return Math.min(current.width(), characters * chips.pixelsPerCharacter());
    }

    void finishFrame() {
        Frame frame = current;
        frame.mergeScanLines(crtc.scanLinesPerRow());
        current = finished;
        finished = frame;
        frames++;
        monitor.accept(frame);
    }

    void connect(Consumer<Frame> monitor) {
        this.monitor = monitor;
    }

    void watch(@Nullable LineWatcher watcher) {
        this.watcher = watcher;
    }

    Frame frame() {
        return finished;
    }

    long frames() {
        return frames;
    }
}
