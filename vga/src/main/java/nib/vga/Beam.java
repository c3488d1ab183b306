package nib.vga;

import nib.vga.chip.Chips;
import nib.vga.chip.Crtc;

/**
 * The beam's position, which is the card's only clock. Two things happen on each scan line: its displayed part ends,
 * at which moment the whole line is drawn, and the next line begins. Whatever the registers hold, every frame has a
 * displayed line and a retrace, so every wait ends.
 */
final class Beam {
    private static final int DISPLAY_DISABLED = 0x01;
    private static final int VERTICAL_RETRACE = 0x08;

    /** Positions are in billionths of a master clock cycle, so that nanoseconds times hertz is a distance. */
    private static final long CYCLE = 1_000_000_000;

    private final Chips chips;
    private final Crtc crtc;
    private final Scanout scanout;

    private int line;
    private long position;
    private boolean pastDisplayEnd;
    private boolean inPicture = true;
    private int retraceLinesLeft;
    private long retraces;
    private long linesShown;

    // Derived from the registers by retime().
    private long characterLength;
    private long displayLength;
    private long lineLength;
    private int totalLines;
    private int displayedLines;
    private int retraceStart;
    private int blankingStart;
    private int blankingEnd;

    Beam(Chips chips, Scanout scanout) {
        this.chips = chips;
        this.scanout = scanout;
        crtc = chips.crtc;
        retime();
    }

    /** To be called after a write to a register that sets the raster's timing. */
    void retime() {
        characterLength = chips.characterTime() * CYCLE;
        lineLength = crtc.horizontalTotal() * characterLength;
        displayLength = Math.min(crtc.horizontalDisplayEnd() * characterLength, lineLength - characterLength);
        totalLines = crtc.verticalTotal();
        displayedLines = Math.min(crtc.verticalDisplayEnd(), totalLines);
        retraceStart = Math.min(crtc.verticalRetraceStart(), totalLines - 1);
        blankingStart = crtc.verticalBlankingStart();
        blankingEnd = blankingStart + crtc.verticalBlankingLength();
        position = Math.min(position, nextEvent() - 1);
    }

    double refreshHz() {
        return (double) chips.general.masterClockHz() * CYCLE / lineLength / totalLines;
    }

    /** Input status 1. */
    int status() {
        return (pastDisplayEnd || !inPicture ? DISPLAY_DISABLED : 0) | (retraceLinesLeft > 0 ? VERTICAL_RETRACE : 0);
    }

    /** Whether some lines of a frame have been shown, and not all. */
    boolean isInMidFrame() {
        return inPicture && (line > 0 || pastDisplayEnd);
    }

    void awaitRetrace() {
        long before = retraces;
        while (retraces == before) {
            passPlainLines(Integer.MAX_VALUE);
            skipToNextEvent();
        }
    }

    void awaitLines(int count) {
        long last = linesShown + count;
        while (linesShown < last) {
            passPlainLines((int) (last - linesShown) - 1);
            skipToNextEvent();
        }
    }

    void awaitFrame() {
        long before = scanout.frames();
        while (scanout.frames() == before) {
            passPlainLines(Integer.MAX_VALUE);
            skipToNextEvent();
        }
    }

    /** How many of {@code wanted} accesses, each of {@code nanos}, begin before the beam's next event. At least one. */
    int accessesBeforeNextEvent(int nanos, int wanted) {
        return nanos == 0 ? wanted : (int) Math.min(wanted, (nextEvent() - position - 1) / distance(nanos) + 1);
    }

    void passAccesses(int nanos, int count) {
        if (nanos != 0) {
            move(distance(nanos) * count);
        }
    }

    void passCharacter() {
        move(characterLength);
    }

    private long distance(int nanos) {
        return nanos * (long) chips.general.masterClockHz();
    }

    private void move(long distance) {
        if (!chips.sequencer.isRunning()) {
            return;
        }
        long left = distance;
        while (left >= nextEvent() - position) {
            left -= nextEvent() - position;
            skipToNextEvent();
        }
        position += left;
    }

    private long nextEvent() {
        return pastDisplayEnd ? lineLength : displayLength;
    }

    private void skipToNextEvent() {
        pastDisplayEnd = !pastDisplayEnd;
        if (pastDisplayEnd) {
            position = displayLength;
            if (inPicture) {
                showLine();
            }
        } else {
            position = 0;
            beginLine();
        }
    }

    /** Takes at once, from a line's start, up to so many whole lines in which no signal changes and no frame ends. */
    private void passPlainLines(int most) {
        if (pastDisplayEnd || retraceLinesLeft > 0) {
            return;
        }
        int end = (inPicture ? displayedLines : totalLines) - 1;
        end = retraceStart > line ? Math.min(end, retraceStart - 1) : end;
        end = blankingEnd > line ? Math.min(end, blankingStart > line ? blankingStart : blankingEnd) : end;
        int count = Math.min(most, end - line);
        if (count > 0) {
            if (inPicture) {
                scanout.showLines(line, count, isBlanked());
                linesShown += count;
            }
            line += count;
            position = 0;
        }
    }

    private boolean isBlanked() {
        return line >= blankingStart && line < blankingEnd;
    }

    private void showLine() {
        scanout.showLines(line, 1, isBlanked());
        linesShown++;
        if (line + 1 >= displayedLines) {
            inPicture = false;
            crtc.raiseInterrupt();
            scanout.finishFrame();
        }
    }

    private void beginLine() {
        line++;
        if (line >= totalLines && !inPicture) {
            line = 0;
            inPicture = true;
        }
        if (line == retraceStart) {
            retraceLinesLeft = crtc.verticalRetraceLength();
            retraces++;
            scanout.latchStartAddress();
        } else if (retraceLinesLeft > 0) {
            retraceLinesLeft--;
        }
    }
}
