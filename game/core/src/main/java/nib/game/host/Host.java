package nib.game.host;

import java.util.function.Consumer;
import nib.game.asset.Assets;
import nib.game.driver.VideoMode;
import nib.game.save.DemoStore;
import nib.game.save.Warning;
import nib.game.screen.Screen;
import nib.game.screen.VideoOutput;
import nib.game.session.Console;
import nib.game.sound.Samples;
import nib.vga.Bus;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;

/** All that the player's menus and controls need of a desktop, a browser or DOS. Nothing here may keep the caller waiting. */
public interface Host extends Console {
    /** The oldest event that has not been taken, if there is one. This is also called in the middle of a long tick. */
    @Nullable
    Event nextEvent();

    /** A clock, by which long work is cut into slices. No run depends on it. */
    long millis();

    /** Sets a card's mode. The card is an emulated one, unless the host has a real one. */
    default VideoOutput openVideo(Assets assets, VideoMode mode, Bus bus) {
        return new Screen(assets, mode, bus);
    }

    /** A real VGA has no 640x480, and no window to shape or scale. */
    default boolean hasRealCard() {
        return false;
    }

    void show(Frame frame, DisplayOptions options);

    /** What each tick is mixed into. A host that has a real FM chip sends FM voices there. */
    default Samples newSamples() {
        return new Samples();
    }

    void play(Samples tick);

    /** Says whether {@link Event.Typed} is wanted, whenever that changes. At first it is not. */
    default void wantText(boolean wanted) {}

    /** Puts a text on the clipboard. The outcome comes back as an {@link Event.Message}. */
    void copy(String text);

    /** The frame is good only until this returns. The outcome comes back as an {@link Event.Message}. */
    void saveScreenshot(Frame frame);

    /** The defaults, as far as none are stored or they cannot be used. */
    Settings readSettings(Consumer<Warning> warnings);

    void writeSettings(Settings settings, Consumer<Warning> warnings);

    /** False where there is nothing to quit to, as in a browser. */
    boolean canQuit();

    /** What hands the player a demo of the run, on a host that has no other way to record one. */
    @Nullable
    Consumer<DemoStore.Contents> runDownloader();
}
