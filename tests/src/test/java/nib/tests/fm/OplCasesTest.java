package nib.tests.fm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import nib.game.format.BadFile;
import nib.game.format.opl.OplTrace;
import nib.game.opl.Opl3;
import nib.tests.Nib;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** The chip against the reference cases, sample for sample. */
class OplCasesTest {
    private static final Path FOLDER = Nib.ROOT.resolve("tests/src/test/resources/opl");

    @ParameterizedTest
    @CsvFileSource(resources = "/opl/manifest.tsv", delimiter = '\t', numLinesToSkip = 1)
    void aCaseGivesItsSamplesInStretchesOfAnyLength(String name, int samples, String hash) throws Exception {
        for (int stretch : new int[] {1, 37, samples}) {
            Opl3 chip = new Opl3();
            int[] pairs = new int[2 * samples];
            int made = 0;
            for (OplTrace.Line line : OplTrace.parse(name, Files.readString(FOLDER.resolve(name + ".opltrace")))) {
                if (line instanceof OplTrace.Out out) {
                    chip.write(out.register(), out.value());
                } else if (line instanceof OplTrace.Wait wait) {
                    for (int done = 0; done < wait.samples(); done += stretch) {
                        chip.generate(pairs, made + done, Math.min(stretch, wait.samples() - done));
                    }
                    made += wait.samples();
                }
            }
            ByteBuffer bytes = ByteBuffer.allocate(4 * samples).order(ByteOrder.LITTLE_ENDIAN);
            for (int sample : pairs) {
                bytes.putShort((short) sample);
            }
            assertEquals(hash, sha256(bytes.array()), "in stretches of " + stretch);
        }
    }

    @Test
    void theCommandSavesTheSamplesAtTheChipsRate(@TempDir Path folder) throws Exception {
        Path wav = folder.resolve("out.wav");
        Nib.Result result = Nib.run("opl", FOLDER.resolve("stereo.opltrace"), "--wav", wav);
        assertEquals(0, result.status(), result.err());
        byte[] bytes = Files.readAllBytes(wav);
        assertEquals(
                49_716, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(24));
        assertEquals(
                "bede1021484779757438294350d8d58bbae04bf6b3b739dabc91636f7c95c087",
                sha256(Arrays.copyOfRange(bytes, 44, bytes.length)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        out 200 00    | REGISTER must be from 0 to 1FF, not '200'
        out B0 100    | BYTE must be from 0 to FF, not '100'
        out B0        | wrong number of arguments; the form is 'out REGISTER BYTE'
        wait 0x10     | '0x10' is not a number; write hexadecimal with no prefix or suffix, such as 1B0
        in 388        | unknown operation 'in'; the operations are out and wait
        """)
    void aBadLineIsNamed(String line, String reason) {
        BadFile error = assertThrows(BadFile.class, () -> OplTrace.parse("a.opltrace", "# one\r\n\n" + line));
        assertEquals("a.opltrace:3: error: " + reason, error.report());
    }

    private static String sha256(byte[] bytes) throws Exception {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    }
}
