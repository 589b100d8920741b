/** The baseline: the 15-puzzle solver of Korf and Felner (2002), sharing no table or search code with the library. */
@NullMarked
package org.slidingpuzzle.bench.textbook;

import org.jspecify.annotations.NullMarked;
