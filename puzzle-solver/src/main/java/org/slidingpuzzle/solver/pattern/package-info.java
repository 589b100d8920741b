/** Additive, zero-aware pattern tables: which to use, how they are indexed, and how they are built. */
@NullMarked
package org.slidingpuzzle.solver.pattern;

import org.jspecify.annotations.NullMarked;
