package nib.tests.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nib.tests.Display;
import nib.tests.Nib;
import org.junit.jupiter.api.Test;

class WebSaveTest extends BrowserFixture {
    @Test
    void aReloadGoesOnFromTheSameTickAndTheDownloadedRunVerifies() throws Exception {
        Path page = packScript(WALKER.replace("wait;", "print(\"{}\", tick); wait;"));
        try (Chromium.Tab tab = chromium.newTab().open(page).awaitPicture()) {
            // Chromium may not report a line that is printed while the page is being left, so the page keeps its last.
            tab.eval("(log => console.log = line => log(sessionStorage.last = line))(console.log) && 0");
            tab.pass(20)
                    .key("Backspace", true)
                    .pass(5)
                    .key("Backspace", false)
                    .tap("ArrowRight")
                    .pass(30);
            tab.open(page).awaitPicture();
            int last = tab.eval("sessionStorage.last").getAsInt();
            int before = tab.printed().size();
            goOn(tab).pass(5).tap("Escape");
            List<String> ticks = tab.printed();
            assertEquals(last + 1, Integer.parseInt(ticks.get(before)));

            tab.tap("ArrowUp", "Enter");
            Path demo = browserFolder.resolve(folder.getFileName() + ".nibdemo");
            Display.await("the download", () -> Files.exists(demo));
            String verdict = Nib.run("replay", demo).err();
            assertTrue(
                    verdict.contains("verified " + ticks.get(ticks.size() - 1) + " ticks")
                            && verdict.endsWith("frozen\n"),
                    verdict);
        }
    }

    @Test
    void aRunGoesOnWithItsOwnCopyOfAChangedGameUntilThatRestarts() throws Exception {
        try (Chromium.Tab tab = chromium.newTab().open(packScript(WALKER)).awaitPicture()) {
            assertEquals("steps 2 total 2 Zoë", status(tab.tap("ArrowRight", "ArrowRight")));
            goOn(tab.open(packScript(WALKER.replace("steps {}", "paces {}"))));
            assertEquals("paces 2 total 2 Zoë", status(tab));
            goOn(tab.open(packScript(WALKER.replace("steps++", "steps += 10"))));
            assertEquals("paces 3 total 3 Zoë", status(tab.tap("ArrowRight")));
            assertEquals("steps 10 total 4 Zoë", status(tab.tap("Enter", "ArrowRight")));
        }
    }

    @Test
    void startingOverKeepsTheValuesAndAGameWithNoIdKeepsThemWhenMoved() throws Exception {
        Path page = pack(game("", WALKER));
        try (Chromium.Tab tab = chromium.newTab().open(page).awaitPicture().tap("ArrowRight")) {
            tab.open(Files.move(page, folder.resolve("moved.html")))
                    .awaitPicture()
                    .tap("ArrowDown", "Enter");
            assertEquals("steps 0 total 1 Zoë", status(tab));
        }
    }

    @Test
    void settingsComeBack() throws Exception {
        Path page = packScript(WALKER);
        try (Chromium.Tab tab = chromium.newTab().open(page).awaitPicture()) {
            tab.tap("Escape", "ArrowDown", "Enter", "ArrowDown", "Enter", "Escape", "ArrowDown", "ArrowDown", "Enter");
            tab.tap("ArrowDown", "ArrowDown", "ArrowDown", "Enter", "KeyL");
            goOn(tab.open(page));
            assertEquals(600, tab.box("#picture").height);
            assertEquals("steps 1 total 1 Zoë", status(tab.tap("KeyL", "ArrowRight")));
        }
    }

    @Test
    void aSecondCopyDoesNotWriteOverTheFirstOnesProgress() throws Exception {
        Path page = packScript(WALKER);
        try (Chromium.Tab first = chromium.newTab().open(page).awaitPicture().tap("ArrowRight", "Escape");
                Chromium.Tab second = chromium.newTab()) {
            goOn(second.open(page)).tap("ArrowRight", "ArrowRight", "Escape");
            first.call("Page.bringToFront", Map.of());
            assertTrue(notice(first.tap("Escape")).contains("another copy of the game is running"));
            assertEquals("steps 3 total 3 Zoë", status(goOn(first.open(page))));
        }
    }

    @Test
    void aFullStoreIsSaidAndPlayGoesOnUntilThereIsRoom() throws Exception {
        String fill =
                "for (let size = 1 << 22, n = 0; size >= 1; n++) try { localStorage['junk' + n] = 'x'.repeat(size); } catch { size >>= 1; }";
        try (Chromium.Tab tab =
                chromium.newTab().inject(fill).open(packScript(WALKER)).awaitPicture()) {
            assertEquals("Progress is not being saved (the browser's storage is full).", notice(tab));
            assertEquals("steps 1 total 1 Zoë", status(tab.tap("ArrowRight")));
            tab.eval("localStorage.clear()");
            tab.await("!document.getElementById('status').textContent");
        }
    }

    @Test
    void aRefusedStoreIsSaidAndPlayGoesOn() throws Exception {
        String refuse =
                "for (const store of ['localStorage', 'indexedDB']) Object.defineProperty(window, store, { get() { throw new DOMException('no', 'SecurityError'); } });";
        try (Chromium.Tab tab =
                chromium.newTab().inject(refuse).open(packScript(WALKER)).awaitPicture()) {
            assertTrue(notice(tab).startsWith("Progress will not be saved"));
            assertEquals("steps 1 total 1 Zoë", status(tab.tap("ArrowRight")));
        }
    }
}
