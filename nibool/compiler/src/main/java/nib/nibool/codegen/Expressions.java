package nib.nibool.codegen;

import java.util.List;
import nib.nibool.codegen.Assembler.Label;
import nib.nibool.image.FormatPattern;
import nib.nibool.image.Instruction;
import nib.nibool.image.Kind;
import nib.nibool.image.Op;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.ValueType;
import nib.nibool.syntax.Token;
import nib.nibool.typed.KindSymbol;
import nib.nibool.typed.Routine;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;
import org.jspecify.annotations.Nullable;

/** Generates the code of expressions. No expression can assign, so a local's own register serves as an operand. */
final class Expressions {
    final Branches branches;
    final Arithmetic arithmetic;
    final Intrinsics intrinsics;

    private final Assembler code;

    Expressions(Assembler code) {
        this.code = code;
        branches = new Branches(code, this);
        arithmetic = new Arithmetic(code, this);
        intrinsics = new Intrinsics(code, this);
    }

    static int numberOf(@Nullable KindSymbol kind) {
        return kind == null ? Kind.ANY : kind.number();
    }

    /** The register of the local that this value is, or -1. */
    int localOf(Value value) {
        return value instanceof Value.Variable variable ? code.registerOf(variable.symbol()) : -1;
    }

    /** Gives a register that holds the value. It may be a local's own, so it must not be written. */
    int anywhere(Value value) {
        int local = localOf(value);
        return local >= 0 ? local : onTop(value);
    }

    /** Gives a new register that holds the value. */
    int onTop(Value value) {
        int register = code.take(1);
        into(register, value);
        code.holds(register, value.isReference());
        return register;
    }

    /** With {@code writes}, a record outside a grid is a fault and not a blank one. */
    int ownerOf(Value.Variable variable, boolean writes) {
        Value owner = variable.owner();
        if (owner == null || owner instanceof Value.Self) {
            return variable.symbol().isGlobal() ? Instruction.GLOBALS : Instruction.SELF;
        }
        return owner.type().isRecord() ? anywhere(owner, writes) : anywhere(owner);
    }

    /** The owner by which an instruction reaches an array or a record, together with {@link #slotOf}. */
    int holderOf(Value aggregate, boolean writes) {
        return slotOf(aggregate) == Instruction.HELD
                ? anywhere(aggregate, writes)
                : ownerOf((Value.Variable) aggregate, writes);
    }

    static int slotOf(Value aggregate) {
        return aggregate instanceof Value.Variable variable && variable.symbol().home() != VariableSymbol.Home.LOCAL
                ? variable.symbol().slot()
                : Instruction.HELD;
    }

    /** See {@link Instruction#flatRecordBytes}. */
    int flatRecordBytes(Value aggregate) {
        Type type = aggregate.type();
        boolean isFlat =
                !aggregate.isArray() && type.isRecord() && type.fields().references() == 0;
        return code.combines && isFlat ? (int) type.bytesOf(1) : 0;
    }

    private int anywhere(Value aggregate, boolean writes) {
        if (localOf(aggregate) >= 0 || !(aggregate instanceof Value.Target target)) {
            return anywhere(aggregate);
        }
        int register = code.take(1);
        new Access(code, this, target, writes).read(register, writes);
        code.releaseFrom(register + 1);
        code.holds(register, true);
        return register;
    }

