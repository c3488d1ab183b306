package nib.nibool.builtin;

import static nib.nibool.builtin.Origin.NAME_ATTESTED;
import static nib.nibool.builtin.Origin.OURS;

import nib.nibool.image.Kind;
import nib.nibool.machine.Call;
import nib.nibool.machine.Obj;
import nib.nibool.maths.Maths;
import org.jspecify.annotations.Nullable;

/** The language's own part of the table: moving, the grid, finding objects and turning sprites. */
final class MotionBuiltins {
    /** A square is 16 units wide, and a unit has 16 bits of fraction. */
    private static final int SQUARE_BITS = 20;

    private static final int XAXIS = 0;
    private static final int YAXIS = 1;
    // What Maths.quarter gives.
    private static final int RIGHT = 0;
    private static final int UP = 1;
    private static final int LEFT = 2;
    private static final int DOWN = 3;

    private static final int CORNER_PIECE = 2;

    private MotionBuiltins() {}

    static <H> void addTo(Builtins<H> table) {
        moving(table);
        grid(table);
        finding(table);
        turning(table);
    }

    private static <H> void moving(Builtins<H> table) {
        table.section("Moving");
        table.function(
                "move",
                OURS,
                "Adds `[mag, dir]` to `(x, y)`.",
                (host, call) -> moveTo(call.self(), ahead(call.self(), XAXIS, 1), ahead(call.self(), YAXIS, 1)));
        table.function(
                "moveoff(long dx, long dy)",
                NAME_ATTESTED,
                "Moves by that many whole units, keeping the fraction.",
                (host, call) -> moveTo(
                        call.self(),
                        call.self().x() + (call.number(0) << 16),
                        call.self().y() + (call.number(1) << 16)));
        table.parameterUnits("moveoff", Unit.whole("'x += 0.5;' and 'slide' move by fractions"), "dx", "dy");
        table.function(
                "moveobj(obj p)",
                NAME_ATTESTED,
                "Moves to exactly where p is. With `none` it is a fault.",
                (host, call) -> moveToObject(call));
        table.function(
                "zmove(long dz)",
                NAME_ATTESTED,
                "Adds dz to `z`, stopping at the ends of its range.",
                (host, call) -> call.self().setZ((int) Math.max(
                        Short.MIN_VALUE,
                        Math.min(Short.MAX_VALUE, (long) call.self().z() + call.number(0)))));
        table.parameterUnits("zmove", Unit.WHOLE, "dz");
        table.constant("XAXIS", XAXIS, OURS, "Asks `predict` or `fromdir` for the part across.");
        table.constant("YAXIS", YAXIS, OURS, "Asks them for the part down.");
        table.function(
                "long predict(long axis)",
                NAME_ATTESTED,
                "What `x` or `y` would be after one `move`.",
                (host, call) -> call.result(ahead(call.self(), axis(call, 0), 1)));
        table.function(
                "long predict(long axis, long moves)",
                NAME_ATTESTED,
                "The same after that many moves.",
                (host, call) -> call.result(ahead(call.self(), axis(call, 0), call.number(1))));
        table.units(Unit.FIXED, "predict");
        table.parameterUnits("predict", Unit.WHOLE, "axis", "moves");
        table.formula(
                "char todir(long dx, long dy)",
                NAME_ATTESTED,
                "Which of the eight directions a step takes, going by its signs alone; 0 for no step.",
                (machine, a, b, c) -> Maths.atan2(Integer.signum(a), Integer.signum(b)));
        table.parameterUnits("todir", Unit.AS_ARGUMENTS, "dx", "dy");
        table.function(
                "int fromdir(char d, long axis)",
                NAME_ATTESTED,
                "The step, -1, 0 or 1, along that axis for the nearest of the eight directions.",
                (host, call) -> call.result(Integer.signum(along(axis(call, 1), (call.number(0) + 16) & ~31))));
        table.parameterUnits("fromdir", Unit.ANGLE, "d");
    }

