package nib.tests.cellar;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nib.game.load.LoadedGame;
import nib.game.world.World;

/** The buttons of each tick of a whole game of Cellar, and all that thumbs.con printed on the way. */
public record CellarPlay(List<Integer> buttons, List<String> printed) {
    static final World.Start START = new World.Start(1, 0);

    /** One that visits every room and wins, at seven presses a second. It is worked out with a copy of the game in {@code folder}. */
    public static CellarPlay winning(Path folder) throws IOException {
        return of(new Cellar(folder), Cellar.player(true, true, true), 10);
    }

    static CellarPlay of(Cellar cellar, String player, int ticksPerPress) throws IOException {
        String main = Files.readString(Cellar.GAME.resolve("main.con"))
                .replace("show_title();", "place |, thumbs; show_title();");
        LoadedGame game =
                cellar.withMain(main + player + "#define PRESS_TICKS " + ticksPerPress + "\n#include \"thumbs.con\"");
        CellarPlay play = new CellarPlay(new ArrayList<>(), new ArrayList<>());
        World world = new World(game.cartridge().assets(), game.cartridge().program(), START, play.printed::add);
        int read = 0;
        do {
            int buttons = 0;
            for (; read < play.printed.size(); read++) {
                String line = play.printed.get(read);
                buttons |= line.startsWith("press ") ? Integer.parseInt(line.substring("press ".length())) : 0;
            }
            play.buttons.add(buttons);
            Cellar.tick(world, buttons);
            assertTrue(play.buttons.size() < 20_000, "the player is stuck");
        } while (play.printed.isEmpty() || !play.lastLine().matches("(won|lost) .*"));
        return play;
    }

    String lastLine() {
        return printed.get(printed.size() - 1);
    }
}
