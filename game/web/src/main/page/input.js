// Passes keys, text, the mouse, touches, pads and the page's own comings and goings to the engine.

import { element, seekBar, stage, textField } from "./display.js";
import { startSound } from "./sound.js";

/** The keys that would scroll the page around the game, leave it, or open something of the browser's. */
const TAKEN_KEYS = /^(Arrow.*|Page.*|Space|Home|End|Backspace|(Numpad)?Enter|Slash|Quote|F1|F2|F3|F12)$/;
/** Left Ctrl is a fire button, so these may go down under it. */
const TAKEN_UNDER_CTRL = /^Key[WASDZX]$/;
/** The text field holds this between edits, since a phone reports Backspace only where it has something to delete. */
const FILLER = " ".repeat(16);

/** @param {BrowserPlayer} player */
export function listen(player) {
    listenToKeys(player);
    listenToText(player);
    listenToClipboard(player);
    listenToMouse(player);
    listenToButtons(player);
    listenToDirectionPad(player);
    listenToPage(player);
}

/** @param {BrowserPlayer} player */
export function pollGamepads(player) {
    let pads;
    try {
        pads = navigator.getGamepads();
    } catch {
        return; // An iframe may be denied them, and some browsers give them only to secure origins.
    }
    for (const [index, pad] of pads.entries()) {
        if (pad) {
            const buttons = pad.buttons.map((button) => Math.max(button.value, Number(button.pressed)));
            player.gamepad(index, String(pad.id), buttons, [...pad.axes]);
            if (buttons.includes(1)) {
                startSound();
            }
        }
    }
}

/** @param {BrowserPlayer} player */
function listenToKeys(player) {
    addEventListener("keydown", (event) => {
        if (event.metaKey) {
            return; // macOS sends no keyup under Command.
        }
        startSound();
        // A phone's keys have no codes. Of those, only Enter is not seen in the text field.
        const code = event.code || (event.key === "Enter" ? "Enter" : "");
        if (!code || event.isComposing) {
            return;
        }
        const shortcut = event.ctrlKey && !event.altKey; // AltGr is both.
        const types = /^(.|Dead|Process)$/u.test(event.key) && !shortcut && !element("typing").hidden;
        if (types) {
            textField.focus({ preventScroll: true });
        }
        const fastDemo = code === "Tab" && !event.shiftKey && !element("demo").hidden;
        if (!types && (TAKEN_KEYS.test(code) || (event.ctrlKey && TAKEN_UNDER_CTRL.test(code)) || fastDemo)) {
            event.preventDefault();
        }
        player.key(code, true, event.repeat, event.altKey);
    });
    addEventListener("keyup", (event) => player.key(event.code || event.key, false, false, event.altKey));
}

/**
 * Passes on each change to the field as Backspaces and text, which covers accents, input methods and a phone's corrections.
 * @param {BrowserPlayer} player
 */
function listenToText(player) {
    let before = [...FILLER];
    const refill = () => {
        textField.value = FILLER;
        before = [...FILLER];
    };
    textField.addEventListener("input", (event) => {
        const now = [...textField.value];
        const changed = before.findIndex((character, i) => character !== now[i]);
        const same = changed < 0 ? before.length : changed;
        player.type("\b".repeat(before.length - same) + now.slice(same).join(""));
        before = now;
        if (!(/** @type {InputEvent} */ (event).isComposing)) {
            refill();
        }
    });
    textField.addEventListener("compositionend", () => setTimeout(refill));
    textField.addEventListener("focus", refill);
    // A click on the picture would take the focus from the field.
    stage.addEventListener("mousedown", (event) => document.activeElement === textField && event.preventDefault());
    refill();
}

/** @param {BrowserPlayer} player */
function listenToClipboard(player) {
    addEventListener("paste", (event) => {
        event.preventDefault();
        player.paste(event.clipboardData?.getData("text/plain").normalize() ?? "");
    });
    // Not every browser sends a copy event when nothing is selected.
    addEventListener("keydown", (event) => {
        const command = (event.ctrlKey || event.metaKey) && !event.altKey;
        if (command && event.key.toLowerCase() === "c" && !event.repeat && !getSelection()?.toString()) {
            player.copy();
        }
    });
}

