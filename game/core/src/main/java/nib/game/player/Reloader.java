package nib.game.player;

import java.util.List;
import nib.game.asset.Level;
import nib.game.save.GameVersion;
import nib.game.save.Storage;
import nib.game.session.Console;
import nib.game.session.Session;
import nib.game.world.World;
import nib.game.world.input.TickInput;

/** Puts an edited game in the place of the old one, and gives it the old run's input. */
final class Reloader {
    private final ActiveGame game;
    private final Console console;

    /** The last run in which a button was pressed, before an edit ended it. */
    private World.Start playedFrom;

    private List<TickInput> played = List.of();
    private boolean replaying;

    Reloader(ActiveGame game, Console console) {
        this.game = game;
        this.console = console;
        playedFrom = game.session().start();
    }

    /** The new game starts at the level and the start point where the old one was. */
    void reload(GameVersion edited) {
        Session session = game.session();
        List<TickInput> inputs = session.inputs();
        if (!replaying && (played.isEmpty() || !inputs.stream().allMatch(TickInput::isIdle))) {
            played = inputs;
            playedFrom = session.start();
        }
        replaying = false;
        World.Start here = game.world().here();
        boolean neverArrived = here.level() == 0 && session.fault() != null;
        start(edited, neverArrived ? session.start() : here);
    }

    /** Starts the game again, to be played up to the same tick with {@link #nextInput}. */
    void startReplay() {
        if (!played.isEmpty()) {
            start(game.session().game(), playedFrom);
            replaying = true;
        }
    }

    /** A fault or a quit on the way ends the replay there. */
    boolean isReplaying() {
        Session session = game.session();
        replaying &= session.tick() < played.size()
                && session.fault() == null
                && !game.world().machine().hasQuit();
        return replaying;
    }

    TickInput nextInput() {
        return played.get(game.session().tick());
    }

    int percent() {
        return (int) (100L * game.session().tick() / played.size());
    }

    void cancelReplay() {
        replaying = false;
    }

    private void start(GameVersion version, World.Start start) {
        game.session().close();
        World.Start possible = stillThere(start, version.cartridge().assets().levels());
        game.change(Session.play(version, possible.withEditing(true), Storage.NONE, console));
    }

    /** An edit may have taken away the level, the site or the start point. */
    private static World.Start stillThere(World.Start start, List<Level> levels) {
        if (start.level() == 0 || start.level() > levels.size()) {
            return new World.Start(start.seed(), 0);
        }
        Level level = levels.get(start.level() - 1);
        boolean whole = start.site() > 0
                && start.site() <= level.siteNames().size()
                && start.point() <= level.site(start.site()).starts().size();
        return whole ? start : new World.Start(start.seed(), start.level());
    }
}
