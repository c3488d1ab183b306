/** The desktop's screen of all the bundled games, with their pictures and the player's progress. */
@NullMarked
package nib.game.launcher;

import org.jspecify.annotations.NullMarked;
