package nib.game.debug;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import nib.game.world.World;
import nib.nibool.compiler.DebugBuild;
import nib.nibool.compiler.WatchExpression;
import nib.nibool.debug.DebugInfo;
import nib.nibool.debug.Location;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Program;
import org.jspecify.annotations.Nullable;

/** The breakpoints of a run, and the traps that they lie on. Scripts go by their paths in the game, and lines from 1. */
public final class Breakpoints {
    /** A breakpoint cannot be set. The message says why. */
    public static final class Unplaceable extends Exception {
        private static final long serialVersionUID = 1;

        Unplaceable(String message) {
            super(message);
        }
    }

    private record Armed(int id, @Nullable WatchExpression<World> condition) {}

    private final Evaluator evaluator;

    /** The addresses of the traps, by script and line. */
    private final Map<String, NavigableMap<Integer, List<Integer>>> traps = new HashMap<>();

    /** By address. */
    private final List<List<Armed>> armed = new ArrayList<>();

    Breakpoints(Program<World> program, Evaluator evaluator) {
        this.evaluator = evaluator;
        DebugInfo debug = Objects.requireNonNull(program.debugInfo());
        for (Instruction instruction : program.image().code()) {
            armed.add(instruction.op == Op.TRAP ? new ArrayList<>(0) : List.of());
            if (instruction.op == Op.TRAP) {
                Location place = debug.locations().get(instruction.address);
                traps.computeIfAbsent(place.file().name(), script -> new TreeMap<>())
                        .computeIfAbsent(place.line(), line -> new ArrayList<>())
                        .add(instruction.address);
            }
        }
    }

    /** Sets one on this line, or else on the next that has code, and gives that line. The condition may be blank. */
    public int add(int id, String script, int line, String condition) throws Unplaceable {
        Map.Entry<Integer, List<Integer>> found =
                traps.getOrDefault(script, new TreeMap<>()).ceilingEntry(line);
        if (found == null) {
            throw new Unplaceable("there is no code on this line or after it");
        }
        // A loop on one line has a trap before its counter is declared, where a condition on that cannot be tested.
        String problem = "";
        boolean placed = false;
        for (int address : found.getValue()) {
            try {
                armed.get(address)
                        .add(new Armed(id, condition.isBlank() ? null : evaluator.condition(condition, address)));
                placed = true;
            } catch (DebugBuild.BadExpression e) {
                problem = "the condition is wrong: " + e.getMessage();
            }
        }
        if (!placed) {
            throw new Unplaceable(problem);
        }
        return found.getKey();
    }

    public void remove(int id) {
        for (List<Armed> atTrap : armed) {
            if (!atTrap.isEmpty()) {
                atTrap.removeIf(breakpoint -> breakpoint.id == id);
            }
        }
    }

    /** Those that stop a world at this trap. So does one whose condition faults, which {@code faults} is told. */
    List<Integer> hit(World world, int address, Consumer<String> faults) {
        List<Armed> here = armed.get(address);
        if (here.isEmpty()) {
            return List.of();
        }
        List<Integer> hit = new ArrayList<>();
        for (Armed breakpoint : here) {
            try {
                if (breakpoint.condition == null || evaluator.holds(breakpoint.condition, world)) {
                    hit.add(breakpoint.id);
                }
            } catch (Fault fault) {
                faults.accept("a breakpoint's condition faulted: " + fault.report());
                hit.add(breakpoint.id);
            }
        }
        return hit;
    }
}
