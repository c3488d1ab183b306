/** Finds characters in texts by their number, as scripts count them. */
@NullMarked
package nib.nibool.text;

import org.jspecify.annotations.NullMarked;
