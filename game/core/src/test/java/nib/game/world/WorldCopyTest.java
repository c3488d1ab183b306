package nib.game.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import nib.game.TestGame;
import nib.game.asset.Animation;
import nib.game.asset.Level;
import nib.game.asset.PcmSound;
import nib.game.asset.Scenery;
import nib.game.asset.Setting;
import nib.game.asset.Site;
import nib.game.world.input.TickInput;
import nib.nibool.builtin.Button;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;

/** A new field of any subsystem fails here until it is copied and the script below changes it, or it is transient. */
class WorldCopyTest {
    private static final String BUSY = """
            persist long runs;
            text motto;
            char chars[2] = {1, 2};
            long longs[2] = {3, 4};
            text names[2] = {"a", "b"};
            obj gone;

            struct note { text words; int marks[2]; };
            note notes[2] = {{"c", {5, 6}}};

            proc rest(text why, int marks[]) { note own = {"d"}; wait 500; }

            object coin { retire; }
            object sky { flags +KEEP; }
            object sleeper { text dream = "zz"; flags +KEEP; write(9, 9, 1, "i"); rest("tired", notes[0].marks); }
            object main {
                runs++;
                expect(runs == 1);      // faults after the restart
                hitbox(1, 0, 0, 8, 8);
                animate(1);
                warp(self, 1, 0, 0);
                place |, sleeper;
                place |, sleeper;
                wait;
                gone = target(coin);
                overlap;
                obj late = place(|, sky);
                pause late;
                stop target(sleeper);
                transfer(self, "cellar", 1);
                checkpoint(1);
                motto = format("on{}", typed); players = 2; typing = 1; offercopy(motto);
                shake(4, 200);
                fadepalette(0, 200);
                view(200); plot(1, 2, 3); pixelz = 4; pixelsbehind = true;
                background = 5; backdrop(3, 1); foreground(1, 2, 1.0, 1.0, REPEATX);
                font = 1; wedge = 1;
                subset(100, 3); subs("i"); msg("i");
                setcolor(1, 2, 3, 4); cycle(8, 4, 2); raster(5, 1, 2, 3, 4); fade(50, 1); fade(20, 200, 9);
                long hum = lsound(0);
                setvolume(hum, 20, 300);
                rand(9);
                freeze;
                wait;
                %s
            }""";

    private final TestGame game = new TestGame();

    WorldCopyTest() {
        game.tile((x, y) -> 1).sprite(TestGame.picture("1")).sprite(TestGame.picture("2"));
        game.animations.add(new Animation(List.of(new Animation.Step(1, 2), new Animation.Step(2, 1))));
        game.sounds.add(new PcmSound(44_100, new short[1000]));
        game.fonts.add(game.fonts.get(0));
        game.wedges.add(game.wedges.get(0));
        game.levels.add(new Level("House", List.of(site("hall", 0, 0), site("cellar", 24, 3))));
    }

    private static Site site(String name, int left, int top) {
        Level.Spawn coin = new Level.Spawn("coin", 0, 0, Map.of(), Map.of(), Map.of());
        List<Site.Point> starts = List.of(new Site.Point(300 << 16, 200 << 16));
        Scenery sky = new Scenery(new Scenery.SpriteContent(1), 0, 0, 0, 0, 0);
        return new Site(
                name,
                24,
                18,
                new short[24 * 18],
                List.of(coin),
                new Site.Layout(left, top, 1, starts, Set.of()),
                new Setting(7, List.of(sky), List.of()));
    }

    @Test
    void aCopyEqualsItsOriginalAndSharesNothingMutable() {
        CopyAudit audit = new CopyAudit(game.start("object main {}"));
        for (String ending : List.of("restart;", "quit;")) {
            World world = game.start(BUSY.formatted(ending));
            for (int tick = 1; tick <= 155; tick++) {
                try {
                    int click = tick % 2 == 0 ? TickInput.LEFT_CLICK : TickInput.RIGHT_CLICK;
                    world.tick(new TickInput(Button.ALT.bit() * (tick % 2), 3, 4, click, "a"), null);
                } catch (Fault fault) {
                    assertEquals(1, world.machine().tick(), fault.report());
                }
                audit.check(world, world.copy());
            }
        }
        assertEquals(Set.of(), audit.problems);
        assertEquals(Set.of(), audit.unexercisedFields(), "the script must change these");
    }

    @Test
    void theAuditNoticesADifferenceASharedPartAndAnUnchangedField() throws Fault {
        World world = game.main("camx = 5;");
        CopyAudit audit = new CopyAudit(game.start("object main {}"));
        World copy = world.copy();
        copy.camera().setPanOffset(1, 0);
        audit.check(world, copy);
        assertEquals(Set.of("Camera.panX differs"), audit.problems);
        assertTrue(audit.unexercisedFields().contains("Camera.y"));
        assertFalse(audit.unexercisedFields().contains("Camera.x"));

        audit.check(world, world);
        assertTrue(audit.problems.contains("World is shared"));
    }
}
