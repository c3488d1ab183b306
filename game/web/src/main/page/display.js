// The picture, and all else that the engine shows or hands to the viewer: the methods of Page.java.

import { playSound } from "./sound.js";

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const stage = element("stage");
export const seekBar = /** @type {HTMLInputElement} */ (element("seek"));
export const textField = /** @type {HTMLInputElement} */ (element("text"));
const picture = /** @type {HTMLCanvasElement} */ (element("picture"));
const unscaled = document.createElement("canvas");
/** In device pixels. */
let shownSize = [0, 0];

/** @type {(canvas: HTMLCanvasElement, width: number, height: number) => CanvasRenderingContext2D} */
function sizedContext(canvas, width, height) {
    if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, { width, height });
    }
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
}

/** @type {(canvas: HTMLCanvasElement, pixels: Int32Array<ArrayBuffer>, width: number, height: number) => void} */
function putPixels(canvas, pixels, width, height) {
    const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, 4 * width * height);
    sizedContext(canvas, width, height).putImageData(new ImageData(bytes, width, height), 0, 0);
}

/** @type {(name: string, contents: Blob) => void} */
function offerFile(name, contents) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Settles once no finger is down. Only then does a touch count as the viewer's leave to use the clipboard. */
let fingerLifted = Promise.resolve();
addEventListener("pointerdown", () => {
    fingerLifted = new Promise((settle) => addEventListener("pointerup", () => settle(), { once: true }));
});

export const page = {
    /** @type {(...box: number[]) => void} */
    placePicture(...box) {
        const [left, top, width, height] = box.map((pixels) => `${pixels / devicePixelRatio}px`);
        Object.assign(picture.style, { left, top, width, height });
        shownSize = box.slice(2);
    },

    /** @type {(pixels: Int32Array<ArrayBuffer>, ...sizes: number[]) => void} */
    drawPicture(pixels, width, height, enlargedWidth, enlargedHeight) {
        // A picture that is already as large as it is shown must not be blurred by a fraction of a pixel.
        picture.classList.toggle("exact", enlargedWidth === shownSize[0] && enlargedHeight === shownSize[1]);
        if (width === enlargedWidth && height === enlargedHeight) {
            putPixels(picture, pixels, width, height);
            return;
        }
        putPixels(unscaled, pixels, width, height);
        const context = sizedContext(picture, enlargedWidth, enlargedHeight);
        context.imageSmoothingEnabled = false;
        context.drawImage(unscaled, 0, 0, enlargedWidth, enlargedHeight);
    },

    /** @param {boolean} on */
    setFullScreen(on) {
        if (on) {
            // An iframe or a phone may refuse, or lack the method.
            const request = async () => document.documentElement.requestFullscreen();
            request().catch(() => document.dispatchEvent(new Event("fullscreenchange")));
        } else if (document.fullscreenElement) {
            document.exitFullscreen();
        }
    },

    /** @param {boolean} wanted */
    wantText(wanted) {
        element("typing").toggleAttribute("hidden", !wanted);
        // A phone opens its keyboard only when the field is tapped.
        if (wanted && document.hasFocus() && !document.body.classList.contains("touching")) {
            textField.focus({ preventScroll: true });
        }
    },

    /** @type {(text: string, copied: () => void) => void} */
    copyText(text, copied) {
        // An iframe may be denied the clipboard, and only secure origins have one.
        fingerLifted.then(() => navigator.clipboard.writeText(text)).then(copied, () => prompt("Copy this:", text));
    },

    playSound,

    /** @param {string} text */
    setStatus(text) {
        element("status").textContent = text;
    },

    /** @type {(tick: number, length: number) => void} */
    setDemoPosition(tick, length) {
        element("demo").toggleAttribute("hidden", length === 0);
        // A bar has fewer places than a demo has ticks, and moving it makes the browser lay the page out again.
        const outdated = Math.abs(seekBar.valueAsNumber - tick) * 1000 >= length || Number(seekBar.max) !== length;
        if (outdated && length > 0 && !seekBar.matches(":active")) {
            Object.assign(seekBar, { max: length, valueAsNumber: tick });
        }
    },

    /** @type {(name: string, bytes: Int8Array<ArrayBuffer>) => void} */
    download: (name, bytes) => offerFile(name, new Blob([bytes], { type: "application/octet-stream" })),

    /** @type {(name: string, pixels: Int32Array<ArrayBuffer>, width: number, height: number) => void} */
    downloadPicture(name, pixels, width, height) {
        const canvas = document.createElement("canvas");
        putPixels(canvas, pixels, width, height);
        canvas.toBlob((png) => png && offerFile(name, png));
    },

    /** @param {string} line */
    print: (line) => console.log(line),

    /** @param {string} text */
    report: (text) => console.warn(text),
};
