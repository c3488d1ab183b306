package nib.nibool.compiler;

import static nib.nibool.builtin.Origin.OURS;
import static nib.nibool.compiler.Scripts.HOST;
import static nib.nibool.compiler.Scripts.assertContains;
import static nib.nibool.compiler.Scripts.inMain;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import nib.nibool.builtin.Builtins;
import nib.nibool.bytes.ImageReader;
import nib.nibool.bytes.ImageWriter;
import nib.nibool.codegen.Listing;
import nib.nibool.debug.DebugInfo;
import nib.nibool.image.ProgramImage;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Program;
import org.junit.jupiter.api.Test;

/** The program image and its debug information: what they hold, their bytes, and linking them to a host. */
class ImageTest {
    private static final String SAMPLE = """
            #messages greet(text whom);
            #general int age;
            persist long best = -70000;
            text names[2] = {"Ann", "Bo 🐍"};
            proc int share(int amount, int people) {
                int each = amount / people;
                return each;
            }
            object cat {
                int lives = 9;
                on greet(text whom) { print("{} {03} {c}", whom, lives, 65); }
            }
            object main {
                place |, cat;
                for (int i = 0; i < 2; i++) {
                    text name = names[i];
                    wait;
                    order all cat, greet(name);
                }
                print("{} {}", abs(best), share(12, 4));
                share(1, 0);
            }
            """;
    private static final List<String> PRINTED = List.of("Ann 009 A", "Bo 🐍 009 A", "70000 3");

    private final Program<String> compiled = Scripts.program(Scripts.compile(SAMPLE));

    private static byte[] bytesOf(ProgramImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter.writeImage(image, new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    private static DataInputStream input(byte[] bytes) {
        return new DataInputStream(new ByteArrayInputStream(bytes));
    }

    private static DebugInfo writtenAndRead(DebugInfo debug) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter.writeDebugInfo(debug, new DataOutputStream(bytes));
        return ImageReader.readDebugInfo(input(bytes.toByteArray()));
    }

    /** Checks what the sample prints, and gives the report of the fault that ends it. */
    private static String runSample(Program<String> program) {
        List<String> printed = new ArrayList<>();
        Machine<String> machine = new Machine<>(program, 1, printed::add);
        Fault fault = assertThrows(Fault.class, () -> {
            for (int tick = 0; tick < 3; tick++) {
                machine.tick(HOST, 0);
            }
        });
        assertEquals(PRINTED, printed);
        return fault.report();
    }

    private static Builtins<String> tableOf(String... names) {
        Builtins<String> table = Builtins.core();
        for (String name : names) {
            table.function("text " + name + "(int n)", OURS, "", (host, call) -> call.result(name + call.number(0)));
        }
        return table;
    }

    private static ProgramImage imageOf(String source, Builtins<String> table) {
        return Scripts.program(Scripts.compile(Map.of("main.con", source), table))
                .image();
    }

    @Test
    void aProgramSurvivesItsBytes() throws IOException {
        byte[] bytes = bytesOf(compiled.image());
        DataInputStream in = input(bytes);
        ProgramImage image = ImageReader.readImage(in);
        assertEquals(-1, in.read());
        assertArrayEquals(bytes, bytesOf(image));

        Program<String> read = Builtins.<String>core().link(image, writtenAndRead(compiled.debugInfo()));
        assertEquals(Listing.of(compiled), Listing.of(read));
        assertEquals(compiled.globals(), read.globals());
        assertEquals(compiled.kind("cat").variables(), read.kind("cat").variables());
        assertEquals(compiled.debugInfo().locals(), read.debugInfo().locals());
        assertEquals(compiled.debugInfo().statementStarts(), read.debugInfo().statementStarts());
        assertContains("main.con:6:23: error: division by zero", runSample(read));
    }

    @Test
    void aLongSourceFileSurvivesToo() throws IOException {
        String source = "// " + "é".repeat(100_000) + "\nobject main {}";
        DebugInfo debug =
                writtenAndRead(Scripts.program(Scripts.compile(source)).debugInfo());
        assertEquals(source, debug.kinds().get(0).file().text());
    }

    @Test
    void withoutDebugInformationAFaultGivesAddresses() {
        assertEquals(
                """
                error: division by zero
                  in object main, in tick 3
                  in the code at address 1
                  called from the code at address %d""".formatted(compiled.image().code().size() - 3),
                runSample(Builtins.<String>core().link(compiled.image(), null)));
    }

    @Test
    void bytesThatAreCutShortAreRefused() throws IOException {
        byte[] bytes = bytesOf(compiled.image());
        for (int length = 0; length < bytes.length; length++) {
            DataInputStream in = input(Arrays.copyOf(bytes, length));
            assertThrows(IOException.class, () -> ImageReader.readImage(in));
        }
    }

    @Test
    void debugInformationHasStatementsAndLocals() {
        DebugInfo debug = compiled.debugInfo();
        List<String> statements = debug.statementStarts().stream()
                .mapToObj(address -> debug.locations().get(address).line() + " "
                        + debug.localsAt(address).stream()
                                .map(DebugInfo.Local::name)
                                .toList())
                .toList();
        for (String expected : List.of(
                "6 [amount, people]", "7 [amount, people, each]", "11 [whom]", "16 [i]", "17 [i, name]", "20 []")) {
            assertContains(expected, statements.toString());
        }
    }

    @Test
    void theOrderOfTheBuiltinsDoesNotMatter() throws IOException, Fault {
        String source = inMain("print(\"{} {}\", left(1), right(2));");
        ProgramImage image = imageOf(source, tableOf("left", "right"));
        Builtins<String> other = tableOf("unused", "right", "left");
        assertArrayEquals(bytesOf(image), bytesOf(imageOf(source, other)));

        List<String> printed = new ArrayList<>();
        new Machine<>(other.link(image, null), 1, printed::add).tick(HOST, 0);
        assertEquals(List.of("left1 right2"), printed);
    }

    @Test
    void aHostThatDiffersIsRefused() {
        Builtins<String> table = tableOf("left");
        table.flag("G", 4, OURS, "");
        table.reserveSlots(1);
        ProgramImage image = imageOf(inMain("left(1);"), table);

        Builtins<String> other = tableOf();
        assertRefused("text left(int)", other, image);
        other.function("text left(int renamed)", OURS, "", (host, call) -> {});
        assertRefused("the flag G with the mask 4", other, image);
        other.flag("G", 4, OURS, "");
        assertRefused("10 built-in numbers", other, image);
    }

    private static void assertRefused(String need, Builtins<String> table, ProgramImage image) {
        assertContains(
                need,
                assertThrows(IllegalArgumentException.class, () -> table.link(image, null))
                        .getMessage());
    }
}
