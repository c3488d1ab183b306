package nib.nibool.codegen;

import java.util.List;
import java.util.Set;
import nib.nibool.image.Op;
import nib.nibool.typed.Value;

/** Generates the built-ins that have instructions of their own. */
final class Intrinsics {
    private static final Set<String> NAMES = Set.of("abs", "min", "max", "clamp", "length", "charat");

    private final Assembler code;
    private final Expressions expressions;

    Intrinsics(Assembler code, Expressions expressions) {
        this.code = code;
        this.expressions = expressions;
    }

    boolean covers(Value.Builtin call) {
        return code.combines && NAMES.contains(code.nameOf(call));
    }

    void into(int result, Value.Builtin call) {
        List<Value> arguments = call.arguments();
        switch (code.nameOf(call)) {
            case "abs" -> code.emit(Op.ABS, result, expressions.anywhere(arguments.get(0)), 0, 0);
            case "min" -> extreme(Op.MIN, result, arguments.get(0), arguments.get(1));
            case "max" -> extreme(Op.MAX, result, arguments.get(0), arguments.get(1));
            case "length" -> code.emit(Op.TEXT_LENGTH, result, expressions.anywhere(arguments.get(0)), 0, 0);
            case "charat" -> {
                int text = expressions.anywhere(arguments.get(0));
                code.emitAt(call.at(), Op.CHARACTER, result, text, expressions.anywhere(arguments.get(1)), 0);
            }
            default -> clamp(result, expressions.anywhere(arguments.get(0)), arguments.get(1), arguments.get(2));
        }
    }

    private void extreme(int op, int result, Value left, Value right) {
        boolean swapped = left instanceof Value.Constant;
        int number = expressions.anywhere(swapped ? right : left);
        if (!((swapped ? left : right) instanceof Value.Constant bound)) {
            code.emit(op, result, number, expressions.anywhere(right), 0);
        } else if (op == Op.MIN) {
            code.emit(Op.CLAMP_K, result, number, bound.value(), Integer.MIN_VALUE);
        } else {
            code.emit(Op.CLAMP_K, result, number, Integer.MAX_VALUE, bound.value());
        }
    }

    private void clamp(int result, int number, Value low, Value high) {
        if (low instanceof Value.Constant least && high instanceof Value.Constant most) {
            code.emit(Op.CLAMP_K, result, number, most.value(), least.value());
            return;
        }
        int least = expressions.anywhere(low);
        int capped = code.take(1);
        code.emit(Op.MIN, capped, number, expressions.anywhere(high), 0);
        code.emit(Op.MAX, result, least, capped, 0);
    }
}
