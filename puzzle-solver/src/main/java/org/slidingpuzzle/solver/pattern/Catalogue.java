package org.slidingpuzzle.solver.pattern;

import org.slidingpuzzle.solver.goal.GoalClass;

/**
 * The tables that one search uses. Its bound is the highest over the partition and its mirror image.
 *
 * @param partition how the tiles are split into patterns
 */
public record Catalogue(Partition partition) {
    /** Thread time to build one entry, measured on 4x4. Decisions that use it need only its order of size. */
    private static final long NANOS_PER_ENTRY = 10;

    public GoalClass goalClass() {
        return partition.goalClass();
    }

    /** Returns a text that differs for any two catalogues with different tables. */
    public String name() {
        return partition.name();
    }

    /** Returns about how long one thread takes to build the tables. */
    public long buildNanos() {
        return partition.roughEntries() * NANOS_PER_ENTRY;
    }
}
