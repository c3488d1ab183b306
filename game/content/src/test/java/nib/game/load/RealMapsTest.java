package nib.game.load;

import static nib.game.format.Refusals.assertMentions;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nib.game.asset.Area;
import nib.game.asset.Level;
import nib.game.asset.Picture;
import nib.game.format.SampleFiles;
import nib.game.io.Failure;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Obj;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Maps as people make them who have never heard of nib. */
class RealMapsTest extends WorldWorkshop {
    private static final String LEVEL = "[[levels]]\nmap = 'maps/m.tmx'\n";
    private static final String SOLID_AT = "print(\"{}{}{}\", solidat(8, 8), solidat(24, 8), solidat(40, 8));";

    /** Two tiles of 16x16. The first has colours 20 and 21 above 22 and 23, and the second is all 24. */
    @BeforeEach
    void makeTiles() throws IOException {
        paint("maps/t.png", 32, 16, (x, y) -> x >= 16 ? 24 : 20 + x / 8 + 2 * (y / 8));
    }

    @Test
    void anObjectGetsItsSizeInUnitsAndItsPoints() throws Exception {
        writeMap("", """
            <objectgroup offsetx='1'><object type='zone' width='32' height='8'/>
            <object type='zone' width='32' height='8' rotation='90'/><object type='zone'><point/></object>
            <object type='guard' x='9' y='20' rotation='90'><polyline points='0,0 4.5,-2'/></object></objectgroup>""");
        play("", """
            object zone { int width = 5, height, rotation; print("{}x{} {} {}", width, height, rotation, pointcount(self)); }
            object guard {
                fixed width;
                int n = pointcount(self);
                print("{} {} {} {} {}", width == 2.0, n, ispolygon(self), pointx(self, 1) == 12.0, pointy(self, 1) == 24.5);
            }""", "");
        assertEquals(List.of("32x8 0 0", "8x32 90 0", "5x0 0 0", "1 2 0 1 1"), printed);
        assertMentions(
                assertThrows(Fault.class, () -> play("", "object zone { } object guard { x = pointx(self, 2); }", ""))
                        .report(),
                "no point 2");
    }

    @Test
    void aRotatedTileIsTurnedAndKeepsItsProperties() throws Exception {
        writeMap("<tile id='0' type='solid'/>", layer("", 0xA0000001L, 0, 0));
        World world = play("", "", SOLID_AT);
        assertEquals(List.of(22, 20, 23, 21), corners(square(world, 0)));
        assertEquals(List.of("100"), printed);
    }

    @Test
    void aLargeTileLiesOverSeveralSquaresAndItsShapeMakesThemSolid() throws Exception {
        writeMap("", """
            <tileset firstgid='9' tilewidth='32' tileheight='16'><image source='t.png'/>
            <tile id='0'><objectgroup><object x='16' width='16' height='16'/></objectgroup></tile></tileset>""" + layer("", 0, 0x80000009L, 0));
        World world = play("", "", SOLID_AT);
        assertEquals(List.of(24, 24, 24, 24), corners(square(world, 1)));
        assertEquals(List.of(21, 20, 23, 22), corners(square(world, 2)));
        assertEquals(List.of("010"), printed);
        assertEquals(List.of(), warnings);
    }

    @Test
    void aTileObjectWithNoClassIsDrawnBetweenItsLayers() throws Exception {
        writeMap(
                "",
                layer("", 2, 2, 2)
                        + "<objectgroup><object gid='1' x='8' y='16'/><object gid='1' x='32' y='16' visible='0'/></objectgroup>"
                        + layer("", 0, 2, 0));
        World world = play("", "", "");
        assertEquals(List.of(24, 20, 24, 22), corners(square(world, 0)));
        assertEquals(List.of(24, 24, 24, 24), corners(square(world, 1)));
        assertEquals(List.of(24, 24, 24, 24), corners(square(world, 2)));
    }

