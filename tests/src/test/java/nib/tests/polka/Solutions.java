package nib.tests.polka;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.IntStream;
import nib.game.asset.Assets;
import nib.tests.Nib;

/** The recorded way through each of Polka's levels, for tests and benchmarks. */
public final class Solutions {
    static final int TICKS_PER_MOVE = 8;

    private Solutions() {}

    /** {@code make pars WRITE=1} writes these. */
    public static Path file(int level) {
        return Nib.ROOT.resolve("tests/src/test/resources/polka/%02d.moves".formatted(level));
    }

    /** A letter for each move: u, d, l, r, or f to spit. */
    public static String moves(int level) {
        try {
            return Files.readString(file(level)).replaceAll("\\s", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The buttons of each tick, from the start of a run at that level to the last move. */
    public static int[] buttons(int level) {
        String moves = moves(level);
        int[] buttons = new int[(moves.length() + 1) * TICKS_PER_MOVE];
        for (int i = 0; i < moves.length(); i++) {
            buttons[(i + 1) * TICKS_PER_MOVE] =
                    PolkaPlayer.button(moves.charAt(i)).bit();
        }
        return buttons;
    }

    /** The level that starts with the most objects. */
    public static int busiestLevel(Assets polka) {
        return IntStream.rangeClosed(1, polka.levels().size())
                .boxed()
                .max(Comparator.comparing(
                        level -> polka.levels().get(level - 1).spawns().size()))
                .orElseThrow();
    }
}
