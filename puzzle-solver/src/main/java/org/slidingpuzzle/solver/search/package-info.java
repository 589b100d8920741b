/** IDA* over pattern tables. */
@NullMarked
package org.slidingpuzzle.solver.search;

import org.jspecify.annotations.NullMarked;