    private static <H> void grid(Builtins<H> table) {
        table.section("The grid");
        table.mapGrid("grid1", NAME_ATTESTED, "The tile of each square, with the same flip flags as `sprite`.");
        table.formula(
                "int columns",
                OURS,
                "How many squares wide `grid1` is, and with it every grid declared with `[][]`.",
                (machine, a, b, c) -> machine.grid().columns());
        table.formula(
                "int rows",
                OURS,
                "How many squares high it is.",
                (machine, a, b, c) -> machine.grid().rows());
        table.function(
                "getongrid",
                NAME_ATTESTED,
                "Moves to the centre of the square that the object is in.",
                (host, call) -> moveTo(
                        call.self(), centre(call.self().x()), centre(call.self().y())));
        table.function(
                "tilelock",
                NAME_ATTESTED,
                "Moves sideways onto the lane, through the square's centre, that runs most nearly along `dir`.",
                (host, call) -> lockToLane(call.self()));
        table.function(
                "int centered",
                NAME_ATTESTED,
                "1 exactly at a square's centre, else 0.",
                (host, call) -> call.result(
                        isCentre(call.self().x()) && isCentre(call.self().y()) ? 1 : 0));
        table.function(
                "int ongrid",
                NAME_ATTESTED,
                "1 on a lane, where `x` or `y` is that of a square's centre, else 0.",
                (host, call) -> call.result(
                        isCentre(call.self().x()) || isCentre(call.self().y()) ? 1 : 0));
    }

    private static <H> void finding(Builtins<H> table) {
        table.section("Finding objects");
        table.function(
                "obj testpoint(pair at)",
                NAME_ATTESTED,
                "The oldest other object in the square that holds the point, or `none`.",
                (host, call) -> call.result(inSquare(call, null)));
        table.function(
                "obj testpoint(pair at, kind k)",
                NAME_ATTESTED,
                "The same, among objects of one kind.",
                (host, call) -> call.result(inSquare(call, call.kind(1))));
        table.function(
                "obj target(kind k)",
                NAME_ATTESTED,
                "The nearest other object of that kind, the oldest of equals, or `none`.",
                (host, call) -> call.result(nearest(call)));
        table.function(
                "obj taglink(long wanted)",
                NAME_ATTESTED,
                "The oldest other object with that `tag`, or `none`. Tag 0 finds nothing.",
                (host, call) -> call.result(tagged(call)));
        table.parameterUnits("taglink", Unit.WHOLE, "wanted");
    }

    private static <H> void turning(Builtins<H> table) {
        table.section("Turning sprites");
        table.constant("INDEX", Obj.INDEX, OURS, "The bits of a sprite or tile that say which picture it is.");
        table.constant("HFLIP", Obj.HFLIP, OURS, "The bit that mirrors it from left to right.");
        table.constant("VFLIP", Obj.VFLIP, OURS, "The bit that turns it upside down.");
        table.function(
                "fliphoriz",
                OURS,
                "Toggles `HFLIP` in `sprite`.",
                (host, call) -> call.self().setSprite(call.self().sprite() ^ Obj.HFLIP));
        table.function(
                "flipvert",
                OURS,
                "Toggles `VFLIP` in `sprite`.",
                (host, call) -> call.self().setSprite(call.self().sprite() ^ Obj.VFLIP));
        table.formula(
                "int turnrand(int s)",
                NAME_ATTESTED,
                "s with random flip flags.",
                (machine, a, b, c) -> (a & ~(Obj.HFLIP | Obj.VFLIP)) | machine.random(4) * Obj.HFLIP);
        table.formula(
                "int turnru(int r, int u, char d)",
                NAME_ATTESTED,
                "The sprite that faces d: r for right and u for up, given a half turn for left and down.",
                (machine, a, b, c) -> facing(a, b, c, Obj.HFLIP | Obj.VFLIP, Obj.HFLIP | Obj.VFLIP));
        table.formula(
                "int flipru(int r, int u, char d)",
                NAME_ATTESTED,
                "The same, but only mirrored: `HFLIP` for left and `VFLIP` for down.",
                (machine, a, b, c) -> facing(a, b, c, Obj.HFLIP, Obj.VFLIP));
        table.formula(
                "int curvetype(char from, char to)",
                NAME_ATTESTED,
                "The piece for a square entered heading from and left heading to: 0 horizontal, 1 vertical, or 2, a corner that joins the right and top edges, with the flip flags that make it fit.",
                (machine, a, b, c) -> curve(Maths.quarter(a), Maths.quarter(b)));
        table.parameterUnits("turnru", Unit.ANGLE, "d");
        table.parameterUnits("flipru", Unit.ANGLE, "d");
        table.parameterUnits("curvetype", Unit.ANGLE, "from", "to");
    }

