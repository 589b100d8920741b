/** Threads, and the limits that stop them. */
@NullMarked
package org.slidingpuzzle.solver.work;

import org.jspecify.annotations.NullMarked;
