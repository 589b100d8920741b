/**
 * Reads boards from text as people write it, in one direction: bytes become {@code Lines}; the {@code Layout} that
 * recognises their start cuts them into records; a record's text becomes a {@code Grid} of cells; and {@code Entries}
 * makes that a board or a fault, with its goal.
 */
@NullMarked
package org.slidingpuzzle.core.text;

import org.jspecify.annotations.NullMarked;
