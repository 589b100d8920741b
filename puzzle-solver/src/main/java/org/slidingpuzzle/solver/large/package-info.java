/** Short solutions of boards that are too large for one beam search, a region at a time. */
@NullMarked
package org.slidingpuzzle.solver.large;

import org.jspecify.annotations.NullMarked;
