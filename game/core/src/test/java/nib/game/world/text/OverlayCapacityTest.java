package nib.game.world.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import nib.game.TestGame;
import nib.game.world.World;
import nib.nibool.Edition;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverlayCapacityTest {
    private static final String REDRAWING = """
            object dot { while (true) { erase; box(1, 1, 2, 2, 3); wait; } }
            object main { for (long i = 0; i < %d; i++) place |, dot; }""";

    private final TestGame game = new TestGame();

    @Test
    void everyCommandMayHaveAnOwnerOfItsOwn() throws Fault {
        assertEquals(16_384, game.run(3, REDRAWING.formatted(16_384)).overlay().layerCount());
    }

    @ParameterizedTest
    @CsvSource({"SECOND, 16385, 'more than 16,384'", "FIRST, 7500, 100 million"})
    void tooManyAreAFault(Edition edition, int owners, String phrase) {
        game.edition = edition;
        String report = assertThrows(Fault.class, () -> game.run(3, REDRAWING.formatted(owners)))
                .report();
        assertTrue(report.contains(phrase), report);
    }

    @Test
    void aDeathMakesRoomAtOnceOnAFullScreenAndInACopyOfIt() throws Fault {
        World world = game.run(1, """
            object dot { box(1, 1, 2, 2, tick); wait; if (tick == 2) place |, heir; }
            object heir { kill oldest_dot(); box(1, 1, 2, 2, tick); }
            proc obj oldest_dot() { for (dot d) return d; }
            object main { for (long i = 0; i < 16384; i++) place |, dot; }""").copy();
        world.tick(0, null);
        assertEquals(Collections.nCopies(16_384, 2), colors(world.overlay()));
    }

    @Test
    void layersLieByTheirOwnersDepthAndThenAge() throws Fault {
        World world = game.run(3, """
            object dot { wait 3 - tag % 3; box(0, 0, 1, 1, tag); }
            object main {
                for (int i = 1; i <= 6; i++) { dot d = place(|, dot); d->tag = i; d->z = i < 3; }
            }""");
        assertEquals(List.of(4, 5, 1, 2), colors(world.overlay()));
        world.tick(0, null);
        assertEquals(List.of(3, 4, 5, 6, 1, 2), colors(world.overlay()));
    }

    private static List<Integer> colors(Overlay overlay) {
        return IntStream.range(0, overlay.layerCount())
                .mapToObj(layer -> ((DrawCommand.Box) overlay.layer(layer).get(0)).color())
                .toList();
    }
}
