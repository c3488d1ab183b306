package nib.tests.polka;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import nib.game.asset.Assets;
import nib.game.asset.Font;
import nib.game.asset.Picture;
import nib.game.io.Failure;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.world.Beginning;
import nib.game.world.World;
import nib.game.world.input.TickInput;
import nib.game.world.text.DrawCommand;
import nib.nibool.builtin.Button;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Obj;
import nib.nibool.state.PersistValue;
import nib.nibool.state.Persistence;
import nib.tests.Nib;

/** Plays Polka's own scripts by pressing buttons, and looks at what they show. */
final class PolkaPlayer {
    static final LoadedGame POLKA = load();
    static final int LEVELS = POLKA.cartridge().assets().levels().size();

    /** Long enough for a fade, a boulder's roll or a dive down the burrow. */
    private static final int A_WHILE = 80;

    final World world;
    private int mouseX;
    private int mouseY;

    private PolkaPlayer(Assets assets, int level, Map<String, PersistValue> saved) throws Fault {
        world = new World(
                assets, POLKA.cartridge().program(), new Beginning(new World.Start(1, level), 0, saved), line -> {});
        hold(0, 2);
    }

    static PolkaPlayer atTitle(Map<String, PersistValue> saved) throws Fault {
        return new PolkaPlayer(POLKA.cartridge().assets(), 0, saved);
    }

    static PolkaPlayer inLevel(int level) throws Fault {
        return new PolkaPlayer(POLKA.cartridge().assets(), level, Map.of());
    }

    static PolkaPlayer on(String board) throws Fault {
        Assets a = POLKA.cartridge().assets();
        Assets changed = new Assets(
                a.title(),
                a.palette(),
                a.schemes(),
                a.tiles(),
                a.sprites(),
                a.animations(),
                a.fonts(),
                a.wedges(),
                a.sounds(),
                List.of(Board.level(board)));
        return new PolkaPlayer(changed, 1, Map.of());
    }

    private static LoadedGame load() {
        try {
            return Loader.load(Nib.ROOT.resolve("data/polka"), warning -> {});
        } catch (Failure e) {
            throw new AssertionError(e.report(), e);
        }
    }

    /** The letters are u, d, l, r, f for fire, x for undo and e for Enter. */
    static Button button(char letter) {
        return List.of(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.FIRE, Button.ALT, Button.START)
                .get("udlrfxe".indexOf(letter));
    }

    PolkaPlayer hold(int buttons, int ticks) throws Fault {
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(new TickInput(buttons, mouseX, mouseY, 0, ""), null);
        }
        return this;
    }

    PolkaPlayer point(int x, int y) throws Fault {
        mouseX = x;
        mouseY = y;
        return hold(0, 2);
    }

    PolkaPlayer click(int x, int y) throws Fault {
        return point(x, y).give(TickInput.LEFT_CLICK, "");
    }

    PolkaPlayer rightClick() throws Fault {
        return give(TickInput.RIGHT_CLICK, "");
    }

    PolkaPlayer type(String text) throws Fault {
        return give(0, text);
    }

    private PolkaPlayer give(int mouseButtons, String typed) throws Fault {
        world.tick(new TickInput(0, mouseX, mouseY, mouseButtons, typed), null);
        return hold(0, A_WHILE);
    }

    PolkaPlayer tap(char letter) throws Fault {
        return hold(button(letter).bit(), 1).hold(0, Solutions.TICKS_PER_MOVE - 1);
    }

    /** Taps a button for each letter at the snake's own pace, and then waits a while. */
    PolkaPlayer play(String letters) throws Fault {
        for (int i = 0; i < letters.length(); i++) {
            tap(letters.charAt(i));
        }
        return hold(0, A_WHILE);
    }

    List<Obj> objects() {
        List<Obj> objects = new ArrayList<>();
        for (Obj object = world.machine().oldest(); object != null; object = object.younger()) {
            objects.add(object);
        }
        return objects;
    }

    List<Obj> all(String kind) {
        return objects().stream().filter(o -> o.kind().name().equals(kind)).toList();
    }

    boolean has(String kind) {
        return !all(kind).isEmpty();
    }

    Map<String, PersistValue> saved() {
        return Persistence.take(world.machine());
    }

    PersistValue saved(String name) {
        return Objects.requireNonNull(saved().get(name));
    }

    /** Whether the screen has these letters one after another, in any one font. Spaces do not count. */
    boolean reads(String words) {
        List<Picture> shown = IntStream.range(0, world.overlay().layerCount())
                .boxed()
                .flatMap(layer -> world.overlay().layer(layer).stream())
                .filter(DrawCommand.Glyph.class::isInstance)
                .map(mark -> ((DrawCommand.Glyph) mark).shape())
                .toList();
        for (Font font : world.assets().fonts()) {
            var wanted = words.replace(" ", "").chars().mapToObj(font::glyph).toList();
            if (Collections.indexOfSubList(shown, wanted) >= 0) {
                return true;
            }
        }
        return false;
    }

    PolkaPlayer sees(String words) {
        assertTrue(reads(words), "the screen should say: " + words);
        return this;
    }

    String board() {
        return Board.draw(this);
    }
}
