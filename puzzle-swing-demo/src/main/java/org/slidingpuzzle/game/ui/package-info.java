/** The window and its screens. */
@NullMarked
package org.slidingpuzzle.game.ui;

import org.jspecify.annotations.NullMarked;
