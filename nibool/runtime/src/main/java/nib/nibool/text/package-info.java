/** What the machine does with texts: comparing, joining, formatting and indexing them. */
@NullMarked
package nib.nibool.text;

import org.jspecify.annotations.NullMarked;
