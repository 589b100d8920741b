/** The board, the charts and the other parts that screens are made of. */
@NullMarked
package org.slidingpuzzle.game.view;

import org.jspecify.annotations.NullMarked;
