package org.slidingpuzzle.solver.rising;

import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.QuickBound;

/**
 * The quick bound of Rising. Distances are to the nearest cell where a tile can stand in a win, and every tile takes
 * part in the order of its lines. One move can serve both parts, so the bound is the greater and not their sum.
 */
public final class RisingRule implements QuickBound.Rule {
    private final int width;
    private final int height;

    public RisingRule(Size size) {
        width = size.width();
        height = size.height();
    }

    /** In a win, all but one of the cells above and left of a tile hold lower tiles; and so for below, right, higher. */
    @Override
    public int distance(int tile, int ownRow, int ownColumn) {
        int nearest = Integer.MAX_VALUE;
        for (int row = 0; row < height; row++) {
            int last = Math.min(width, (tile + 1) / (row + 1)) - 1;
            int first = Math.max(0, width - (width * height - tile + 1) / (height - row));
            if (first <= last) {
                int sideways = Math.max(0, Math.max(first - ownColumn, ownColumn - last));
                nearest = Math.min(nearest, Math.abs(row - ownRow) + sideways);
            }
        }
        return nearest;
    }

    @Override
    public int rankInRow(int tile, int row) {
        return tile;
    }

    @Override
    public int rankInColumn(int tile, int column) {
        return tile;
    }

    @Override
    public int combine(int distances, int conflicts) {
        return Math.max(distances, conflicts);
    }
}
