/** The methods of solving, each as a phase that advances under a budget and reports to the incumbent. */
@NullMarked
package org.slidingpuzzle.solver.phase;

import org.jspecify.annotations.NullMarked;
