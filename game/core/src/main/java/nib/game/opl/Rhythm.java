package nib.game.opl;

/**
 * Rhythm mode, which makes five drums of channels 6 to 8. The bass drum and the tom-tom are ordinary tones. The
 * hi-hat, snare and cymbal get their phases from single bits of two operators' phases, and from noise.
 */
final class Rhythm {
    static final int BASS_DRUM_SLOT = 12;

    private final FmChannel[] channels;
    private final FmOperator hiHat;
    private final FmOperator snare;
    private final FmOperator cymbal;

    private final int[] hiHatPhases = new int[FmOperator.HISTORY + Opl3.BLOCK];
    private final int[] snarePhases = new int[hiHatPhases.length];
    private final int[] cymbalPhases = new int[hiHatPhases.length];

    private boolean on;

    /** A shift register of 23 bits, which moves once for each slot whether or not the drums are on. */
    private int noise = 1;

    /** The hi-hat's slot comes before the cymbal's, so it sees the cymbal's phase of the sample before. */
    private int cymbalPhase;

    Rhythm(FmChannel bassDrum, FmChannel hiHatAndSnare, FmChannel tomAndCymbal) {
        channels = new FmChannel[] {bassDrum, hiHatAndSnare, tomAndCymbal};
        hiHat = hiHatAndSnare.first;
        snare = hiHatAndSnare.second;
        cymbal = tomAndCymbal.second;
    }

    /** Register BDh. */
    void write(int value) {
        on = (value & 0x20) != 0;
        for (FmChannel channel : channels) {
            channel.setDrum(on);
        }
        hiHat.takePhasesFrom(on ? hiHatPhases : null);
        snare.takePhasesFrom(on ? snarePhases : null);
        cymbal.takePhasesFrom(on ? cymbalPhases : null);
        int keys = on ? value : 0;
        channels[0].first.setDrumKey((keys & 0x10) != 0);
        channels[0].second.setDrumKey((keys & 0x10) != 0);
        snare.setDrumKey((keys & 8) != 0);
        channels[2].first.setDrumKey((keys & 4) != 0);
        cymbal.setDrumKey((keys & 2) != 0);
        hiHat.setDrumKey((keys & 1) != 0);
    }

    boolean isOn() {
        return on;
    }

    boolean takesPhaseOf(FmOperator operator) {
        return on && (operator == hiHat || operator == cymbal);
    }

    /** Works out a block's phases of the three noisy drums. */
    void run(int samples) {
        for (int i = 0; i < samples; i++) {
            if (on) {
                int at = FmOperator.HISTORY + i;
                int hiHatPhase = hiHat.phaseAt(i);
                int ring = ring(hiHatPhase, cymbalPhase);
                hiHatPhases[at] = ring << 9 | (ring == bit(noise, hiHat.slot) ? 0x34 : 0xD0);
                snarePhases[at] = bit(hiHatPhase, 8) << 9 | (bit(hiHatPhase, 8) ^ bit(noise, snare.slot)) << 8;
                cymbalPhase = cymbal.phaseAt(i);
                cymbalPhases[at] = ring(hiHatPhase, cymbalPhase) << 9 | 0x80;
            }
            // The taps are 14 bits apart, which leaves room to make nine shifts at a time.
            for (int shifts = 0; shifts < Opl3.SLOTS; shifts += 9) {
                noise = noise >> 9 | ((noise ^ noise >> 14) & 0x1FF) << 14;
            }
        }
    }

    /** The metallic square wave that the hi-hat and the cymbal share. */
    private static int ring(int hiHat, int cymbal) {
        return (bit(hiHat, 2) ^ bit(hiHat, 7)) | (bit(hiHat, 3) ^ bit(cymbal, 5)) | (bit(cymbal, 3) ^ bit(cymbal, 5));
    }

    private static int bit(int value, int place) {
        return value >> place & 1;
    }
}
