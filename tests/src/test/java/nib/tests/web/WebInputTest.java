package nib.tests.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nib.tests.Display;
import org.junit.jupiter.api.Test;

class WebInputTest extends BrowserFixture {
    @Test
    void twoPadsTheMouseAFingerAndTextReachTheGameAndItsSavedRun() throws Exception {
        Path page = packScript("""
        text name;
        object main {
            players = 2;
            long was;
            while (1) {
                name = typeinto(name, 9);
                if (mouseb != was) print("{},{} {}", mousex, mousey, mouseb);
                was = mouseb;
                if (inpnew(2)) print("2:{} {}", inpnew(2), name);
                wait;
            }
        }""");
        String pads =
                "var pads = [0, 1].map(() => ({ buttons: [], axes: [0, 0] })); navigator.getGamepads = () => pads;";
        try (Chromium.Tab tab = chromium.newTab().inject(pads).open(page).awaitPicture()) {
            tab.await("document.activeElement.id == 'text'");
            tab.click(94, 613);
            tab.call("Input.insertText", Map.of("text", "Zox"));
            tab.tap("Backspace")
                    .call("Input.imeSetComposition", Map.of("text", "¨", "selectionStart", 1, "selectionEnd", 1));
            tab.call("Input.insertText", Map.of("text", "ë"));
            tab.pass(4).eval("pads[1].axes[0] = -1");
            Display.await("three lines", () -> tab.printed().size() == 3);
            assertEquals(List.of("31,170 1", "31,170 0", "2:4 Zoë"), tab.printed());

            goOn(tab.resize(390, 700, true).open(page)).pass(4);
            tab.touch("#picture").pass(4).touch().pass(4).touch("#typing").touch();
            tab.await("document.activeElement.id == 'text'");
            tab.eval("document.execCommand('delete'); document.execCommand('insertText', false, 'e')");
            tab.pass(4).eval("pads[1].axes[0] = 1");
            Display.await("six lines", () -> tab.printed().size() == 6);
            assertLinesMatch(
                    List.of("1(59|60),(99|100) 1", ".* 0", "2:8 Zoe"),
                    tab.printed().subList(3, 6));
        }
    }

    @Test
    void whatIsCopiedByKeysOrByATouchCanBePasted() throws Exception {
        Path page = packScript("""
        object main {
            offercopy("Zoë\\n1");
            while (1) {
                if (mouseb) offercopy("touched");
                if (typed != "") print("[{}]", typed);
                wait;
            }
        }""");
        int ctrl = 2;
        Map<String, ?> paste = Map.of("type", "keyDown", "key", "v", "modifiers", ctrl, "commands", List.of("paste"));
        try (Chromium.Tab tab = chromium.newTab().open(page).awaitPicture()) {
            tab.pass(4).call("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", "c", "modifiers", ctrl));
            tab.pass(20).call("Input.dispatchKeyEvent", paste);
            tab.resize(390, 700, true).pass(4).touch("#picture").pass(4).touch();
            tab.pass(20).call("Input.dispatchKeyEvent", paste);
            Display.await("two lines", () -> tab.printed().size() == 2);
            assertEquals(List.of("[Zoë 1]", "[touched]"), tab.printed());
        }
    }
}
