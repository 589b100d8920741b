/**
 * Reads boards from text as people write it, in four steps: bytes become {@link org.slidingpuzzle.core.text.Lines},
 * lines become pieces such as a row or a size, neighbouring pieces are matched to a board, and what is left over is a
 * title or a fault. Most doubts are settled by each tile appearing exactly once.
 */
@NullMarked
package org.slidingpuzzle.core.text;

import org.jspecify.annotations.NullMarked;
