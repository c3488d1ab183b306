package nib.game.load;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import nib.game.io.Failure;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.BeforeEach;

/** A game with a world of two sites, a meadow and a taller tower to its right, for a test to change and play. */
abstract class WorldWorkshop extends Workshop {
    static final String GAME = """
        [tiles]
        image = 'tiles.png'
        [sprites.dot]
        image = 'dot.png'
        size = [4, 4]
        delays = [3, 4]
        [[levels]]
        world = 'land.world'
        """;

    /** The tiles in the order of their numbers: air, wall, the tower's air, and air that says it is not solid. */
    private static final String TILES = ".#,o";

    final List<String> printed = new ArrayList<>();

    @BeforeEach
    void makeWorld() throws IOException {
        paint("tiles.png", 64, 14, (x, y) -> 16 * (1 + x / 16) + (x + y) % 7);
        paint("dot.png", 8, 4, (x, y) -> 200 + x / 4);
        write("tiles.tsx", """
            <tileset tilewidth='16' tileheight='14'><image source='tiles.png'/>
            <tile id='1'><properties><property name='solid' type='bool' value='true'/></properties></tile>
            <tile id='3'><properties><property name='solid' type='bool' value='false'/></properties></tile>
            </tileset>""");
        map(
                "meadow",
                22,
                15,
                layer("ground", room(22, 15, '.', -1, 12)) + objects(start("1", 3, 12), start("2", 9, 12)));
        map("tower", 22, 25, layer("ground", room(22, 25, ',', 17, -1)) + objects(start("", 3, 17), start("1", 9, 20)));
        world(22, -5);
    }

    /** Puts the tower's corner on this square of the level. */
    void world(int column, int row) throws IOException {
        write("land.world", """
            {"type": "world", "maps": [{"fileName": "meadow.tmx", "x": 0, "y": 0},
             {"fileName": "tower.tmx", "x": %d, "y": %d}]}""".formatted(16 * column, 14 * row));
    }

    void map(String name, int columns, int rows, String contents) throws IOException {
        write(name + ".tmx", """
            <map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='14'>
            <tileset firstgid='1' source='tiles.tsx'/>%s</map>""".formatted(columns, rows, contents));
    }

    /** Air with a wall for its fringe, and a gap in that on the left and the right at these rows. */
    static List<String> room(int columns, int rows, char air, int leftGap, int rightGap) {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            String inside =
                    String.valueOf(row == 0 || row == rows - 1 ? '#' : air).repeat(columns - 2);
            lines.add((row == leftGap ? air : '#') + inside + (row == rightGap ? air : '#'));
        }
        return lines;
    }

    static String layer(String name, List<String> rows) {
        String squares = String.join("", rows)
                .chars()
                .mapToObj(square -> String.valueOf(1 + TILES.indexOf(square)))
                .collect(Collectors.joining(","));
        return "<layer name='%s' width='%d' height='%d'><data encoding='csv'>%s</data></layer>"
                .formatted(name, rows.get(0).length(), rows.size(), squares);
    }

    static String objects(String... objects) {
        return "<objectgroup>" + String.join("", objects) + "</objectgroup>";
    }

    static String start(String name, int column, int row) {
        return object("start", name, column, row, "");
    }

    static String object(String kind, String name, int column, int row, String properties) {
        return "<object type='%s' name='%s' x='%d' y='%d'><properties>%s</properties></object>"
                .formatted(kind, name, 16 * column + 8, 14 * row + 7, properties);
    }

    World start(String toml, String script) throws IOException, Failure {
        write("game.toml", toml);
        write("main.con", script);
        LoadedGame loaded = Loader.load(game, warnings::add);
        return new World(
                loaded.cartridge().assets(), loaded.cartridge().program(), new World.Start(1, 0), printed::add);
    }

    static World run(World world, int ticks) throws Fault {
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(0, null);
        }
        return world;
    }
}
