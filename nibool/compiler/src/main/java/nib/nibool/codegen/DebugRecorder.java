package nib.nibool.codegen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import nib.nibool.debug.DebugInfo;
import nib.nibool.debug.Location;
import nib.nibool.image.Variable;
import nib.nibool.syntax.Tokens;
import nib.nibool.typed.Checked;
import nib.nibool.typed.KindSymbol;
import nib.nibool.typed.Surroundings;
import nib.nibool.typed.VariableSymbol;
import org.jspecify.annotations.Nullable;

/** Collects debug information while code is emitted. */
final class DebugRecorder {
    private final Tokens tokens;
    private final List<Location> locations = new ArrayList<>();
    private final BitSet statementStarts = new BitSet();
    private final List<DebugInfo.Section> sections = new ArrayList<>();
    private final List<DebugInfo.Local> locals = new ArrayList<>();
    /** The indexes of the locals whose end is not yet known, innermost first. */
    private final Deque<Integer> inScope = new ArrayDeque<>();

    /** For each of the locals. */
    private final List<VariableSymbol> symbols = new ArrayList<>();

    /** For each of the sections. */
    private final List<@Nullable KindSymbol> owners = new ArrayList<>();

    private int lastToken = -1;
    /** The register of the innermost local in scope. */
    private int highestInScope = -1;

    DebugRecorder(Tokens tokens) {
        this.tokens = tokens;
    }

    /** A run of instructions from one token shares one location, since a program may have millions. */
    void addInstruction(int token) {
        locations.add(token == lastToken ? locations.get(locations.size() - 1) : tokens.start(token));
        lastToken = token;
    }

    void beginSection(int address, String title, @Nullable KindSymbol owner) {
        owners.add(owner);
        sections.add(new DebugInfo.Section(address, title));
    }

    void beginStatement(int address) {
        statementStarts.set(address);
    }

    void beginLocal(VariableSymbol local, Variable variable, int address) {
        inScope.push(locals.size());
        highestInScope = variable.slot();
        symbols.add(local);
        locals.add(new DebugInfo.Local(variable, address, address));
    }

    /** Ends the scope of each local in this register or above. */
    void endLocalsFrom(int register, int address) {
        while (highestInScope >= register) {
            int index = inScope.pop();
            DebugInfo.Local open = locals.get(index);
            locals.set(index, new DebugInfo.Local(open.variable(), open.start(), address));
            highestInScope =
                    inScope.isEmpty() ? -1 : locals.get(inScope.element()).register();
        }
    }

    Surroundings surroundingsAt(int address) {
        int section = sections.size() - 1;
        while (sections.get(section).start() > address) {
            section--;
        }
        return new Surroundings(
                owners.get(section),
                IntStream.range(0, locals.size())
                        .filter(index -> locals.get(index).isInScopeAt(address))
                        .mapToObj(symbols::get)
                        .toList());
    }

    DebugInfo finish(Checked program) {
        List<Location> kinds =
                program.kinds().stream().map(kind -> tokens.start(kind.at())).toList();
        return new DebugInfo(locations, statementStarts, sections, locals, kinds, program.messages());
    }
}
