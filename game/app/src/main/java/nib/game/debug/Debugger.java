package nib.game.debug;

import java.util.List;
import java.util.Objects;
import nib.game.io.Failure;
import nib.game.load.LoadedGame;
import nib.game.session.Console;
import nib.game.session.Session;
import nib.game.world.World;
import nib.nibool.compiler.DebugBuild;
import nib.nibool.debug.DebugInfo;
import nib.nibool.debug.Tracer;
import nib.nibool.limits.Fault;
import nib.nibool.limits.TickAbandoned;
import nib.nibool.machine.CallFrame;
import nib.nibool.machine.Program;
import nib.nibool.state.ValueView;
import org.jspecify.annotations.Nullable;

/**
 * Runs a session under the control of a front end. It stops by not returning from a trap, and serves the front end's
 * requests from there. So all of it, and all that the requests do, happens on the one thread that runs the ticks.
 *
 * <p>It goes back by replaying: it leaves the present tick, searches earlier ones, and plays up to what it found.
 */
public final class Debugger implements Tracer<World> {
    /** Who is told what happens. Its console gets the scripts' prints and the engine's warnings. */
    public interface FrontEnd extends Console {
        void stopped(Halt halt);

        /** Something that the user should know, and that is no error. */
        void remark(String text);
    }

    public interface Opener {
        Session open(LoadedGame game, Console console) throws Failure;
    }

    private enum Phase {
        FORWARD,
        /** Out of the tick that was stopped in, to go back. */
        LEAVING,
        SEARCHING,
        /** Toward what the search found. */
        ARRIVING,
        ENDED
    }

    private final FrontEnd frontEnd;
    private final RequestQueue requests;
    private final Console console = new RunConsole();
    private final Program<World> program;
    private final Evaluator evaluator;
    private final Breakpoints breakpoints;
    private final Session session;
    private final int mostTicks;

    private Runnable showStopped = () -> {};
    private Phase phase = Phase.FORWARD;
    private @Nullable Halt halt;

    // What ends a run forward, besides a breakpoint or a fault.
    private @Nullable SourceStep step;
    private Halt.@Nullable Cause wantedStop;

    private @Nullable Rewind rewind;
    private String reportedFault = "";

    // Where the run is. A replay of the same tick is in another world.
    private @Nullable World tracedWorld;
    private int tick;
    private int traps;

    /** What was printed before this has been shown once, and is not shown again after going back. */
    private Moment furthest = Moment.after(0);

    /** Without {@code withTraps} the game runs as it was loaded, and nothing stops it. */
    public Debugger(
            LoadedGame game, boolean withTraps, Opener opener, int mostTicks, FrontEnd frontEnd, RequestQueue requests)
            throws Failure {
        this.frontEnd = frontEnd;
        this.requests = requests;
        this.mostTicks = mostTicks;
        DebugBuild<World> build = game.debugBuild();
        program = build.program(this);
        evaluator = new Evaluator(build);
        breakpoints = new Breakpoints(program, evaluator);
        session = opener.open(withTraps ? game.withProgram(program) : game, console);
    }

    public Session session() {
        return session;
    }

    /** Scripts are named in it by their paths in the game. */
    public DebugInfo debugInfo() {
        return Objects.requireNonNull(program.debugInfo());
    }

    /** Whether the front end was told of this fault when the run stopped on it. */
    public boolean hasReported(Fault fault) {
        return fault.report().equals(reportedFault);
    }

    public Breakpoints breakpoints() {
        return breakpoints;
    }

    /** Null while the run goes on. */
    public @Nullable Halt halt() {
        return halt;
    }

    /** An expression's value in one of the halt's frames. The run is left as it is, whatever the expression does. */
    public ValueView evaluate(String expression, CallFrame frame) throws DebugBuild.BadExpression, Fault {
        return evaluator.value(expression, session.world(), frame);
    }

    // Commands. Those that move the run are for when it has stopped, and act once the request has been answered.

    public void stopAtEntry() {
        wantedStop = new Halt.AtEntry();
    }

    public void pause() {
        if (phase == Phase.LEAVING || phase == Phase.SEARCHING) {
            Objects.requireNonNull(rewind).interrupt();
        } else if (halt == null) {
            wantedStop = new Halt.OnPause();
        }
    }

    public void resume() {
        halt = null;
    }

    /** From the innermost of these calls. */
    public void step(SourceStep.Size size, List<CallFrame> calls) {
        step = new SourceStep(size, session.world(), calls);
        resume();
    }

    public void stepBack(List<CallFrame> calls) {
        goBack(new SourceStep(SourceStep.Size.OVER, session.world(), calls));
    }

    public void reverseContinue() {
        goBack(null);
    }

    public void end() {
        if (rewind != null) {
            rewind.interrupt();
        }
        phase = Phase.ENDED;
        resume();
    }