    /** Unless the register is a temporary, nothing writes it while the value may still read it. */
    void into(int result, Value value) {
        int top = code.top();
        if (value instanceof Value.Target target) {
            new Access(code, this, target, false).read(result, false);
        } else if (value instanceof Value.Constant constant) {
            code.load(result, constant.value());
        } else if (value instanceof Value.Arithmetic chain) {
            int scratch = scratchFor(result);
            Value.Arithmetic ordered = arithmetic.withConstantSecond(chain);
            arithmetic.links(result, scratch, operand(scratch, ordered.first()), ordered.links());
        } else if (value instanceof Value.Fitted fitted) {
            fitted(result, fitted);
        } else if (value instanceof Value.Not || value instanceof Value.Logic) {
            Label isFalse = new Label();
            branches.jumpIf(value, false, isFalse);
            branches.truth(result, isFalse);
        } else if (value instanceof Value.Choice choice) {
            choice(result, choice);
        } else if (value instanceof Value.Same same) {
            code.emit(sameOp(same.left()), result, anywhere(same.left()), anywhere(same.right()), 0);
        } else if (value instanceof Value.Text text) {
            code.emit(Op.LOAD_TEXT, result, 0, 0, code.texts.size());
            code.texts.add(text.text());
        } else if (value instanceof Value.Blank || value instanceof Value.Self) {
            code.emit(value instanceof Value.Self ? Op.LOAD_SELF : Op.LOAD_BLANK, result);
        } else if (value instanceof Value.Join join) {
            join(result, join);
        } else if (value instanceof Value.Fresh fresh) {
            code.emit(
                    Op.NEW_LOCAL,
                    result,
                    0,
                    fresh.local().isArray() ? 0 : flatRecordBytes(fresh),
                    code.localAggregates.size());
            code.localAggregates.add(code.tables.variable(fresh.local(), 0));
        } else if (value instanceof Value.Duplicate duplicate) {
            code.emit(Op.DUPLICATE, result, anywhere(duplicate.original()), flatRecordBytes(duplicate), 0);
        } else if (value instanceof Value.Size size) {
            int holder = holderOf(size.array(), false);
            code.emitAt(size.array().at(), Op.SIZE, result, 0, size.subscript(), slotOf(size.array()))
                    .ownedBy(holder);
        } else if (value instanceof Value.IsKind test) {
            code.emit(Op.IS_KIND, result, anywhere(test.pointer()), anywhere(test.kind()), 0);
        } else if (value instanceof Value.Expected expected) {
            expected(result, expected);
        } else if (value instanceof Value.Builtin call && intrinsics.covers(call)) {
            intrinsics.into(result, call);
        } else {
            call(result, value);
        }
        code.releaseFrom(top);
    }

    void format(int op, int result, Value.Format format) {
        int first = onTop(format.pattern());
        arguments(format.arguments());
        List<ValueType> types = Value.typesOf(format.arguments());
        try {
            FormatPattern pattern = format.pattern() instanceof Value.Text literal
                    ? FormatPattern.parse(literal.text(), FormatPattern.whichAreText(types))
                    : null;
            code.emitAt(format.at(), op, first, result, 0, code.formats.size());
            code.formats.add(new ProgramImage.Format(types, pattern));
        } catch (FormatPattern.Mismatch e) {
            throw new IllegalStateException("the checker passed a bad pattern", e);
        }
    }

    private static int sameOp(Value side) {
        return side.type() == Type.TEXT ? Op.SAME_TEXT : Op.SAME_POINTER;
    }

    private void join(int result, Value.Join join) {
        List<Value> texts = join.texts();
        int joined = onTop(texts.get(0));
        for (int i = 1; i < texts.size(); i++) {
            code.emitAt(join.at(), Op.JOIN, i == texts.size() - 1 ? result : joined, joined, anywhere(texts.get(i)), 0);
            code.releaseFrom(joined + 1);
        }
    }

    private void expected(int result, Value.Expected expected) {
        int left = anywhere(expected.left());
        int right = anywhere(expected.right());
        Label holds = new Label();
        if (expected.left().isReference()) {
            code.emit(sameOp(expected.left()), result, left, right, 0);
            code.jump(expected.operator() == Token.EQUAL ? Op.IF_UNEQUAL_K : Op.IF_EQUAL_K, result, 0, 0, holds);
        } else {
            branches.compare(left, expected.operator(), right, holds);
        }
        code.emitAt(expected.at(), Op.FAIL_EXPECTATION, left, right, 0, code.formats.size());
        code.formats.add(new ProgramImage.Format(Value.typesOf(List.of(expected.left(), expected.right())), null));
        code.mark(holds);
        code.load(result, 1);
    }

    private int scratchFor(int result) {
        return code.isTemporary(result) ? result : code.take(1);
    }

    private int operand(int scratch, Value value) {
        int local = localOf(value);
        if (local < 0) {
            into(scratch, value);
        }
        return local < 0 ? scratch : local;
    }

    private void fitted(int result, Value.Fitted fitted) {
        int from = operand(result, fitted.operand());
        if (fitted.type().isNumber()) {
            Access.narrow(code, fitted.type(), result, from);
        } else {
            code.emit(Op.KEEP_KIND, result, from, 0, numberOf(fitted.type().kind()));
        }
    }

