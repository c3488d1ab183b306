package nib.nibool.bytes;

import java.io.DataInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nib.nibool.Edition;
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
import nib.nibool.image.Signature;
import nib.nibool.image.ValueType;
import nib.nibool.image.Variable;
import nib.nibool.image.VariableTable;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link ImageWriter} wrote, and not a byte more. It refuses tables that are cut short or do not fit
 * together, but does not verify the code.
 */
public final class ImageReader {
    private final ByteReader in;
    private final List<VariableTable> structs = new ArrayList<>();
    private LiveReferences lastLive = LiveReferences.NONE;

    private ImageReader(DataInput in) {
        this.in = new ByteReader(in);
    }

    public static ProgramImage readImage(DataInput in) throws IOException {
        return new ImageReader(in).image();
    }

    public static DebugInfo readDebugInfo(DataInput in) throws IOException {
        return new ImageReader(in).debugInfo();
    }

    private ProgramImage image() throws IOException {
        Edition edition = present(Edition.numbered(in.number()));
        ProgramImage.Imports imports = imports();
        List<Instruction> code = in.list(this::instruction);
        for (Instruction instruction : code) {
            instruction.next = item(code, instruction.address + in.number());
            instruction.target = item(code, instruction.address + in.number());
        }
        int largestFrame = in.number();
        List<String> texts = in.list(i -> in.string());
        List<ProgramImage.Format> formats = in.list(i -> format());
        List<Variable> locals = in.list(i -> variable());
        VariableTable globals = tableAndBases();
        VariableTable common = tableAndBases();
        List<ProgramImage.FirstValue> firstValues = in.list(i -> firstValue(globals));
        List<Kind> kinds = in.list(number -> kind(number, common, code));
        return new ProgramImage(
                edition, imports, code, largestFrame, texts, formats, locals, globals, common, firstValues, kinds);
    }

    private ProgramImage.Imports imports() throws IOException {
        List<Signature> functions = in.list(i -> new Signature(type(), in.string(), in.list(parameter -> type())));
        Map<String, Integer> flags = new TreeMap<>();
        for (int left = in.number(); left > 0; left--) {
            flags.put(in.string(), in.number());
        }
        return new ProgramImage.Imports(functions, flags, in.number());
    }

    private Instruction instruction(int address) throws IOException {
        Instruction instruction = new Instruction(
                address, in.number(), in.number(), in.number(), in.number(), in.number(), liveReferences());
        instruction.owner = in.number();
        instruction.mode = in.number();
        if (Op.isSubscripted(instruction.op)) {
            instruction.columnOffset = in.number();
            instruction.rowOffset = in.number();
        }
        return instruction;
    }

    private LiveReferences liveReferences() throws IOException {
        lastLive = lastLive.below(in.number() + 1);
        for (int left = in.number(); left > 0; left--) {
            int register = in.number();
            if (register <= lastLive.highest()) {
                throw damaged();
            }
            lastLive = lastLive.with(register);
        }
        return lastLive;
    }

    private ProgramImage.Format format() throws IOException {
        List<ValueType> types = in.list(i -> type());
        if (!in.flag()) {
            return new ProgramImage.Format(types, null);
        }
        List<FormatPattern.Slot> slots =
                in.list(i -> new FormatPattern.Slot(in.string(), in.oneOf(FormatPattern.Style.values()), in.number()));
        return new ProgramImage.Format(types, new FormatPattern(slots, in.string()));
    }

    private VariableTable tableAndBases() throws IOException {
        VariableTable table = null;
        for (int left = in.number(); left > 0; left--) {
            table = table(table);
        }
        return present(table);
    }

    private VariableTable table(@Nullable VariableTable base) throws IOException {
        return new VariableTable(
                base,
                in.list(i -> variable()),
                in.number(),
                in.number(),
                in.raw().readLong());
    }

    private Variable variable() throws IOException {
        return new Variable(
                in.string(),
                type(),
                in.string(),
                in.number(),
                shape(),
                in.oneOf(Variable.Role.values()),
                in.number(),
                in.flag() ? fields() : null,
                in.map(i -> in.number(), i -> in.string()));
    }

    private VariableTable fields() throws IOException {
        if (in.flag()) {
            return item(structs, in.number());
        }
        VariableTable fields = table(null);
        structs.add(fields);
        return fields;
    }

    private ArrayShape shape() throws IOException {
        return new ArrayShape(in.number(), in.number(), in.number(), in.flag());
    }

    private ValueType type() throws IOException {
        return in.oneOf(ValueType.values());
    }

    private ProgramImage.FirstValue firstValue(VariableTable globals) throws IOException {
        Variable global = present(globals.find(in.string()));
        return new ProgramImage.FirstValue(
                global, in.list(i -> in.number()), in.number(), in.flag() ? in.string() : null);
    }

    private Kind kind(int number, VariableTable common, List<Instruction> code) throws IOException {
        String name = in.string();
        VariableTable table = table(common);
        int address = in.number();
        Instruction firstValues = address == ImageWriter.NO_ADDRESS ? null : item(code, address);
        Instruction script = item(code, in.number());
        int openingFlags = in.number();
        Map<Integer, Instruction> handlers = new TreeMap<>();
        for (int left = in.number(); left > 0; left--) {
            handlers.put(in.number(), item(code, in.number()));
        }
        return new Kind(name, number, table, firstValues, script, openingFlags, handlers);
    }

    private DebugInfo debugInfo() throws IOException {
        List<SourceFile> files = in.list(i -> new SourceFile(in.string(), in.string()));
        List<Location> locations = in.list(i -> location(files));
        BitSet statementStarts = new BitSet();
        for (int address = 0; address < locations.size(); address++) {
            statementStarts.set(address, in.flag());
        }
        return new DebugInfo(
                locations,
                statementStarts,
                in.list(i -> new DebugInfo.Section(in.number(), in.string())),
                in.list(i -> new DebugInfo.Local(variable(), in.number(), in.number())),
                in.list(i -> location(files)),
                in.list(i -> in.string()));
    }

    private Location location(List<SourceFile> files) throws IOException {
        Location location = new Location(item(files, in.number()), in.number());
        if (location.offset() < 0 || location.offset() > location.file().text().length()) {
            throw damaged();
        }
        return location;
    }

    private static <T> T item(List<T> items, int index) throws IOException {
        return present(index >= 0 && index < items.size() ? items.get(index) : null);
    }

    private static <T> T present(@Nullable T value) throws IOException {
        if (value == null) {
            throw damaged();
        }
        return value;
    }

    private static IOException damaged() {
        return new IOException("the compiled program is damaged");
    }
}
