package nib.game.player;

import java.util.Arrays;
import java.util.List;
import nib.game.asset.Assets;
import nib.game.asset.Palette;
import nib.game.draw.Picker;
import nib.game.driver.VideoMode;
import nib.game.host.Event;
import nib.game.host.Host;
import nib.game.input.Controls;
import nib.game.screen.VideoOutput;
import nib.game.session.Session;
import nib.game.world.World;
import nib.game.world.color.PaletteEffects;
import nib.vga.Bus;
import nib.vga.Frame;

/** The session that is on, and the card that shows it. Either can be changed for another. */
final class ActiveGame {
    private final Host host;
    private final Bus bus;
    private final Controls controls;
    private Session session;
    private VideoMode mode;
    private VideoOutput screen;
    /** What {@link #screen} was made for. A session's assets change with the version of its game. */
    private Assets shownAssets;

    ActiveGame(Session session, Host host, VideoMode mode, Bus bus, Controls controls) {
        this.host = host;
        this.controls = controls;
        this.session = session;
        this.mode = mode;
        this.bus = bus;
        shownAssets = world().assets();
        screen = host.openVideo(shownAssets, mode, bus);
        screen.nameKeys(controls);
    }

    Session session() {
        return session;
    }

    World world() {
        return session.world();
    }

    Controls controls() {
        return controls;
    }

    /** The line of the 320x200 screen that the mouse is on. */
    int lineAt(Event.Mouse mouse) {
        return Picker.line(world(), mode.resolution(), mouse.y());
    }

    VideoMode mode() {
        return mode;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the contents would visit every pixel.
    VideoOutput screen() {
        if (world().assets() != shownAssets) {
            change(mode);
        }
        return screen;
    }

    /** The last session stays open. */
    void change(Session next) {
        session = next;
    }

    void change(VideoMode next) {
        mode = next;
        shownAssets = world().assets();
        screen = host.openVideo(shownAssets, mode, bus);
        screen.nameKeys(controls);
    }

    /** For {@link #showPlain}: in the scripts' palette or, if nothing can be read in that, in the one that was loaded. */
    UiLayer plainLayer() {
        UiLayer current = new UiLayer(world().assets(), world().colors().palette());
        return current.isLegible() && current.canHighlight()
                ? current
                : new UiLayer(world().assets(), world().assets().palette());
    }

    /** In the layer's palette with no effects, so that no fade can hide what is on it. */
    Frame showPlain(UiLayer layer) {
        return screen().showStill(world(), layer.commands, new PaletteEffects(layer.palette));
    }

    /** For showing with the colours of this tick. */
    UiLayer liveLayer() {
        int[] colors = new int[Palette.SIZE];
        world().colors().frameColors(colors);
        return new UiLayer(
                world().assets(),
                new Palette(Arrays.stream(colors).map(sixBits -> sixBits << 2).toArray()));
    }

    /** The game alone, as it stands. */
    Frame showBare() {
        return screen().showStill(world(), List.of(), world().colors());
    }
}
