/** Lower bounds that need no table, for any size. */
@NullMarked
package org.slidingpuzzle.solver.bound;

import org.jspecify.annotations.NullMarked;
