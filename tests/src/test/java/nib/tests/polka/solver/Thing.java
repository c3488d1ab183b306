package nib.tests.polka.solver;

/**
 * One of a level's objects, other than the snake.
 *
 * @param heading where a beetle, a belt or a pipe faces. All else faces east.
 * @param value its colour, circuit, period or mark, if it has one
 */
record Thing(Type type, int spot, Move heading, int value) {
    enum Type {
        FRUIT,
        CHILLI,
        PAINT,
        KEY,
        DOOR,
        POT,
        CRATE,
        BOULDER,
        BEETLE,
        CHAMELEON,
        PIPE,
        BURROW,
        GATE,
        PLATE,
        BARS,
        SPIKES,
        BELT
    }

    Thing at(int newSpot) {
        return new Thing(type, newSpot, heading, value);
    }

    Thing facing(Move newHeading) {
        return new Thing(type, spot, newHeading, value);
    }

    boolean isFruit() {
        return type == Type.FRUIT || type == Type.CHILLI;
    }

    boolean isRaft() {
        return type == Type.CRATE || type == Type.BOULDER;
    }
}
