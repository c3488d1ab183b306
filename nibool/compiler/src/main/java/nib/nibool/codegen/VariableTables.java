package nib.nibool.codegen;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nib.nibool.image.Kind;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.Variable;
import nib.nibool.image.VariableTable;
import nib.nibool.typed.Checked;
import nib.nibool.typed.KindSymbol;
import nib.nibool.typed.Layout;
import nib.nibool.typed.Symbol;
import nib.nibool.typed.Type;
import nib.nibool.typed.Value;
import nib.nibool.typed.VariableSymbol;
import org.jspecify.annotations.Nullable;

/** Turns the checker's variables into the image's. */
final class VariableTables {
    private final IdentityHashMap<Layout, VariableTable> structs = new IdentityHashMap<>();
    private final Map<Integer, String> kindNames = new LinkedHashMap<>();

    VariableTables(List<KindSymbol> kinds) {
        kindNames.put(Kind.NONE, "none");
        kinds.forEach(kind -> kindNames.put(kind.value().value(), kind.name()));
    }

    /** With a table of its own for each layout that it extends. */
    VariableTable of(Layout layout) {
        Layout base = layout.base();
        return extending(base == null ? null : of(base), layout);
    }

    VariableTable extending(@Nullable VariableTable base, Layout layout) {
        List<Variable> own = new ArrayList<>();
        for (VariableSymbol symbol : layout.own()) {
            own.add(variable(symbol, symbol.slot()));
        }
        return new VariableTable(base, own, layout.numbers(), layout.references(), layout.bytes());
    }

    static ProgramImage.FirstValue firstValue(Checked.FirstValue first, VariableTable globals) {
        Variable global = Objects.requireNonNull(globals.find(first.global().name()));
        return first.value() instanceof Value.Text text
                ? new ProgramImage.FirstValue(global, first.path(), 0, text.text())
                : new ProgramImage.FirstValue(global, first.path(), ((Value.Constant) first.value()).value(), null);
    }

    Variable variable(VariableSymbol symbol, int slot) {
        Type type = symbol.type();
        int kind = Expressions.numberOf(type.kind());
        return new Variable(
                symbol.name(),
                type.stored(),
                type.name(),
                kind,
                symbol.shape(),
                role(symbol),
                slot,
                type.isRecord() ? fields(type.fields()) : null,
                type == Type.KIND ? kindNames : type.constants());
    }

    private VariableTable fields(Layout struct) {
        VariableTable table = structs.get(struct);
        if (table == null) {
            table = of(struct);
            structs.put(struct, table);
        }
        return table;
    }

    private static Variable.Role role(VariableSymbol symbol) {
        return switch (symbol.home()) {
            case PERSISTENT -> Variable.Role.PERSISTENT;
            case UNITS -> Variable.Role.WHOLE_UNITS;
            default -> symbol.at() == Symbol.BUILT_IN ? Variable.Role.BUILT_IN : Variable.Role.PLAIN;
        };
    }
}
