package nib.nibool.typed;

import java.util.List;
import nib.nibool.image.ValueType;
import nib.nibool.syntax.Token;
import org.jspecify.annotations.Nullable;

/** A checked expression. Those that can fault carry a position. Pairs have become two plain numbers. */
public sealed interface Value {
    default Type type() {
        return Type.LONG;
    }

    /** Whether it is a whole array, in which case its type is that of the items. */
    default boolean isArray() {
        return false;
    }

    default boolean isReference() {
        return isArray() || type().isReference();
    }

    static List<ValueType> typesOf(List<Value> values) {
        return values.stream().map(value -> value.type().stored()).toList();
    }

    /** A value that can be assigned to. */
    sealed interface Target extends Value {}

    /** With no owner, an object's variable is the running object's.  A field's owner is its record. */
    record Variable(int at, VariableSymbol symbol, @Nullable Value owner) implements Target {
        @Override
        public boolean isArray() {
            return symbol.isArray();
        }

        @Override
        public Type type() {
            return symbol.type();
        }
    }

    /** Reading outside the array gives 0 if the subscripts come from a pair. */
    record Cell(
            int at, Variable array, Value column, @Nullable Value row, boolean byPair) implements Target {
        @Override
        public Type type() {
            return array.type();
        }
    }

    record Hosted(int at, Symbol.HostVariable symbol) implements Target {
        @Override
        public Type type() {
            return symbol.type();
        }
    }

    /** Its type is {@code long}, {@code fixed} or {@code kind}. */
    record Constant(int value, Type type) implements Value {
        public Constant(int value) {
            this(value, Type.LONG);
        }
    }

    record Text(String text) implements Value {
        @Override
        public Type type() {
            return Type.TEXT;
        }
    }

    /** {@code none} or the empty text, which the machine holds in the same way. */
    record Blank(Type type) implements Value {}

    record Self(Type type) implements Value {}

    /** The operand converted to the type: a number loses high bits, and a pointer of another kind becomes none. To {@code fixed}, the bits stay as they are. */
    record Fitted(Type type, Value operand) implements Value {}

    /** Each link works on the result of all before it. */
    record Arithmetic(Value first, List<Link> links) implements Value {
        public Link last() {
            return links.get(links.size() - 1);
        }

        /** What the last link works on. */
        public Value beforeLast() {
            return links.size() == 1 ? first : new Arithmetic(first, links.subList(0, links.size() - 1));
        }
    }

    /** An operator of arithmetic or a comparison of numbers. */
    record Link(int at, Token operator, Value operand) {
        public boolean dividesByZero() {
            return (operator == Token.DIVIDE || operator == Token.REMAINDER || operator == Token.FIXED_DIVIDE)
                    && operand instanceof Constant divisor
                    && divisor.value == 0;
        }
    }

    record Not(Value operand) implements Value {}

    /** A run of {@code &&}, or else of {@code ||}. */
    record Logic(boolean needsAll, List<Value> operands) implements Value {}

    /** Whether two texts, or two pointers, are equal. */
    record Same(Value left, Value right) implements Value {}

    record Choice(Type type, List<Value> tests, List<Value> results, Value otherwise) implements Value {}

    record Call(int at, Routine procedure, List<Value> arguments) implements Value {
        @Override
        public Type type() {
            return procedure.result();
        }
    }

    /** A call of the built-in with this number. */
    record Builtin(int at, Type type, int number, List<Value> arguments) implements Value {}

    record Format(int at, Value pattern, List<Value> arguments) implements Value {
        @Override
        public Type type() {
            return Type.TEXT;
        }
    }

    /** The position is 16.16. Unless the type names a kind, {@code kind} is worked out as it runs. */
    record Place(int at, Type type, Value kind, Value x, Value y) implements Value {}

    record IsKind(Value pointer, Value kind) implements Value {}

    record Join(int at, List<Value> texts) implements Value {
        @Override
        public Type type() {
            return Type.TEXT;
        }
    }

    /** A blank array or record for a local. */
    record Fresh(VariableSymbol local) implements Value {
        @Override
        public Type type() {
            return local.type();
        }
    }

    /** A record of its own with the values of another. */
    record Duplicate(Value original) implements Value {
        @Override
        public Type type() {
            return original.type();
        }
    }

    /** One of the sizes of an array, counted from 0, that only a run decides. */
    record Size(Variable array, int subscript) implements Value {}

    /** A comparison that gives 1 if it holds, and otherwise faults and shows both sides, which are of one type. */
    record Expected(int at, Value left, Token operator, Value right) implements Value {}

    record Order(int at, Value receiver, int message, List<Value> arguments) implements Value {}

    /** With no kind, to every object. */
    record Broadcast(int at, @Nullable KindSymbol kind, int message, List<Value> arguments, boolean untilAnswered)
            implements Value {}
}
