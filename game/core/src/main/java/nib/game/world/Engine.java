package nib.game.world;

import static nib.nibool.builtin.Origin.OURS;

import nib.game.world.animation.AnimationBuiltins;
import nib.game.world.animation.Animator;
import nib.game.world.camera.CameraBuiltins;
import nib.game.world.collision.HitboxBuiltins;
import nib.game.world.collision.Hitboxes;
import nib.game.world.color.ColorBuiltins;
import nib.game.world.input.InputBuiltins;
import nib.game.world.layer.LayerBuiltins;
import nib.game.world.level.LevelBuiltins;
import nib.game.world.level.LevelManager;
import nib.game.world.level.PathBuiltins;
import nib.game.world.level.TravelBuiltins;
import nib.game.world.pixel.PixelBuiltins;
import nib.game.world.terrain.Terrain;
import nib.game.world.terrain.TileBuiltins;
import nib.game.world.text.CaptionBuiltins;
import nib.game.world.text.TextBuiltins;
import nib.nibool.builtin.Builtins;

/** The one table of built-ins, and where each subsystem's slots lie among the hidden numbers of an object. */
public final class Engine {
    static final int ANIMATION_SLOTS = 0;
    static final int HITBOX_SLOTS = ANIMATION_SLOTS + Animator.SLOT_COUNT;
    static final int LEVEL_SLOTS = HITBOX_SLOTS + Hitboxes.SLOT_COUNT;

    /** Slots count as script memory, so another one would move the moment at which a stored game runs out of it. */
    private static final int SLOT_COUNT = LEVEL_SLOTS + LevelManager.SLOT_COUNT;

    /** The language's own built-ins, then the engine's, in the order of the reference page. */
    public static final Builtins<World> BUILTINS = table();

    private Engine() {}

    private static Builtins<World> table() {
        Builtins<World> table = Builtins.core();
        table.reserveSlots(SLOT_COUNT);

        table.section("Engine flags");
        table.flag(
                "TILE",
                Terrain.FLAG_TILE,
                OURS,
                "`sprite` holds a tile's number, and that tile is drawn as a free sprite.");
        table.flag(
                "KEEP",
                LevelManager.FLAG_KEEP,
                OURS,
                "The object outlives a change of level or site. Set above the script's first `wait`, it protects the "
                        + "object from the moment that it is placed.");

        table.section("Time and tests");
        table.function(
                "restart",
                OURS,
                "Starts the game afresh once this tick ends: a new `main`, `tick` from 1, no start level, no sound "
                        + "playing, and only the `persist` variables kept. The saved run begins again from there.",
                (world, call) -> world.restart());
        table.function(
                "int editing",
                OURS,
                "1 under `nib play --watch`, even after a `restart`, else 0. A game can then unlock everything for "
                        + "its author.",
                (world, call) -> call.result(world.isEditing() ? 1 : 0));

        InputBuiltins.addTo(table, World::input);
        TileBuiltins.addTo(table, World::terrain);
        CameraBuiltins.addTo(table, World::camera);
        LayerBuiltins.addTo(table, World::layers);
        PixelBuiltins.addTo(table, World::pixels, World::assets);
        AnimationBuiltins.addTo(table, World::animator);
        HitboxBuiltins.addTo(table, World::collisions);
        LevelBuiltins.addTo(table, World::levels);
        TravelBuiltins.addTo(table, World::levels);
        PathBuiltins.addTo(table, World::levels);
        TextBuiltins.addTo(table, World::overlay, World::theme);
        CaptionBuiltins.addTo(table, World::captions, World::theme);
        ColorBuiltins.addTo(table, World::colors, World::assets);
        SoundBuiltins.addTo(table);
        return table;
    }
}
