package nib.game.world;

import static nib.game.TestGame.picture;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nib.game.TestGame;
import nib.game.asset.Animation;
import nib.game.asset.Animation.Step;
import nib.game.asset.Art;
import nib.game.asset.Level;
import nib.game.asset.Level.Spawn;
import nib.game.asset.PcmSound;
import nib.game.asset.Tile;
import nib.game.sound.Samples;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltinsTest {
    private final TestGame game = new TestGame();

    BuiltinsTest() {
        Art halves = new Art(picture(16, 14, (x, y) -> x < 8 ? 200 : 30));
        game.tile((x, y) -> x < 5 ? 1 : 9);
        game.tiles.add(new Tile(halves, Map.of("solid", 1, "damage", 70_000), null));
        game.tiles.add(new Tile(halves, Map.of("pipe", 1 + 8), null));
        game.animations.add(new Animation(List.of(new Step(1, 2), new Step(2, 1), new Step(3, 1))));
        game.sounds.add(new PcmSound(44_100, new short[] {100}));
        game.sounds.add(new PcmSound(44_100, new short[] {7}));
        short[] squares = new short[30 * 10];
        squares[9 * 30 + 29] = 0x2001;
        game.levels.add(new Level("Wide", 30, 10, squares, List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            ux = 15;                                # camcolor                              # 9
            grid1[1][0] = 1 + VFLIP; ux = 16;       # camcolor                              # 30
            ux = -1;                                # camcolor                              # 0
            grid1[1][0] = 1;                        # solidat((+16, +0)) * 10 + solidat(|)  # 10
            grid1[0][0] = 1;                        # solidat((-1, +0))                     # 0
                                                    # tilequery(1 + HFLIP, "damage")        # 70000
                                                    # tilequery(0, "damage") + tilequery(9, "solid") # 0
                                                    # pipedir(2, 128)                       # 64
                                                    # pipedir(2, 192)                       # 0
                                                    # pipedir(2, 0)                         # -1
                                                    # pipedir(2 + HFLIP, 250)               # 64
                                                    # pipedir(2 + HFLIP + VFLIP, 0)         # 192
                                                    # textwidth("i\\néé")                   # 6
                                                    # textheight("i\\n\\ni")                # 6
                                                    # wrap("i i i i", 5) == "i i\\ni i"     # 1
                                                    # wrap("i ii é", 6) == "i\\nii\\né"     # 1
                                                    # wrap("i ééé", 6) == "i\\néé\\né"      # 1
                                                    # wrap("é\\né", 0) == "é\\né"           # 1
            loadlevel(1); camera((200, 0));         # format("{} {}", camx, camy)           # 40 -24
            loadlevel(1); camera((470, 0));         # camx                                  # 160
            loadlevel(1); camx = 9; camera(|);      # camx                                  # 0
            loadlevel(1);                           # format("{} {}", level, grid1[29][9])  # 1 8193
                                                    # format("{} {} {}", level, levelcount, levelname(1)) # 0 1 Wide
            loadlevel(1); loadlevel(0);             # format("{} {}", level, columns)       # 0 20
            ux = 7; uy = 8; mag = 9; animate(1);    # format("{} {} {}", ux, uy, mag)       # 7 8 9
            long v = lsound(0); stopsound(v);       # playing(v)                            # 0
            long v = music(0); stopstype(LOOP);     # playing(v)                            # 1
            long v = ambsound(0); stopstype(AMBIENCE); # playing(v)                         # 0
            msg("i"); msg("");                      # msgopen                               # 0
            """)
    void answers(String before, String expression, String answer) throws Fault {
        game.main((before == null ? "" : before) + " print(\"{}\", " + expression + ");");
        assertEquals(List.of(answer), game.printed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            sound(2);                               # there is no sound number 2
            stopstype(4);                           # 4 is none of them
            font = 1; write(0, 0, 1, "i");          # there is no font number 1
            wedge = -1; statusbar;                  # there is no wedge number -1
            loadlevel(-1);                          # there is no level -1; game.toml lists 1
            loadlevel(2);                           # there is no level 2
            animate(2);                             # not the first frame of an animation
            cycle(250, 6, 1); cycle(250, 7, 1);     # can have 1 to 6 colours, not 7
            raster(199, 0, 0, 0, 0); raster(200, 0, 0, 0, 0); # lines 0 to 199, not 200
            for (z = 0; z < 17; z++) cycle(z, 1, 1); # only 16 cycles
            while (1) write(0, 0, 1, "i");          # 'erase;'
            while (1) { erase; write(0, 0, 1, "i"); } # 100
            """)
    void faults(String statements, String report) {
        Fault fault = assertThrows(Fault.class, () -> game.main(statements));
        assertTrue(fault.report().contains(report), fault.report());
    }

    @Test
    void theScreenHoldsExactly16384MarksAndTheDeadMakeRoom() throws Fault {
        String full = "for (int i = 0; i < 16384; i++) box(0, 0, 1, 1, 1);";
        game.run(1, "object a { " + full + " die; } object b { " + full + " } object main { place |, a; place |, b; }");
        assertThrows(Fault.class, () -> game.main(full + " statusbar;"));
    }

    private List<Integer> spritesShown(int ticks, String statements) throws Fault {
        World world = game.start("object main { " + statements + " }");
        List<Integer> shown = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(0, null);
            shown.add(world.machine().oldest().sprite());
        }
        return shown;
    }

    @Test
    void anAnimationLoopsUntilTheScriptSetsAnotherSprite() throws Fault {
        assertEquals(List.of(1, 1, 2, 3, 1, 9, 9), spritesShown(7, "animate(1); wait 5; sprite = 9;"));
        assertEquals(List.of(1, 1, 2, 3), spritesShown(4, "while (1) { animate(1); wait; }"));
        assertEquals(List.of(1, 1, 0x2002, 0x2003), spritesShown(4, "animate(1); wait 2; fliphoriz;"));
        assertEquals(List.of(1, 1, 1, 1), spritesShown(4, "animate(1); wait; pause self; wait;"));
    }

    @Test
    void anAnimationPlayedOnceStaysOnItsLastFrame() throws Fault {
        String script = "animateonce(1); while (animating) wait; print(\"{}\", tick);";
        assertEquals(List.of(1, 1, 2, 3, 3, 3), spritesShown(6, script));
        assertEquals(List.of("5"), game.printed);
    }

    @Test
    void aMessageStaysUntilFireIsNewlyPressed() throws Fault {
        World world = game.start("object main { msg1(\"{}\", 5); while (msgopen) wait; print(\"{}\", tick); }");
        for (int buttons : new int[] {16, 16, 8, 16}) {
            world.tick(buttons, null);
        }
        assertEquals(List.of("4"), game.printed);
    }

    @Test
    void aShakeMovesTheViewAndDiesDown() throws Fault {
        World world = game.main("camx = 10; shake(8, 4);");
        List<Integer> shown = new ArrayList<>();
        for (int tick = 0; tick < 5; tick++) {
            shown.add(world.camera().shownX());
            world.tick(0, null);
        }
        assertEquals(List.of(18, 16, 7, 9, 10), shown);
    }

    @Test
    void aSoundIsHeardInItsOwnTick() throws Fault {
        Samples samples = new Samples();
        game.start("object main { sound(0, 100, 100); lsound(1); }").tick(0, samples);
        assertEquals(
                List.of(7, 107, 7), List.of((int) samples.get(0, 0), (int) samples.get(0, 1), (int) samples.get(1, 1)));
    }

    @Test
    void aLevelReplacesTheObjectsAndSetsTheirVariables() throws Fault {
        List<Spawn> spawns = List.of(
                new Spawn("door", 8 << 16, 24 << 16, Map.of("price", 5), Map.of("name", "A"), Map.of("twin", 1)),
                new Spawn("door", 40 << 16, 0, Map.of(), Map.of("name", "B"), Map.of()));
        game.levels.add(new Level("Doors", 3, 2, new short[6], spawns));
        game.run(2, """
                object door {
                    int price = 1; text name; door twin;
                    print("{} {} at {},{} {}", name, price, ux, uy, twin ? twin->name : "alone");
                }
                object kept { flags +KEEP; }
                object lost {}
                object loader { wait; loadlevel(2); for (obj o) print("{}", o is lost); }
                object main { place |, kept; place |, lost; place |, loader; }
                """);
        assertEquals(List.of("0", "0", "0", "0", "0", "A 5 at 8,24 B", "B 1 at 40,0 alone"), game.printed);
    }
}
