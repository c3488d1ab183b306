package nib.game.host;

import nib.game.driver.VideoMode;
import nib.game.input.Bindings;
import nib.game.input.SharedKeys;

/** A player's choices, the same for every game. */
public final class Settings {
    public static final int FULL_VOLUME = 100;

    public final Bindings bindings = new Bindings();
    public final SharedKeys sharedKeys = new SharedKeys();
    public VideoMode mode = VideoMode.CHAINED;
    public boolean squarePixels;
    public boolean wholeScaling;

    /** Stored as {@code scan_lines}. */
    public boolean crt;

    public boolean fullScreen;
    public int effectsVolume = FULL_VOLUME;
    public int musicVolume = FULL_VOLUME;

    public DisplayOptions displayOptions(String title) {
        return new DisplayOptions(title, squarePixels, wholeScaling, crt, fullScreen);
    }
}
