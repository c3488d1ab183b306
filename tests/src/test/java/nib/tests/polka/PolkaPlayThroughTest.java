package nib.tests.polka;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;

class PolkaPlayThroughTest {
    @Test
    void theGameCanBeWonFromTitleToEnding() throws Fault {
        PolkaPlayer player = PolkaPlayer.atTitle(Map.of());
        for (int level = 1; level <= PolkaPlayer.LEVELS; level++) {
            String name = PolkaPlayer.POLKA
                    .cartridge()
                    .assets()
                    .levels()
                    .get(level - 1)
                    .name();
            player.play("e").sees("READY").sees(level + ". " + name);
            player.play(Solutions.moves(level)).sees("PERFECT!");
        }
        player.play("e").hold(0, 1000).sees("WELL FED!").sees("Solved: 48 of 48 In par: 48 of 48");
        assertTrue(player.play("e").has("logo"));
        assertTrue(player.world.machine().tick() < 100, "the title begins a new run, which keeps saved games short");
        assertEquals(83, player.saved("best_moves").number(24));
    }

    @Test
    void onlyABetterResultReplacesTheBest() throws Fault {
        String best = Solutions.moves(1);
        PolkaPlayer player =
                PolkaPlayer.inLevel(1).play("uldr" + best).sees("HOME!").sees("31 moves Best 31 Par 27");
        assertEquals(0, player.saved("starred").number(1));
        player.play("de").play(best).sees("27 moves Best 27");
        player.play("de").play("uldr" + best).sees("31 moves Best 27");
        assertEquals(1, player.saved("starred").number(1));
    }

    @Test
    void savedProgressOpensThreeUnsolvedLevels() throws Fault {
        PolkaPlayer earlier = PolkaPlayer.inLevel(1).play(Solutions.moves(1));
        PolkaPlayer player = PolkaPlayer.atTitle(earlier.saved())
                .play("e")
                .sees("1. First bite Best 27 Par 27 1/48")
                .sees("1 2 new 3 new 4 new 5 6");
        player.play("d").sees("4. Narrows").play("r").sees("4. Narrows");
        player.play("e").sees("READY").sees("4. Narrows");
        assertTrue(player.play("edde").play("x").has("logo"));
    }

    @Test
    void theHelpPagesTurnAndLeadBackToTheTitle() throws Fault {
        PolkaPlayer player = PolkaPlayer.atTitle(Map.of()).play("ue").sees("HOW TO PLAY");
        player.play("rrr").sees("4/6").play("l").sees("3/6");
        assertTrue(player.play("x").has("logo"));
    }

    @Test
    void leftAloneTheTitleShowsEachWorldBeingPlayed() throws Fault {
        PolkaPlayer player = PolkaPlayer.atTitle(Map.of());
        for (String world : List.of("The Garden", "The Ruins", "The Caverns", "The Jam Works")) {
            for (int tick = 0; tick < 1200 && !player.reads(world); tick++) {
                player.hold(0, 1);
            }
            int fruit = player.sees(world).all("fruit").size();
            assertTrue(player.hold(0, 350).all("fruit").size() < fruit, "fruit is eaten in " + world);
        }
        assertFalse(player.hold(0, 100).sees("HIGH SCORES").has("logo"));
        assertTrue(player.play("e").has("logo"));
        assertEquals(PolkaPlayer.atTitle(Map.of()).saved(), player.saved());
    }
}
