package org.slidingpuzzle.solver.bound;

import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Size;

/** The moves of any size as a table, for loops that cannot afford to divide a cell into its row and column. */
public final class Movers {
    private Movers() {}

    /** Returns, at four times the gap's cell plus a direction's place in its enum, the cell that slides, or -1. */
    public static int[] table(Size size) {
        Direction[] directions = Direction.values();
        int[] movers = new int[size.cells() * directions.length];
        for (int slot = 0; slot < movers.length; slot++) {
            movers[slot] = size.neighbour(slot / directions.length, directions[slot % directions.length].opposite());
        }
        return movers;
    }
}
