package nib.tests.fm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nib.game.asset.Sound;
import nib.game.fm.FmMusic;
import nib.game.format.score.ScoreReader;
import nib.game.sound.Mixer;
import nib.game.sound.Samples;
import nib.game.sound.SoundType;
import nib.tests.Nib;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameMusicTest {
    @ParameterizedTest
    @CsvSource({"polka, 9", "hopper, 6", "cellar, 2", "comet, 5"})
    void tunesLoopFor90SecondsInStereoAndLeaveRoomForAnyEffect(String game, int count) throws Exception {
        List<FmMusic> tunes = new ArrayList<>();
        int loudestEffect = 0;
        try (Stream<Path> files = Files.list(Nib.ROOT.resolve("data/" + game + "/sounds"))) {
            for (Path file : files.toList()) {
                Sound sound = ScoreReader.read(file.toString(), Files.readString(file));
                if (sound instanceof FmMusic tune) {
                    tunes.add(tune);
                } else {
                    loudestEffect = Math.max(loudestEffect, measure(sound, 0).peak);
                }
            }
        }
        assertEquals(count, tunes.size());
        for (FmMusic tune : tunes) {
            FmMusic.Ending ending = tune.ending();
            assertTrue(ending.loopTime() > 0 && ending.length() - ending.loopTime() >= 90 * FmMusic.RATE);
            Levels levels = measure(tune, 80 * 70);
            assertTrue(levels.width > 1000 && levels.peak + loudestEffect < Short.MAX_VALUE, levels.toString());
        }
    }

    /** {@code width} is the greatest difference between the two sides. */
    private record Levels(int peak, int width) {}

    /** Four seconds, from a tick on. */
    private static Levels measure(Sound sound, int from) {
        Mixer mixer = new Mixer();
        mixer.play(sound, SoundType.EFFECT, Mixer.FULL_VOLUME, 0);
        for (int tick = 0; tick < from; tick++) {
            mixer.tick(null);
        }
        Samples samples = new Samples();
        int peak = 0;
        int width = 0;
        for (int tick = 0; tick < 4 * 70; tick++) {
            mixer.tick(samples);
            for (int i = 0; i < samples.frames(); i++) {
                peak = Math.max(peak, Math.max(Math.abs(samples.get(i, 0)), Math.abs(samples.get(i, 1))));
                width = Math.max(width, Math.abs(samples.get(i, 0) - samples.get(i, 1)));
            }
        }
        return new Levels(peak, width);
    }
}
