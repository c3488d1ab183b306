package nib.nibool.codegen;

import nib.nibool.codegen.Assembler.Label;
import nib.nibool.image.Op;
import nib.nibool.syntax.Token;
import nib.nibool.typed.Value;

/** Turns conditions into jumps. */
final class Branches {
    private final Assembler code;
    private final Expressions expressions;

    Branches(Assembler code, Expressions expressions) {
        this.code = code;
        this.expressions = expressions;
    }

    /** Jumps if the truth of the condition is {@code when}, and otherwise goes on. */
    void jumpIf(Value condition, boolean when, Label target) {
        int top = code.top();
        if (condition instanceof Value.Constant constant) {
            if ((constant.value() != 0) == when) {
                code.jump(target);
            }
        } else if (condition instanceof Value.Not not) {
            jumpIf(not.operand(), !when, target);
        } else if (condition instanceof Value.Logic logic) {
            logic(logic, when, target);
        } else if (condition instanceof Value.Arithmetic chain
                && chain.last().operator().isComparison()) {
            compare(expressions.anywhere(chain.beforeLast()), chain.last(), when, target);
        } else if (condition.type().isPointer()) {
            code.jump(when ? Op.IF_ALIVE : Op.IF_NONE, expressions.anywhere(condition), 0, 0, target);
        } else {
            code.jump(when ? Op.IF_UNEQUAL_K : Op.IF_EQUAL_K, expressions.anywhere(condition), 0, 0, target);
        }
        code.releaseFrom(top);
    }

    void compare(int left, Value.Link link, boolean when, Label target) {
        Token operator = when ? link.operator() : opposite(link.operator());
        if (link.operand() instanceof Value.Constant constant) {
            compareWithConstant(left, operator, constant.value(), target);
            return;
        }
        compare(left, operator, expressions.anywhere(link.operand()), target);
    }

    /** Jumps if the comparison of two registers holds. */
    void compare(int left, Token operator, int right, Label target) {
        switch (operator) {
            case LESS -> code.jump(Op.IF_LESS, left, right, 0, target);
            case AT_MOST -> code.jump(Op.IF_AT_MOST, left, right, 0, target);
            case GREATER -> code.jump(Op.IF_LESS, right, left, 0, target);
            case AT_LEAST -> code.jump(Op.IF_AT_MOST, right, left, 0, target);
            default -> code.jump(operator == Token.EQUAL ? Op.IF_EQUAL : Op.IF_UNEQUAL, left, right, 0, target);
        }
    }

    /** Gives 1 if control comes straight here, and 0 if it comes by the label. */
    void truth(int result, Label isFalse) {
        Label done = new Label();
        code.load(result, 1);
        code.jump(done);
        code.mark(isFalse);
        code.load(result, 0);
        code.mark(done);
    }

    private void compareWithConstant(int left, Token operator, int right, Label target) {
        if ((operator == Token.AT_MOST && right == Integer.MAX_VALUE)
                || (operator == Token.AT_LEAST && right == Integer.MIN_VALUE)) {
            code.jump(target);
            return;
        }
        switch (operator) {
            case LESS -> code.jump(Op.IF_LESS_K, left, 0, right, target);
            case AT_MOST -> code.jump(Op.IF_LESS_K, left, 0, right + 1, target);
            case GREATER -> code.jump(Op.IF_GREATER_K, left, 0, right, target);
            case AT_LEAST -> code.jump(Op.IF_GREATER_K, left, 0, right - 1, target);
            default -> code.jump(operator == Token.EQUAL ? Op.IF_EQUAL_K : Op.IF_UNEQUAL_K, left, 0, right, target);
        }
    }

    private void logic(Value.Logic logic, boolean when, Label target) {
        // One false operand settles &&, and one true operand settles ||.
        boolean settling = !logic.needsAll();
        Label past = new Label();
        for (Value operand : logic.operands().subList(0, logic.operands().size() - 1)) {
            jumpIf(operand, settling, settling == when ? target : past);
        }
        jumpIf(logic.operands().get(logic.operands().size() - 1), when, target);
        code.mark(past);
    }

    private static Token opposite(Token comparison) {
        return switch (comparison) {
            case LESS -> Token.AT_LEAST;
            case AT_MOST -> Token.GREATER;
            case GREATER -> Token.AT_MOST;
            case AT_LEAST -> Token.LESS;
            case EQUAL -> Token.UNEQUAL;
            default -> Token.EQUAL;
        };
    }
}
