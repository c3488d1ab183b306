package nib.game.world;

import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import nib.game.asset.Area;
import nib.game.asset.Assets;
import nib.game.sound.Mixer;
import nib.game.sound.Samples;
import nib.game.world.animation.Animator;
import nib.game.world.camera.Camera;
import nib.game.world.collision.Collisions;
import nib.game.world.color.PaletteEffects;
import nib.game.world.input.InputState;
import nib.game.world.input.TickInput;
import nib.game.world.layer.Layers;
import nib.game.world.level.Entrance;
import nib.game.world.level.LevelManager;
import nib.game.world.level.Scene;
import nib.game.world.level.Transition;
import nib.game.world.pixel.Pixels;
import nib.game.world.terrain.Terrain;
import nib.game.world.text.Captions;
import nib.game.world.text.Overlay;
import nib.game.world.text.Theme;
import nib.nibool.image.Kind;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.machine.Program;
import nib.nibool.state.Persistence;
import nib.nibool.state.StateHash;
import org.jspecify.annotations.Nullable;

/** The whole state of a run. It depends only on the game, the start and the input, and it can be copied. */
public final class World implements Scene {
    /**
     * How a run begins. The level, its site and that site's start point count from 1, and 0 means not asked for.
     *
     * @param editing whether the game's author is running it with {@code --watch}
     */
    public record Start(long seed, int level, int site, int point, boolean editing) {
        public Start(long seed, int level, int site, int point) {
            this(seed, level, site, point, false);
        }

        public Start(long seed, int level) {
            this(seed, level, 0, 0);
        }

        public Start withEditing(boolean wanted) {
            return new Start(seed, level, site, point, wanted);
        }
    }

    private static final int FIXED_BYTES = 16 << 10;

    private final Assets assets;
    private final Program<World> program;
    private final Consumer<String> print;
    private int ticks;

    // A restart makes all the rest anew.
    private Beginning beginning;
    private Machine<World> machine;
    private Terrain terrain;
    private Camera camera;
    private Pixels pixels;
    private Layers layers;
    private Animator animator;
    private Collisions collisions;
    private LevelManager levels;
    private Theme theme;
    private Overlay overlay;
    private Captions captions;
    private PaletteEffects colors;
    private Mixer mixer;
    private InputState input;
    private boolean restarting;

    public World(Assets assets, Program<World> program, Start start, Consumer<String> print) {
        this(assets, program, new Beginning(start, 0, Map.of()), print);
    }

    public World(Assets assets, Program<World> program, Beginning beginning, Consumer<String> print) {
        this.assets = assets;
        this.program = program;
        this.print = print;
        begin(beginning);
    }

    private void begin(Beginning from) {
        beginning = from;
        input = new InputState(program, from.held(), assets.players());
        restarting = false;
        machine = new Machine<>(program, from.start().seed(), print);
        machine.hold(TickInput.unpack(1, from.held()));
        Persistence.give(machine, from.persist());
        terrain = new Terrain(assets.tiles(), machine);
        camera = new Camera();
        pixels = new Pixels(machine);
        layers = new Layers();
        animator = new Animator(assets.animations(), Engine.ANIMATION_SLOTS);
        collisions = new Collisions(machine, program.edition(), terrain, Engine.HITBOX_SLOTS);
        Start start = from.start();
        levels = new LevelManager(this, new Entrance(start.level(), start.site(), start.point()), Engine.LEVEL_SLOTS);
        theme = new Theme(assets);
        overlay = new Overlay(machine, program.edition());
        captions = new Captions(assets.palette());
        colors = new PaletteEffects(assets.palette());
        mixer = new Mixer();
    }

    private World(World other) {
        assets = other.assets;
        program = other.program;
        print = other.print;
        ticks = other.ticks;
        beginning = other.beginning;
        restarting = other.restarting;
        machine = other.machine.copy();
        terrain = new Terrain(other.terrain, machine);
        camera = new Camera(other.camera);
        pixels = new Pixels(other.pixels, machine);
        layers = new Layers(other.layers);
        animator = new Animator(other.animator);
        collisions = new Collisions(machine, program.edition(), terrain, Engine.HITBOX_SLOTS);
        levels = new LevelManager(other.levels, this);
        theme = new Theme(other.theme);
        overlay = new Overlay(other.overlay, machine);
        captions = new Captions(other.captions);
        colors = new PaletteEffects(other.colors);
        mixer = other.mixer.copy();
        input = new InputState(other.input);
    }

    /** An independent world in the same state. */
    public World copy() {
        return new World(this);
    }

    /** About how much memory a {@link #copy} holds on to, erring on the high side. */
    public long bytes() {
        return FIXED_BYTES + machine.bytes() + pixels.cells().length + overlay.bytes() + levels.bytes();
    }

    /** Runs one tick, and mixes its sound into {@code heard} if that is given. */
    public void tick(TickInput given, @Nullable Samples heard) throws Fault {
        tick(given, heard, () -> false);
    }

