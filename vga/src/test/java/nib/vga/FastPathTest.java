package nib.vga;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nib.vga.chip.Chips;

/** Twin cards get the same random program. One takes every fast path and the other none, and they must agree. */
class FastPathTest {
    private static final int[] WRITE_SIDE = {
        0x3C4_02, 0x3C4_02, 0x3C4_04, 0x3CE_00, 0x3CE_01, 0x3CE_03, 0x3CE_04, 0x3CE_05, 0x3CE_06, 0x3CE_08
    };
    private static final int[] BEAM_SIDE = {
        0x3D4_08, 0x3D4_09, 0x3D4_0C, 0x3D4_0D, 0x3D4_13, 0x3D4_14, 0x3D4_15, 0x3D4_17, 0x3D4_18, 0x3CE_05
    };

    @Property(tries = 400, seed = "1", shrinking = ShrinkingMode.OFF)
    void blockTransfersEqualSingleAccesses(@ForAll Mode mode, @ForAll Bus bus, @ForAll long seed) {
        Twins twins = new Twins(mode, bus, seed);
        Random random = twins.random;
        byte[] source = Cards.noise(random, 0x8000);
        for (int step = 0; step < 30; step++) {
            switch (random.nextInt(8)) {
                case 0 -> twins.changeRegister(WRITE_SIDE);
                case 1 -> twins.both(card -> card.outw(Port.GRAPHICS, 0x4105));
                case 2 -> twins.both(card -> Cards.outw(card, Port.GRAPHICS, 0x0001, 0x0003, 0x4005, 0x0506, 0xFF08));
                case 3 -> twins.out(Port.BANK, random.nextInt(8));
                case 4, 5 -> twins.transferRows(source);
                default -> twins.transfer(source);
            }
            assertEquals(twins.plainChips.graphics.latches, twins.fastChips.graphics.latches);
        }
        assertArrayEquals(twins.plainChips.memory.bytes, twins.fastChips.memory.bytes);
        twins.assertSameFrames();
    }

    @Property(tries = 400, seed = "2", shrinking = ShrinkingMode.OFF)
    void scanningEqualsTheDotByDotScanOfEveryLine(@ForAll Mode mode, @ForAll long seed) {
        Twins twins = new Twins(mode, Bus.INSTANT, seed);
        Random random = twins.random;
        for (int step = 0; step < 30; step++) {
            int value = random.nextInt(256);
            int index = random.nextBoolean() ? 0x13 : random.nextInt(0x15);
            switch (random.nextInt(8)) {
                case 0, 1 -> twins.changeRegister(BEAM_SIDE);
                case 2 -> twins.both(card -> Cards.setAttribute(card, index, value | (index == 0x10 ? 1 : 0)));
                case 3 -> twins.both(card -> Cards.setColor(card, value, index, value, 0));
                case 4 -> twins.out(random.nextBoolean() ? Port.PEL_MASK : Port.ATTRIBUTE, value);
                case 5 -> twins.both(card -> card.fill(0, 0x1000, value));
                default -> twins.awaitLines(1 + random.nextInt(12));
            }
        }
        twins.assertSameFrames();
    }

    @Property(tries = 100, seed = "3", shrinking = ShrinkingMode.OFF)
    void rowsOfAChainedCardEqualSingleAccesses(@ForAll long seed) {
        Twins twins = new Twins(Mode.MODE_13H, Bus.INSTANT, seed);
        byte[] source = Cards.noise(twins.random, 0x8000);
        for (int step = 0; step < 100; step++) {
            twins.transferRows(source);
        }
        assertArrayEquals(twins.plainChips.memory.bytes, twins.fastChips.memory.bytes);
    }

    private static final class Twins {
        /** A short picture keeps the dot-by-dot twin quick. */
        static final int LINES = 24;

        final Random random;
        final Chips fastChips;
        final Chips plainChips;
        final Vga fast;
        final Vga plain;
        final List<String> fastFrames = new ArrayList<>();
        final List<String> plainFrames = new ArrayList<>();

