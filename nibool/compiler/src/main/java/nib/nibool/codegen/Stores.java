package nib.nibool.codegen;

import java.util.List;
import nib.nibool.image.Instruction;
import nib.nibool.image.Op;
import nib.nibool.syntax.Token;
import nib.nibool.typed.Statement;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;

/** Generates assignments: the target first, then its old value, then the right side. */
final class Stores {
    private final Assembler code;
    private final Expressions expressions;

    Stores(Assembler code, Expressions expressions) {
        this.code = code;
        this.expressions = expressions;
    }

    void assign(Statement.Assign assign) {
        int local = expressions.localOf(assign.target());
        if (local >= 0) {
            expressions.into(local, assign.value());
            return;
        }
        Access target = new Access(code, expressions, assign.target(), true);
        if (target.canFault() && mayHaveEffects(assign.value())) {
            // A bad target must fault before the right side does anything.
            target.read(code.take(1), true);
        }
        Value value = assign.value();
        if (value instanceof Value.Fitted fitted && Access.narrowsAsItStores(assign.target())) {
            value = fitted.operand();
        }
        if (code.combines && assign.target() instanceof Value.Cell && value instanceof Value.Constant constant) {
            target.writeConstant(constant.value());
        } else {
            target.write(expressions.anywhere(value));
        }
    }

    void update(Statement.Update update) {
        if (addsInPlace(update)) {
            return;
        }
        Access target = new Access(code, expressions, update.target(), true);
        int local = expressions.localOf(update.target());
        int register = local >= 0 ? local : code.take(1);
        target.read(register, true);
        // A later link may read the local.
        int scratch = local >= 0 && update.links().size() > 1 ? code.take(1) : register;
        expressions.arithmetic.links(register, scratch, register, update.links());
        target.narrowAndWrite(register);
    }

    void append(Statement.Append append) {
        Access target = new Access(code, expressions, append.target(), true);
        int text = code.take(1);
        target.read(text, true);
        code.holds(text, Type.TEXT);
        code.emit(Op.JOIN, text, text, expressions.anywhere(append.text()), 0);
        target.write(text);
    }

    void copy(Statement.Copy copy) {
        int holder = expressions.holderOf(copy.target(), true);
        int slot = Expressions.slotOf(copy.target());
        Value source = copy.source();
        if (source == null) {
            code.emit(Op.CLEAR_ARRAY, 0, 0, 0, slot).ownedBy(holder);
        } else {
            int bytes = expressions.flatRecordBytes(copy.target());
            code.emit(Op.COPY_ARRAY, bytes, expressions.holderOf(source, false), Expressions.slotOf(source), slot)
                    .ownedBy(holder);
        }
    }

    void addVector(Statement.AddVector command) {
        Access first = new Access(code, expressions, command.sum().get(0), true);
        // The first may be a local in the second's subscript.
        Access second = new Access(code, expressions, command.sum().get(1), true, false);
        int parts = code.take(2);
        first.read(parts, true);
        second.read(parts + 1, true);
        for (Value part : command.addend()) {
            expressions.onTop(part);
        }
        int forms = (command.polarSum() ? Instruction.POLAR_SUM : 0)
                | (command.polarAddend() ? Instruction.POLAR_ADDEND : 0);
        code.emit(Op.ADD_VECTOR, parts, 0, 0, 0).mode = forms;
        first.narrowAndWrite(parts);
        second.narrowAndWrite(parts + 1);
    }

    /**
     * Adds to a global, an own variable or a field with one instruction, if nothing can change it while the addend is
     * worked out.
     */
    private boolean addsInPlace(Statement.Update update) {
        Value.Link link = update.links().get(0);
        boolean constant = link.operand() instanceof Value.Constant;
        boolean adds = link.operator() == Token.PLUS || (link.operator() == Token.MINUS && constant);
        if (!adds
                || update.links().size() > 1
                || !(update.target() instanceof Value.Variable variable)
                || variable.type() == Type.CHAR
                || mayHaveEffects(link.operand())) {
            return false;
        }
        VariableSymbol symbol = variable.symbol();
        int unusedBits = Access.unusedBits(symbol.type());
        if (code.combines && symbol.home() == VariableSymbol.Home.FIELD) {
            int owner = expressions.ownerOf(variable, true);
            int addend =
                    expressions.anywhere(constant ? new Value.Constant(Arithmetic.addendOf(link)) : link.operand());
            code.emit(Op.ADD_TO_FIELD, addend, unusedBits, 0, symbol.slot()).ownedBy(owner);
        } else if (variable.owner() != null || (!symbol.isGlobal() && symbol.home() != VariableSymbol.Home.OBJECT)) {
            return false;
        } else if (constant) {
            int op = symbol.isGlobal() ? Op.ADD_K_TO_GLOBAL : Op.ADD_K_TO_OWN;
            code.emit(op, 0, unusedBits, Arithmetic.addendOf(link), symbol.slot());
        } else {
            int addend = expressions.anywhere(link.operand());
            code.emit(symbol.isGlobal() ? Op.ADD_TO_GLOBAL : Op.ADD_TO_OWN, addend, unusedBits, 0, symbol.slot());
        }
        return true;
    }

    /** False only for values that plainly call nothing. */
    private boolean mayHaveEffects(Value value) {
        if (value instanceof Value.Fitted fitted) {
            return mayHaveEffects(fitted.operand());
        } else if (value instanceof Value.Variable variable) {
            return variable.owner() != null && mayHaveEffects(variable.owner());
        } else if (value instanceof Value.Cell cell) {
            return mayHaveEffects(cell.array())
                    || mayHaveEffects(cell.column())
                    || (cell.row() != null && mayHaveEffects(cell.row()));
        } else if (value instanceof Value.Arithmetic chain) {
            for (Value.Link link : chain.links()) {
                if (mayHaveEffects(link.operand())) {
                    return true;
                }
            }
            return mayHaveEffects(chain.first());
        } else if (value instanceof Value.Builtin call && expressions.intrinsics.covers(call)) {
            return anyMayHaveEffects(call.arguments());
        } else if (code.combines && value instanceof Value.Not not) {
            return mayHaveEffects(not.operand());
        } else if (code.combines && value instanceof Value.Logic logic) {
            return anyMayHaveEffects(logic.operands());
        } else if (code.combines && value instanceof Value.Choice choice) {
            return anyMayHaveEffects(choice.tests())
                    || anyMayHaveEffects(choice.results())
                    || mayHaveEffects(choice.otherwise());
        }
        return !(value instanceof Value.Constant);
    }

    private boolean anyMayHaveEffects(List<Value> values) {
        for (Value value : values) {
            if (mayHaveEffects(value)) {
                return true;
            }
        }
        return false;
    }
}
