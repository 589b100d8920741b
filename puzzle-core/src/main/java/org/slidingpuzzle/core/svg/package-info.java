/**
 * Writes the SVG of a drawing: a {@code Film} says what is shown, a {@code Picture} lays it out, and an
 * {@code Animation} moves it.
 */
@NullMarked
package org.slidingpuzzle.core.svg;

import org.jspecify.annotations.NullMarked;
