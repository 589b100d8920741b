package org.slidingpuzzle.solver.bound;

import org.slidingpuzzle.core.Board;

/**
 * Manhattan distance with linear conflict (Hansson, Mayer and Yung, 1992), for one winning layout. Conflicts are among
 * the tiles in their home line, and each costs two more moves: out of the line and back.
 */
public final class ManhattanRule implements QuickBound.Rule {
    private final int[] homeRows;
    private final int[] homeColumns;

    public ManhattanRule(Board layout) {
        int[] homes = layout.cells();
        homeRows = new int[homes.length];
        homeColumns = new int[homes.length];
        for (int tile = 0; tile < homes.length; tile++) {
            homeRows[tile] = layout.size().row(homes[tile]);
            homeColumns[tile] = layout.size().column(homes[tile]);
        }
    }

    @Override
    public int distance(int tile, int row, int column) {
        return Math.abs(row - homeRows[tile]) + Math.abs(column - homeColumns[tile]);
    }

    @Override
    public int rankInRow(int tile, int row) {
        return homeRows[tile] == row ? homeColumns[tile] : UNRANKED;
    }

    @Override
    public int rankInColumn(int tile, int column) {
        return homeColumns[tile] == column ? homeRows[tile] : UNRANKED;
    }

    @Override
    public int combine(int distances, int conflicts) {
        return distances + 2 * conflicts;
    }
}
