package nib.tests.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import nib.tests.Display;
import nib.tests.Nib;
import nib.tests.polka.Solutions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebPlayTest extends BrowserFixture {
    private static final Map<Character, String> KEYS =
            Map.of('u', "KeyW", 'd', "KeyS", 'l', "ArrowLeft", 'r', "ArrowRight", 'f', "Space");
    private static final Map<Character, String> ARROWS = Map.of(
            'u',
            "#dpad :nth-child(1)",
            'l',
            "#dpad :nth-child(2)",
            'r',
            "#dpad :nth-child(3)",
            'd',
            "#dpad :nth-child(4)");

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void keysAndTouchesSolvePolkasFirstLevel(boolean phone) throws Exception {
        Path page = pack("polka");
        assertTrue(Files.size(page) <= 1_500_000);
        try (Chromium.Tab tab = chromium.newTab()
                .resize(phone ? 390 : 640, phone ? 700 : 480, phone)
                .inject("localStorage.clear()")
                .open(page)
                .awaitPicture()) {
            int pause = 60;
            for (char move : ("f" + Solutions.moves(1)).toCharArray()) {
                tab.pass(pause);
                pause = move == 'f' ? 90 : 10;
                if (phone) {
                    tab.touch(ARROWS.getOrDefault(move, "[data-control='pad a']"))
                            .touch();
                } else {
                    tab.key(KEYS.get(move), true).key(KEYS.get(move), false);
                }
            }
            tab.await("JSON.parse(localStorage['nib/polka/persist']).persist.best_moves.includes("
                    + Solutions.moves(1).length() + ")");
            assertEquals(List.of(page.toUri().toString()), tab.requests());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"13h", "planar", "640x480"})
    void thePictureIsTheDesktopsInEveryMode(String mode) throws Exception {
        Path game = game(
                "id = 'still'",
                "object main { window(20, 30, 200, 100); write(30, 40, 47, \"Hello\"); box(9, 9, 300, 5, 100); raster(11, 100, 63, 0, 0); }");
        Path png = folder.resolve("frame.png");
        Nib.run("run", game, "--mode", mode, "--png", png);
        BufferedImage expected = ImageIO.read(png.toFile());
        String settings =
                "localStorage.clear(); localStorage['nib/still/settings/square_pixels'] = true; localStorage['nib/still/settings/mode'] = '"
                        + mode + "'";
        try (Chromium.Tab tab = chromium.newTab()
                .resize(expected.getWidth(), expected.getHeight(), false)
                .inject(settings)
                .open(pack(game))
                .awaitPicture()) {
            assertArrayEquals(pixels(expected), pixels(tab.pass(3).screenshot()));
        }
    }

    @Test
    void aFingerTurnsOnTheCrtLookWhichIsShownPixelForPixel() throws Exception {
        Path page = packScript("object main { setcolor(1, 32, 32, 32); box(0, 0, 320, 200, 1); }");
        try (Chromium.Tab tab =
                chromium.newTab().resize(320, 568, true).open(page).awaitPicture()) {
            // Picture, CRT look, and twice outside the menu.
            tab.pass(3).tap("Escape").touchPicture(160, 74).touchPicture(160, 104);
            Rectangle box = tab.touchPicture(5, 5).touchPicture(5, 5).box("#picture");
            int[] patch = tab.screenshot().getRGB(3 * box.x + 30, 3 * box.y + 30, 900, 600, null, 0, 900);
            assertTrue(IntStream.range(0, patch.length).allMatch(i -> patch[i] == patch[i / 900 % 2 * 900 + i % 3]));
            assertEquals(6, IntStream.of(patch).distinct().count(), "three stripes, lit and in a gap");
        }
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @ParameterizedTest
    @CsvSource({"390, 844", "844, 390", "320, 480", "568, 320"})
    void theTouchControlsStayOffThePicture(int width, int height) throws Exception {
        try (Chromium.Tab tab = chromium.newTab()
                .resize(width, height, true)
                .open(packScript(WALKER))
                .awaitPicture()) {
            Rectangle picture = tab.pass(3).box("#picture");
            assertEquals(4.0 / 3, picture.getWidth() / picture.getHeight(), 0.01);
            assertTrue(picture.width >= 260, picture::toString);
            for (String controls : List.of("#dpad", "#buttons", "#left .small", "#right .small")) {
                Rectangle box = tab.box(controls);
                assertTrue(
                        box.height >= 44 && new Rectangle(width, height).contains(box) && !box.intersects(picture),
                        controls + box);
            }
        }
    }

    @Test
    void aPadPlaysAndAHiddenTabPauses() throws Exception {
        String pad =
                "var pad = { buttons: [{ value: 0, pressed: false }], axes: [0, 0] }; navigator.getGamepads = () => [null, pad];";
        try (Chromium.Tab tab =
                chromium.newTab().inject(pad).open(packScript(WALKER)).awaitPicture()) {
            for (String lean : List.of("0.9", "0.5", "0.9", "0", "0.5", "0", "1")) {
                tab.eval("pad.axes[0] = " + lean);
                tab.pass(4);
            }
            assertEquals("steps 2 total 2 Zoë", status(tab));
            String saved = "localStorage['nib/" + folder.getFileName() + "/log/0'].length";
            try (Chromium.Tab other = chromium.newTab()) {
                tab.await("document.hidden");
                int length = tab.eval(saved).getAsInt();
                other.pass(90);
                assertEquals(length, tab.eval(saved).getAsInt());
            }
        }
    }

    @Test
    void soundStartsWithTheFirstKeyAndIsQueuedWithoutGaps() throws Exception {
        Path game = game("[sounds.hum]\nfile = 'hum.mml'", "object main { music(@hum); }");
        Files.writeString(game.resolve("hum.mml"), "voice square v15 c1");
        String listen = """
                var queued = [];
                const start = AudioBufferSourceNode.prototype.start;
                AudioBufferSourceNode.prototype.start = function (when) {
                    queued.push([Math.round(when * 44100), this.buffer.length, Math.max(...this.buffer.getChannelData(0)), this.context.currentTime * 44100]);
                    start.call(this, when);
                };""";
        try (Chromium.Tab tab =
                chromium.newTab().inject(listen).open(pack(game)).awaitPicture().pass(10)) {
            assertEquals(0, tab.eval("queued.length").getAsInt());
            tab.tap("KeyQ").await("queued.length > 100");
            assertEquals(
                    0.25, tab.eval("Math.max(...queued.map(tick => tick[2]))").getAsDouble(), 0.001);
            // On a busy machine the queue may run dry, and only then may a tick not follow the last.
            assertTrue(tab.eval(
                            "queued.slice(1).every(([at, , , now], i) => at == queued[i][0] + queued[i][1] || now + 256 > queued[i][0] + queued[i][1])")
                    .getAsBoolean());
        }
    }

    @Test
    void inAnIframeOnAServerTheKeysDoNotScrollThePageAround() throws Exception {
        byte[] game = Files.readAllBytes(packScript(WALKER));
        byte[] around =
                "<iframe src=game sandbox=allow-scripts width=640 height=480></iframe><div style=height:5000px></div>"
                        .getBytes(UTF_8);
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", request -> {
            request.getResponseHeaders().add("Content-Type", "text/html");
            request.sendResponseHeaders(200, 0);
            request.getResponseBody().write(request.getRequestURI().getPath().equals("/game") ? game : around);
            request.close();
        });
        server.start();
        try (Chromium.Tab tab =
                chromium.newTab().open("http://localhost:" + server.getAddress().getPort() + "/")) {
            Display.await(
                    "the game's notice of its sandbox",
                    () -> (tab.screenshot().getRGB(640, 12) & 0xFFFFFF) != 0xFFFFFF
                            && IntStream.of(pixels(tab.screenshot())).distinct().count() > 12);
            tab.click(300, 100);
            assertEquals(
                    0,
                    tab.pass(5)
                            .tap("ArrowDown", "Space", "PageDown")
                            .pass(30)
                            .eval("scrollY")
                            .getAsInt());
            tab.click(800, 100);
            tab.pass(5).tap("PageDown").await("scrollY > 0");
        } finally {
            server.stop(0);
        }
    }

    @Test
    void aFaultShowsItsLineAndAllOfTheGamesTextStaysText() throws Exception {
        String title = "</title></script><b id=\"x\">&amp; {{source}} $1 <!--";
        Path page = pack(game("title = '" + title + "'", WALKER.replace("ALT);", "ALT); // </script><b id=x>")));
        try (Chromium.Tab tab = chromium.newTab().open(page).awaitPicture().tap("KeyX")) {
            assertTrue(
                    notice(tab).matches("(?s)main.con:9:\\d+: error: division by zero\n.*</script><b id=x>.*"),
                    notice(tab));
            assertEquals(title, tab.eval("document.title").getAsString());
            assertEquals(0, tab.eval("document.querySelectorAll('b').length").getAsInt());
        }
    }

    @Test
    void theSameGameGivesTheSameBytesAnywhereAndTheZipHoldsThem() throws Exception {
        Path game = game("title = 'Walker'", WALKER);
        byte[] page = Files.readAllBytes(pack(game));
        Path zip = folder.resolve("game.zip");
        Nib.runWith(Map.of("TZ", "Asia/Tokyo"), "pack", Files.move(game, folder.resolve("elsewhere")), zip);
        try (ZipFile entries = new ZipFile(zip.toFile())) {
            assertEquals(1, entries.size());
            assertArrayEquals(
                    page, entries.getInputStream(entries.getEntry("index.html")).readAllBytes());
        }
        assertEquals(0, Nib.run("pack", "polka", zip).status());
        Path foreign = Files.writeString(folder.resolve("index.html"), "<!DOCTYPE html><p>Mine");
        assertEquals(2, Nib.run("pack", "polka", foreign).status());
    }
}
