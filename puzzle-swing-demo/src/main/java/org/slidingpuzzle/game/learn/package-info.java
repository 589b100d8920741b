/** The Learn view: a live board beside a few sentences. */
@NullMarked
package org.slidingpuzzle.game.learn;

import org.jspecify.annotations.NullMarked;
