package nib.game.host;

/** How the window shows the card's frames. */
public record DisplayOptions(
        String title, boolean squarePixels, boolean wholeScaling, boolean crt, boolean fullScreen) {}
