package nib.nibool.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nib.nibool.image.ArrayShape;
import nib.nibool.syntax.Expr;
import nib.nibool.syntax.Expr.Name;
import nib.nibool.syntax.ForeignWords;
import nib.nibool.syntax.Observer;
import nib.nibool.syntax.Problems;
import nib.nibool.syntax.Spelling;
import nib.nibool.syntax.Tokens;
import nib.nibool.typed.KindSymbol;
import nib.nibool.typed.Layout;
import nib.nibool.typed.Routine;
import nib.nibool.typed.Symbol;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;
import org.jspecify.annotations.Nullable;

/** Every name that is known where the checker is, from the locals out to the built-ins. */
final class Scope {
    record Message(int at, int number, List<VariableSymbol> parameters) {}

    record Flag(int at, int mask) {}

    /** What a block declares, and the one of the same name that it hides. */
    private record Local(Symbol symbol, int block, @Nullable Local hidden) {}

    final BuiltinScope library;
    final Problems problems;
    final Observer observer;
    final NumberUses numberUses;
    final FixedPoint fixedPoint;
    final ReadOnly readOnly;
    final Map<String, Symbol> globals = new HashMap<>();
    final Map<String, KindSymbol> kinds = new LinkedHashMap<>();
    final Map<String, Message> messages = new LinkedHashMap<>();
    final Map<String, Flag> flags = new HashMap<>();
    /** Where each struct and enum outside all objects is named, known before any of them is declared. */
    final Map<String, Integer> typePositions = new HashMap<>();

    /** The built-in and {@code #general} variables. */
    final Layout common;

    /** The object whose code is being checked. */
    @Nullable
    KindSymbol kind;

    private final Tokens tokens;
    private final Map<String, Local> locals = new HashMap<>();
    private final List<Local> localsInOrder = new ArrayList<>();
    private int block;
    private int localCount;

    Scope(BuiltinScope library, Tokens tokens, Problems problems, Observer observer) {
        this.observer = observer;
        this.library = library;
        this.tokens = tokens;
        this.problems = problems;
        numberUses = new NumberUses(tokens);
        common = new Layout(library.objects());
        fixedPoint = new FixedPoint(library, numberUses, problems);
        readOnly = new ReadOnly(problems);
    }

    CheckFailure fail(int at, String message) {
        problems.error(at, message);
        return new CheckFailure();
    }

    /** Reports nothing if a broken declaration may be the cause. */
    CheckFailure unknown(Name name, String message, Collection<String> known, String otherAdvice) {
        if (problems.isSuppressed(name.text())) {
            return new CheckFailure();
        }
        String advice = ForeignWords.advice(name.text());
        String hint = !advice.isEmpty() && advice.equals(otherAdvice) ? "" : Spelling.hint(name.text(), known);
        return fail(name.at(), message + (hint.isEmpty() ? otherAdvice : hint));
    }

    void declaredTwice(String name, int one, int other) {
        problems.error(Math.max(one, other), "'" + name + "' is already declared, at " + where(Math.min(one, other)));
    }

    String where(int at) {
        return tokens.start(at).fileAndLine();
    }

    void enterBlock() {
        block++;
    }

    void leaveBlock() {
        while (!localsInOrder.isEmpty() && localsInOrder.get(localsInOrder.size() - 1).block == block) {
            Local last = localsInOrder.remove(localsInOrder.size() - 1);
            if (last.hidden == null) {
                locals.remove(last.symbol.name());
            } else {
                locals.put(last.symbol.name(), last.hidden);
            }
        }
        block--;
    }

    VariableSymbol newLocal(Name name, Type type, ArrayShape shape) {
        return new VariableSymbol(name.text(), name.at(), type, shape, VariableSymbol.Home.LOCAL, localCount++);
    }

    void declareLocal(Symbol symbol) {
        Local outer = locals.get(symbol.name());
        if (symbol.name().equals("flags")) {
            problems.error(symbol.at(), "'flags' is a reserved word, so it cannot be the name of a variable");
        } else if (outer != null && outer.block == block) {
            declaredTwice(symbol.name(), symbol.at(), outer.symbol.at());
        } else {
            Local local = new Local(symbol, block, outer);
            locals.put(symbol.name(), local);
            localsInOrder.add(local);
        }
    }

