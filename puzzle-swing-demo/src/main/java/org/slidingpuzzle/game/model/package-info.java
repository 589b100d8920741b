/** The game's rules, clock, history and advice. There is no Swing here. */
@NullMarked
package org.slidingpuzzle.game.model;

import org.jspecify.annotations.NullMarked;
