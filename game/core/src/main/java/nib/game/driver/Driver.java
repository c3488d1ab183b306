package nib.game.driver;

import java.util.List;
import nib.game.draw.Painter;
import nib.game.world.World;
import nib.game.world.text.DrawCommand;

/** Gets a picture into the card's memory, in the way of one mode. */
interface Driver {
    Painter painter();

    /** Paints the picture in main memory. */
    void paint(World world, List<DrawCommand> above);

    /** Sends the part that goes to visible memory. */
    void sendVisible();

    /** Sends the part that goes to a hidden page, which retrace will flip to. */
    default void sendHidden() {}

    /** Called as retrace begins, when the start address has latched and the beam is blanked. */
    default void inRetrace() {}
}
