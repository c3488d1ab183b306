package nib.game.web;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** What the page's own script does for the engine. Sizes are in device pixels, and pixels are bytes R, G, B, A. */
interface Page extends JSObject {
    @JSFunctor
    interface Callback extends JSObject {
        void run();
    }

    void placePicture(int x, int y, int width, int height);

    void drawPicture(Int32Array pixels, int width, int height, int enlargedWidth, int enlargedHeight);

    void setFullScreen(boolean on);

    void wantText(boolean wanted);

    /** If the browser refuses, the page shows the text for copying by hand, and does not call back. */
    void copyText(String text, Callback copied);

    /** The first {@code frames} of each channel. */
    void playSound(Float32Array left, Float32Array right, int frames);

    /** A fault, or trouble with saving. It is empty when there is neither. */
    void setStatus(String text);

    /** A length of 0 says that no demo is being shown. */
    void setDemoPosition(int tick, int length);

    void download(String name, Int8Array bytes);

    void downloadPicture(String name, Int32Array pixels, int width, int height);

    void print(String line);

    void report(String text);
}
