package nib.tests.cellar;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import javax.imageio.ImageIO;
import nib.game.load.LoadedGame;
import nib.game.saves.Sessions;
import nib.game.session.Session;
import nib.game.world.World;
import nib.game.world.text.DrawCommand;
import nib.nibool.builtin.Button;
import nib.nibool.machine.Obj;
import nib.tests.Nib;
import nib.tests.ReportLog;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cellar as it ships, played by its buttons. */
class CellarPlayTest {
    private static final LoadedGame GAME = Cellar.load(Cellar.GAME);
    private static final World.Start START = CellarPlay.START;

    private static CellarPlay winning;
    private static CellarPlay losing;

    @BeforeAll
    static void workOutButtons(@TempDir Path folder) throws IOException {
        Cellar cellar = new Cellar(folder);
        winning = CellarPlay.of(cellar, Cellar.player(true, true, true), 2);
        losing = CellarPlay.of(cellar, Cellar.player(false, false, false), 2);
    }

    private static boolean has(World world, String kind) {
        for (Obj object = world.machine().oldest(); object != null; object = object.younger()) {
            if (object.kind().name().equals(kind)) {
                return true;
            }
        }
        return false;
    }

    private static List<Object> onScreen(World world) {
        List<Object> marks = new ArrayList<>();
        for (int i = 0; i < world.overlay().layerCount(); i++) {
            marks.addAll(world.overlay().layer(i));
        }
        // Such a command holds a function, and the glyphs that follow it show the same.
        marks.removeIf(DrawCommand.KeyText.class::isInstance);
        return marks;
    }

    @Test
    void theBuiltProgramCanBePlayedToTheKitchenAt640x480(@TempDir Path folder) throws Exception {
        assertTrue(winning.lastLine().startsWith("won"));
        StringBuilder input = new StringBuilder();
        for (int i = 0; i < winning.buttons().size(); i++) {
            input.append(i + 1);
            for (Button button : Button.values()) {
                if (winning.buttons().get(i) == button.bit()) {
                    input.append(' ').append(button.name().toLowerCase(Locale.ROOT));
                }
            }
            input.append('\n');
        }
        Path script = Files.writeString(folder.resolve("win.txt"), input);
        Path png = folder.resolve("end.png");
        assertEquals(
                new Nib.Result(0, "", ""),
                Nib.run("run", "cellar", "--input", script, "--ticks", 4200, "--mode", "640x480", "--png", png));

        BufferedImage kitchen =
                ImageIO.read(Cellar.GAME.resolve("art/rooms/kitchen32.png").toFile());
        assertArrayEquals(
                kitchen.getRGB(0, 0, 192, 160, null, 0, 192),
                ImageIO.read(png.toFile()).getRGB(8, 9, 192, 160, null, 0, 192));
    }

    @Test
    void aLostGameOffersAFreshStart() {
        assertTrue(losing.lastLine().startsWith("lost"));
        World world = new World(GAME.cartridge().assets(), GAME.cartridge().program(), START, line -> {});
        losing.buttons().forEach(buttons -> Cellar.tick(world, buttons));
        assertTrue(has(world, "portrait"));
        for (int tick = 1; tick <= 50; tick++) {
            Cellar.tick(world, tick == 45 ? Button.FIRE.bit() : 0);
        }
        assertFalse(has(world, "room"));
    }

    @Test
    void startingOverFromTheMenuAsksFirst() {
        Seat seat = new Seat(GAME, 1).press(Button.START);
        seat.press(Button.START, Button.UP, Button.FIRE, Button.FIRE);
        assertTrue(has(seat.world, "room"));
        seat.press(Button.START, Button.UP, Button.FIRE, Button.DOWN, Button.FIRE);
        assertFalse(has(seat.world, "room"));
        assertTrue(has(seat.press(Button.START).world, "room"));
    }

    @Test
    void quittingInABattleComesBackToTheSameStateAndDice(@TempDir Path folder) throws Exception {
        World unbroken = new World(GAME.cartridge().assets(), GAME.cartridge().program(), START, line -> {});
        ReportLog console = new ReportLog();

        int tick = 0;
        try (Session first = Sessions.play(GAME, START, folder, null, console)) {
            for (int inBattle = 0; tick < 1000 || inBattle < 20; tick++) {
                first.step(winning.buttons().get(tick), null);
                Cellar.tick(unbroken, winning.buttons().get(tick));
                inBattle = has(unbroken, "portrait") ? inBattle + 1 : 0;
            }
        }

        // A new sitting has a new seed, which the saved run must not use.
        try (Session second = Sessions.play(GAME, new World.Start(99, 0), folder, null, console)) {
            second.startResuming();
            second.finishWork();
            assertTrue(has(second.world(), "portrait"));
            for (; tick < winning.buttons().size(); tick++) {
                assertEquals(onScreen(unbroken), onScreen(second.world()), "tick " + tick);
                second.step(winning.buttons().get(tick), null);
                Cellar.tick(unbroken, winning.buttons().get(tick));
            }
        }
        assertEquals(List.of(), console.reports);
    }

    @Test
    void randomButtonsNeverFault() {
        Random random = new Random(9);
        World world = new World(GAME.cartridge().assets(), GAME.cartridge().program(), START, line -> {});
        int ticksInBattle = 0;
        for (int tick = 0; tick < 10_000; tick++) {
            // ALT and START are rare, or the pack and the menu would leave no time for play.
            Cellar.tick(world, random.nextInt(random.nextInt(40) == 0 ? 128 : Button.ALT.bit()));
            ticksInBattle += has(world, "portrait") ? 1 : 0;
        }
        assertTrue(ticksInBattle > 0);
    }
}
