package nib.nibool.codegen;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nib.nibool.debug.DebugInfo;
import nib.nibool.debug.Location;
import nib.nibool.image.Instruction;
import nib.nibool.image.Kind;
import nib.nibool.image.Op;
import nib.nibool.image.ProgramImage;
import nib.nibool.machine.Program;

/** Writes out bytecode under the source lines that it comes from. */
public final class Listing {
    private static final Pattern OPERAND = Pattern.compile("\\{(\\w+|=)}");

    private record Form(String name, String effect) {}

    private final ProgramImage image;
    private final DebugInfo debug;
    private final Map<Integer, Form> forms = new HashMap<>();

    private Listing(ProgramImage image, DebugInfo debug) {
        this.image = image;
        this.debug = debug;
        for (Field field : Op.class.getFields()) {
            try {
                forms.put(
                        field.getInt(null),
                        new Form(
                                field.getName(),
                                field.getAnnotation(Op.Effect.class).value()));
            } catch (IllegalAccessException e) {
                throw new LinkageError(field.getName(), e);
            }
        }
    }

    /** The program must have its debug information. */
    public static String of(Program<?> program) {
        return new Listing(program.image(), Objects.requireNonNull(program.debugInfo())).write();
    }

    private String write() {
        StringBuilder out = new StringBuilder();
        String shown = "";
        for (int address = ProgramImage.HOST_CALL + 1; address < image.code().size(); address++) {
            if (image.code().get(address).op == Op.REPORT_MOVE) {
                break;
            }
            DebugInfo.Section section = debug.sectionOf(address);
            if (section.start() == address) {
                out.append(out.isEmpty() ? "" : "\n")
                        .append("== ")
                        .append(section.title())
                        .append('\n');
                shown = "";
            }
            Instruction instruction = image.code().get(address);
            if (instruction.op == Op.JUMP
                    && instruction.target == instruction.next) { // It leads where the code would go anyway.
                continue;
            }
            Location source = debug.locations().get(address);
            if (!source.fileAndLine().equals(shown)) {
                shown = source.fileAndLine();
                out.append(shown)
                        .append(": ")
                        .append(source.sourceLine().strip())
                        .append('\n');
            }
            Form form = Objects.requireNonNull(forms.get(instruction.op));
            out.append(String.format(Locale.ROOT, "%8d  %-23s%s", address, form.name, effect(form, instruction)))
                    .append('\n');
        }
        return out.toString();
    }

    private String effect(Form form, Instruction instruction) {
        return OPERAND.matcher(form.effect)
                .replaceAll(match -> Matcher.quoteReplacement(operand(match.group(1), instruction)));
    }

    private String operand(String name, Instruction instruction) {
        int k = instruction.k;
        return switch (name) {
            case "a" -> String.valueOf(instruction.a);
            case "b" -> String.valueOf(instruction.b);
            case "c" -> String.valueOf(instruction.c);
            case "=" -> (instruction.mode & Instruction.ADDING) != 0 ? "+=" : "=";
            case "column" -> subscript(instruction.b, instruction.columnOffset);
            case "row" -> subscript(instruction.c, instruction.rowOffset);
            case "stored" -> (instruction.storesConstant() ? "" : "n") + instruction.a;
            case "addend" -> plus(instruction.c);
            case "target" -> String.valueOf(instruction.target.address);
            case "owner" -> owner(instruction.owner);
            case "array" -> aggregate(instruction.owner, k);
            case "source" -> aggregate(instruction.b, instruction.c);
            case "local" ->
                image.locals().get(k).typeName() + image.locals().get(k).shape().written();
            case "text" -> '"' + Location.printable(image.texts().get(k).replace("\n", "\\n")) + '"';
            case "kind" ->
                instruction.mode == Instruction.KIND_IN_REGISTER
                        ? "object of kind n" + instruction.c
                        : k == Kind.ANY ? "obj" : image.kinds().get(k).name();
            case "message" -> debug.messages().get(k);
            case "builtin" -> image.imports().functions().get(k).name();
            default -> String.valueOf(k);
        };
    }

    private static String subscript(int register, int offset) {
        return "n" + register + plus(offset);
    }

    private static String plus(int addend) {
        return addend == 0 ? "" : " + " + addend;
    }

    private static String aggregate(int owner, int slot) {
        return owner(owner) + (slot == Instruction.HELD ? "" : ".r" + slot);
    }

    private static String owner(int owner) {
        return owner == Instruction.GLOBALS ? "globals" : owner == Instruction.SELF ? "self" : "r" + owner;
    }
}
