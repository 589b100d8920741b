/**
 * The rules of sliding puzzles. Start with {@link org.slidingpuzzle.core.Board}, {@link org.slidingpuzzle.core.Goal}
 * and {@link org.slidingpuzzle.core.Moves}.
 *
 * <p>A size is width by height. Rows, columns and cells count from 0, cells row by row. The gap is tile 0. A move
 * names the direction in which the tile slides.
 */
@NullMarked
package org.slidingpuzzle.core;

import org.jspecify.annotations.NullMarked;
