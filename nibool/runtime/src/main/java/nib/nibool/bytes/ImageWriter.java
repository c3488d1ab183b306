package nib.nibool.bytes;

import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import nib.nibool.debug.DebugInfo;
import nib.nibool.debug.Location;
import nib.nibool.debug.SourceFile;
import nib.nibool.image.ArrayShape;
import nib.nibool.image.FormatPattern;
import nib.nibool.image.Instruction;
import nib.nibool.image.Kind;
import nib.nibool.image.LiveReferences;
import nib.nibool.image.Op;
import nib.nibool.image.ProgramImage;
import nib.nibool.image.Variable;
import nib.nibool.image.VariableTable;
import org.jspecify.annotations.Nullable;

/**
 * Writes a program image, or its debug information, as bytes for {@link ImageReader}. The form is not a stored format:
 * only the same version of nib need read it.
 */
public final class ImageWriter {
    /** In place of an address. */
    static final int NO_ADDRESS = -1;

    private final ByteWriter out;
    private final IdentityHashMap<VariableTable, Integer> structs = new IdentityHashMap<>();
    private LiveReferences lastLive = LiveReferences.NONE;

    private ImageWriter(DataOutput out) {
        this.out = new ByteWriter(out);
    }

    public static void writeImage(ProgramImage image, DataOutput out) throws IOException {
        new ImageWriter(out).image(image);
    }

    public static void writeDebugInfo(DebugInfo debug, DataOutput out) throws IOException {
        new ImageWriter(out).debugInfo(debug);
    }

    private void image(ProgramImage image) throws IOException {
        out.number(image.edition().number());
        imports(image.imports());
        out.list(image.code(), this::instruction);
        for (Instruction instruction : image.code()) {
            out.numbers(
                    instruction.next.address - instruction.address, instruction.target.address - instruction.address);
        }
        out.number(image.largestFrame());
        out.list(image.texts(), out::string);
        out.list(image.formats(), this::format);
        out.list(image.locals(), this::variable);
        tableAndBases(image.globals());
        tableAndBases(image.common());
        out.list(image.firstValues(), this::firstValue);
        out.list(image.kinds(), this::kind);
    }

    private void imports(ProgramImage.Imports imports) throws IOException {
        out.list(imports.functions(), function -> {
            out.number(codeOf(function.result()));
            out.string(function.name());
            out.list(function.parameters(), type -> out.number(codeOf(type)));
        });
        out.list(new TreeMap<>(imports.flags()).entrySet(), flag -> {
            out.string(flag.getKey());
            out.number(flag.getValue());
        });
        out.number(imports.objectNumbers());
    }

    private void instruction(Instruction i) throws IOException {
        out.numbers(i.op, i.a, i.b, i.c, i.k);
        liveReferences(i.live);
        out.numbers(i.owner, i.mode);
        if (Op.isSubscripted(i.op)) {
            out.numbers(i.columnOffset, i.rowOffset);
        }
    }

    /** As a change to the last instruction's: the highest register that stays, and those that are added above it. */
    private void liveReferences(LiveReferences live) throws IOException {
        Deque<Integer> added = new ArrayDeque<>();
        LiveReferences shared = live;
        for (LiveReferences last = lastLive; !shared.equals(last); ) {
            if (shared.highest() >= last.highest()) {
                added.addFirst(shared.highest());
                shared = shared.rest();
            } else {
                last = last.rest();
            }
        }
        out.number(shared.highest());
        out.list(added, out::number);
        lastLive = live;
    }

    private void format(ProgramImage.Format format) throws IOException {
        out.list(format.types(), out::constant);
        FormatPattern pattern = format.pattern();
        out.flag(pattern != null);
        if (pattern != null) {
            out.list(pattern.slots(), slot -> {
                out.string(slot.before());
                out.numbers(codeOf(slot.style()), slot.width());
            });
            out.string(pattern.ending());
        }
    }

    private void tableAndBases(VariableTable table) throws IOException {
        Deque<VariableTable> baseFirst = new ArrayDeque<>();
        for (VariableTable each = table; each != null; each = each.base()) {
            baseFirst.addFirst(each);
        }
        out.list(baseFirst, this::table);
    }

    private void table(VariableTable table) throws IOException {
        out.list(table.own(), this::variable);
        out.numbers(table.numbers(), table.references());
        out.raw().writeLong(table.bytes());
    }

    private void variable(Variable variable) throws IOException {
        ArrayShape shape = variable.shape();
        out.string(variable.name());
        out.number(codeOf(variable.type()));
        out.string(variable.typeName());
        out.numbers(variable.kind(), shape.subscripts(), shape.columns(), shape.rows());
        out.flag(shape.mapSized());
        out.numbers(codeOf(variable.role()), variable.slot());
        out.optional(variable.fields(), this::fields);
        out.map(variable.constants(), out::number, out::string);
    }

    /** A struct is written where it is first met, and is known by a number from then on. */
    private void fields(VariableTable fields) throws IOException {
        Integer known = structs.get(fields);
        out.optional(known, out::number);
        if (known == null) {
            table(fields);
            structs.put(fields, structs.size());
        }
    }

    private void firstValue(ProgramImage.FirstValue first) throws IOException {
        out.string(first.global().name());
        out.list(first.path(), out::number);
        out.number(first.number());
        String text = first.text();
        out.flag(text != null);
        if (text != null) {
            out.string(text);
        }
    }

    private void kind(Kind kind) throws IOException {
        out.string(kind.name());
        table(kind.table());
        address(kind.firstValues());
        address(kind.script());
        out.number(kind.openingFlags());
        out.list(kind.handlers().entrySet(), handler -> out.numbers(handler.getKey(), handler.getValue().address));
    }

    private void address(@Nullable Instruction instruction) throws IOException {
        out.number(instruction == null ? NO_ADDRESS : instruction.address);
    }

    private void debugInfo(DebugInfo debug) throws IOException {
        Map<SourceFile, Integer> files = new LinkedHashMap<>();
        debug.locations().forEach(location -> files.putIfAbsent(location.file(), files.size()));
        debug.kinds().forEach(location -> files.putIfAbsent(location.file(), files.size()));
        out.list(files.keySet(), file -> {
            out.string(file.name());
            out.string(file.text());
        });
        ByteWriter.ItemWriter<Location> location =
                at -> out.numbers(Objects.requireNonNull(files.get(at.file())), at.offset());
        out.list(debug.locations(), location);
        for (int address = 0; address < debug.locations().size(); address++) {
            out.flag(debug.statementStarts().get(address));
        }
        out.list(debug.sections(), section -> {
            out.number(section.start());
            out.string(section.title());
        });
        out.list(debug.locals(), local -> {
            variable(local.variable());
            out.numbers(local.start(), local.end());
        });
        out.list(debug.kinds(), location);
        out.list(debug.messages(), out::string);
    }

    /** The order of an enum may change freely, since these bytes do not outlive a version of nib. */
    @SuppressWarnings("EnumOrdinal")
    private static int codeOf(Enum<?> constant) {
        return constant.ordinal();
    }
}
