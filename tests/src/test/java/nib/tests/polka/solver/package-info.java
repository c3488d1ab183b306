/** Proves Polka's pars and rates its levels, on a model of the rules that is far faster than the scripts. */
@NullMarked
package nib.tests.polka.solver;

import org.jspecify.annotations.NullMarked;
