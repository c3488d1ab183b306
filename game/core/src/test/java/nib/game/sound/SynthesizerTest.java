package nib.game.sound;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nib.game.asset.Score;
import nib.game.asset.Score.Note;
import nib.game.asset.Score.Part;
import nib.game.asset.Score.Wave;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SynthesizerTest {
    private static final int LENGTH = 400_000;

    /** Together they are more than the cache holds. */
    @Test
    void cachedEffectsGiveTheSamplesOfTheSynthesizer() {
        List<Score> scores = IntStream.range(0, 8)
                .mapToObj(n -> new Score(
                        80_000, List.of(new Part(Wave.SAW, 500, n, List.of(new Note(0, 80_000, 40 + n, 15))))))
                .toList();
        EffectCache cache = new EffectCache();
        Random random = new Random(1);
        int[] expected = new int[630];
        int[] cached = new int[630];
        for (int round = 0; round < 3000; round++) {
            Score score = scores.get(random.nextInt(round % 500 == 499 ? 8 : 6));
            int from = Math.max(0, random.nextInt(-500, 3000));
            int count = random.nextInt(1, 630);
            new Synthesizer().render(score, from, count, expected, 1);
            cache.render(new Synthesizer(), score, from, count, cached, 1);
            assertArrayEquals(expected, cached);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSeekGivesTheSamplesOfPlayingFromTheStart(Wave wave) {
        List<Note> notes =
                List.of(new Note(0, 90, 108, 15), new Note(90, 2000, -1, 7), new Note(3000, 390_000, 57, 15));
        Score score = new Score(
                LENGTH,
                List.of(new Part(wave, 10_000, 48, notes), new Part(wave, 40, -7, notes), new Part(wave, 0, 0, notes)));
        int[] played = new int[LENGTH];
        Synthesizer synthesizer = new Synthesizer();
        for (int at = 0; at < LENGTH; at++) {
            synthesizer.render(score, at, 1, played, at);
        }

        Random random = new Random(1);
        int[] sought = new int[630];
        for (int seek = 0; seek < 200; seek++) {
            int from = random.nextInt(seek % 2 == 0 ? 4000 : LENGTH - sought.length);
            synthesizer.render(score, from, sought.length, sought, 0);
            assertArrayEquals(Arrays.copyOfRange(played, from, from + sought.length), sought, "from " + from);
        }
    }
}