    Symbol find(Name name) {
        Symbol symbol = peek(name);
        if (symbol == null) {
            Symbol tooLate = kind == null ? null : kind.members().get(name.text());
            tooLate = tooLate == null ? globals.get(name.text()) : tooLate;
            throw tooLate == null ? undeclared(name) : tooEarly(name, tooLate.at());
        }
        observer.use(name.at(), symbol.at());
        numberUses.name(name.at(), symbol);
        if (symbol.at() == Symbol.BUILT_IN) {
            library.noteUse(symbol);
        }
        if (symbol instanceof VariableSymbol variable && variable.type() == Type.BROKEN) {
            throw new CheckFailure();
        }
        return symbol;
    }

    /** What a name would mean here, with nothing noted or reported. */
    @Nullable
    Symbol peek(Name name) {
        Local local = locals.get(name.text());
        Symbol found = visible(local == null ? null : local.symbol, name);
        if (found == null && kind != null) {
            found = visible(kind.members().get(name.text()), name);
        }
        if (found == null) {
            found = visible(globals.get(name.text()), name);
        }
        return found != null ? found : visible(library.symbols.get(name.text()), name);
    }

    /** Only procedures and kinds may be used ahead of their declarations. */
    private static @Nullable Symbol visible(@Nullable Symbol symbol, Name use) {
        boolean anywhere = symbol instanceof Routine || symbol instanceof KindSymbol;
        return anywhere || (symbol != null && symbol.at() < use.at()) ? symbol : null;
    }

    VariableSymbol field(Type struct, Name name) {
        VariableSymbol field = struct.fields().find(name.text());
        if (field == null) {
            List<String> known = struct.fields().names();
            throw unknown(
                    name,
                    struct.name() + " has no field '" + name.text() + "'",
                    known,
                    "; its fields are " + String.join(", ", known));
        }
        if (field.type() == Type.BROKEN) {
            throw new CheckFailure();
        }
        observer.use(name.at(), field.at());
        numberUses.name(name.at(), field);
        return field;
    }

    /** A variable that is reached through a pointer of this type. */
    VariableSymbol member(Type pointer, Name name) {
        KindSymbol target = pointer.kind();
        Layout layout = target == null ? common : target.layout();
        VariableSymbol variable = layout.find(name.text());
        if (variable != null && variable.type() == Type.BROKEN) {
            throw new CheckFailure();
        }
        if (variable != null) {
            if (variable.at() > name.at() && variable.equals(common.find(name.text()))) {
                throw tooEarly(name, variable.at());
            }
            observer.use(name.at(), variable.at());
            numberUses.name(name.at(), variable);
            return variable;
        }
        KindSymbol owner = ownerOf(name.text());
        if (target == null && owner != null) {
            throw fail(
                    name.at(),
                    "an obj reaches only built-in and #general variables, and '" + name.text() + "' belongs to "
                            + owner.name() + "; use a pointer of type " + owner.name()
                            + ", or declare it with #general");
        }
        if (target != null && target.members().get(name.text()) instanceof Routine) {
            throw fail(
                    name.at(),
                    "only " + target.name() + " itself can call '" + name.text() + "'; send it a message with 'order'");
        }
        List<String> known = layout.names();
        throw unknown(name, pointer.name() + " has no variable '" + name.text() + "'", known, "");
    }

    /** A suffix for a message about a name that is used as the built-in function which it hides. */
    String hidingNote(Expr used) {
        return used instanceof Name name && library.symbols.get(name.text()) instanceof Symbol.Functions
                ? "; the '" + name.text() + "' declared at " + where(find(name).at()) + " hides the built-in one"
                : "";
    }

    /** A built-in variable as the language itself uses it, even if a script's name hides it. */
    Value.Variable builtin(int at, String name, @Nullable Value owner) {
        return new Value.Variable(at, Objects.requireNonNull(library.objects().find(name)), owner);
    }

    Type type(Name name) {
        Type reserved = Type.reserved(name.text());
        KindSymbol named = kinds.get(name.text());
        if (reserved != null) {
            return reserved;
        }
        Symbol.TypeName defined = definedType(name);
        if (defined != null) {
            observer.use(name.at(), defined.at());
            return defined.type();
        }
        if (named != null) {
            observer.use(name.at(), named.at());
            return named.type();
        }
        Integer position = typePositions.get(name.text());
        if (position != null) {
            throw position > name.at()
                    ? tooEarly(name, position)
                    : fail(
                            name.at(),
                            "a struct cannot hold a record of its own type; hold a subscript, or a pointer to an object");
        }
        if (name.text().equals("fixed") || name.text().equals("kind")) {
            return name.text().equals("fixed") ? Type.FIXED : Type.KIND;
        }
        if (library.symbols.get(name.text()) instanceof Symbol.Functions
                || globals.get(name.text()) instanceof Routine) {
            throw fail(
                    name.at(), "'" + name.text() + "' takes its values in brackets, as in " + name.text() + "(...);");
        }
        List<String> known = new ArrayList<>(
                List.of("char", "int", "long", "fixed", "text", "obj", "kind", "goto", "wait", "kill", "return"));
        known.addAll(typePositions.keySet());
        known.addAll(kinds.keySet());
        throw unknown(
                name,
                "'" + name.text() + "' is not a type",
                known,
                ForeignWords.advice(name.text()).isEmpty()
                        ? "; the types are char, int, long, fixed, text, obj, kind, the structs and the kinds of object"
                        : ForeignWords.advice(name.text()));
    }