    private void goBack(@Nullable SourceStep back) {
        furthest = isSeenAlready() ? furthest : now();
        rewind = new Rewind(now(), back, breakpoints);
        phase = Phase.LEAVING;
        resume();
    }

    // Running.

    /** Runs with no window until the run is over. */
    public void runHeadless() {
        while (!isOver() && (session.isReplaying() || !session.world().isOver())) {
            advance(this::playTick);
        }
    }

    boolean isOver() {
        return phase == Phase.ENDED
                || session.fault() != null
                || session.tick() >= (session.isReplaying() ? Math.min(mostTicks, session.length()) : mostTicks);
    }

    Console console() {
        return console;
    }

    void showStopsWith(Runnable show) {
        showStopped = show;
    }

    /** Has {@code play} run a tick or a few, or none, and then does whatever has been asked for meanwhile. */
    void advance(Runnable play) {
        play.run();
        requests.serveWaiting();
        if (wantedStop instanceof Halt.OnPause && phase == Phase.FORWARD && !isOver()) {
            stopBetweenTicks(wantedStop);
        }
        while (phase == Phase.LEAVING) {
            travel(Objects.requireNonNull(rewind));
        }
    }

    private void travel(Rewind search) {
        phase = Phase.SEARCHING;
        session.abandonWhen(() -> false);
        search.search(session, this::playTick);
        if (phase == Phase.ENDED) {
            return;
        }
        phase = Phase.ARRIVING;
        session.revisit(search.destination().tick() - 1);
        playTick();
        if (phase == Phase.ARRIVING) {
            stopBetweenTicks(search.cause());
        }
    }

    private void playTick() {
        try {
            session.step(0, null);
        } catch (Fault | TickAbandoned ended) {
            // The session keeps the fault, and knows its way out of an abandoned tick.
        }
    }

    @Override
    public boolean atTrap(World world, int address) {
        if (!isTheRun(world)) {
            return true;
        }
        count(world);
        requests.serveWaiting();
        if (phase == Phase.SEARCHING) {
            return Objects.requireNonNull(rewind).visit(now(), world, address);
        }
        Halt.Cause cause = phase == Phase.FORWARD ? causeToStop(world, address) : arrival();
        if (cause != null) {
            stop(cause, world.machine().runningCalls());
        }
        // A new tick is played to its end before going back, so that its input is logged and it can be replayed.
        return phase != Phase.ENDED && (phase != Phase.LEAVING || tick > session.length());
    }

    @Override
    public void atFault(World world, String message, String report) {
        if (isTheRun(world)) {
            count(world);
            if (phase == Phase.FORWARD || phase == Phase.ARRIVING) {
                reportedFault = report;
                frontEnd.report(report);
                stop(new Halt.OnFault(message, report), world.machine().runningCalls());
            }
        }
    }

    /** Seeks and watches run the same program, in worlds of their own. */
    private boolean isTheRun(World world) {
        return world.equals(session.world()) && !session.isBusy();
    }

    private void count(World world) {
        if (!world.equals(tracedWorld) || world.ticks() != tick) {
            tracedWorld = world;
            tick = world.ticks();
            traps = 0;
        }
        traps++;
    }

    private Moment now() {
        return new Moment(tick, traps);
    }

    private boolean isSeenAlready() {
        return session.isRevisiting() && now().isBefore(furthest);
    }

    private Halt.@Nullable Cause causeToStop(World world, int address) {
        if (wantedStop != null) {
            return wantedStop;
        }
        List<Integer> hit = breakpoints.hit(world, address, frontEnd::report);
        if (!hit.isEmpty()) {
            return new Halt.AtBreakpoint(hit);
        }
        return step != null && step.endsIn(world) ? new Halt.AfterStep() : null;
    }

    private Halt.@Nullable Cause arrival() {
        return phase == Phase.ARRIVING && rewind != null && now().equals(rewind.destination()) ? rewind.cause() : null;
    }

    private void stopBetweenTicks(Halt.Cause cause) {
        session.finishWork();
        tracedWorld = null;
        tick = session.tick();
        traps = Moment.after(tick).trap();
        stop(cause, List.of());
    }

    private void stop(Halt.Cause cause, List<CallFrame> running) {
        phase = Phase.FORWARD;
        step = null;
        wantedStop = null;
        halt = new Halt(cause, session.world(), running);
        showStopped.run();
        frontEnd.stopped(halt);
        requests.serveWhile(() -> halt != null);
    }

    /** Holds back what replays and watches print. */
    private final class RunConsole implements Console {
        @Override
        public void print(String line) {
            if (phase == Phase.FORWARD && !isSeenAlready() && !evaluator.isBusy()) {
                frontEnd.print(line);
            }
        }

        /** A fault is reported where the run stops on it. */
        @Override
        public void report(String text) {
            Fault fault = session == null ? null : session.fault();
            if (fault == null || !fault.report().equals(text)) {
                frontEnd.report(text);
            }
        }
    }
}