    /** The same with player 1's buttons alone. */
    public void tick(int buttons, @Nullable Samples heard) throws Fault {
        tick(TickInput.of(buttons), heard);
    }

    /** The same, as a tick that the host may break off: see {@link Machine#abandonWhen}. */
    public void tick(TickInput given, @Nullable Samples heard, BooleanSupplier abandon) throws Fault {
        if (isRestarting()) {
            begin(nextBeginning());
        }
        machine.abandonWhen(abandon);
        ticks++;
        int buttons = TickInput.unpack(1, given.buttons());
        input.beginTick(given);
        captions.beginTick(input.confirms());
        camera.beginTick();
        colors.beginTick();
        levels.beginTick();
        collisions.resetSearch();
        try {
            if (transition().pausesScripts()) {
                machine.skipTick(buttons);
            } else {
                machine.tick(this, buttons);
                animator.endTick(machine);
            }
        } catch (Fault fault) {
            restarting = false;
            throw fault;
        }
        levels.endTick();
        overlay.eraseDeadOwners();
        mixer.tick(heard);
    }

    /**
     * Adds all that scripts can later see, apart from their own variables. Each subsystem adds its own, and {@code
     * docs/demos.md} lists them in this order.
     */
    public void hash(StateHash hash) {
        hash.add(restarting);
        input.hash(hash);
        animator.hash(hash, machine);
        collisions.hitboxes().hash(hash, machine);
        levels.hash(hash);
        theme.hash(hash);
        captions.hash(hash);
        colors.hash(hash);
        mixer.hash(hash, assets.sounds());
        camera.hash(hash);
        layers.hash(hash);
        pixels.hash(hash);
        if (isEditing()) {
            hash.add(true);
        }
    }

    /** How many ticks have run. Unlike the scripts' {@code tick}, it goes on through a restart. */
    public int ticks() {
        return ticks;
    }

    /** How the run began, or began again at its last restart. */
    public Beginning beginning() {
        return beginning;
    }

    /** How the run would begin again if it restarted now. */
    public Beginning nextBeginning() {
        Start start = new Start(machine.seed(), 0).withEditing(isEditing());
        return new Beginning(start, input.now().buttons(), Persistence.take(machine));
    }

    /** Whether the next tick starts the game afresh. Until then this tick's picture stays on the screen. */
    public boolean isRestarting() {
        return restarting && !machine.hasQuit();
    }

    /** Whether nothing more can happen: the game has quit, or no script can go on. */
    public boolean isOver() {
        return machine.hasQuit()
                || (machine.isIdle() && !restarting && !transition().hasTicksLeft());
    }

    boolean isEditing() {
        return beginning.start().editing();
    }

    void restart() {
        restarting = true;
    }

    /** Whether the action stands still: under {@code freeze}, in a transfer or at READY. */
    public boolean isFrozen() {
        return machine.hasFreeze() || transition().pausesScripts();
    }

    /** The active level's number, as scripts see it. */
    public int level() {
        return levels.entrance().level();
    }

    public int site() {
        return levels.entrance().site();
    }

    /** Where the active site lies in its level. */
    public Area siteArea() {
        return levels.site().area();
    }

    /** The start that leads to the level, the site and the start point that the run last entered by. */
    public Start here() {
        Entrance entrance = levels.entrance();
        boolean levelSuffices = entrance.point() == 0 && levels.level().sites().size() == 1;
        return new Start(
                beginning.start().seed(), entrance.level(), levelSuffices ? 0 : entrance.site(), entrance.point());
    }

    /** The tile that is drawn on a square in this tick, or {@link Terrain#NO_TILE}. Beyond the site lie its neighbours. */
    public int shownAt(int column, int row) {
        int square = terrain.square(column, row);
        return terrain.shown(square == Terrain.NO_TILE ? levels.squareOutside(column, row) : square);
    }

    @Override
    public Obj place(Kind kind, int x, int y) {
        return machine.place(this, kind, x, y);
    }

    @Override
    public Assets assets() {
        return assets;
    }

    @Override
    public Program<World> program() {
        return program;
    }

    @Override
    public Machine<World> machine() {
        return machine;
    }

    @Override
    public Terrain terrain() {
        return terrain;
    }

    @Override
    public Camera camera() {
        return camera;
    }

    @Override
    public Animator animator() {
        return animator;
    }

    @Override
    public Collisions collisions() {
        return collisions;
    }

    @Override
    public Layers layers() {
        return layers;
    }

    public Pixels pixels() {
        return pixels;
    }

    public Transition transition() {
        return levels.transition();
    }

    public InputState input() {
        return input;
    }

    public Overlay overlay() {
        return overlay;
    }

    public Captions captions() {
        return captions;
    }

    public PaletteEffects colors() {
        return colors;
    }

    @Override
    public LevelManager levels() {
        return levels;
    }

    Theme theme() {
        return theme;
    }

    Mixer mixer() {
        return mixer;
    }
}
