package nib.tests.polka.solver;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A rule that the player has to be taught, beyond eating and growing. */
enum Mechanic {
    PLATES(Thing.Type.PLATE, Thing.Type.BARS),
    CRATES(Thing.Type.CRATE),
    BOULDERS(Thing.Type.BOULDER),
    BELTS(Thing.Type.BELT),
    SEEDS(Thing.Type.CHILLI, Thing.Type.POT),
    KEYS(Thing.Type.KEY, Thing.Type.DOOR),
    PIPES(Thing.Type.PIPE),
    CHAMELEONS(Thing.Type.CHAMELEON),
    PAINT(Thing.Type.PAINT, Thing.Type.GATE),
    SPIKES(Thing.Type.SPIKES),
    BEETLES(Thing.Type.BEETLE);

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Thing.Type> types;

    Mechanic(Thing.Type... types) {
        this.types = List.of(types);
    }

    static Set<Mechanic> in(Puzzle puzzle, Position start) {
        Set<Mechanic> used = EnumSet.noneOf(Mechanic.class);
        Arrays.stream(values()).filter(mechanic -> mechanic.isIn(puzzle, start)).forEach(used::add);
        return used;
    }

    private boolean isIn(Puzzle puzzle, Position start) {
        return types.stream().anyMatch(type -> !puzzle.all(type).isEmpty())
                || start.things().stream().anyMatch(thing -> types.contains(thing.type()));
    }
}
