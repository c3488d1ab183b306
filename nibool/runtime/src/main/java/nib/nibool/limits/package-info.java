/** Counts the memory and the work that scripts use, and has the faults that end a tick. */
@NullMarked
package nib.nibool.limits;

import org.jspecify.annotations.NullMarked;
