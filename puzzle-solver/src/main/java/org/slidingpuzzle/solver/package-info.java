/** Solving boards. Start with {@link org.slidingpuzzle.solver.Solver}. */
@NullMarked
package org.slidingpuzzle.solver;

import org.jspecify.annotations.NullMarked;
