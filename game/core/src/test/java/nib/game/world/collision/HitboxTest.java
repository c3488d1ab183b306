package nib.game.world.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import nib.game.TestGame;
import nib.game.asset.Art;
import nib.game.asset.Level;
import nib.game.asset.Picture;
import nib.game.asset.Tile;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HitboxTest {
    private static final long UNIT = 1 << 16;
    private static final long SQUARE = 16 * UNIT;

    private final TestGame game = new TestGame();

    HitboxTest() {
        for (Map<String, Integer> properties :
                List.of(Map.<String, Integer>of(), Map.of("solid", 1), Map.of("oneway", 1), Map.of("hurt", 3))) {
            game.tiles.add(new Tile(new Art(Picture.blank(16, 14)), properties, null));
        }
    }

    /** The object starts at (100, 100). Solid squares begin at x = 160 and end at x = 48; a platform's top is y = 144. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            hitbox(1, 0, 0, 10, 8);                         # slide(3.0, 0)          # 0 103 100
            hitbox(1, 0, 0, 10, 8);                         # slide(9000.0, 0)       # 8 155 100
            hitbox(1, 7, 0, 10, 8);                         # slide(9000.0, 0)       # 8 148 100
            hitbox(1, 7, 0, 10, 8);                         # slide(-9000.0, 0)      # 4 46 100
            sprite = HFLIP; hitbox(1, 7, 0, 10, 8);         # slide(9000.0, 0)       # 8 162 100
            sprite = HFLIP; hitbox(1, 7, 0, 10, 8);         # slide(-9000.0, 0)      # 4 60 100
            hitbox(1, -40, 0, 2, 2); ux = 150; fliphoriz;   # slide(0, 0)            # 0 119 100
            hitbox(1, 0, 0, 2, 2); hitbox(2, 0, 0, 99, 2);  # slide(50.0, 0)         # 0 150 100
            hitbox(1, 0, 3, 10, 8);                         # slide(0, 500.0)        # 2 100 137
            sprite = VFLIP; hitbox(1, 0, 3, 10, 8);         # slide(0, 500.0)        # 2 100 143
            hitbox(1, 0, 0, 10, 8); uy = 200;               # slide(0, -80.0)        # 0 100 120
            hitbox(1, 0, 0, 10, 8); uy = 141;               # slide(0, 30.0)         # 0 100 171
            hitbox(1, 0, 0, 10, 8); ux = 168;               # slide(-1.0, 0)         # 0 167 100
            hitbox(1, 7, 0, 10, 8); fliphoriz;              # boxx >> 16             # 93 100 100
            hitbox(1, 0, -90, 10, 8);                       # touching("hurt")       # 3 100 100
            hitbox(1, 0, -80, 10, 8);                       # touching("hurt")       # 0 100 100
                                                            # fits(55, 0, 10, 8)     # 1 100 100
                                                            # fits(56, 0, 10, 8)     # 0 100 100
            """)
    void boxesMeetTerrain(String setUp, String question, String answer) throws Fault {
        game.main("grid1[10][6] = 1; grid1[2][6] = 1; grid1[6][9] = 2; grid1[6][0] = 3; ux = 100; uy = 100; "
                + (setUp == null ? "" : setUp) + " long got = " + question + "; print(\"{} {} {}\", got, ux, uy);");
        assertEquals(List.of(answer), game.printed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            slide(1, 1);              # needs hitbox 1
            hitbox(5, 0, 0, 1, 1);    # no hitbox 5
            hitbox(1, -128, 0, 1, 1); # from -127 to 127
            hitbox(1, 0, 0, 256, 1);  # from 0 to 255
            hitbox(1, 0, 0, 255, 255); while (true) { slide(9000.0, 9000.0); x = 0; y = 0; } # 100 million
            """)
    void misuseIsAFault(String statements, String phrase) {
        String report = assertThrows(Fault.class, () -> game.main(statements)).report();
        assertTrue(report.contains(phrase), report);
    }

    /** A pen with walls one square thick and rubble inside: a box that got through a tile would be out or in one. */
    @Test
    void noOffsetFlipOrSpeedTeleportsABoxOrPassesItThroughATile() throws Fault {
        Random random = new Random(8);
        int stops = 0;
        for (int round = 0; round < 150; round++) {
            short[] squares = new short[30 * 30];
            for (int i = 0; i < squares.length; i++) {
                int ring = Math.max(Math.abs(i % 30 - 15), Math.abs(i / 30 - 15));
                squares[i] = (short) (ring == 8 || (ring > 2 && random.nextInt(12) == 0) ? 1 : 0);
            }
            game.levels.clear();
            game.printed.clear();
            game.levels.add(new Level("Pen", 30, 30, squares, List.of()));
            int[] shape = {
                random.nextInt(255) - 127, random.nextInt(255) - 127, 1 + random.nextInt(40), 1 + random.nextInt(40)
            };
            game.main("""
                loadlevel(1); hitbox(1, %d, %d, %d, %d); ux = %d; uy = %d;
                for (int i = 0; i < %d; i++) { rand(2); }
                for (int i = 0; i < 200; i++) {
                    if (rand(4) == 0) { sprite = turnrand(0); slide(0, 0); }
                    long most = 2 << rand(29), dx = rand(most) - most / 2, dy = rand(most) - most / 2;
                    long fromx = x, fromy = y;
                    int barred = slide(dx, dy);
                    print("{} {} {} {} {} {} {} {}", sprite, fromx, fromy, dx, dy, x, y, barred);
                }""".formatted(shape[0], shape[1], shape[2], shape[3], 248 - shape[0], 248 - shape[1], round));
            for (String line : game.printed) {
                stops += checkMove(line, shape, squares) ? 1 : 0;
            }
        }
        assertTrue(stops > 5000, "only " + stops + " moves met a wall");
    }

    private static boolean checkMove(String line, int[] shape, short[] squares) {
        long[] move =
                List.of(line.split(" ", -1)).stream().mapToLong(Long::parseLong).toArray();
        long[] least = new long[2];
        long[] beyond = new long[2];
        for (int axis = 0; axis < 2; axis++) {
            long asked = move[3 + axis];
            long gone = move[5 + axis] - move[1 + axis];
            long centre = move[5 + axis] + shape[axis] * UNIT * ((move[0] & (0x2000 << axis)) == 0 ? 1 : -1);
            least[axis] = centre - shape[2 + axis] * UNIT / 2;
            beyond[axis] = centre + shape[2 + axis] * UNIT / 2;
            assertTrue(gone >= Math.min(0, asked) && gone <= Math.max(0, asked), "teleported: " + line);
            assertTrue(least[axis] >= 8 * SQUARE && beyond[axis] <= 23 * SQUARE, "out of the pen: " + line);
            if ((move[7] & (axis == 0 ? 12 : 3)) == 0) {
                assertEquals(asked, gone, line);
            } else {
                assertEquals(0, (asked > 0 ? beyond[axis] : least[axis]) % SQUARE, "not flush: " + line);
            }
        }
        for (long row = least[1] / SQUARE; row * SQUARE < beyond[1]; row++) {
            for (long column = least[0] / SQUARE; column * SQUARE < beyond[0]; column++) {
                assertEquals(0, squares[(int) (row * 30 + column)], "inside a tile: " + line);
            }
        }
        return move[7] != 0;
    }

    @Test
    void overlapsTellsWhichBoxWasHit() throws Fault {
        game.run(2, """
            object boss { hitbox(1, 0, 0, 20, 20); hitbox(3, 20, 0, 4, 4); }
            object main {
                obj it = place((100, 0), boss);
                wait;
                hitbox(2, 0, 0, 2, 2);
                ux = 110; print("{} {}", overlaps(it), overlaps(it, 1));
                ux = 111; print("{}", overlaps(it));
                ux = 120; print("{} {} {}", overlaps(it), overlap == it, overlaps(none));
                it->sprite = HFLIP; ux = 80; print("{}", overlaps(it, 2));
            }""");
        assertEquals(List.of("1 0", "0", "3 1 0", "3"), game.printed);
    }
}
