package nib.game.player;

import java.util.function.Consumer;
import nib.game.host.Event;
import nib.game.input.Action;
import nib.game.input.Bindings;
import nib.game.world.camera.View;
import nib.vga.Frame;
import org.jspecify.annotations.Nullable;

/** Some text, which waits for any one control. A click answers as Escape does. */
record Prompt(ActiveGame game, String text, Consumer<String> answer) implements Panel {
    @Override
    public void press(String control, @Nullable Action action) {
        answer.accept(control);
    }

    @Override
    public void click(Event.Mouse mouse) {
        answer.accept(Bindings.ESCAPE);
    }

    @Override
    public Frame show() {
        UiLayer layer = game.plainLayer();
        layer.notice(View.STATUS_TOP / 2, text);
        return game.showPlain(layer);
    }
}
