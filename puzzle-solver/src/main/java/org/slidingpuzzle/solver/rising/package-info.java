/** The winning layouts of Rising: listing, counting and drawing them. */
@NullMarked
package org.slidingpuzzle.solver.rising;

import org.jspecify.annotations.NullMarked;
