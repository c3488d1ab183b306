package nib.game.draw;

import static nib.game.TestGame.picture;
import static nib.game.draw.Frames.assertShows;
import static nib.game.draw.Frames.at;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nib.game.TestGame;
import nib.game.asset.Picture;
import nib.game.asset.Schemes;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteTest {
    private final TestGame game = new TestGame().sprite(picture("123", "4.6")).sprite(picture("12", "34", "56", "78"));

    @Test
    void aSpriteIsCentredOnItsObject() throws Fault {
        // 50 units down is line 43.75, so the centre is (100, 43).
        assertShows(game.main("ux = 100; uy = 50; sprite = 1;"), at(99, 42, "123", "4.6"));
        assertShows(game.main("x = 100.99; y = 50.99; sprite = 2;"), at(99, 41, "12", "34", "56", "78"));
    }

    @ParameterizedTest
    @CsvSource({"HFLIP, 321, 6.4", "VFLIP, 4.6, 123", "HFLIP + VFLIP, 6.4, 321"})
    void flipsMirrorItInTheSameBox(String flips, String upper, String lower) throws Fault {
        assertShows(game.main("ux = 100; uy = 16; sprite = 1 + " + flips + ";"), at(99, 13, upper, lower));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 16, 0, 12, 2 4 6 8",
        "320, 16, 319, 12, 1 3 5 7",
        "50, 0, 49, 0, 56 78",
        "50, -1, 49, 0, 78",
        "50, 208, 49, 180, 12 34",
        "50, 210, 49, 181, 12",
        "0, -1, 0, 0, 8",
        "320, -1, 319, 0, 7",
        "0, 210, 0, 181, 2",
        "320, 210, 319, 181, 1"
    })
    void itIsClippedAtEachEdgeAndCornerOfTheView(int ux, int uy, int left, int top, String rows) throws Fault {
        World world = game.main("ux = %d; uy = %d; sprite = 2;".formatted(ux, uy));
        assertShows(world, at(left, top, rows.split(" ", -1)));
    }

    @ParameterizedTest
    @CsvSource({"-1, 50", "321, 50", "50, -2", "50, 211", "50, 222", "32767, 32767", "-32768, -32768", "-32768, 50"})
    void offTheViewNothingShows(int ux, int uy) throws Fault {
        assertShows(game.main("ux = %d; uy = %d; sprite = 2;".formatted(ux, uy)), (x, y) -> 0);
    }

    @Test
    void spriteZeroAndUnknownSpritesDrawNothing() throws Fault {
        assertShows(game.main("ux = 9; uy = 9; sprite = HFLIP; flags +S; pal = 5;"), (x, y) -> 0);
        assertShows(game.main("ux = 9; uy = 9; sprite = 3;"), (x, y) -> 0);
        assertShows(game.main("ux = 9; uy = 9; sprite = -1;"), (x, y) -> 0);
    }

    @ParameterizedTest
    @CsvSource({"0, 21, 223", "1, 37, 31", "12, 213, 207", "13, 21, 223", "255, 149, 143"})
    void flagPTurnsTheHueRowsAndKeepsTheOthers(int pal, int fromRow1, int fromRow13) throws Fault {
        int[] drawn = {15, 21, 223, 224, 255};
        int[] shown = {15, fromRow1, fromRow13, 224, 255};
        World world =
                game.sprite(picture(5, 1, (x, y) -> drawn[x])).main("ux = 2; sprite = 3; flags +P; pal = " + pal + ";");
        assertShows(world, (x, y) -> y == 0 && x < 5 ? shown[x] : 0);
    }

    @Test
    void withoutAFlagPalDoesNothing() throws Fault {
        World world = game.sprite(picture(1, 1, (x, y) -> 21)).main("sprite = 3; pal = 4;");
        assertShows(world, (x, y) -> x + y == 0 ? 21 : 0);
    }

    @Test
    void flagSDrawsOneColourAndWinsOverP() throws Fault {
        assertShows(game.main("ux = 1; uy = 2; sprite = 1; flags +S +P; pal = 10;"), at(0, 0, "aaa", "a.a"));
    }

    @Test
    void aPixelThatBecomesColourZeroIsStillOpaque() throws Fault {
        byte[][] black = new byte[13][];
        Arrays.fill(black, new byte[256]);
        game.schemes = new Schemes(black);
        game.tile((x, y) -> 9);
        for (String flag : new String[] {"S", "P"}) {
            assertShows(
                    game.main("ux = 1; uy = 2; sprite = 1; flags +" + flag + ";"),
                    (x, y) -> y >= 182 || at(0, 0, "111", "1.1").applyAsInt(x, y) == 1 ? 0 : 9);
        }
    }

    @Test
    void higherZIsDrawnLaterAndTiesGoByAge() throws Fault {
        World world = game.sprite(picture("11")).run(1, """
                object dot { sprite = 3; flags +S; }
                proc put(int at, int depth, int colour) {
                    dot d = place((at, 0), dot);
                    d->z = depth;
                    d->pal = colour;
                }
                object main { put(1, 300, 1); put(2, 44, 2); put(3, -1, 3); put(4, -1, 4); put(5, -300, 5); }
                """);
        assertShows(world, at(0, 0, "112445"));
    }

    @Test
    void theCameraIsMappedLikeAnObject() throws Fault {
        // Line 43 less line 7 (from 7.875), although 41 units would be line 35.
        assertShows(game.main("ux = 100; uy = 50; camx = 90; camy = 9; sprite = 1;"), at(9, 35, "123", "4.6"));
        assertShows(game.main("camx = -10; camy = -9; sprite = 1;"), at(9, 7, "123", "4.6"));
    }

    @Test
    void flagTileDrawsATileAsASprite() throws Fault {
        World world = game.tile((x, y) -> x == 0 && y == 0 ? 7 : 0)
                .main("camx = -400; ux = -300; uy = 16; sprite = HFLIP; flags +TILE;");
        assertShows(world, at(107, 7, "7"));
    }

    /** The painter moves eight pixels at a time. This is the same rule, a pixel at a time. */
    @Property(seed = "11", tries = 150)
    void anySpriteAnywhereFollowsThePlainRule(
            @ForAll @IntRange(min = 1, max = 40) int width,
            @ForAll @IntRange(min = 1, max = 30) int height,
            @ForAll @IntRange(min = -25, max = 25) int nearX,
            @ForAll @IntRange(min = -25, max = 25) int nearY,
            @ForAll @IntRange(max = 3) int corner,
            @ForAll @IntRange(max = 3) int flips,
            @ForAll @IntRange(max = 3) int flags,
            @ForAll @IntRange(max = 255) int pal)
            throws Fault {
        Picture art = picture(width, height, (x, y) -> (x + y) % 3 == 0 ? 0 : (x * 37 + y * 11) & 255);
        int ux = nearX + corner % 2 * 320;
        int uy = nearY + corner / 2 * 208;
        World world = new TestGame()
                .tile((x, y) -> 200)
                .sprite(art)
                .main("ux = %d; uy = %d; sprite = %d; pal = %d; flags %sP %sS;"
                        .formatted(ux, uy, 1 + flips * 0x2000, pal, flags % 2 == 1 ? "+" : "-", flags > 1 ? "+" : "-"));
        assertShows(world, (x, y) -> {
            int u = x - ux + width / 2;
            int v = y - Math.floorDiv(uy * 14, 16) + height / 2;
            if (y >= 182 || u < 0 || u >= width || v < 0 || v >= height) {
                return y >= 182 ? 0 : 200;
            }
            int color = art.at(flips % 2 == 1 ? width - 1 - u : u, flips > 1 ? height - 1 - v : v);
            int row = color / 16;
            int turned = flags == 1 && row >= 1 && row <= 13 ? 16 * (1 + (row - 1 + pal) % 13) + color % 16 : color;
            return color == 0 ? 200 : flags > 1 ? pal : turned;
        });
    }
}