    /** A variable of the same name does not hide a type. */
    private Symbol.@Nullable TypeName definedType(Name name) {
        for (Local local = locals.get(name.text()); local != null; local = local.hidden) {
            if (local.symbol instanceof Symbol.TypeName type) {
                return type;
            }
        }
        if (kind != null && kind.members().get(name.text()) instanceof Symbol.TypeName type && type.at() < name.at()) {
            return type;
        }
        return globals.get(name.text()) instanceof Symbol.TypeName type && type.at() < name.at() ? type : null;
    }

    Type typeOrBroken(Name name) {
        try {
            return type(name);
        } catch (CheckFailure e) {
            return Type.BROKEN;
        }
    }

    KindSymbol kind(Name name) {
        KindSymbol found = kinds.get(name.text());
        if (found == null && peek(name) instanceof VariableSymbol variable && variable.type() == Type.KIND) {
            throw fail(
                    name.at(),
                    "the name of an object is needed here; for a variable, write for (obj o) if (o is " + name.text()
                            + ") ...");
        }
        if (found == null) {
            throw unknown(name, "there is no kind of object named '" + name.text() + "'", kinds.keySet(), "");
        }
        observer.use(name.at(), found.at());
        return found;
    }

    /** A kind's type, or {@code obj}. */
    Type pointerType(Name name) {
        return name.text().equals("obj") ? Type.OBJ : kind(name).type();
    }

    Message message(Name name) {
        Message message = messages.get(name.text());
        if (message == null) {
            throw unknown(
                    name,
                    "there is no message '" + name.text() + "'",
                    messages.keySet(),
                    "; declare it first with #messages");
        }
        if (message.at > name.at()) {
            throw tooEarly(name, message.at);
        }
        observer.use(name.at(), message.at);
        return message;
    }

    int flag(Name name) {
        Flag own = flags.get(name.text());
        Integer builtin = library.flags.get(name.text());
        if (own != null && own.at < name.at()) {
            observer.use(name.at(), own.at);
            return own.mask;
        }
        if (builtin != null) {
            observer.use(name.at(), Symbol.BUILT_IN);
            return builtin;
        }
        List<String> known = new ArrayList<>(flags.keySet());
        known.addAll(library.flags.keySet());
        throw own != null
                ? tooEarly(name, own.at)
                : unknown(
                        name,
                        "there is no flag '" + name.text() + "'",
                        known,
                        "; declare it first with #flags " + name.text() + ";");
    }

    private CheckFailure tooEarly(Name name, int declared) {
        return fail(
                name.at(),
                "'" + name.text() + "' is used before it is declared; move its declaration up from " + where(declared));
    }

    private CheckFailure undeclared(Name name) {
        if (problems.isSuppressed(name.text())) {
            return new CheckFailure();
        }
        KindSymbol owner = ownerOf(name.text());
        if (owner != null) {
            return fail(
                    name.at(),
                    "'" + name.text() + "' belongs to the object " + owner.name() + " and is not known here");
        }
        if (messages.containsKey(name.text())) {
            return fail(
                    name.at(), "'" + name.text() + "' is a message; send it as in order self, " + name.text() + ";");
        }
        List<String> known =
                new ArrayList<>(List.of("self", "none", "print", "wait", "break", "continue", "return", "quit", "die"));
        known.addAll(locals.keySet());
        known.addAll(globals.keySet());
        known.addAll(library.symbols.keySet());
        if (kind != null) {
            known.addAll(kind.members().keySet());
        }
        return unknown(name, "'" + name.text() + "' is not declared", known, ForeignWords.advice(name.text()));
    }

    private @Nullable KindSymbol ownerOf(String member) {
        return kinds.values().stream()
                .filter(each -> each.members().containsKey(member))
                .findFirst()
                .orElse(null);
    }
}