/**
 * The first finger on the picture is the mouse with its left button down, and a second makes that the right one.
 * @param {BrowserPlayer} player
 */
function listenToMouse(player) {
    const fingers = new Set();
    let [x, y] = [0, 0];
    const point = (/** @type {PointerEvent} */ event) => {
        const [first = event.pointerId] = fingers;
        if (event.pointerId === first && event.type !== "pointercancel") {
            const box = stage.getBoundingClientRect();
            [x, y] = [(event.clientX - box.left) * devicePixelRatio, (event.clientY - box.top) * devicePixelRatio];
        }
        player.point(x, y, event.pointerType === "touch" ? Math.min(2, fingers.size) : event.buttons);
    };
    const lift = (/** @type {PointerEvent} */ event) => {
        fingers.delete(event.pointerId);
        point(event);
    };
    stage.addEventListener("pointerdown", (event) => {
        stage.setPointerCapture(event.pointerId);
        fingers.add(event.pointerId);
        point(event);
    });
    stage.addEventListener("pointermove", point);
    stage.addEventListener("pointerup", lift);
    stage.addEventListener("pointercancel", lift);
    stage.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @type {(target: HTMLElement, moved: (event: PointerEvent) => void, lifted: () => void) => void} */
function followFinger(target, moved, lifted) {
    target.addEventListener("pointerdown", (event) => {
        target.setPointerCapture(event.pointerId);
        moved(event);
    });
    target.addEventListener("pointermove", (event) => target.hasPointerCapture(event.pointerId) && moved(event));
    target.addEventListener("pointerup", lifted);
    target.addEventListener("pointercancel", lifted);
    target.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @type {(player: BrowserPlayer, button: Element, control: string, down: boolean) => void} */
function hold(player, button, control, down) {
    if (button.classList.contains("down") !== down) {
        button.classList.toggle("down", down);
        player.control(control, down);
    }
}

/** @param {BrowserPlayer} player */
function listenToButtons(player) {
    for (const button of document.querySelectorAll("button")) {
        const control = String(button.dataset.control);
        followFinger(button, () => hold(player, button, control, true), () => hold(player, button, control, false));
    }
    seekBar.addEventListener("input", () => player.seek(seekBar.valueAsNumber));
}

/** @param {BrowserPlayer} player */
function listenToDirectionPad(player) {
    const pad = element("dpad");
    /** Takes a place from -1 to 1 each way. Diagonals get the narrower sectors, as grid games want one way at a time. */
    const lean = (x = 0, y = 0) => {
        const ways = { dpup: [-y, x], dpleft: [-x, y], dpright: [x, y], dpdown: [y, x] };
        Object.entries(ways).forEach(([way, [along, across]], i) =>
            hold(player, pad.children[i], `pad ${way}`, along > 0.2 && along > 0.65 * Math.abs(across)),
        );
    };
    const moved = (/** @type {PointerEvent} */ event) => {
        const box = pad.getBoundingClientRect();
        lean((2 * (event.clientX - box.left)) / box.width - 1, (2 * (event.clientY - box.top)) / box.height - 1);
    };
    followFinger(pad, moved, () => lean());
}

/** @param {BrowserPlayer} player */
function listenToPage(player) {
    const showTouchControls = () => {
        document.body.classList.add("touching");
        player.showTouchControls();
    };
    if (matchMedia("(pointer: coarse)").matches) {
        showTouchControls();
    }
    addEventListener("pointerdown", (event) => {
        if (event.pointerType === "touch") {
            showTouchControls();
        }
        window.focus();
        player.focus(true);
    }, true);
    // A touch counts as the viewer's wish for sound only once the finger lifts.
    addEventListener("pointerup", startSound);
    addEventListener("focus", () => player.focus(true));
    addEventListener("blur", () => player.focus(false));
    addEventListener("pagehide", () => player.focus(false));
    document.addEventListener("visibilitychange", () => player.focus(!document.hidden));
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || player.fullScreenEnded());
    const measure = () => player.resize(stage.clientWidth * devicePixelRatio, stage.clientHeight * devicePixelRatio);
    new ResizeObserver(measure).observe(stage);
    measure();
}
