package nib.game.draw;

import java.util.Arrays;

/**
 * What a frame is made of, from the back. Each entry is compared with the one that had its place in the last frame, and
 * where they differ, the squares of both have changed. Any other square shows the same things in the same order, and
 * needs no painting.
 */
final class DisplayList {
    /** With more changes than this, painting everything is quicker than finding what to paint. */
    private static final int MOST_CHANGES = 512;

    /** Its value is a colour. */
    static final Drawable FILL = Canvas::fill;

    private static final class Entry {
        Drawable drawable = FILL;
        int left;
        int top;
        int right;
        int bottom;
        int value;
    }

    private final Canvas canvas;
    private final SquareSet changed;
    private final SquareSet.RunVisitor drawPart = this::drawPart;
    private Entry[] entries = {};
    private Entry current = new Entry();
    private int count;
    private int lastCount;
    private int changes;

    /** Nothing is drawn on this line or below it. A row of squares begins there. */
    private int limit;

    DisplayList(Canvas canvas, SquareSet changed) {
        this.canvas = canvas;
        this.changed = changed;
    }

    /** If the limit is not the last frame's, all above it must have changed already. */
    void begin(int newLimit) {
        limit = newLimit;
        lastCount = count;
        count = 0;
        changes = hasAllChanged() ? MOST_CHANGES : 0;
    }

    @SuppressWarnings("ReferenceEquality")
    void add(Drawable drawable, int left, int top, int right, int bottom, int value) {
        int below = Math.min(bottom, limit);
        if (Math.max(0, left) >= Math.min(canvas.width, right) || Math.max(0, top) >= below) {
            return;
        }
        if (count == entries.length) {
            grow();
        }
        Entry entry = entries[count];
        boolean isNew = count++ >= lastCount;
        if (changes < MOST_CHANGES) {
            if (!isNew) {
                if (entry.drawable == drawable
                        && entry.left == left
                        && entry.top == top
                        && entry.right == right
                        && entry.bottom == bottom
                        && entry.value == value) {
                    return;
                }
                markChanged(entry);
            }
            changed.add(left, top, right, below);
            if (++changes == MOST_CHANGES) {
                changed.add(0, 0, canvas.width, limit);
            }
        }
        entry.drawable = drawable;
        entry.left = left;
        entry.top = top;
        entry.right = right;
        entry.bottom = bottom;
        entry.value = value;
    }

    /** In one colour, or in its {@link Canvas#OWN_COLORS}. */
    void add(Stamp stamp, int x, int y, int solid) {
        add(stamp, x, y, x + stamp.width, y + stamp.height, solid);
    }

    void end() {
        for (int i = count; i < lastCount && changes < MOST_CHANGES; i++) {
            markChanged(entries[i]);
        }
    }

    /** Paints the squares that have changed. */
    void draw() {
        boolean whole = hasAllChanged();
        canvas.clip(0, 0, canvas.width, limit);
        for (int i = 0; i < count; i++) {
            Entry entry = entries[i];
            if (whole) {
                draw(entry);
            } else {
                current = entry;
                changed.forEachRun(entry.left, entry.top, entry.right, Math.min(entry.bottom, limit), drawPart);
            }
        }
    }

    void cover(SquareSet covered) {
        for (int i = 0; i < count; i++) {
            Entry entry = entries[i];
            entry.drawable.cover(covered, entry.left, entry.top, entry.right, Math.min(entry.bottom, limit));
        }
    }

    private void drawPart(int left, int top, int right, int bottom) {
        canvas.clip(left, top, right, bottom);
        draw(current);
    }

    private void draw(Entry entry) {
        entry.drawable.draw(canvas, entry.left, entry.top, entry.right, entry.bottom, entry.value);
    }

    private boolean hasAllChanged() {
        return limit == 0 || changed.contains(0, 0, canvas.width, limit);
    }

    private void markChanged(Entry entry) {
        changed.add(entry.left, entry.top, entry.right, Math.min(entry.bottom, limit));
    }

    private void grow() {
        entries = Arrays.copyOf(entries, count + Math.max(64, count / 2));
        for (int i = count; i < entries.length; i++) {
            entries[i] = new Entry();
        }
    }
}
