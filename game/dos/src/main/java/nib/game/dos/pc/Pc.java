package nib.game.dos.pc;

import org.teavm.interop.Function;
import org.teavm.interop.Import;

/** The functions of {@code natives.h}. C is given an array as the address of its first item. */
public final class Pc {
    /** The rate of {@link #counts}. */
    public static final int COUNTS_PER_SECOND = 1_193_182;

    public static final int BUFFER_BYTES = 0x4000;

    private Pc() {}

    @Import(name = "pc_in")
    public static native int in(int port);

    @Import(name = "pc_out")
    public static native void out(int port, int value);

    @Import(name = "pc_out_word")
    public static native void outWord(int port, int word);

    /** Calls DOS, the BIOS or a driver in real mode, with the registers that {@link Registers} keeps. */
    @Import(name = "pc_interrupt")
    static native void interrupt(int vector, int[] registers);

    /** The address of {@link #BUFFER_BYTES} that real mode can reach. */
    @Import(name = "pc_buffer")
    static native int buffer();

    /** The address of the program segment prefix, which has the command line. */
    @Import(name = "pc_psp")
    static native int psp();

    /** The address of the program's path. */
    @Import(name = "pc_path")
    static native int path();

    /** Where in the program's file the cartridge begins. */
    @Import(name = "pc_player_bytes")
    public static native int playerBytes();

    /** The oldest that the keyboard's interrupt has queued, or -1. */
    @Import(name = "pc_next_scan_code")
    public static native int nextScanCode();

    @Import(name = "pc_enter_graphics")
    public static native void enterGraphics();

    @Import(name = "pc_leave_graphics")
    public static native void leaveGraphics();

    /** Puts the machine back as it was found, and never returns. */
    @Import(name = "pc_exit")
    public static native void exit(int errorLevel);

    @Import(name = "video_write")
    public static native void writeVideo(
            int offset, int pitch, byte[] source, int from, int sourcePitch, int step, int count, int rows);

    @Import(name = "video_fill")
    public static native void fillVideo(int offset, int count, int value);

    @Import(name = "video_copy")
    public static native void copyVideo(int from, int sourcePitch, int to, int pitch, int count, int rows);

    /** The time since the start. */
    @Import(name = "timer_counts")
    public static native long counts();

    /** How many ticks have fallen due since the start. It goes up as retrace begins. */
    @Import(name = "timer_ticks_due")
    public static native int ticksDue();

    /** Sleeps until {@link #ticksDue} is more than that. */
    @Import(name = "timer_await_tick")
    public static native void awaitTickAfter(int ticks);

    /** Keeps the timer's interrupt away from the card until the next {@link #awaitRetrace}. */
    @Import(name = "beam_release")
    public static native void releaseBeam();

    /** It also ends the last frame's raster effects. */
    @Import(name = "beam_await_retrace")
    public static native void awaitRetrace();

    /** Sets a DAC entry: at once for line 0, and otherwise just before that scan line, in this frame and those after. */
    @Import(name = "beam_set_color")
    public static native void setColor(int line, int entry, int color);

    /** Times the joystick's axes whose bits are given, and gives the bits of those that have nothing plugged in. */
    @Import(name = "joystick_read")
    public static native int readJoystick(int axes, int[] counts);

    /** Tells whether a Sound Blaster answers there. */
    @Import(name = "sound_start")
    public static native boolean startSound(int port, int irq, int dma, int highDma);

    /** Takes pairs of left and right at 44,100 Hz. */
    @Import(name = "sound_queue")
    public static native void queueSound(short[] samples, int frames);

    /** What C calls back. */
    public abstract static class Callback extends Function {
        public abstract void call();
    }

    /** The last resort before the program ends for lack of memory. It must allocate nothing. */
    @Import(name = "heap_when_full")
    public static native void whenMemoryIsFull(Callback callback);

    /** Does a tick's share of collecting garbage. */
    @Import(name = "heap_work")
    public static native void collectSomeGarbage();

    /** It collects all the garbage first, which is slow. */
    @Import(name = "heap_spare_bytes")
    public static native int spareBytes();
}
