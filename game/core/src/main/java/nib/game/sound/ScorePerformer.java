package nib.game.sound;

import nib.game.asset.Score;

/** Plays a score through the {@link Synthesizer}. */
final class ScorePerformer implements Performer {
    private final Score score;
    private final Playhead head;

    ScorePerformer(Score score, boolean loops) {
        this(score, new Playhead(Score.RATE, loops ? 0 : Playhead.NO_LOOP, score.length()));
    }

    private ScorePerformer(Score score, Playhead head) {
        this.score = score;
        this.head = head;
    }

    private static final class Cache {
        final Synthesizer synthesizer = new Synthesizer();

        /** A tick of the score at its own pitch, and a sample more to interpolate toward. */
        final int[] stretch = new int[Samples.MAX_FRAMES * Mixer.MAX_PITCH / Mixer.NORMAL_PITCH + 2];
    }

    @Override
    public Performer copy() {
        return new ScorePerformer(score, head.copy());
    }

    @Override
    public boolean advance(int frames, int pitch) {
        return head.advance(frames, pitch);
    }

    @Override
    public int render(Feed feed, int pitch) {
        Cache cache = feed.cache(Cache.class, Cache::new);
        int made = pitch == Mixer.NORMAL_PITCH
                ? synthesize(feed, cache, feed.left, feed.frames())
                : transpose(feed, cache, head.step(pitch), feed.left, feed.frames());
        System.arraycopy(feed.left, 0, feed.right, 0, made);
        return made;
    }

    /** Gives how many samples it made, which is fewer than {@code wanted} if the score ends. */
    private int synthesize(Feed feed, Cache cache, int[] out, int wanted) {
        int made = 0;
        int from = head.index();
        while (made < wanted && from < head.end) {
            int count = Math.min(Math.min(wanted - made, Samples.MAX_FRAMES), head.end - from);
            feed.samples().effects.render(cache.synthesizer, score, from, count, out, made);
            made += count;
            from = head.wrap(from + count);
        }
        return made;
    }

    private int transpose(Feed feed, Cache cache, int step, int[] out, int wanted) {
        int at = head.fraction();
        int length = synthesize(feed, cache, cache.stretch, ((at + (wanted - 1) * step) >> Playhead.FRACTION) + 2);
        int made = 0;
        for (; made < wanted && (at >> Playhead.FRACTION) + 1 < length; at += step) {
            int index = at >> Playhead.FRACTION;
            out[made++] = Playhead.interpolate(cache.stretch[index], cache.stretch[index + 1], at & (Playhead.ONE - 1));
        }
        return made;
    }
}