    private static void moveTo(Obj object, int x, int y) {
        object.setX(x);
        object.setY(y);
    }

    private static void moveToObject(Call call) {
        Obj other = call.object(0);
        if (other == null) {
            throw call.fault("moveobj is given none: there is no object to move to");
        }
        moveTo(call.self(), other.x(), other.y());
    }

    private static int axis(Call call, int argument) {
        int axis = call.number(argument);
        if (axis != XAXIS && axis != YAXIS) {
            throw call.fault("the axis must be XAXIS or YAXIS, but it is " + axis);
        }
        return axis;
    }

    private static int along(int axis, int angle) {
        return axis == XAXIS ? Maths.cos(angle) : Maths.sin(angle);
    }

    private static int ahead(Obj object, int axis, int moves) {
        return (axis == XAXIS ? object.x() : object.y()) + moves * Maths.fmul(object.mag(), along(axis, object.dir()));
    }

    private static int centre(int position) {
        return (position >> SQUARE_BITS << SQUARE_BITS) + (1 << (SQUARE_BITS - 1));
    }

    private static boolean isCentre(int position) {
        return position == centre(position);
    }

    private static void lockToLane(Obj object) {
        if (isHorizontal(Maths.quarter(object.dir()))) {
            object.setY(centre(object.y()));
        } else {
            object.setX(centre(object.x()));
        }
    }

    private static @Nullable Obj inSquare(Call call, @Nullable Kind kind) {
        int x = centre(call.x(0));
        int y = centre(call.y(0));
        for (Obj other = call.machine().oldest(kind); other != null; other = other.next(kind != null)) {
            call.charge(1);
            if (centre(other.x()) == x && centre(other.y()) == y && other != call.self()) {
                return other;
            }
        }
        return null;
    }

    private static @Nullable Obj nearest(Call call) {
        Obj self = call.self();
        Obj nearest = null;
        long least = Long.MAX_VALUE;
        for (Obj other = call.machine().oldest(call.kind(0)); other != null; other = other.next(true)) {
            call.charge(1);
            long rank = Maths.lengthRank((long) other.x() - self.x(), (long) other.y() - self.y());
            if (rank < least && other != self) {
                least = rank;
                nearest = other;
            }
        }
        return nearest;
    }

    private static @Nullable Obj tagged(Call call) {
        int wanted = call.number(0);
        for (Obj other = call.machine().oldest(); other != null && wanted != 0; other = other.next(false)) {
            call.charge(1);
            if (other.tag() == wanted && other != call.self()) {
                return other;
            }
        }
        return null;
    }

    private static int facing(int right, int up, int direction, int flipsForLeft, int flipsForDown) {
        int quarter = Maths.quarter(direction);
        return (isHorizontal(quarter) ? right : up)
                ^ (quarter == LEFT ? flipsForLeft : quarter == DOWN ? flipsForDown : 0);
    }

    /**
     * A corner joins the edge that the path comes in by, which lies behind its heading, to the edge that it leaves by.
     */
    private static int curve(int from, int to) {
        if (isHorizontal(from) == isHorizontal(to)) {
            return isHorizontal(from) ? 0 : 1;
        }
        boolean joinsLeftEdge = from == RIGHT || to == LEFT;
        boolean joinsBottomEdge = from == UP || to == DOWN;
        return CORNER_PIECE | (joinsLeftEdge ? Obj.HFLIP : 0) | (joinsBottomEdge ? Obj.VFLIP : 0);
    }

    private static boolean isHorizontal(int quarter) {
        return quarter == RIGHT || quarter == LEFT;
    }
}
