/**
 * Proofs of the fewest multi-tile moves, on up to 16 cells: IDA* over tables of boards whose tiles are merged into a few
 * colours. Start at {@link org.slidingpuzzle.solver.multitile.SlideGraph}.
 */
@NullMarked
package org.slidingpuzzle.solver.multitile;

import org.jspecify.annotations.NullMarked;
