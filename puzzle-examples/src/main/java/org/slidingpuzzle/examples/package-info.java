/** The library as a game maker, a researcher and a teacher use it. */
@NullMarked
package org.slidingpuzzle.examples;

import org.jspecify.annotations.NullMarked;
