package nib.nibool.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import nib.nibool.builtin.Unit;
import nib.nibool.syntax.Expr;
import nib.nibool.syntax.Token;
import nib.nibool.syntax.Tokens;
import nib.nibool.typed.Symbol;
import org.jspecify.annotations.Nullable;

/** What a program does with each of its expressions. The checker notes it down for the rules on numbers. */
public final class NumberUses {
    /** An expression as written. Its subscripts and arguments are uses of their own. */
    public sealed interface Use {
        Expr value();
    }

    /** Into a variable, an array, a parameter, a procedure's result or a {@code #define}. */
    public record Store(Symbol into, Expr value) implements Use {}

    public record BuiltinArgument(Symbol.Function function, int index, Expr value) implements Use {}

    /** Where the language itself fixes the unit. {@code what} names the place, as in "a subscript". */
    public record Operand(String what, Unit unit, Expr value) implements Use {}

    /** What an {@code if}, a loop or a {@code switch} goes by. */
    public record Condition(Expr value, boolean ofLoop) implements Use {}

    /** A name, item or call that is an operand of {@code fixed} arithmetic, or is stored in a {@code fixed}. */
    public record Scaled(Expr value) implements Use {}

    public record CaseLabel(Expr subject, Expr value) implements Use {}

    private final List<Use> uses = new ArrayList<>();
    /** By the position of the name. */
    private @Nullable Symbol[] meanings;

    private final IdentityHashMap<Symbol, Symbol> aliases = new IdentityHashMap<>();

    /** The positions of the keys of {@link #aliases}, which spare most symbols a hash code. */
    private final BitSet aliased = new BitSet();

    private final BitSet scaled = new BitSet();

    NumberUses(Tokens tokens) {
        meanings = new Symbol[tokens.size()];
    }

    /** Each {@code #define} comes before the uses that name it. */
    public List<Use> all() {
        return uses;
    }

    /** The variable, array, constant or function that the expression reads, if it is no more than that. */
    public @Nullable Symbol symbolOf(Expr expr) {
        if (expr instanceof Expr.Group group) {
            return symbolOf(group.inner());
        } else if (expr instanceof Expr.Index index) {
            return symbolOf(index.array());
        } else if (expr instanceof Expr.Apply apply) {
            return symbolOf(apply.subject());
        }
        Symbol meaning = expr instanceof Expr.Name || expr instanceof Expr.Member ? meanings[expr.at()] : null;
        return meaning == null ? null : original(meaning);
    }

    /** Whether the operator or the single operand here is part of {@code fixed} arithmetic, whose scales are right. */
    public boolean isScaled(int at) {
        return scaled.get(at);
    }

    void markScaled(int at) {
        scaled.set(at);
    }

    void add(Use use) {
        uses.add(use);
    }

    void store(Symbol into, Expr value) {
        uses.add(new Store(original(into), value));
    }

    void store(Expr target, Expr value) {
        Symbol into = symbolOf(target);
        if (into != null) {
            store(into, value);
        }
    }

    void operand(String what, Unit unit, Expr value) {
        uses.add(new Operand(what, unit, value));
    }

    /** Notes {@code target += value} and its like as the assignment that it is short for. */
    void update(Expr target, int at, Token operator, Expr value) {
        boolean needsBrackets = value instanceof Expr.Chain || value instanceof Expr.Choice;
        Expr.Link link = new Expr.Link(at, operator, needsBrackets ? new Expr.Group(value.at(), value) : value);
        store(target, new Expr.Chain(value.at(), target, List.of(link)));
    }

    void name(int at, @Nullable Symbol meaning) {
        // A debugger adds the tokens of its expressions later.
        if (at >= meanings.length) {
            meanings = Arrays.copyOf(meanings, 2 * at);
        }
        meanings[at] = meaning;
    }

    /** Notes that two declarations stand for the same values, as a handler's parameter and its message's do. */
    void alias(Symbol repeated, Symbol original) {
        aliases.put(repeated, original);
        aliased.set(repeated.at());
    }

    private Symbol original(Symbol symbol) {
        return symbol.at() >= 0 && aliased.get(symbol.at()) ? aliases.getOrDefault(symbol, symbol) : symbol;
    }
}
