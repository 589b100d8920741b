/** Every shortest solution of a board whose distance is known, kept as a graph. */
@NullMarked
package org.slidingpuzzle.solver.census;

import org.jspecify.annotations.NullMarked;