        Twins(Mode mode, Bus bus, long seed) {
            random = new Random(seed);
            boolean extended = mode == Mode.MODE_101H || random.nextInt(4) == 0;
            fastChips = new Chips(extended);
            plainChips = new Chips(extended);
            fast = new Vga(bus, fastChips, new FastSerializer(fastChips));
            plain = new Vga(bus, plainChips, new PlainOnceReady(plainChips));
            both(mode::set);
            both(card -> Cards.outw(card, Port.CRTC, 0x0011, 0x2006, 0x0007, 0x1C10, 0x1712, 0x1815, 0x2016));
            both(Vga::awaitRetrace);
            if (random.nextBoolean()) {
                both(Cards::unchain);
            }
            random.nextBytes(fastChips.memory.bytes);
            System.arraycopy(fastChips.memory.bytes, 0, plainChips.memory.bytes, 0, fastChips.memory.bytes.length);
            fast.onFrame(frame -> fastFrames.add(digest(frame)));
            plain.onFrame(frame -> plainFrames.add(digest(frame)));
        }

        void both(Consumer<Vga> action) {
            action.accept(fast);
            action.accept(plain);
        }

        void out(int port, int value) {
            both(card -> card.out(port, value));
        }

        void changeRegister(int[] choices) {
            int register = choices[random.nextInt(choices.length)];
            int value = random.nextInt(256);
            both(card -> card.outw(register >> 8, (value << 8) | (register & 0xFF)));
        }

        /** A write to no port stops the plain twin from reusing the line above. */
        void awaitLines(int count) {
            fast.awaitLines(count);
            for (int i = 0; i < count; i++) {
                plain.out(0, 0);
                plain.awaitLines(1);
            }
        }

        void transfer(byte[] source) {
            int count = random.nextInt(random.nextBoolean() ? 10 : 2000);
            int to = place(count);
            int from = random.nextBoolean() ? place(count) : to + random.nextInt(-4, 5);
            int first = random.nextInt(256);
            int step = random.nextBoolean() ? 1 : random.nextInt(5);
            int kind = random.nextInt(3);
            switch (kind) {
                case 0 -> fast.write(to, source, first, step, count);
                case 1 -> fast.fill(to, count, first);
                default -> fast.copy(from, to, count);
            }
            for (int i = 0; i < count; i++) {
                plain.write(to + i, kind == 0 ? source[first + i * step] : kind == 1 ? first : plain.read(from + i));
            }
        }

        void transferRows(byte[] source) {
            // A chained card has a fast path for rows of whole addresses.
            int alignment = random.nextBoolean() ? -1 : -4;
            int count = random.nextInt(20) & alignment;
            int rows = random.nextInt(16);
            int pitch = random.nextInt(90) & alignment;
            int sourcePitch = random.nextInt(90) & alignment;
            int first = 7 & alignment;
            int step = random.nextBoolean() ? 1 : 4;
            int to = place(rows * pitch) & alignment;
            int from = random.nextBoolean() ? place(rows * pitch) : to + random.nextInt(-200, 200);
            boolean copies = random.nextBoolean();
            if (copies) {
                fast.copyRows(from, sourcePitch, to, pitch, count, rows);
            } else {
                fast.writeRows(to, pitch, source, first, sourcePitch, step, count, rows);
            }
            for (int row = 0; row < rows; row++) {
                for (int i = 0; i < count; i++) {
                    plain.write(
                            to + row * pitch + i,
                            copies
                                    ? plain.read(from + row * sourcePitch + i)
                                    : source[first + row * sourcePitch + step * i]);
                }
            }
        }

        /** Half of all runs touch a multiple of 16 KB, where windows end and chain-4 addresses jump. */
        private int place(int count) {
            return random.nextBoolean()
                    ? random.nextInt(0x10000)
                    : 0x4000 * random.nextInt(9) - random.nextInt(count + 2);
        }

        void assertSameFrames() {
            awaitLines(2 * LINES);
            assertTrue(fastFrames.size() > 0);
            assertEquals(plainFrames, fastFrames);
        }

        private static String digest(Frame frame) {
            return frame.width() + "x" + frame.height() + " " + Arrays.hashCode(Cards.rgb(frame));
        }
    }

    /** Skips the full-size frames of the mode set, which nothing compares. */
    private static final class PlainOnceReady extends Serializer {
        PlainOnceReady(Chips chips) {
            super(chips);
        }

        @Override
        void scan(int counter, int rowScan, int panning, Frame out, int at, int width) {
            if (chips.crtc.verticalDisplayEnd() <= 2 * Twins.LINES) {
                super.scan(counter, rowScan, panning, out, at, width);
            }
        }
    }
}
