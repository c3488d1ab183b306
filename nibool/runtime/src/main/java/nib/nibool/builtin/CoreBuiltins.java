package nib.nibool.builtin;

import static nib.nibool.builtin.Origin.ATTESTED;
import static nib.nibool.builtin.Origin.NAME_ATTESTED;
import static nib.nibool.builtin.Origin.OURS;

import nib.nibool.limits.PendingFault;
import nib.nibool.machine.Call;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.maths.Maths;
import nib.nibool.text.TextOperations;

/** The language's own part of the table: variables, maths, text, buttons and time. */
final class CoreBuiltins {
    private static final int CHARACTERS_SEARCHED_PER_WORK = 4;

    private CoreBuiltins() {}

    static <H> void addTo(Builtins<H> table) {
        variables(table);
        maths(table);
        text(table);
        buttons(table);
        time(table);
    }

    private static <H> void variables(Builtins<H> table) {
        table.section("Variables and flags of every object");
        table.objectVariable(
                "long x",
                Obj.X,
                ATTESTED,
                "Position across, in 16.16: the high 16 bits are whole units, 16 to a grid square.");
        table.objectVariable("long y", Obj.Y, ATTESTED, "Position down, in the same way.");
        table.objectVariable("int ux", Obj.X, OURS, "The whole units of `x`. Writing it clears the fraction.");
        table.objectVariable("int uy", Obj.Y, OURS, "The whole units of `y`. Writing it clears the fraction.");
        table.objectVariable("long mag", Obj.MAG, OURS, "Speed, in 16.16 units for each `move`.");
        table.objectVariable(
                "char dir", Obj.DIR, ATTESTED, "One of 256 angles, counter-clockwise: 0 is right and 64 is up.");
        table.objectVariable(
                "int sprite",
                Obj.SPRITE,
                ATTESTED,
                "The index of the picture, with two flip flags. Index 0 draws nothing.");
        table.objectVariable(
                "char pal", Obj.PAL, ATTESTED, "The colour scheme with flag `P`, or the solid colour with flag `S`.");
        table.objectVariable(
                "long flags", Obj.FLAGS, NAME_ATTESTED, "All the object's flags. `flags +P -S;` sets and clears them.");
        table.objectVariable(
                "int z", Obj.Z, OURS, "Drawing depth: higher is drawn later, and of equals the oldest is drawn first.");
        table.objectVariable(
                "int tag",
                Obj.TAG,
                OURS,
                "A number by which `taglink` finds the object. A script's own `tag` may hide it.");
        table.units(Unit.FIXED, "x", "y", "mag");
        table.units(Unit.whole("'x' and 'y' take fractions"), "ux", "uy");
        table.units(Unit.ANGLE, "dir");
        table.flag("P", Obj.FLAG_P, ATTESTED, "Draws the sprite through the colour scheme `pal`.");
        table.flag("S", Obj.FLAG_S, ATTESTED, "Draws the sprite in the one colour `pal`.");
        table.intrinsic("int has(FLAG)", OURS, "1 if the running object has that flag, else 0.");
        table.intrinsic("int has(obj p, FLAG)", OURS, "1 if p has that flag, else 0.");
    }

