package nib.nibool.codegen;

import java.util.ArrayList;
import java.util.List;
import nib.nibool.codegen.Assembler.Label;
import nib.nibool.image.Op;
import nib.nibool.syntax.Token;
import nib.nibool.typed.Value;

/** Generates runs of operators on numbers. */
final class Arithmetic {
    private final Assembler code;
    private final Expressions expressions;

    Arithmetic(Assembler code, Expressions expressions) {
        this.code = code;
        this.expressions = expressions;
    }

    /** Turns {@code 2 * n} into {@code n * 2}, and {@code 9 - n} into {@code n * -1 + 9}. Each is one instruction. */
    Value.Arithmetic withConstantSecond(Value.Arithmetic chain) {
        Value.Link link = chain.links().get(0);
        if (!(chain.first() instanceof Value.Constant constant)) {
            return chain;
        }
        List<Value.Link> links = new ArrayList<>(chain.links());
        if ((link.operator() == Token.PLUS || link.operator() == Token.TIMES)
                && (code.combines || (link.operand() instanceof Value.Variable variable && variable.owner() == null))) {
            links.set(0, new Value.Link(link.at(), link.operator(), constant));
        } else if (link.operator() == Token.MINUS && code.combines) {
            links.set(0, new Value.Link(link.at(), Token.PLUS, constant));
            links.add(0, new Value.Link(link.at(), Token.TIMES, new Value.Constant(-1)));
        } else {
            return chain;
        }
        return new Value.Arithmetic(link.operand(), links);
    }

    /** Applies links to the number in {@code first}. Only the last writes the result; the others use the scratch. */
    void links(int result, int scratch, int first, List<Value.Link> links) {
        int top = code.top();
        int left = first;
        int done = 0;
        while (done < links.size()) {
            Value.Link link = links.get(done++);
            if (done < links.size() && pair(done + 1 == links.size() ? result : scratch, left, link, links.get(done))) {
                done++;
            } else {
                link(done == links.size() ? result : scratch, left, link);
            }
            left = scratch;
            code.releaseFrom(top);
        }
    }

    /** Applies two links with one instruction, if there is one for them. */
    private boolean pair(int result, int left, Value.Link link, Value.Link next) {
        if (addsRegister(link) && modulusOf(next) > 0) {
            wrappedSum(result, left, expressions.anywhere(link.operand()), modulusOf(next));
        } else if (factorOf(link) != 0 && addsRegister(next)) {
            code.emit(Op.MULTIPLY_K_ADD, result, left, expressions.anywhere(next.operand()), factorOf(link));
        } else if (factorOf(link) != 0 && addendOf(next) != 0) {
            code.emit(Op.MULTIPLY_K, result, left, addendOf(next), factorOf(link));
        } else if (code.combines && modulusOf(link) > 0 && !isPowerOfTwo(modulusOf(link)) && addendOf(next) != 0) {
            code.emit(Op.REMAINDER_K, result, left, addendOf(next), modulusOf(link));
        } else {
            return false;
        }
        return true;
    }

    private static boolean addsRegister(Value.Link link) {
        return link.operator() == Token.PLUS && !(link.operand() instanceof Value.Constant);
    }

    /** The constant that a link adds, or 0. */
    static int addendOf(Value.Link link) {
        if (!(link.operand() instanceof Value.Constant constant)) {
            return 0;
        }
        return link.operator() == Token.PLUS
                ? constant.value()
                : link.operator() == Token.MINUS ? -constant.value() : 0;
    }

    /** The constant that a link multiplies by, if that may be combined with a sum, or 0. */
    private int factorOf(Value.Link link) {
        return code.combines && link.operator() == Token.TIMES && link.operand() instanceof Value.Constant constant
                ? constant.value()
                : 0;
    }

    /** The constant that a link takes the remainder by, or 0. */
    private static int modulusOf(Value.Link link) {
        return link.operator() == Token.REMAINDER && link.operand() instanceof Value.Constant constant
                ? constant.value()
                : 0;
    }

    private static boolean isPowerOfTwo(int number) {
        return number > 0 && Integer.bitCount(number) == 1;
    }

    /** {@code (a + b) % n} is how scripts go round a ring, and is common enough to have instructions of its own. */
    private void wrappedSum(int result, int left, int right, int modulus) {
        if (isPowerOfTwo(modulus)) {
            code.emit(Op.ADD_REMAINDER_BY_MASK, result, left, right, modulus - 1);
        } else {
            code.emit(Op.ADD_REMAINDER, result, left, right, modulus);
        }
    }

    private void link(int result, int left, Value.Link link) {
        Token operator = link.operator();
        if (operator.isComparison()) {
            Label isFalse = new Label();
            expressions.branches.compare(left, link, false, isFalse);
            expressions.branches.truth(result, isFalse);
        } else if (operator == Token.PLUS
                && result == left
                && link.operand() instanceof Value.Cell cell
                && !cell.byPair()) {
            new Access(code, expressions, cell, false).addTo(result);
        } else if (operator == Token.PLUS
                && link.operand() instanceof Value.Arithmetic product
                && factorOf(product.last()) != 0) {
            code.emit(
                    Op.MULTIPLY_K_ADD,
                    result,
                    expressions.anywhere(product.beforeLast()),
                    left,
                    factorOf(product.last()));
        } else if (isPowerOfTwo(modulusOf(link))) {
            code.emit(Op.REMAINDER_BY_MASK, result, left, 0, modulusOf(link) - 1);
        } else if (operator == Token.NEAREST_FIXED) {
            code.emit(Op.NEAREST_FIXED, result, left, 0, 0);
        } else if (operator == Token.FIXED_TIMES || operator == Token.FIXED_DIVIDE) {
            int op = operator == Token.FIXED_TIMES ? Op.MULTIPLY_FIXED : Op.DIVIDE_FIXED;
            code.emitAt(link.at(), op, result, left, expressions.anywhere(link.operand()), 0);
        } else if (link.operand() instanceof Value.Constant right && !link.dividesByZero()) {
            code.emit(
                    withConstant(operator), result, left, 0, operator == Token.MINUS ? -right.value() : right.value());
        } else {
            code.emitAt(link.at(), onRegisters(operator), result, left, expressions.anywhere(link.operand()), 0);
        }
    }

    private static int withConstant(Token operator) {
        return switch (operator) {
            case PLUS, MINUS -> Op.ADD_K;
            case TIMES -> Op.MULTIPLY_K;
            case DIVIDE -> Op.DIVIDE_K;
            case REMAINDER -> Op.REMAINDER_K;
            case AND -> Op.AND_K;
            case BAR -> Op.OR_K;
            case XOR -> Op.XOR_K;
            case SHIFT_LEFT -> Op.SHIFT_LEFT_K;
            default -> Op.SHIFT_RIGHT_K;
        };
    }

    private static int onRegisters(Token operator) {
        return switch (operator) {
            case PLUS -> Op.ADD;
            case MINUS -> Op.SUBTRACT;
            case TIMES -> Op.MULTIPLY;
            case DIVIDE -> Op.DIVIDE;
            case REMAINDER -> Op.REMAINDER;
            case AND -> Op.AND;
            case BAR -> Op.OR;
            case XOR -> Op.XOR;
            case SHIFT_LEFT -> Op.SHIFT_LEFT;
            default -> Op.SHIFT_RIGHT;
        };
    }
}
