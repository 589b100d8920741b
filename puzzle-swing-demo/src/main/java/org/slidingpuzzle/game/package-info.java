/** The game's entry point. */
@NullMarked
package org.slidingpuzzle.game;

import org.jspecify.annotations.NullMarked;
