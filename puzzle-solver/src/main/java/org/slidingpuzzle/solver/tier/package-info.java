/** The small and the large tier: tables that are built or loaded in the background, for calls to wait on. */
@NullMarked
package org.slidingpuzzle.solver.tier;

import org.jspecify.annotations.NullMarked;
