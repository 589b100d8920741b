package org.slidingpuzzle.solver;

/**
 * Hears how a call is going. Every method does nothing unless overridden. All are called on the thread that runs the
 * call, so they should be quick; an exception from one ends the call.
 */
public interface SolveListener {
    /** Returns a listener that ignores everything. */
    static SolveListener silent() {
        return new SolveListener() {};
    }

    /** Hears each solution that is shorter than all before it. The last has the moves that the call returns. */
    default void onSolution(Solution solution) {}

    /** Hears each rise in the length that no solution is shorter than. */
    default void onLowerBound(int lowerBound) {}

    /**
     * Hears how far a table that the call waits for is built.
     *
     * @param table what is being built, in words such as {@code large tables for 4x4-gap0}
     * @param fraction from 0 to 1, and exactly 1 when the build is over
     */
    default void onTableProgress(String table, double fraction) {}

    /** Hears a sentence that a user should see: that tables are being stored, were damaged, or cannot be had. */
    default void onNotice(String message) {}
}
