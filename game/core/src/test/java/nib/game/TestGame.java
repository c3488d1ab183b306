package nib.game;

import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import nib.game.asset.Animation;
import nib.game.asset.Art;
import nib.game.asset.Assets;
import nib.game.asset.Font;
import nib.game.asset.Level;
import nib.game.asset.Palette;
import nib.game.asset.Picture;
import nib.game.asset.Schemes;
import nib.game.asset.Sound;
import nib.game.asset.Tile;
import nib.game.world.Engine;
import nib.game.world.World;
import nib.nibool.Edition;
import nib.nibool.compiler.Compilation;
import nib.nibool.compiler.Compiler;
import nib.nibool.compiler.Diagnostic;
import nib.nibool.limits.Fault;

/** A game made in memory. Entry i of its palette is (i % 64, 20 * (i / 64), 10), so each can be told from its colour. */
public final class TestGame {
    public final List<Tile> tiles = new ArrayList<>();
    public final List<Art> sprites = new ArrayList<>(List.of(new Art(Picture.blank(0, 0))));
    public final List<Animation> animations = new ArrayList<>();
    public final List<Font> fonts = new ArrayList<>(List.of(FONT));
    public final List<Art> wedges = new ArrayList<>(List.of(new Art(picture("1", "2", "3"))));
    public final List<Sound> sounds = new ArrayList<>();
    public final List<Level> levels = new ArrayList<>();
    public final List<String> printed = new ArrayList<>();
    public Schemes schemes = Schemes.standard();
    public Edition edition = Edition.CURRENT;

    /** Two lines high. 'i' is two pixels wide, 'é' three, and a space one. */
    private static final Font FONT = new Font(
            2,
            Map.of(
                    (int) 'i', picture("1.", "1."),
                    (int) 'é', picture("11.", ".1."),
                    (int) ' ', picture(".", "."),
                    (int) '?', picture(".1", "..")));

    /** A picture from rows of hexadecimal digits, with '.' for colour 0. */
    public static Picture picture(String... rows) {
        return picture(rows[0].length(), rows.length, (x, y) -> Math.max(0, Character.digit(rows[y].charAt(x), 16)));
    }

    public static Picture picture(int width, int height, IntBinaryOperator color) {
        byte[] pixels = new byte[width * height];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (byte) color.applyAsInt(i % width, i / width);
        }
        return new Picture(width, height, pixels);
    }

    public TestGame sprite(Picture picture) {
        sprites.add(new Art(picture));
        return this;
    }

    public TestGame tile(IntBinaryOperator color) {
        tiles.add(new Tile(new Art(picture(16, 14, color))));
        return this;
    }

    public World start(String source) {
        Compilation<World> compiled =
                Compiler.compile("test.con", path -> source, Engine.BUILTINS, new HashMap<>(), edition);
        assertNotNull(
                compiled.program(),
                () -> compiled.diagnostics().stream()
                        .map(Diagnostic::render)
                        .toList()
                        .toString());
        Palette palette = new Palette(IntStream.range(0, 256)
                .map(i -> ((i % 64) << 18) | ((i / 64 * 20) << 10) | (10 << 2))
                .toArray());
        Assets assets = new Assets("Test", palette, schemes, tiles, sprites, animations, fonts, wedges, sounds, levels);
        return new World(assets, compiled.program(), new World.Start(1, 0), printed::add);
    }

    /** The world after some ticks of a whole program, with no buttons held. */
    public World run(int ticks, String source) throws Fault {
        World world = start(source);
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(0, null);
        }
        return world;
    }

    /** The world after the first tick of these statements of {@code main}. */
    public World main(String statements) throws Fault {
        return run(1, "object main { " + statements + " }");
    }
}
