package nib.vga;

/**
 * What a program can do to a VGA card: use its ports and memory, and wait for its beam. {@link Vga} emulates one. Under
 * DOS each method is a few instructions on the real one. Offsets in memory are from A0000.
 */
public interface Card {
    /** Writes the low byte of {@code value}. */
    void out(int port, int value);

    /** Writes the low byte to {@code port} and the high byte to the next: an index and its data. */
    void outw(int port, int word);

    int in(int port);

    /** Writes {@code count} bytes upward, taking every {@code step}th of the source. A step of 4 takes one plane. */
    void write(int offset, byte[] source, int from, int step, int count);

    default void write(int offset, byte[] source, int from, int count) {
        write(offset, source, from, 1, count);
    }

    /** Writes as many bytes to each of some rows. A pitch is the distance from one row to the next. */
    default void writeRows(
            int offset, int pitch, byte[] source, int from, int sourcePitch, int step, int count, int rows) {
        for (int row = 0; row < rows; row++) {
            write(offset + row * pitch, source, from + row * sourcePitch, step, count);
        }
    }

    /** Writes the low byte of {@code value}, {@code count} times, upward. */
    void fill(int offset, int count, int value);

    /** Reads a byte and writes it, {@code count} times, upward. In write mode 1 the latches move all four planes. */
    void copy(int from, int to, int count);

    default void copyRows(int from, int sourcePitch, int to, int pitch, int count, int rows) {
        for (int row = 0; row < rows; row++) {
            copy(from + row * sourcePitch, to + row * pitch, count);
        }
    }

    /** Waits for the next start of vertical retrace. Each wait resets the attribute flip-flop, as polling does. */
    void awaitRetrace();

    /** Waits for {@code count} displayed scan lines to end. After retrace, it returns just before line {@code count}. */
    void awaitLines(int count);

    /** Whether it has what {@link Mode#MODE_101H} needs. No real VGA does. */
    default boolean isExtended() {
        return false;
    }

    /** Called by {@link Mode#set}. By default it uses the ports and memory alone, so it needs no BIOS. */
    default void loadMode(Mode mode) {
        mode.load(this);
    }
}
