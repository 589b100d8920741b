package org.slidingpuzzle.core.text;

/** A way to lay out a file of boards. It cuts the lines into records, and adds those to the {@link Backlog}. */
interface Layout {
    /** Reads on a little. Returns false at the end of the text. */
    boolean read();

    /** Tells whether lines that it has taken are still to be made into records. */
    default boolean hasLinesInHand() {
        return false;
    }
}
