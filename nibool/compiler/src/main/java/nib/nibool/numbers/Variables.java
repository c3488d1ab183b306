package nib.nibool.numbers;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import nib.nibool.builtin.Builtins;
import nib.nibool.builtin.Unit;
import nib.nibool.check.NumberUses;
import nib.nibool.syntax.Expr;
import nib.nibool.syntax.Tokens;
import nib.nibool.typed.Routine;
import nib.nibool.typed.Symbol;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;

/**
 * What each variable, parameter, result and constant holds, inferred from the whole program with no regard to the order
 * in which it runs. A {@code long} is 16.16 if such a number is stored in it and no number that may be of another scale.
 */
final class Variables {
    final NumberUses uses;
    final Tokens tokens;

    private final Builtins<?> builtins;
    private final IdentityHashMap<Symbol, Quantity> constants = new IdentityHashMap<>();
    private final IdentityHashMap<Symbol, Scale> scales = new IdentityHashMap<>();

    private final Set<Symbol> angles = Collections.newSetFromMap(new IdentityHashMap<>());

    Variables(NumberUses uses, Tokens tokens, Builtins<?> builtins) {
        this.uses = uses;
        this.tokens = tokens;
        this.builtins = builtins;
        inferScales();
        inferAngles();
    }

    /** The type of a variable, of an array's items or of a result. */
    static Type typeOf(Symbol symbol) {
        if (symbol instanceof VariableSymbol variable) {
            return variable.type();
        } else if (symbol instanceof Symbol.HostVariable hosted) {
            return hosted.type();
        } else if (symbol instanceof Routine routine) {
            return routine.result();
        } else if (symbol instanceof Symbol.Constant constant) {
            return constant.value().type();
        }
        return symbol instanceof Symbol.Functions group ? group.forms().get(0).result() : Type.LONG;
    }

    static boolean isNarrow(Type type) {
        return type == Type.CHAR || type == Type.INT;
    }

    static boolean isBuiltIn(Symbol symbol) {
        return symbol.at() == Symbol.BUILT_IN;
    }

    Quantity valueOf(Symbol symbol) {
        if (symbol instanceof Symbol.Constant constant) {
            boolean isWhole = constant.value().type() == Type.LONG;
            return constants.getOrDefault(
                    constant,
                    isWhole ? Quantity.whole(((Value.Constant) constant.value()).value()) : Quantity.of(Scale.NEUTRAL));
        }
        if (isNarrow(typeOf(symbol))) {
            return Quantity.NARROW;
        }
        if (!isBuiltIn(symbol)) {
            return Quantity.of(scales.getOrDefault(symbol, Scale.NEUTRAL));
        }
        Unit unit = unitOf(symbol);
        return Quantity.of(unit.isWhole() ? Scale.WHOLE : unit.isFixed() ? Scale.FIXED : Scale.UNKNOWN);
    }

    Unit unitOf(Symbol symbol) {
        if (isBuiltIn(symbol)) {
            return builtins.unitOf(symbol.name());
        }
        if (isNarrow(typeOf(symbol))) {
            return angles.contains(symbol) && typeOf(symbol) == Type.CHAR ? Unit.ANGLE : Unit.ANY;
        }
        return scales.get(symbol) == Scale.FIXED ? Unit.FIXED : Unit.ANY;
    }

    Unit unitOf(NumberUses.BuiltinArgument argument) {
        Symbol.Function function = argument.function();
        return builtins.unitOf(function.name(), function.parameterNames().get(argument.index()));
    }

    /** A scale can change only twice, from neutral to unknown, so this soon comes to rest. */
    private void inferScales() {
        IdentityHashMap<Symbol, List<NumberUses.Store>> readers = new IdentityHashMap<>();
        List<Symbol> changed = new ArrayList<>();
        for (NumberUses.Use use : uses.all()) {
            if (use instanceof NumberUses.Store store
                    && !isBuiltIn(store.into())
                    && typeOf(store.into()) == Type.LONG) {
                absorb(
                        store,
                        changed,
                        symbol -> readers.computeIfAbsent(symbol, any -> new ArrayList<>())
                                .add(store));
            }
        }
        while (!changed.isEmpty()) {
            List<Symbol> round = List.copyOf(changed);
            changed.clear();
            Set<NumberUses.Store> done = Collections.newSetFromMap(new IdentityHashMap<>());
            for (Symbol symbol : round) {
                for (NumberUses.Store store : readers.getOrDefault(symbol, List.of())) {
                    if (done.add(store)) {
                        absorb(store, changed, read -> {});
                    }
                }
            }
        }
    }

    private void absorb(NumberUses.Store store, List<Symbol> changed, EstimateListener reads) {
        Symbol into = store.into();

        Quantity value = new Estimator(this, reads).estimate(store.value());
        if (into instanceof Symbol.Constant) {
            constants.put(into, value);
            return;
        }
        Scale before = scales.getOrDefault(into, Scale.NEUTRAL);
        Scale after = before.or(value.scale());
        if (after != before) {
            scales.put(into, after);
            changed.add(into);
        }
    }

    /** Whatever goes into an angle is taken for one, so that {@code char heading = -64} is as good as {@code dir = -64}. */
    private void inferAngles() {
        Deque<Symbol> found = new ArrayDeque<>();
        for (NumberUses.Use use : uses.all()) {
            if (wantsAngle(use)) {
                found.addAll(symbolsIn(use.value()));
            }
        }
        IdentityHashMap<Symbol, List<Expr>> stored = found.isEmpty() ? new IdentityHashMap<>() : storedValues();
        while (!found.isEmpty()) {
            Symbol symbol = found.remove();
            if (!isBuiltIn(symbol) && angles.add(symbol)) {
                stored.getOrDefault(symbol, List.of()).forEach(value -> found.addAll(symbolsIn(value)));
            }
        }
    }

    private IdentityHashMap<Symbol, List<Expr>> storedValues() {
        IdentityHashMap<Symbol, List<Expr>> stored = new IdentityHashMap<>();
        for (NumberUses.Use use : uses.all()) {
            if (use instanceof NumberUses.Store store) {
                stored.computeIfAbsent(store.into(), any -> new ArrayList<>()).add(store.value());
            }
        }
        return stored;
    }

    private boolean wantsAngle(NumberUses.Use use) {
        if (use instanceof NumberUses.Store store) {
            return isBuiltIn(store.into()) && unitOf(store.into()).isAngle();
        } else if (use instanceof NumberUses.BuiltinArgument argument) {
            return unitOf(argument).isAngle();
        }
        return use instanceof NumberUses.Operand operand && operand.unit().isAngle();
    }

    List<Symbol> symbolsIn(Expr expr) {
        List<Symbol> read = new ArrayList<>();
        new Estimator(this, read::add).estimate(expr);
        return read;
    }
}