    @Test
    void aLayersOpacityBlendsWithWhatIsBelow() throws Exception {
        write("p.hex", "000000\nff0000\n0000ff\n800080\n000080\n");
        write("maps/t.png", SampleFiles.direct(32, 16, (x, y) -> x < 16 ? 0xFFFF0000 : 0xFF0000FF));
        writeMap("", layer("", 1, 0, 1) + layer("opacity='0.5'", 2, 2, 0));
        World world = run(start("palette = 'p.hex'\n" + LEVEL, "object main { loadlevel(1); }"), 1);
        assertEquals(
                List.of(3, 4, 1),
                IntStream.range(0, 3)
                        .mapToObj(column -> square(world, column).at(0, 0))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ""                                          | ""
        [sprites.t]\\nimage = 'maps/t.png'\\nsize = [16, 16] | sprite = @t;
        """, quoteCharacter = '"')
    void aRotatedObjectShowsItsSpriteTurned(String sprites, String statement) throws Exception {
        writeMap("", "<objectgroup><object type='arrow' gid='1' x='16' y='0' rotation='90'/></objectgroup>");
        World world = play(sprites.replace("\\n", "\n"), "object arrow { " + statement + " }", "");
        Obj arrow = world.machine().oldest().younger();
        assertEquals(List.of(24, 8), List.of(arrow.x() >> 16, arrow.y() >> 16));
        assertEquals(
                List.of(22, 20, 23, 21),
                corners(world.assets()
                        .sprites()
                        .get(world.levels().shownSprite(arrow))
                        .normal()));
    }

    @Test
    void anObjectShowsATileThatTheScriptCannotName() throws Exception {
        writeMap("", "<objectgroup><object type='sign' gid='1'/></objectgroup>");
        World world = play("", "object sign { }", "");
        assertEquals(
                List.of(20, 21, 22, 23),
                corners(world.assets()
                        .sprites()
                        .get(world.machine().oldest().younger().sprite())
                        .normal()));
    }

    @Test
    void gameTomlRenamesClassesAndProperties() throws Exception {
        writeMap(
                "<tile id='1'><properties><property name='collides' type='bool' value='true'/></properties></tile>",
                layer("", 1, 2, 1) + """
            <objectgroup><object id='1' type='text'><text>Hello</text></object><object id='2' type='Spawn Point'/>
            <object id='3' type='Trigger'/></objectgroup>""");
        write("main.con", "object text { } object main { }");
        assertMistake(LEVEL, "add text = \"my_kind\" under [tiled.classes]", "add \"Spawn Point\" = ");
        assertMentions(warnings.toString(), "add collides = \"solid\" under [tiled.properties]");
        warnings.clear();
        play("""
            [tiled]
            classes = { text = 'label', 'Spawn Point' = 'start', Trigger = '' }
            properties = { collides = 'solid', text = 'words' }""", "object label { text words; print(\"{} {}\", words, startcount(1, 1)); }", SOLID_AT);
        assertEquals(List.of("010", "Hello 1"), printed);
        assertEquals(List.of(), warnings);
    }

    @Test
    void aProjectsDefaultsApplyToObjectsAndTilesAndTravelWithTheGame() throws Exception {
        write("maps/a.tiled-project", """
            {"propertyTypes": [{"name": "bat", "type": "class", "members": [{"name": "hp", "type": "int", "value": 3},
              {"name": "notes", "type": "string", "value": "not a variable"}]},
             {"name": "wall", "type": "class", "members": [{"name": "solid", "type": "bool", "value": true}]}]}""");
        writeMap("<tile id='1' class='wall'/>", layer("", 1, 1, 2) + """
            <objectgroup><object type='bat'/>
            <object type='bat'><properties><property name='hp' type='int' value='5'/></properties></object></objectgroup>""");
        play("", "object bat { int hp; print(\"{}\", hp); }", SOLID_AT);
        assertEquals(List.of("001", "3", "5"), printed);
        assertEquals(Map.of("hp", 3), asADemoHoldsIt().spawns().get(0).numbers());
    }

    @ParameterizedTest
    @CsvSource({"meta, 100", "Collisions, 110"})
    void aHiddenLayerGivesPropertiesAndIsNotDrawn(String name, String solid) throws Exception {
        writeMap("<tile id='1' type='solid'/>", layer("visible='0' name='" + name + "'", 2, 1, 0));
        assertEquals(List.of(0, 0, 0, 0), corners(square(play("", "", SOLID_AT), 0)));
        assertEquals(List.of(solid), printed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        <object x='0.2' width='15.7' height='16'/>                            | 111 | 0
        <object width='8' height='16'/><object x='8' width='8' height='16'/>  | 111 | 0
        <object x='16'><polygon points='0,0 0,16 -16,16 -16,0'/></object>     | 111 | 0
        <object width='16' height='16'><ellipse/></object>                    | 000 | 1
        <object y='8' width='16' height='8'/>                                 | 000 | 1
        """)
    void shapesMakeATileSolidIfTheyCoverIt(String shapes, String solid, int warned) throws Exception {
        writeMap(
                "<tile id='0'><objectgroup>" + shapes + "</objectgroup></tile>", layer("", 1, 0x80000001L, 0x20000001));
        play("", "", SOLID_AT);
        assertEquals(List.of(solid), printed);
        assertEquals(
                warned,
                warnings.stream()
                        .filter(warning -> warning.contains("collision shape"))
                        .count());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        <group mode='multiply'><objectgroup/><objectgroup/></group>              | blend mode 'multiply'
        <properties><property name='music' value='a'/></properties>              | map's property 'music'
        <objectgroup><object><text>a</text></object><object><text/></object></objectgroup> | text object
        <objectgroup parallaxx='2'><object type='a'/><object type='a'/></objectgroup>      | parallax
        <objectgroup><object type='a'><properties><property name='b' type='list'> </property></properties></object></objectgroup> | 'b', a list
        """)
    void whatIsLeftOutGetsOneWarning(String body, String phrase) throws Exception {
        writeMap("", body);
        play("", "object a { text b; }", "");
        assertEquals(1, warnings.size(), warnings.toString());
        assertMentions(warnings.get(0), "m.tmx:", phrase);
    }

    @Test
    void aWorldFindsItsMapsByPatterns() throws Exception {
        for (String name : List.of("x1-y0", "x0-y-1")) {
            map(name, 3, 3, "");
        }
        write("x0-y0.tmx.png", "not a map");
        write("land.world", """
            {"patterns": [{"regexp": "x(\\\\d+)-y(-?\\\\d+)\\\\.tmx", "multiplierX": 48, "multiplierY": 42, "offsetX": 16}]}""");
        load(GAME);
        Level level = asADemoHoldsIt();
        assertEquals(List.of("x0-y-1", "x1-y0"), level.siteNames());
        assertEquals(new Area(1, -3, 7, 3), level.area());
    }

    @Test
    void decomposedAccentsAreComposedWhereverTheyAreWritten() throws Exception {
        writeMap(
                "",
                "<objectgroup><object type='a' name='e\u0301'><properties><property name='b'>n\u0303</property></properties></object></objectgroup>");
        play(
                "name = 'u\u0308'",
                "object a { text name, b; print(\"{}{}{}a\u030A {}\", name, b, levelname(1), 'e\u0301'); }",
                "");
        assertEquals(List.of("\u00E9\u00F1\u00FC\u00E5 233"), printed);
    }

    private Level asADemoHoldsIt() throws Failure {
        return Loader.load(load(game).copy(), Path.of("a.nibdemo"))
                .cartridge()
                .assets()
                .levels()
                .get(0);
    }

    private World play(String toml, String kinds, String statements) throws Exception {
        return run(start(LEVEL + toml, kinds + "\nobject main { loadlevel(1); " + statements + " }"), 2);
    }

    private void writeMap(String tiles, String body) throws IOException {
        write("maps/m.tmx", """
            <map orientation='orthogonal' width='3' height='1' tilewidth='16' tileheight='16'>
            <tileset firstgid='1' tilewidth='16' tileheight='16'><image source='t.png'/>%s</tileset>%s</map>""".formatted(tiles, body));
    }

    private static String layer(String attributes, long first, long second, long third) {
        return "<layer width='3' height='1' %s><data encoding='csv'>%d,%d,%d</data></layer>"
                .formatted(attributes, first, second, third);
    }

    private static Picture square(World world, int column) {
        return world.assets()
                .tiles()
                .get(world.assets().levels().get(0).site(1).square(column, 0))
                .art()
                .normal();
    }

    private static List<Integer> corners(Picture picture) {
        int right = picture.width() - 1;
        int bottom = picture.height() - 1;
        return List.of(picture.at(0, 0), picture.at(right, 0), picture.at(0, bottom), picture.at(right, bottom));
    }
}
