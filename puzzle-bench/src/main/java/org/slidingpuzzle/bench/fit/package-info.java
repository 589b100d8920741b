/** The program that fits the beam search's weights. */
@NullMarked
package org.slidingpuzzle.bench.fit;

import org.jspecify.annotations.NullMarked;
