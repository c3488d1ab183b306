package nib.game.cartridge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Random;
import nib.nibool.bytes.ByteReader;
import nib.nibool.bytes.ByteWriter;
import org.junit.jupiter.api.Test;

class Lz77Test {
    @Test
    void bytesComeBackAsTheyWereAndRepeatsTakeLittleRoom() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            byte[] bytes = new byte[round * round];
            random.nextBytes(bytes);
            int period = random.nextInt(1, 99);
            for (int at = bytes.length / 4 + period; at < bytes.length - round % 30; at++) {
                bytes[at] = bytes[at - period];
            }
            ByteArrayOutputStream stored = new ByteArrayOutputStream();
            Lz77.write(bytes, new ByteWriter(new DataOutputStream(stored)));

            ByteReader in = new ByteReader(new DataInputStream(new ByteArrayInputStream(stored.toByteArray())));
            assertArrayEquals(bytes, Lz77.read(in));
            assertTrue(stored.size() < bytes.length / 4 + 170, stored.size() + " of " + bytes.length);
        }
    }
}
