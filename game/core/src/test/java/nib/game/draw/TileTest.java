package nib.game.draw;

import static nib.game.draw.Frames.assertShows;

import java.util.List;
import java.util.Map;
import nib.game.TestGame;
import nib.game.asset.Animation;
import nib.game.asset.Animation.Step;
import nib.game.asset.Tile;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileTest {
    private final TestGame game = new TestGame().tile((x, y) -> 250).tile((x, y) -> 16 * y + x);

    @Test
    void withNoTileSheetTheScreenIsColourZero() throws Fault {
        assertShows(new TestGame().main("grid1[3][3] = 7;"), (x, y) -> 0);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "1 + HFLIP, 15, 0", "1 + VFLIP, 0, 13", "1 + HFLIP + VFLIP, 15, 13"})
    void aSquareShowsItsTileOpaqueAndFlipped(String tile, int mirrorX, int mirrorY) throws Fault {
        assertShows(game.main("grid1[19][12] = " + tile + ";"), (x, y) -> {
            if (x >= 304 && y >= 168 && y < 182) {
                return 16 * Math.abs(y - 168 - mirrorY) + Math.abs(x - 304 - mirrorX);
            }
            return y < 182 ? 250 : 0;
        });
    }

    @Test
    void aNumberPastTheSheetIsColourZero() throws Fault {
        assertShows(game.main("grid1[0][0] = 2;"), (x, y) -> (x < 16 && y < 14) || y >= 182 ? 0 : 250);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, 0",
        "7, 8, 7",
        "-3, -1, -1",
        "-18, -30, -27",
        "319, 207, 181",
        "320, 0, 0",
        "-32768, 32767, 28671"
    })
    void theCameraScrollsTheGridAndOutsideItIsColourZero(int camx, int camy, int topLine) throws Fault {
        World world = game.main("for (int i = 0; i < 260; i++) grid1[i %% 20][i / 20] = 1; camx = %d; camy = %d;"
                .formatted(camx, camy));
        assertShows(world, (x, y) -> {
            int u = x + camx;
            int v = y + topLine;
            return y < 182 && u >= 0 && u < 320 && v >= 0 && v < 182 ? v % 14 * 16 + u % 16 : 0;
        });
    }

    @ParameterizedTest
    @CsvSource({"1, 250", "2, 250", "3, 9", "4, 250"})
    void anAnimatedTileShowsItsFramesInTurn(int tick, int color) throws Fault {
        game.tile((x, y) -> 9);
        Animation animation = new Animation(List.of(new Step(0, 2), new Step(2, 1)));
        game.tiles.set(0, new Tile(game.tiles.get(0).art(), Map.of(), animation));
        assertShows(game.run(tick, "object main { wait 9; }"), (x, y) -> y < 182 ? color : 0);
    }
}
