/**
 * The textbook heuristics, and the plain searches that take any heuristic. They are for teaching and comparison, and
 * the solver uses none of them.
 */
@NullMarked
package org.slidingpuzzle.solver.heuristic;

import org.jspecify.annotations.NullMarked;
