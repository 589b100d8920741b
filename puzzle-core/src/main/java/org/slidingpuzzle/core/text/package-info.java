/**
 * Reads boards from text as people write it, in one direction. Bytes become {@code Lines}. The {@code Layout} that
 * recognises their start cuts them into records, each a {@code Draft} with its {@code Grid} of cells. The
 * {@code Backlog} holds the records until their goal is known, and {@code Entries} makes each a board or a fault.
 */
@NullMarked
package org.slidingpuzzle.core.text;

import org.jspecify.annotations.NullMarked;
