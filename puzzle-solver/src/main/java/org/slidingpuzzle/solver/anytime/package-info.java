/** Ever shorter solutions for as long as a budget lasts, at any size. */
@NullMarked
package org.slidingpuzzle.solver.anytime;

import org.jspecify.annotations.NullMarked;
