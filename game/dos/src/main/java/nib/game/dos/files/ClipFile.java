package nib.game.dos.files;

import java.io.IOException;
import nib.game.dos.pc.CodePage;
import nib.game.dos.pc.Disk;
import nib.game.host.Event;

/** DOS has no clipboard, so {@code CLIP.TXT} beside the program stands in for one. */
public final class ClipFile {
    private static final String NAME = "CLIP.TXT";

    private final Disk disk;
    private final String path;

    public ClipFile(Disk disk, String programPath) {
        this.disk = disk;
        path = programPath.substring(0, programPath.lastIndexOf('\\') + 1) + NAME;
    }

    /** Gives the message that tells how it went. */
    public Event copy(String text) {
        try {
            disk.write(path, CodePage.encode(text.replace("\n", "\r\n")));
            return new Event.Message("Copied to " + NAME + ".");
        } catch (IOException e) {
            return new Event.Message("Not copied to " + NAME + ": " + e.getMessage() + ".");
        }
    }

    /** Gives the text, or a message about why there is none. */
    public Event paste() {
        if (!disk.exists(path)) {
            return new Event.Message("To paste, put the text in " + NAME + ".");
        }
        try {
            StringBuilder text = new StringBuilder();
            for (byte code : disk.read(path, 0)) {
                text.append(CodePage.decode(code & 0xFF));
            }
            return new Event.Pasted(text.toString());
        } catch (IOException e) {
            return new Event.Message("Not pasted from " + NAME + ": " + e.getMessage() + ".");
        }
    }
}
