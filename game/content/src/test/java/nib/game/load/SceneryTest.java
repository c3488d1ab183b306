package nib.game.load;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import nib.game.cartridge.Cartridge;
import nib.game.driver.VideoMode;
import nib.game.format.Refusals;
import nib.game.screen.Screen;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import nib.vga.Bus;
import nib.vga.Frame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Maps with image layers, parallax factors and a background colour, as they are shown. */
class SceneryTest extends Workshop {
    private static final int SKY = 150;
    private static final int GROUND = 230;
    private static final int HILL = 100;
    private static final int BACKGROUND = 40;

    private static final String IMAGE = "<imagelayer name='sky' %s><image source='sky.png'/></imagelayer>";
    private static final String GRID =
            "<layer name='ground' width='3' height='1'><data encoding='csv'>0,1,0</data></layer>";

    @BeforeEach
    void paintPictures() throws IOException {
        paint("sky.png", 32, 16, (x, y) -> SKY);
        paint("tiles.png", 32, 16, (x, y) -> x < 16 ? GROUND : HILL);
        write("game.toml", "[[levels]]\nmap = 'one.tmx'\n[[levels]]\nmap = 'bare.tmx'");
        writeMap("bare.tmx", "", GRID);
    }

    @Test
    void anImageIsScaledAsTheTilesAreAndLiesBehindOrBeforeThem() throws Exception {
        writeMap("one.tmx", "backgroundcolor='#%06x'".formatted(PALETTE[BACKGROUND]), IMAGE.formatted("") + GRID);
        Frame behind = show("");
        assertEquals(List.of(SKY, GROUND, BACKGROUND), row(behind, 13, 15, 16, 32));
        assertEquals(BACKGROUND, behind.index(0, 14));

        writeMap("one.tmx", "", GRID + IMAGE.formatted("offsetx='-8'") + IMAGE.formatted("visible='0'"));
        assertEquals(List.of(SKY, GROUND, 0), row(show(""), 0, 23, 24, 32));
        assertEquals(List.of(), warnings);
    }

    @Test
    void factorsMultiplyThroughGroupsAndAnImageRepeats() throws Exception {
        String layer = IMAGE.formatted("parallaxx='0.5' parallaxy='0' repeaty='1'");
        writeMap("one.tmx", "", "<group parallaxx='0.5'>" + layer + "</group>" + GRID);
        assertEquals(List.of(SKY, 0), row(show("camx = 40; camy = 5;"), 181, 21, 22));
    }

    @Test
    void aLayerIsAtItsOffsetWhileTheMiddleOfTheViewIsOnTheParallaxOrigin() throws Exception {
        writeMap(
                "one.tmx",
                "parallaxoriginx='200' parallaxoriginy='104'",
                IMAGE.formatted("offsetx='100' parallaxx='0.25' parallaxy='0.5'"));
        assertEquals(List.of(0, SKY, SKY, 0), row(show("camx = 40;"), 0, 59, 60, 91, 92));
    }

    @Test
    void aTileLayerWithAFactorScrollsByItselfAndIsNoPartOfTheGrid() throws Exception {
        String hills =
                "<layer name='hills' width='3' height='1' parallaxx='0.5'><data encoding='csv'>0,0,2</data></layer>";
        writeMap("one.tmx", "", hills + GRID);
        Frame frame = show("expect(grid1[2][0] == grid1[0][0]); camx = 16;");
        assertEquals(List.of(GROUND, 0, HILL, HILL, 0), row(frame, 0, 15, 23, 24, 39, 40));
    }

    @Test
    void whatAMapBringsGoesWithItAndWhatAScriptSetsStays() throws Exception {
        writeMap("one.tmx", "backgroundcolor='#ffffff'", IMAGE.formatted("") + GRID);
        write(
                "game.toml",
                "[sprites.mist]\nimage = 'sky.png'\n[[levels]]\nmap = 'one.tmx'\n[[levels]]\nmap = 'bare.tmx'");
        assertEquals(List.of(0, SKY), row(show("movebackdrop(1, 100, 0); background = 0;"), 0, 0, 100));
        assertEquals(
                List.of(0, SKY), row(show("backdrop(2, @mist); movebackdrop(2, 200, 0); loadlevel(2);"), 0, 0, 200));
    }

    @Test
    void whatCannotBeShownAsInTiledGetsAWarning() throws Exception {
        writeMap(
                "one.tmx",
                "",
                GRID + IMAGE.formatted("opacity='0.5'") + GRID
                        + "<imagelayer name='sketch'><image source='gone.png'/></imagelayer><imagelayer/>");
        show("");
        assertEquals(3, warnings.size(), warnings.toString());
        Refusals.assertMentions(warnings.toString(), "an opacity", "between tile layers", "'sketch' is left out");
    }

    @Test
    void theFirstEditionLeavesThemOut() throws Exception {
        writeMap(
                "one.tmx",
                "backgroundcolor='#ffffff'",
                IMAGE.formatted("") + GRID.replace("name=", "parallaxx='0' name="));
        write("main.con", "object main { loadlevel(1); camx = 8; }");
        Path zip = outside.resolve("old.nib");
        try (FileSystem files = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
            for (String name : game.toFile().list()) {
                Files.copy(game.resolve(name), files.getPath(name));
            }
        }
        assertEquals(List.of(0, GROUND, 0), row(show(load(zip).cartridge()), 0, 7, 8, 24));
    }

    private void writeMap(String name, String attributes, String layers) throws IOException {
        write(name, """
                <map orientation='orthogonal' width='3' height='1' tilewidth='16' tileheight='16' %s>
                <tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>
                %s</map>""".formatted(attributes, layers));
    }

    private Frame show(String statements) throws Exception {
        write("main.con", "object main { loadlevel(1); " + statements + " }");
        return show(reloaded());
    }

    private static Frame show(Cartridge cartridge) throws Fault {
        World world = new World(cartridge.assets(), cartridge.program(), new World.Start(1, 0), line -> {});
        world.tick(0, null);
        return new Screen(world.assets(), VideoMode.PLANAR, Bus.INSTANT).show(world);
    }

    private static List<Integer> row(Frame frame, int y, int... columns) {
        return Arrays.stream(columns).mapToObj(x -> frame.index(x, y)).toList();
    }
}
