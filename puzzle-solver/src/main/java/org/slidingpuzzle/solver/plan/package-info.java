/** Which phases work on a question, in what order and for how long. */
@NullMarked
package org.slidingpuzzle.solver.plan;

import org.jspecify.annotations.NullMarked;
