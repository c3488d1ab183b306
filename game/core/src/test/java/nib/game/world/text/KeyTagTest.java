package nib.game.world.text;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Arrays;
import java.util.List;
import nib.game.TestGame;
import nib.game.driver.VideoMode;
import nib.game.screen.Screen;
import nib.game.world.World;
import nib.game.world.camera.View;
import nib.nibool.Edition;
import nib.nibool.limits.Fault;
import nib.vga.Bus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyTagTest {
    private final TestGame game = new TestGame();

    private int[] picture(String statement, String words, KeyNames names) throws Fault {
        World world = game.main(statement.formatted(words));
        Screen screen = new Screen(world.assets(), VideoMode.CHAINED, Bus.INSTANT);
        screen.nameKeys(names);
        int[] rgb = new int[View.WIDTH * View.HEIGHT];
        screen.show(world).toRgb(rgb);
        return rgb;
    }

    @Test
    void onlyWholeTagsAreReplaced() {
        assertEquals(
                "Space, Arrows [key:5:up] [key:jump] [key:Right Shift [key:",
                KeyTag.replaceAll(
                        "[key:fire], [key:move] [key:5:up] [key:jump] [key:[key:2:fire] [key:", KeyNames.USUAL));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "write(99, 9, 5, \"%s\", CENTER + SHADOW); write(0, 0, 6, \"i\");",
                "msg(\"%s\");",
                "subs(\"%s\");"
            })
    void aTextIsDrawnAsIfTheNameWereWrittenInIt(String statement) throws Fault {
        int[] usual = picture(statement, "i [key:alt] i", KeyNames.USUAL);
        assertArrayEquals(picture(statement, "i X i", KeyNames.USUAL), usual);
        int[] rebound = picture(statement, "i [key:alt] i", (player, word) -> "éé éi");
        assertArrayEquals(picture(statement, "i éé éi i", KeyNames.USUAL), rebound);
        assertFalse(Arrays.equals(usual, rebound));
    }

    /** Each letter of the test font is two pixels wide, and a space is one. */
    @Test
    void aTagMeasuresAsItsUsualNameAndIsNeverSplit() throws Fault {
        game.main("print(\"{}\", textwidth(\"i [key:fire]\")); print(\"{}\", wrap(\"i [key:alt] [key:fire]\", 6));");
        assertEquals(List.of("13", "i [key:alt]\n[key:fire]"), game.printed);
    }

    @Test
    void inTheFirstEditionATagIsPlainText() throws Fault {
        game.edition = Edition.FIRST;
        game.main("print(\"{}\", textwidth(\"[key:fire]\"));");
        assertEquals(List.of("20"), game.printed);
    }
}
