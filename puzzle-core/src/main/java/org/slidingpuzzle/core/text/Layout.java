package org.slidingpuzzle.core.text;

import java.util.List;

/** A way to lay out a file of boards. It cuts the lines into records, and leaves their cells to the next step. */
interface Layout {
    /** Reads on a little, and adds any records that this completes. Returns false at the end of the text. */
    boolean read(List<RawRecord> found);

    /** Tells whether lines that it has taken are still to be made into records. */
    default boolean hasLinesInHand() {
        return false;
    }
}
