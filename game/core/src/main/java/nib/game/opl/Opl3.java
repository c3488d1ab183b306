package nib.game.opl;

/**
 * A YMF262, just reset. Registers 000h to 0FFh serve channels 0 to 8, and 100h to 1FFh serve channels 9 to 17.
 *
 * <pre>
 * 008      note select                     104      which pairs of channels are four-operator voices
 * 0BD      LFO depths, rhythm mode, drums  105      OPL3 mode: eight waves, stereo and four operators
 *
 * For each operator                        For each channel
 * 20-35    tremolo, vibrato, sustain,      A0-A8    F-number, low 8 bits
 *          key scale rate, multiple        B0-B8    key, block, F-number's high 2 bits
 * 40-55    key scale level, total level    C0-C8    speakers, feedback, connection
 * 60-75    attack, decay
 * 80-95    sustain level, release
 * E0-F5    wave
 * </pre>
 *
 * The chip works through all its operators for each sample. This gets the same result by working through a block of
 * samples for each operator. The timers make no sound, and are left out.
 */
public final class Opl3 {
    /** Samples a second: the 14.318 MHz clock over 288. */
    public static final int RATE = 49_716;

    public static final int CHANNELS = 18;
    public static final int REGISTERS = 0x200;

    static final int SLOTS = 2 * CHANNELS;
    static final int BLOCK = Lfo.VIBRATO_STEP;

    private final FmChannel[] channels = new FmChannel[CHANNELS];
    private final FmOperator[] operators = new FmOperator[SLOTS];
    /** Those that have anything to do in this block. */
    private final FmOperator[] running = new FmOperator[SLOTS];

    private final Lfo lfo = new Lfo();
    private final EnvelopeClock clock = new EnvelopeClock();
    private final Accumulator accumulator = new Accumulator();
    private final Rhythm rhythm;

    private final boolean skipsSilence;

    /** A new note's phase and a new depth of tremolo come a sample late, so that sample is a block of its own. */
    private boolean settling;

    private boolean opl3;
    private boolean noteSelect;

    /** A bit for each channel that register 104h joins to the one three above it. */
    private int leaders;

    /** A chip that is exact to the last bit. */
    public Opl3() {
        this(false);
    }

    /** A chip that spends no time on silent operators. They give 0, where the real chip's flicker between 0 and -1. */
    public static Opl3 skippingSilence() {
        return new Opl3(true);
    }

    private Opl3(boolean skipsSilence) {
        this.skipsSilence = skipsSilence;
        for (int number = 0; number < CHANNELS; number++) {
            FmChannel channel = new FmChannel(number);
            channels[number] = channel;
            operators[channel.first.slot] = channel.first;
            operators[channel.second.slot] = channel.second;
        }
        rhythm = new Rhythm(channels[6], channels[7], channels[8]);
    }

    /** Takes effect from the next sample. A write to no register does nothing. */
    public void write(int register, int value) {
        int bank = register >> 8;
        int address = register & 0xFF;
        settling |= (address & 0xF0) == OplRegisters.KEY;
        if (register == OplRegisters.NOTE_SELECT) {
            noteSelect = (value & 0x40) != 0;
        } else if (register == OplRegisters.RHYTHM) {
            lfo.setDepths(value);
            rhythm.write(value);
        } else if (register == OplRegisters.PAIRS) {
            pairChannels(value);
        } else if (register == OplRegisters.OPL3_MODE) {
            opl3 = (value & 1) != 0;
        } else if (address >= 0xA0 && address < 0xD0) {
            if ((address & 15) < 9) {
                writeChannel(9 * bank + (address & 15), address & 0xF0, value);
            }
        } else if ((address >= 0x20 && address < 0xA0) || address >= 0xE0) {
            int row = address >> 3 & 3;
            int column = address & 7;
            if (row < 3 && column < 6) {
                operators[18 * bank + 6 * row + column].write(address & 0xE0, value, opl3);
            }
        }
    }

