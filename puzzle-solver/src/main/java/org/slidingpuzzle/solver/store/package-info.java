/** Pattern tables on disk. */
@NullMarked
package org.slidingpuzzle.solver.store;

import org.jspecify.annotations.NullMarked;
