package nib.game.dos.devices;

import java.util.function.Consumer;
import nib.game.dos.pc.CodePage;
import nib.game.dos.pc.Pc;
import nib.game.dos.pc.Registers;
import nib.game.host.Event;
import org.teavm.interop.Address;

/** Keys come from the keyboard's interrupt, and characters from the BIOS, so that KEYB's layouts work. */
public final class Keyboard {
    private static final int BIOS = 0x16;
    private static final int READ = 0x1000;
    private static final int DELETE = 0x7F;
    private static final int CTRL_C = 0x03;
    private static final int CTRL_V = 0x16;

    /** Stands for the character of an arrow and the like, unless it comes with no scan code. */
    private static final int GREY_KEY = 0xE0;

    // Where the BIOS keeps the two ends of its queue.
    private static final int HEAD = 0x41A;
    private static final int TAIL = 0x41C;

    private final Consumer<Event> events;
    private final Runnable paste;
    private final ScanCodes scanCodes = new ScanCodes();
    private final Registers registers = new Registers();

    public Keyboard(Consumer<Event> events, Runnable paste) {
        this.events = events;
        this.paste = paste;
    }

    public void poll() {
        for (int code = Pc.nextScanCode(); code >= 0; code = Pc.nextScanCode()) {
            Event event = scanCodes.take(code);
            if (event != null) {
                events.accept(event);
            }
        }
        while (Address.fromInt(HEAD).getChar() != Address.fromInt(TAIL).getChar()) {
            int key = registers.call(BIOS, READ, 0, 0, 0).ax();
            int code = key & 0xFF;
            if (code == CTRL_C) {
                events.accept(new Event.Copy());
            } else if (code == CTRL_V) {
                paste.run();
            } else if (code >= ' ' && code != DELETE && (code != GREY_KEY || key == GREY_KEY)) {
                events.accept(new Event.Typed(String.valueOf(CodePage.decode(code))));
            }
        }
    }
}