    private static <H> void maths(Builtins<H> table) {
        table.section("Numbers");
        table.constant("true", 1, OURS, "What a comparison gives when it holds.");
        table.constant("false", 0, OURS, "What it gives otherwise.");
        table.formula(
                "long cos(long d)",
                ATTESTED,
                "The cosine of one of 256 angles. The scale, 16.16, is ours.",
                (machine, a, b, c) -> Maths.cos(a));
        table.formula(
                "long sin(long d)",
                ATTESTED,
                "The sine, negated because y grows downward.",
                (machine, a, b, c) -> Maths.sin(a));
        table.units(Unit.FIXED, "cos", "sin");
        table.parameterUnits("cos", Unit.ANGLE, "d");
        table.parameterUnits("sin", Unit.ANGLE, "d");
        table.formula(
                "char atan2(long x, long y)",
                NAME_ATTESTED,
                "The nearest angle to that vector's, or 0 for (0, 0).",
                (machine, a, b, c) -> Maths.atan2(a, b));
        table.formula(
                "long rand(long n)",
                NAME_ATTESTED,
                "A number from 0 to n - 1, from the run's seed. n below 1 is a fault.",
                (machine, a, b, c) -> rand(machine, a));
        table.formula(
                "long fmul(long a, long b)",
                OURS,
                "The product of two 16.16 numbers, rounded down.",
                (machine, a, b, c) -> Maths.fmul(a, b));
        table.formula(
                "long fdiv(long a, long b)",
                OURS,
                "The quotient of two 16.16 numbers, rounded toward zero.",
                (machine, a, b, c) -> fdiv(a, b));
        table.formula(
                "long dist(long dx, long dy)",
                OURS,
                "The length of that vector, rounded to nearest.",
                (machine, a, b, c) -> Maths.dist(a, b));
        table.formula(
                "long sqrt(long n)",
                OURS,
                "The square root, rounded down: in 16.16 if n is `fixed` or has a point. n below 0 is a fault.",
                (machine, a, b, c) -> root(a));
        table.formula(
                "long fsqrt(long n)",
                OURS,
                "The square root of a 16.16 number that is kept in a `long`.",
                (machine, a, b, c) -> root((long) a << Maths.FRACTION_BITS));
        table.formula(
                "int floor(long n)",
                OURS,
                "The whole number at or below n, which is taken as a `fixed`.",
                (machine, a, b, c) -> a >> Maths.FRACTION_BITS);
        table.formula("long abs(long n)", OURS, "n without its sign.", (machine, a, b, c) -> Math.abs(a));
        table.formula("int sign(long n)", OURS, "-1, 0 or 1.", (machine, a, b, c) -> Integer.signum(a));
        table.formula("long min(long a, long b)", OURS, "The lesser.", (machine, a, b, c) -> Math.min(a, b));
        table.formula("long max(long a, long b)", OURS, "The greater.", (machine, a, b, c) -> Math.max(a, b));
        table.formula(
                "long clamp(long n, long low, long high)",
                OURS,
                "n, or the bound that it is past. If the bounds cross, low wins.",
                (machine, a, b, c) -> Math.max(b, Math.min(a, c)));
        table.units(Unit.AS_ARGUMENTS, "rand", "fmul", "dist", "abs", "min", "max", "clamp", "sqrt");
        table.units(Unit.FIXED, "fsqrt");
        table.parameterUnits("fsqrt", Unit.FIXED, "n");
        table.parameterUnits("atan2", Unit.AS_ARGUMENTS, "x", "y");
        table.parameterUnits("floor", Unit.AS_ARGUMENTS, "n");
        table.parameterUnits("sign", Unit.AS_ARGUMENTS, "n");
        table.units(Unit.RATIO, "fdiv");
    }

    private static <H> void text(Builtins<H> table) {
        table.section("Text values");
        table.intrinsic(
                "text format(text pattern, ...)",
                OURS,
                "The pattern with a value in each `{}`. `{c}` is a character, `{5}` and `{05}` pad to a width, and `{{` is a brace.");
        table.function(
                "int length(text t)",
                OURS,
                "How many characters t has. `length(a)` is how many items an array has.",
                (host, call) -> call.result(length(call)));
        table.function(
                "long charat(text t, long i)",
                OURS,
                "The code of character i, from 0. Outside the text it is a fault.",
                (host, call) -> call.result(charAt(call)));
        table.parameterUnits("charat", Unit.WHOLE, "i");
        table.function(
                "text substr(text t, long start)",
                OURS,
                "The part of t from character start on, counting from 0. A start outside 0 to `length(t)` is a fault.",
                (host, call) -> call.result(substring(call, Integer.MAX_VALUE)));
        table.function(
                "text substr(text t, long start, long count)",
                OURS,
                "The same, but at most count characters.",
                (host, call) -> call.result(substring(call, call.number(2))));
        table.parameterUnits("substr", Unit.WHOLE, "start", "count");
        table.function(
                "text slice(text t, int first, int last)",
                OURS,
                "The characters from first up to, but not including, last, as far as t has them.",
                (host, call) -> call.result(slice(call)));
        table.function(
                "int findcode(text t, long start, long lowest, long highest)",
                OURS,
                "The first character from start on whose code is from lowest to highest, or `length(t)` if there is none.",
                (host, call) -> call.result(findCode(call)));
        table.parameterUnits("findcode", Unit.WHOLE, "start", "lowest", "highest");
    }

