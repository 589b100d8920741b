/** Starting boards that are proved to be far enough, or exactly so far, from a goal. */
@NullMarked
package org.slidingpuzzle.solver.deal;

import org.jspecify.annotations.NullMarked;
