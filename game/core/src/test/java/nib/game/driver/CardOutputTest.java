package nib.game.driver;

import static nib.game.TestGame.picture;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import nib.game.TestGame;
import nib.game.world.World;
import nib.nibool.limits.Fault;
import nib.vga.Card;
import nib.vga.Frame;
import nib.vga.Vga;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CardOutputTest {
    @ParameterizedTest
    @EnumSource(names = {"CHAINED", "PLANAR"})
    void aCardWithOnlyTheRequiredMethodsShowsTheGame(VideoMode mode) throws Fault {
        Vga hardware = new Vga();
        Card card = (Card) Proxy.newProxyInstance(
                Card.class.getClassLoader(),
                new Class<?>[] {Card.class},
                (proxy, method, arguments) -> method.isDefault()
                        ? InvocationHandler.invokeDefault(proxy, method, arguments)
                        : method.invoke(hardware, arguments));
        World world = new TestGame().sprite(picture("9")).main("icon(7, 3, 1); raster(100, 0, 63, 0, 0);");

        new CardOutput(card, world.assets(), mode).show(world, List.of(), world.colors());
        hardware.awaitFrame();

        Frame frame = hardware.frame();
        assertEquals(9, frame.index(7, 3));
        assertEquals(frame.color(0), frame.rgb(0, 99));
        assertEquals(0xFF0000, frame.rgb(0, 100));
    }
}