    private static <H> void buttons(Builtins<H> table) {
        table.section("Buttons");
        table.formula(
                "int inps",
                OURS,
                "The buttons that are held, as a sum of the constants below.",
                (machine, a, b, c) -> machine.buttons());
        table.formula(
                "int inpnew",
                OURS,
                "Those of them that were not held in the tick before.",
                (machine, a, b, c) -> machine.pressed());
        table.function(
                "int inpx",
                OURS,
                "Right minus left: -1, 0 or 1.",
                (host, call) -> call.result(held(call, Button.RIGHT) - held(call, Button.LEFT)));
        table.function(
                "int inpy",
                OURS,
                "Down minus up: -1, 0 or 1.",
                (host, call) -> call.result(held(call, Button.DOWN) - held(call, Button.UP)));
        table.constant("UP", Button.UP.bit(), OURS, "A direction button.");
        table.constant("DOWN", Button.DOWN.bit(), OURS, "A direction button.");
        table.constant("LEFT", Button.LEFT.bit(), OURS, "A direction button.");
        table.constant("RIGHT", Button.RIGHT.bit(), OURS, "A direction button.");
        table.constant("FIRE", Button.FIRE.bit(), OURS, "The first action button.");
        table.constant("ALT", Button.ALT.bit(), OURS, "The second action button.");
        table.constant("START", Button.START.bit(), OURS, "The start button.");
    }

    private static <H> void time(Builtins<H> table) {
        table.section("Time and tests");
        table.formula(
                "long tick", OURS, "The number of the running tick, from 1.", (machine, a, b, c) -> machine.tick());
        table.units(Unit.WHOLE, "tick");
        table.function(
                "freeze",
                OURS,
                "Holds the script of every other object that lives now, leaving its own pause and wait alone. Objects placed later run. It replaces an earlier freeze.",
                (host, call) -> call.machine().freezeAllBut(call.self()));
        table.function(
                "thaw", OURS, "Ends the freeze.", (host, call) -> call.machine().thaw());
        table.function(
                "int frozen",
                OURS,
                "1 between `freeze` and `thaw`, else 0.",
                (host, call) -> call.result(call.machine().hasFreeze() ? 1 : 0));
        table.function(
                "expect(long condition)",
                OURS,
                "A fault if the condition is 0: for a game's own tests. For a comparison it shows both values.",
                (host, call) -> {
                    if (call.number(0) == 0) {
                        throw call.fault(Call.UNMET_EXPECTATION);
                    }
                });
        table.parameterUnits("expect", Unit.AS_ARGUMENTS, "condition");
    }

    private static int held(Call call, Button button) {
        return Integer.signum(call.machine().buttons() & button.bit());
    }

    private static int rand(Machine<?> machine, int bound) {
        if (bound < 1) {
            throw new PendingFault("rand(n) needs n to be at least 1, but it is " + bound);
        }
        return machine.random(bound);
    }

    private static int fdiv(int dividend, int divisor) {
        if (divisor == 0) {
            throw new PendingFault(Call.DIVISION_BY_ZERO);
        }
        return Maths.fdiv(dividend, divisor);
    }

    private static int root(long square) {
        if (square < 0) {
            throw new PendingFault("a number below 0 has no square root");
        }
        return Maths.sqrt(square);
    }

    private static String substring(Call call, int count) {
        String text = call.text(0);
        int length = length(call);
        int start = call.number(1);
        if (start < 0 || start > length) {
            throw call.fault("a part of a text of " + length + " cannot start at character " + start
                    + "; the first is number 0");
        }
        if (count < 0) {
            throw call.fault("a part of a text cannot have " + count + " characters");
        }
        return text.substring(call.textOffset(0, start), call.textOffset(0, start + Math.min(count, length - start)));
    }

    private static String slice(Call call) {
        int length = length(call);
        int first = Math.max(0, Math.min(length, call.number(1)));
        int last = Math.max(first, Math.min(length, call.number(2)));
        return call.text(0).substring(call.textOffset(0, first), call.textOffset(0, last));
    }

    private static int findCode(Call call) {
        String text = call.text(0);
        int length = length(call);
        int start = Math.max(0, Math.min(length, call.number(1)));
        int lowest = call.number(2);
        int highest = call.number(3);
        int found = start;
        for (int offset = call.textOffset(0, start); found < length; found++) {
            char unit = text.charAt(offset);
            int code = unit < Character.MIN_SURROGATE ? unit : text.codePointAt(offset);
            if (code >= lowest && code <= highest) {
                break;
            }
            offset += code < Character.MIN_SUPPLEMENTARY_CODE_POINT ? 1 : 2;
        }
        call.charge((found - start) / CHARACTERS_SEARCHED_PER_WORK);
        return found;
    }

    private static int length(Call call) {
        String text = call.text(0);
        call.charge(text.length() / TextOperations.CHARACTERS_SCANNED_PER_WORK);
        return call.textLength(0);
    }

    private static int charAt(Call call) {
        call.charge(call.text(0).length() / TextOperations.CHARACTERS_SCANNED_PER_WORK);
        return call.textCharacter(0, call.number(1));
    }
}