    private void writeChannel(int number, int group, int value) {
        FmChannel channel = channels[number];
        if (group == OplRegisters.CONTROL) {
            channel.setControl(value, opl3);
            connect(number);
        } else if (!leads(number - 3)) {
            boolean high = group == OplRegisters.KEY;
            if (high) {
                channel.setPitch((value & 3) << 8 | (channel.fNumber() & 0xFF), value >> 2 & 7, noteSelect);
                channel.setKey((value & 0x20) != 0);
            } else {
                channel.setPitch((channel.fNumber() & 0x300) | value, channel.block(), noteSelect);
            }
            if (leads(number)) {
                channels[number + 3].follow(channel, high);
                if (high) {
                    channels[number + 3].setKey((value & 0x20) != 0);
                }
            }
        }
    }

    private void pairChannels(int value) {
        leaders = (value & 7) | (value >> 3 & 7) << 9;
        for (int pair = 0; pair < 6; pair++) {
            int number = pair / 3 * 9 + pair % 3;
            connect(number);
            if ((value >> pair & 1) == 0) {
                connect(number + 3);
            }
        }
    }

    /** Whether a channel is the first of a four-operator voice. */
    private boolean leads(int number) {
        return opl3 && number >= 0 && (leaders >> number & 1) != 0;
    }

    private void connect(int number) {
        int leader = leads(number - 3) ? number - 3 : number;
        if (leads(leader)) {
            channels[leader].connectWith(channels[leader + 3]);
        } else {
            channels[number].connect();
        }
    }

    /** Makes 16-bit samples, each a left and then a right, and puts them in {@code pairs} after so many others. */
    public void generate(int[] pairs, int at, int samples) {
        int done = 0;
        while (done < samples) {
            int block = settling ? 1 : Math.min(samples - done, lfo.steadyFor());
            settling = false;
            generateBlock(pairs, at + done, block);
            done += block;
        }
    }

    private void generateBlock(int[] pairs, int at, int samples) {
        int count = chooseOperators();
        if (!skipsSilence || rhythm.isOn()) {
            rhythm.run(samples);
        }
        runOperators(count, samples);
        accumulator.mix(channels, samples, pairs, at);
        for (int i = 0; i < count; i++) {
            running[i].endBlock(samples);
        }
        clock.advance(samples);
        lfo.advance(samples);
    }

    private void runOperators(int count, int samples) {
        FmOperator unpaired = null;
        for (int i = 0; i < count; i++) {
            FmOperator operator = running[i];
            operator.runEnvelope(clock, lfo, samples);
            if (operator.isWanted() && operator.feedsBack()) {
                if (unpaired != null) {
                    FmOperator.feedBack(unpaired, operator, samples);
                }
                unpaired = unpaired == null ? operator : null;
            }
        }
        if (unpaired != null) {
            FmOperator.feedBack(unpaired, unpaired, samples);
        }
        for (int i = 0; i < count; i++) {
            if (running[i].isWanted() && !running[i].feedsBack()) {
                running[i].oscillate(samples);
            }
        }
    }

    /** Fills {@link #running}, in the order of the slots, and tells with how many. */
    private int chooseOperators() {
        for (FmChannel channel : channels) {
            for (FmOperator carrier : channel.carriers) {
                if (!carrier.isIdle()) {
                    carrier.want();
                }
            }
        }
        int count = 0;
        for (FmOperator operator : operators) {
            if (!skipsSilence) {
                operator.want();
            }
            if (operator.isWanted() || !operator.isIdle() || rhythm.takesPhaseOf(operator)) {
                operator.beginBlock(lfo);
                running[count++] = operator;
            }
        }
        return count;
    }

    /** Moves the envelopes on by about this many samples, and makes none. No real chip can; it serves seeking. */
    public void skip(int samples) {
        for (FmOperator operator : operators) {
            operator.skip(samples);
        }
    }
}
