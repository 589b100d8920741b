package org.slidingpuzzle.solver.multitile;

import org.slidingpuzzle.core.Size;

/**
 * What the {@link RoughSort} adds to a board's score for the cell that its gap is in, so that the gap keeps roaming. Without
 * it the gap sticks in a corner: the tiles there all want to move inwards, so every way out looks like a loss.
 */
final class GapTolls {
    // A visit raises the toll of the cells around. The farther the tiles are from home, the more scores differ, so the
    // rise
    // grows with their mean distance, and its reach with the root of that.
    private static final double RISE_PER_STEP = 0.1;
    private static final double REACH_PER_ROOT = 0.8;

    /** While the gap is stuck the mean distance counts double with each leg, up to this factor. */
    private static final double MOST_URGENCY = 16;

    /** The share of the tolls for visits, and of the urgency, that each leg keeps. */
    private static final double KEPT = 0.85;

    private final Size size;
    private final int[] forVisits;
    private final int[] tolls;
    private double urgency = 1;
    private int rise;
    private int reach;

    GapTolls(Size size) {
        this.size = size;
        forVisits = new int[size.cells()];
        tolls = new int[size.cells()];
    }

    int at(int cell) {
        return tolls[cell];
    }

    /**
     * Sets the tolls anew, to cancel what the average slide between two rows or two columns gains.
     *
     * @param isStuck whether the last leg gained too little
     */
    void startLeg(HomeGrid grid, double meanDistance, boolean isStuck) {
        urgency = isStuck ? Math.min(MOST_URGENCY, 2 * urgency) : Math.max(1, urgency * KEPT);
        rise = 1 + (int) (RISE_PER_STEP * urgency * meanDistance);
        reach = (int) (REACH_PER_ROOT * Math.sqrt(urgency * meanDistance));
        double[] byColumn = meanGains(grid, Axis.ROW);
        double[] byRow = meanGains(grid, Axis.COLUMN);
        for (int row = 0; row < byRow.length; row++) {
            for (int column = 0; column < byColumn.length; column++) {
                int cell = size.cell(row, column);
                forVisits[cell] = (int) (forVisits[cell] * KEPT);
                tolls[cell] = forVisits[cell] + (int) (byRow[row] + byColumn[column]);
            }
        }
    }

    /** Returns what sliding the gap from the start of an average line to each place takes off the squared distances. */
    private static double[] meanGains(HomeGrid grid, Axis axis) {
        int lines = grid.length(axis.other());
        double[] gains = new double[grid.length(axis)];
        double driftBefore = 0;
        for (int place = 0; place < gains.length; place++) {
            long sum = 0;
            for (int line = 0; line < lines; line++) {
                sum += grid.drift(axis, line * grid.stride(axis.other()) + place * grid.stride(axis), place);
            }
            double drift = (double) sum / lines;
            gains[place] = place == 0 ? 0 : gains[place - 1] + driftBefore + drift;
            driftBefore = drift;
        }
        return gains;
    }

    void visit(int gap) {
        int lastRow = Math.min(size.height() - 1, size.row(gap) + reach);
        int lastColumn = Math.min(size.width() - 1, size.column(gap) + reach);
        for (int row = Math.max(0, size.row(gap) - reach); row <= lastRow; row++) {
            for (int column = Math.max(0, size.column(gap) - reach); column <= lastColumn; column++) {
                forVisits[size.cell(row, column)] += rise;
                tolls[size.cell(row, column)] += rise;
            }
        }
    }
}
