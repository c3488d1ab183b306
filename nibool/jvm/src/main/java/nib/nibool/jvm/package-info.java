/** Turns the hot parts of a program image into JVM bytecode, and runs them in turns with the interpreter. */
@NullMarked
package nib.nibool.jvm;

import org.jspecify.annotations.NullMarked;
