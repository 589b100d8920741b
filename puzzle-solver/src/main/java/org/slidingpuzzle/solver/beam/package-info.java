/** Beam search with a fitted score, for short solutions that are not proved. */
@NullMarked
package org.slidingpuzzle.solver.beam;

import org.jspecify.annotations.NullMarked;
