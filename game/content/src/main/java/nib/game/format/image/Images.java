package nib.game.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import nib.game.format.BadFile;
import nib.game.format.Input;
import nib.nibool.Edition;
import org.jspecify.annotations.Nullable;

/** Reads a picture of any kind that nib knows. The first bytes tell the kind, not the name. */
public final class Images {
    public static final Set<String> EXTENSIONS = Set.of(
            "aseprite", "ase", "gal", "png", "apng", "pcx", "gif", "bmp", "tga", "lbm", "iff", "ilbm", "bbm", "ham");

    private Images() {}

    /** ImageIO is slow to start, so a loader that will need it has that done on another thread meanwhile. */
    public static void prepare() {
        Thread thread = new Thread(ImageIO::getReaderFormatNames, "images");
        thread.setDaemon(true);
        thread.start();
    }

    /** One frame or more. */
    public static List<ImageFrame> read(Input file) throws BadFile {
        return read(file.name(), file.bytes(), file.edition());
    }

    public static List<ImageFrame> read(String name, byte[] bytes) throws BadFile {
        return read(name, bytes, Edition.CURRENT);
    }

    public static List<ImageFrame> read(String name, byte[] bytes, Edition edition) throws BadFile {
        String start = start(bytes);
        return switch (start) {
            case "Gale" -> Gale.read(name, bytes).frames();
            case "GIF8" -> Gif.read(name, bytes);
            case "\u0089PNG" -> png(name, bytes, edition);
            default ->
                Aseprite.isAseprite(bytes)
                        ? Aseprite.read(name, bytes).frames()
                        : List.of(new ImageFrame(still(name, bytes, start, edition), 0));
        };
    }

    /** Nothing if the file is of a kind that has no layers. */
    public static @Nullable Layered layered(Input file) throws BadFile {
        byte[] bytes = file.bytes();
        if (start(bytes).equals("Gale")) {
            return Gale.read(file.name(), bytes);
        }
        return Aseprite.isAseprite(bytes) ? Aseprite.read(file.name(), bytes) : null;
    }

    private static String start(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1);
    }

    private static List<ImageFrame> png(String name, byte[] bytes, Edition edition) throws BadFile {
        List<Png.Chunk> chunks = Png.chunks(name, bytes);
        Image still = JdkImages.png(name, bytes, chunks);
        Apng animation = new Apng(name, chunks);
        return animation.isAnimated() && edition != Edition.FIRST
                ? animation.frames(still)
                : List.of(new ImageFrame(still, 0));
    }

    private static Image still(String name, byte[] bytes, String start, Edition edition) throws BadFile {
        if (start.equals("FORM")) {
            return Lbm.read(name, bytes);
        } else if (start.startsWith("BM")) {
            return JdkImages.bmp(name, bytes, edition);
        } else if (Ppm.isPpm(start)) {
            return Ppm.read(name, bytes);
        } else if (Tga.isTga(bytes)) {
            return Tga.read(name, bytes);
        } else if (start.length() == 4 && start.charAt(0) == 10 && start.charAt(1) <= 5) {
            return Pcx.read(name, bytes, edition);
        }
        throw new BadFile(
                name,
                start.isEmpty()
                        ? "the file is empty"
                        : "this is not a picture that nib reads: Aseprite, GraphicsGale, PNG, PCX, GIF, BMP, TGA or LBM");
    }
}
