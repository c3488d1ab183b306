package nib.game.draw;

/**
 * Something that a {@link DisplayList} can hold. With the same rectangle and value it gives the same pixels, unless it
 * reports its own changes.
 */
interface Drawable {
    /** Draws what lies within the canvas's clip. What {@code value} means is up to it. */
    void draw(Canvas canvas, int left, int top, int right, int bottom, int value);

    /** Adds the squares in which it hides some of the map's tile. */
    default void cover(SquareSet covered, int left, int top, int right, int bottom) {
        covered.add(left, top, right, bottom);
    }
}
