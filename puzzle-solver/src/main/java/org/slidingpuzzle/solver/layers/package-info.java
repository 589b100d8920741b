/** The layer method: what a person learns, and the answer of last resort. */
@NullMarked
package org.slidingpuzzle.solver.layers;

import org.jspecify.annotations.NullMarked;
