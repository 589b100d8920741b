/** What the game keeps on disk. There is no Swing here. */
@NullMarked
package org.slidingpuzzle.game.store;

import org.jspecify.annotations.NullMarked;
