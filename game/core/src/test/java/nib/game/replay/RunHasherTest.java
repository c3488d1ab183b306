package nib.game.replay;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import nib.game.TestGame;
import nib.game.asset.Animation;
import nib.game.asset.Art;
import nib.game.asset.Level;
import nib.game.asset.PcmSound;
import nib.game.asset.Picture;
import nib.game.asset.Site;
import nib.game.asset.Tile;
import nib.game.cartridge.Cartridge;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunHasherTest {
    private static final String DECLARATIONS = """
            #general int health;
            int n; text t; obj p; char cells[3][2]; int words[2]; long longs[2]; text names[2]; obj all2[2];
            object other { int own; text says; }
            """;

    private final TestGame game = new TestGame();

    private RunLog log(int ticks, String source) throws Fault {
        return log(DemoFormat.LATEST, ticks, source);
    }

    private RunLog log(DemoFormat format, int ticks, String source) throws Fault {
        World world = game.start(source);
        RunHasher hasher = new RunHasher(new Cartridge(world.assets(), world.program(), null, 0));
        RunLog log = new RunLog(format);
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(0, null);
            hasher.log(world, log);
        }
        return log;
    }

    private int state(String source) throws Fault {
        return log(1, source).state(1);
    }

    private static int crc(ByteBuffer bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    private static void put(ByteBuffer bytes, int... numbers) {
        IntStream.of(numbers).forEach(bytes::putInt);
    }

    private static ByteBuffer buffer() {
        return ByteBuffer.allocate(2048).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer variables(ByteBuffer map, ByteBuffer array) {
        ByteBuffer bytes = buffer();
        put(bytes, 7, 0, 0, 1, 1, 1, 0, 0, 0, 20, 13);
        bytes.put(map).put(array).putInt(1).putInt(2).putChar('h').putChar('é');
        put(bytes, crc(UTF_8.encode("main")), 3 << 16, 0, 0, 0, 0, 0, 0, -4, 0, 5);
        return bytes;
    }

    @Test
    void theStateIsHashedAsTheManualSays() throws Fault {
        String source = """
        text c = "hé"; obj b; int a[2] = {-2, 3};
        object main {
            char own = 5; camx = 7; grid1[2][1] = 9; b = self; ux = 3; z = -4;
            hitbox(2, -1, 2, 3, 4); setcolor(9, 1, 2, 3); players = 3; wait 6;
        }""";
        ByteBuffer map = buffer();
        IntStream.range(0, 260).forEach(cell -> put(map, cell == 2 * 13 + 1 ? 9 : 0));
        ByteBuffer array = buffer().putShort((short) -2).putShort((short) 3);
        ByteBuffer first = variables(map.flip().duplicate(), array.flip().duplicate());
        assertEquals(crc(first.flip()), log(DemoFormat.ONE, 1, source).state(1));

        ByteBuffer bytes = variables(
                buffer().putInt(crc(map)).flip(), buffer().putInt(crc(array)).flip());

        put(bytes, 0, 6, 0, 0, 3, 0); // turns, restart and input
        put(bytes, 0, 0, 0, 0xFF020304, 0, 0, 0); // animation and hitboxes
        put(bytes, 0, 0, 0, 0, 0, 0, 1, 0); // levels
        put(bytes, 0, 0, 0, 0, 0, 0, 0, 0); // retired and placed objects, the transfer, and text
        put(bytes, 0x09010203, -1, 100, 100, 0); // colours
        put(bytes, 0, 0, 182, 0, 0, 20, 13, 0, -1); // voices, the view and the background
        assertEquals(crc(bytes.flip()), state(source));
    }

    @Test
    void thePictureIsHashedAsTheManualSays() throws Fault {
        ByteBuffer bytes = ByteBuffer.allocate(320 * 200 * 4).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, 320 * 200).forEach(pixel -> bytes.putInt(10 << 2));
        RunLog log = log(150, "object main {}");
        assertEquals(crc(bytes.flip()), log.picture(70));
        assertEquals(
                List.of(70, 140),
                IntStream.rangeClosed(1, 150).filter(log::hasPicture).boxed().toList());
    }

    @Test
    void slotsAddressesAndSerialsDoNotShow() throws Fault {
        assertEquals(state("""
                int a = 1; text t; obj p; long b = 2;
                object pet { int u = 3, v = 4; }
                object main { p = place(|, pet); t = ""; wait 5; }"""), state("""
                long b = 2; obj p; text t; int a = 1;
                object gone { }
                proc obj make() { int local = 8; kill place(|, gone); return place(|, pet); }
                object main { p = make(); wait 5; }
                object pet { int v = 4, u = 3; }"""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n = 1;",
                "t = \"a\";",
                "p = o;",
                "cells[2][1] = 1;",
                "words[1] = 256;",
                "longs[1] = 65536;",
                "names[1] = \"a\";",
                "all2[1] = self;",
                "grid1[19][12] = 1;",
                "o->own = 1;",
                "o->says = \"a\";",
                "o->health = 1;",
                "o->x = 1;",
                "o->y = 1;",
                "o->mag = 1;",
                "o->dir = 1;",
                "o->sprite = HFLIP;",
                "o->pal = 1;",
                "o->flags +P;",
                "o->z = 1;",
                "o->tag = 1;",
                "camx = 1;",
                "camy = 1;",
                "n = rand(1);",
                "freeze;",
                "quit;",
                "kill o;"
            })
    void whatScriptsCanSeeShows(String change) throws Fault {
        String start = DECLARATIONS + "object main { other o = place(|, other); ";
        assertNotEquals(state(start + "}"), state(start + change + "}"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pause o;",
                "stop o;",
                "wait 9;",
                "hitbox(2, 0, 0, 1, 1);",
                "checkpoint(2);",
                "setcolor(9, 1, 2, 3);",
                "fade(0, 9);",
                "msg(\"i\");",
                "font = 1;",
                "sound(0);",
                "animate(1);",
                "order target(coin), go;",
                "restart;",
                "players = 2;",
                "typing = 1;"
            })
    void whatScriptsCanLaterSeeShowsInFormatTwoAlone(String change) throws Fault {
        game.tile((x, y) -> 1).sprite(TestGame.picture("1"));
        game.animations.add(new Animation(List.of(new Animation.Step(1, 9))));
        game.sounds.add(new PcmSound(44_100, new short[9000]));
        Level.Spawn coin = new Level.Spawn("coin", 0, 0, Map.of(), Map.of(), Map.of());
        List<Site.Point> starts = List.of(new Site.Point(0, 0), new Site.Point(9, 9));
        game.levels.add(new Level(
                "One",
                List.of(new Site(
                        "one", 20, 13, new short[260], List.of(coin), new Site.Layout(0, 0, 0, starts, Set.of())))));
        String source = """
        #messages go;
        object coin { on go { retire; } }
        object other { wait 5; }
        object main { loadlevel(1); sprite = 1; other o = place(|, other); %s wait; }""";
        assertNotEquals(state(source.formatted("")), state(source.formatted(change)));
        assertEquals(
                log(DemoFormat.ONE, 1, source.formatted("")).state(1),
                log(DemoFormat.ONE, 1, source.formatted(change)).state(1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "place |, other;",
                "kill target(other);",
                "kill target(other); place |, other;",
                "hitbox(4, 0, 0, 1, 1);",
                "animateonce(1);",
                "animate(1); wait 3; sprite = 0;"
            })
    void earlierTicksLeaveNothingInAHasher(String change) throws Fault {
        game.sprite(TestGame.picture("1"));
        game.animations.add(new Animation(List.of(new Animation.Step(1, 4))));
        World world = game.start("""
                obj last;
                object other { hitbox(1, 0, 0, 1 + rand(9), 1); }
                object main { for (int i = 0; i < 300; i++) last = place(|, other); wait 2; %s }
                """.formatted(change));
        Cartridge cartridge = new Cartridge(world.assets(), world.program(), null, 0);
        RunHasher used = new RunHasher(cartridge);
        RunLog log = new RunLog();
        for (int tick = 1; tick <= 10; tick++) {
            world.tick(0, null);
            used.log(world, log);
            assertTrue(new RunHasher(cartridge).stateMatches(world.copy(), log), "tick " + tick);
        }
    }

    @Test
    void anAnimationThatWasBrokenOffDoesNotShow() throws Fault {
        game.sprite(TestGame.picture("1"));
        game.animations.add(new Animation(List.of(new Animation.Step(1, 9))));
        String source = "object main { %s wait 3; sprite = 0; }";
        assertEquals(
                log(6, source.formatted("")).state(6),
                log(6, source.formatted("animate(1);")).state(6));
    }

    @Test
    void longTextsAndManyObjectsAreHashedAsTheManualSays() throws Fault {
        String words = "abcdefg".repeat(585);
        ByteBuffer bytes = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
        put(bytes, 0, 0, 0, 1, 1, 1, 0, 0, 0, 20, 13);
        put(bytes, new int[260]);
        bytes.putInt(words.length()).put(words.getBytes(UTF_16LE));
        put(bytes, crc(UTF_8.encode("main")), 0, 0, 0, 0, 0, 0, 0, 0, 0);
        for (int i = 0; i < 400; i++) {
            put(bytes, crc(UTF_8.encode("dot")), 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, i);
        }
        String source = """
                text t = "%s";
                object dot { int c, b = 2, a = 1; }
                object main { for (int i = 0; i < 400; i++) { dot d = place(|, dot); d->c = i; } }
                """.formatted(words);
        assertEquals(crc(bytes.flip()), log(DemoFormat.ONE, 1, source).state(1));
    }

    @Test
    void aHugeArrayIsSeenWithinOneRoundOfItsSlices() throws Fault {
        RunLog one = log(4, "char big[1024][1024]; object main { }");
        RunLog other = log(4, "char big[1024][1024]; object main { big[1023][1023] = 1; }");
        assertEquals(
                List.of(3),
                IntStream.rangeClosed(1, 4)
                        .filter(tick -> one.state(tick) != other.state(tick))
                        .boxed()
                        .toList());
    }

    @Test
    void aTileThatTheLoaderNumberedCountsByItsProperties() throws Fault {
        Art art = new Art(Picture.blank(16, 14));
        Tile wall = new Tile(art, Map.of("solid", 1), null);
        game.tiles.addAll(List.of(new Tile(art), wall, new Tile(art), wall));
        String source = "object main { grid1[1][1] = %1$s; flags +TILE; sprite = %1$s; }";
        assertEquals(state(source.formatted("1")), state(source.formatted("3")));
        assertNotEquals(state(source.formatted("1")), state(source.formatted("2")));
        assertNotEquals(state(source.formatted("1")), state(source.formatted("1 + HFLIP")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "plot(319, 199, 1);",
                "pixelz = 1;",
                "pixelsbehind = true;",
                "view(200);",
                "background = 1;",
                "fadepalette(0, 9);"
            })
    void whatScriptsCanSeeOfTheScreenShows(String change) throws Fault {
        String start = "object main { clearpixels; ";
        assertNotEquals(state(start + "}"), state(start + change + "}"));
    }
}
