package nib.game.debug;

import nib.game.world.World;
import nib.nibool.compiler.DebugBuild;
import nib.nibool.compiler.WatchExpression;
import nib.nibool.limits.Fault;
import nib.nibool.machine.CallFrame;
import nib.nibool.state.ValueView;

/** Works out expressions in a stopped run. One that might change anything is given a copy of the world to do it in. */
final class Evaluator {
    private final DebugBuild<World> build;
    private boolean busy;

    Evaluator(DebugBuild<World> build) {
        this.build = build;
    }

    /** Whether what is being printed comes from an expression, and not from the run. */
    boolean isBusy() {
        return busy;
    }

    WatchExpression<World> condition(String text, int address) throws DebugBuild.BadExpression {
        return build.condition(text, address);
    }

    ValueView value(String text, World world, CallFrame frame) throws DebugBuild.BadExpression, Fault {
        WatchExpression<World> watch = build.watch(text, frame.address());
        return ValueView.of(watch.result(), evaluate(watch, world, frame));
    }

    /** For a world that stands at the trap that the condition was compiled for. */
    boolean holds(WatchExpression<World> condition, World world) throws Fault {
        return evaluate(condition, world, world.machine().runningCalls().get(0))
                        .number(condition.result().register())
                != 0;
    }

    private CallFrame evaluate(WatchExpression<World> expression, World world, CallFrame frame) throws Fault {
        World scratch = expression.isReadOnly() ? world : world.copy();
        busy = true;
        try {
            return expression.evaluate(frame, scratch.machine(), scratch);
        } finally {
            busy = false;
        }
    }
}
