package nib.tests.cellar;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nib.game.world.input.TickInput;
import nib.nibool.builtin.Button;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The library's menu and the adventure kit, played by mouse. */
class MouseMenuTest {
    @TempDir
    Path folder;

    /** Three of its seven choices show, on the lines from 65, 76 and 87. */
    private Seat atMenu() throws IOException {
        return new Seat(Cellar.load(Files.writeString(folder.resolve("main.con"), """
                #include "nib/menu.con"
                object main {
                    menu m = open_menu(100, 60, 120, menu_height(3));
                    for (int i = 0; i < 7; i++) add_choice(m, "pick me", "");
                    while (true) print("{}", choose(m));
                }
                """)), 1);
    }

    @Test
    void aMouseSelectsOnlyByMoving() throws IOException {
        Seat seat = atMenu().point(120, 76).press(Button.FIRE, Button.DOWN, Button.FIRE);
        assertEquals(List.of("1", "2", "1"), seat.point(121, 76).press(Button.FIRE).printed);
    }

    @Test
    void theLeftButtonChoosesOrScrollsAndTheRightGoesBack() throws IOException {
        Seat seat = atMenu().click(120, 97).click(120, 98).click(20, 70);
        seat.click(213, 95).click(120, 65).click(213, 95).click(120, 65);
        seat.click(213, 65).click(120, 65).rightClick();
        assertEquals(List.of("2", "3", "4", "1", "-1"), seat.printed);
    }

    @Test
    void thePackTheStoryAndThePauseTakeTheMouse() throws IOException {
        Seat seat = new Seat(Cellar.load(Files.writeString(folder.resolve("main.con"), """
                #include "nib/adventure.con"
                object spy {
                    on cue(text event) {
                        if (event == "choose") print("paused {} back {}", frozen, story_window->count - story_window->shown);
                    }
                    on told(text words) {
                        if (starts_with(words, "You are carrying")) print(words);
                    }
                }
                object main {
                    place |, spy;
                    open_screen();
                    for (int i = 0; i < 20; i++) say("Once upon a time.");
                    mark_read(story_window);
                    play_from(new_room(0, 0, "Hall", 0, "It is bare."));
                }
                """)), 1);
        // The story shows nine lines. The status bar opens the pause menu, whose first choice is on line 67.
        seat.rightClick().click(200, 20).click(200, 20).click(200, 100);
        seat.click(30, 190).click(160, 70).click(160, 122);
        assertEquals(List.of("You are carrying nothing.", "paused 1 back 4", "paused 0 back 4"), seat.printed);
    }

    private static String mainWith(String player) throws IOException {
        return Files.readString(Cellar.GAME.resolve("main.con"))
                .replace("show_title();", "place |, " + player + "; show_title();");
    }

    @Test
    void cellarCanBeWonByMouseAlone() throws IOException {
        String main = mainWith("hand") + Cellar.player(true, true, true) + "#include \"hand.con\"";
        Seat seat = new Seat(new Cellar(folder).withMain(main), 1);
        String line = "";
        for (int read = 0; !line.matches("(won|lost) .*"); ) {
            assertTrue(seat.world.ticks() < 20_000, "the player is stuck");
            if (read == seat.printed.size()) {
                seat.tick(0, 0);
                continue;
            }
            line = seat.printed.get(read++);
            if (line.startsWith("click ")) {
                String[] words = line.split(" ", -1);
                seat.place(Integer.parseInt(words[1]), Integer.parseInt(words[2]))
                        .tick(0, TickInput.LEFT_CLICK);
            }
        }
        assertTrue(line.startsWith("won"), line);
    }
}
