/** Complete tables of the distance of every board of a small size. */
@NullMarked
package org.slidingpuzzle.solver.distance;

import org.jspecify.annotations.NullMarked;
