package nib.game.dos;

import nib.game.dos.pc.Pc;
import nib.game.session.Session;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Function;

/** Gives rewinding the memory that the game leaves over, and takes it back when the game needs it. */
final class RewindMemory {
    /** For the collector, which calls from C. */
    private static @Nullable RewindMemory current;

    private final Session session;
    private boolean shared;

    private RewindMemory(Session session) {
        this.session = session;
    }

    static RewindMemory of(Session session) {
        session.economize(0);
        current = new RewindMemory(session);
        Pc.whenMemoryIsFull(Function.get(Pc.Callback.class, RewindMemory.class, "giveUp"));
        return current;
    }

    /** To be called after each tick. */
    void tidy() {
        if (!shared) {
            shared = true;
            session.economize(Pc.spareBytes());
        }
        Pc.collectSomeGarbage();
    }

    static void giveUp() {
        if (current != null) {
            current.session.economize(0);
            current.shared = false;
        }
    }
}