    private void choice(int result, Value.Choice choice) {
        Label done = new Label();
        for (int i = 0; i < choice.tests().size(); i++) {
            Label next = new Label();
            branches.jumpIf(choice.tests().get(i), false, next);
            into(result, choice.results().get(i));
            code.jump(done);
            code.mark(next);
        }
        into(result, choice.otherwise());
        code.mark(done);
    }

    private void call(int result, Value value) {
        int frame = code.top();
        if (value instanceof Value.Call call) {
            code.take(Instruction.HEADER);
            arguments(call.arguments());
            code.aim(
                    code.emitAt(
                            call.at(), Op.CALL, frame, result, call.arguments().size(), 0),
                    code.labelOf(call.procedure().at()));
        } else if (value instanceof Value.Builtin call) {
            arguments(call.arguments());
            code.emitAt(call.at(), Op.BUILTIN, code.top(), result, frame, code.imported(call.number()));
        } else if (value instanceof Value.Order order) {
            onTop(order.receiver());
            code.take(Instruction.HEADER - 1);
            arguments(order.arguments());
            aimAtHandler(
                    code.emitAt(
                            order.at(),
                            Op.ORDER,
                            frame,
                            result,
                            order.arguments().size(),
                            order.message()),
                    order.receiver().type().kind());
        } else if (value instanceof Value.Place place) {
            code.take(Instruction.HEADER);
            arguments(List.of(place.x(), place.y()));
            KindSymbol kind = place.type().kind();
            if (kind != null) {
                code.emitAt(place.at(), Op.PLACE, frame, result, 0, kind.number());
            } else {
                code.emitAt(place.at(), Op.PLACE, frame, result, anywhere(place.kind()), Kind.ANY).mode =
                        Instruction.KIND_IN_REGISTER;
            }
        } else if (value instanceof Value.Broadcast broadcast) {
            broadcast(result, broadcast);
        } else {
            format(Op.FORMAT, result, (Value.Format) value);
        }
    }

    private void aimAtHandler(Instruction order, @Nullable KindSymbol receiver) {
        Routine handler = receiver == null ? null : receiver.handlers().get(order.k);
        if (handler != null) {
            order.mode = Instruction.HANDLER_KNOWN;
            code.aim(order, code.labelOf(handler.at()));
        }
    }

    private void arguments(List<Value> arguments) {
        int done = 0;
        while (done < arguments.size()) {
            Value argument = arguments.get(done++);
            if (code.combines
                    && done < arguments.size()
                    && isLocalNumber(argument)
                    && isLocalNumber(arguments.get(done))) {
                code.emit(Op.MOVE_TWO, code.take(2), localOf(argument), localOf(arguments.get(done++)), 0);
            } else {
                onTop(argument);
            }
        }
    }

    private boolean isLocalNumber(Value value) {
        return localOf(value) >= 0 && !value.isReference();
    }

    /** The arguments are worked out once, and each handler gets its own copy. */
    private void broadcast(int result, Value.Broadcast broadcast) {
        List<Value> arguments = broadcast.arguments();
        int kept = code.top();
        arguments(arguments);
        int walk = code.take(Instruction.WALK);
        int frame = code.take(Instruction.HEADER + arguments.size());
        Label next = new Label();
        Label done = new Label();
        code.load(result, 0);
        code.emit(Op.START_WALK, walk);
        code.holds(walk, Type.OBJ);
        code.mark(next);
        code.jump(Op.NEXT, walk, frame, numberOf(broadcast.kind()), done);
        code.holds(frame, Type.OBJ);
        for (int i = 0; i < arguments.size(); i++) {
            Value argument = arguments.get(i);
            int register = frame + Instruction.HEADER + i;
            if (argument.type().isRecord() && !argument.isArray()) {
                code.emit(Op.DUPLICATE, register, kept + i, flatRecordBytes(argument), 0);
            } else {
                Access.move(code, argument.isReference(), register, kept + i);
            }
            code.holds(register, argument.isReference());
        }
        aimAtHandler(
                code.emitAt(broadcast.at(), Op.BROADCAST, frame, result, arguments.size(), broadcast.message()),
                broadcast.kind());
        if (broadcast.untilAnswered()) {
            code.jump(Op.IF_EQUAL_K, result, 0, 0, next);
        } else {
            code.jump(next);
        }
        code.mark(done);
        code.emit(Op.END_BROADCAST, walk);
    }
}
