package nib.tests.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import nib.tests.Display;
import nib.tests.Outside;

/** Debian's Chromium with no window, driven over its DevTools protocol. Input goes in as the system's would. */
public final class Chromium implements AutoCloseable {
    private final Process process;
    private final RemoteConnection connection;

    /** Its profile and its downloads are kept in {@code folder}. */
    public Chromium(Path folder) throws Exception {
        Outside.require("chromium", "chromium");
        Path profile = folder.resolve("profile");
        ProcessBuilder builder = new ProcessBuilder(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-extensions",
                "--mute-audio",
                "--autoplay-policy=document-user-activation-required",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile,
                "about:blank");
        if (System.getProperty("user.name").equals("root")) {
            builder.command().add("--no-sandbox");
        }
        Path log = Files.createDirectories(profile).resolve("log");
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        connection = RemoteConnection.announcedIn(log, "DevTools listening on (\\S+)\n", "");
        connection.call(
                "", "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    }

    /** A blank tab of 960 by 720 pixels, in front of the others. */
    public Tab newTab() throws Exception {
        String target = connection
                .call("", "Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId")
                .getAsString();
        String session = connection
                .call("", "Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .get("sessionId")
                .getAsString();
        return new Tab(session).resize(960, 720, false);
    }

    @Override
    public void close() {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroy();
        process.onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }

    public final class Tab implements AutoCloseable {
        private final String session;

        private Tab(String session) throws Exception {
            this.session = session;
            for (String domain : List.of("Page", "Runtime", "Network")) {
                call(domain + ".enable", Map.of());
            }
        }

        public JsonObject call(String method, Map<String, ?> parameters) throws Exception {
            return connection.call(session, method, parameters);
        }

        /** A phone has a touch screen with three pixels to each of the page's. */
        public Tab resize(int width, int height, boolean phone) throws Exception {
            call(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", width, "height", height, "deviceScaleFactor", phone ? 3 : 1, "mobile", phone));
            call("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone, "maxTouchPoints", 5));
            return this;
        }

        /** Runs a script in each page that is opened from now on, before the page's own. */
        public Tab inject(String script) throws Exception {
            call("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
            return this;
        }

        public Tab open(Path file) throws Exception {
            return open(file.toUri().toString());
        }

        public Tab open(String address) throws Exception {
            int loads = events("Page.loadEventFired").size();
            call(
                    eval("location.href").getAsString().equals(address) ? "Page.reload" : "Page.navigate",
                    Map.of("url", address));
            Display.await("the page", () -> events("Page.loadEventFired").size() > loads);
            return this;
        }

        /** It awaits a promise. */
        public JsonElement eval(String expression) throws Exception {
            JsonObject answer = call(
                    "Runtime.evaluate", Map.of("expression", expression, "returnByValue", true, "awaitPromise", true));
            assertFalse(answer.has("exceptionDetails"), answer::toString);
            return answer.getAsJsonObject("result").get("value");
        }

        public void await(String condition) throws Exception {
            Display.await(condition, () -> eval("Boolean(" + condition + ")").getAsBoolean());
        }

        /** Until the game's first frame is on the page. */
        public Tab awaitPicture() throws Exception {
            await("picture.style.width");
            return this;
        }

        /** Until the page has had at least so many ticks' time, however busy the machine is. */
        public Tab pass(int ticks) throws Exception {
            eval("(async () => { for (let i = 0; i < " + ticks
                    + "; i++) await new Promise(requestAnimationFrame); })()");
            return this;
        }

        /** By {@code KeyboardEvent.code}. */
        public Tab key(String code, boolean down) throws Exception {
            int number = Map.of("Space", 32, "ArrowDown", 40, "PageDown", 34).getOrDefault(code, 0);
            call(
                    "Input.dispatchKeyEvent",
                    Map.of("type", down ? "keyDown" : "keyUp", "code", code, "windowsVirtualKeyCode", number));
            return this;
        }

        public Tab tap(String... codes) throws Exception {
            for (String code : codes) {
                key(code, true).key(code, false).pass(3);
            }
            return this;
        }

        /** The fingers are on the middles of these elements, and on nothing else. */
        public Tab touch(String... selectors) throws Exception {
            List<Map<String, Number>> points = new ArrayList<>();
            for (String selector : selectors) {
                Rectangle box = box(selector);
                points.add(Map.of("x", box.getCenterX(), "y", box.getCenterY(), "id", points.size()));
            }
            call(
                    "Input.dispatchTouchEvent",
                    Map.of("type", points.isEmpty() ? "touchEnd" : "touchStart", "touchPoints", points));
            return this;
        }

        /** Puts a finger on a pixel of the 320x200 screen, and lifts it. */
        public Tab touchPicture(int x, int y) throws Exception {
            Rectangle box = box("#picture");
            Map<String, Number> point = Map.of("x", box.x + box.width * x / 320.0, "y", box.y + box.height * y / 200.0);
            call("Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(point)));
            return touch().pass(3);
        }

        public void click(double x, double y) throws Exception {
            for (String type : List.of("mousePressed", "mouseReleased")) {
                call(
                        "Input.dispatchMouseEvent",
                        Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
            }
        }

        public Rectangle box(String selector) throws Exception {
            JsonObject box = eval("document.querySelector(" + new Gson().toJson(selector)
                            + ").getBoundingClientRect().toJSON()")
                    .getAsJsonObject();
            int[] sides = Stream.of("x", "y", "width", "height")
                    .mapToInt(side -> Math.round(box.get(side).getAsFloat()))
                    .toArray();
            return new Rectangle(sides[0], sides[1], sides[2], sides[3]);
        }

        public BufferedImage screenshot() throws Exception {
            String png = call("Page.captureScreenshot", Map.of()).get("data").getAsString();
            return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(png)));
        }

        /** What scripts have printed. */
        public List<String> printed() {
            return events("Runtime.consoleAPICalled").stream()
                    .filter(event -> event.get("type").getAsString().equals("log"))
                    .map(event -> event.getAsJsonArray("args")
                            .get(0)
                            .getAsJsonObject()
                            .get("value")
                            .getAsString())
                    .toList();
        }

        public List<String> requests() {
            return events("Network.requestWillBeSent").stream()
                    .map(event -> event.getAsJsonObject("request").get("url").getAsString())
                    .filter(address -> !address.startsWith("data:"))
                    .toList();
        }

        private List<JsonObject> events(String method) {
            return connection.events(session, method);
        }

        @Override
        public void close() throws Exception {
            assertEquals(List.of(), events("Runtime.exceptionThrown"));
            call("Page.close", Map.of());
        }
    }
}
