package org.slidingpuzzle.solver.pattern;

import org.slidingpuzzle.solver.goal.View;

/** What the tables say of a board in one view, with all that a search needs to carry on from it. */
public final class Estimate {
    /** The bits that name the pattern of one cell's tile. */
    public static final int OWNER_BITS = 2;

    private final View view;
    private final long[] placements;
    private final long owners;
    private final int[] values;

    Estimate(View view, long[] placements, long owners, int[] values) {
        this.view = view;
        this.placements = placements;
        this.owners = owners;
        this.values = values;
    }

    public View view() {
        return view;
    }

    /** Returns a pattern's {@link Placement}, residue included. */
    public long placement(int pattern) {
        return placements[pattern];
    }

    /** Returns the pattern of the tile in each cell, with 0 for the gap. */
    public long owners() {
        return owners;
    }

    /** Returns the value in a pattern's table. */
    public int value(int pattern) {
        return values[pattern];
    }

    /** Returns the lower bound: the sum of the patterns' values. */
    public int moves() {
        int sum = 0;
        for (int value : values) {
            sum += value;
        }
        return sum;
    }
}
