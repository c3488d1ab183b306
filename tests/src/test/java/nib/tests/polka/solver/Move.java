package nib.tests.polka.solver;

import java.util.List;
import nib.nibool.builtin.Button;

/** What the player can do in a turn. The four steps, counter-clockwise from east, also serve as headings. */
enum Move {
    EAST('r', Button.RIGHT, 1),
    NORTH('u', Button.UP, -Puzzle.STRIDE),
    WEST('l', Button.LEFT, -1),
    SOUTH('d', Button.DOWN, Puzzle.STRIDE),
    SPIT('f', Button.FIRE, 0);

    static final List<Move> ALL = List.of(values());
    static final List<Move> HEADINGS = ALL.subList(0, 4);

    final char letter;
    final Button button;

    /** What a step adds to a spot. */
    final int offset;

    Move(char letter, Button button, int offset) {
        this.letter = letter;
        this.button = button;
        this.offset = offset;
    }

    static List<Move> parse(String letters) {
        return letters.chars().mapToObj(Move::of).toList();
    }

    private static Move of(int letter) {
        return ALL.stream().filter(move -> move.letter == letter).findAny().orElseThrow();
    }

    @SuppressWarnings("EnumOrdinal") // The headings are declared in the order of turning.
    Move turnedLeft(int quarters) {
        return ALL.get((ordinal() + quarters) % 4);
    }

    Move opposite() {
        return turnedLeft(2);
    }
}
