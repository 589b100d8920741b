/** All that the solver knows of goals: what wins, what seeds a table, and which symmetries hold. */
@NullMarked
package org.slidingpuzzle.solver.goal;

import org.jspecify.annotations.NullMarked;
