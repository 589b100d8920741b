package org.slidingpuzzle.solver.heuristic;

import java.util.function.IntBinaryOperator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.QuickBound;
import org.slidingpuzzle.solver.goal.GoalModel;

/** A heuristic that adds up a cost for each tile, which depends only on the tile and its cell. The gap costs nothing. */
public final class TileCosts implements Estimator {
    /** Up to here the cost of every tile in every cell is worked out beforehand. */
    private static final int MOST_CELLS_TABULATED = 256;

    private final int cells;
    private final IntBinaryOperator costOfTileInCell;

    /** By tile and then cell. It is empty on a larger board. */
    private final int[] table;

    private TileCosts(GoalModel goal, int mostPerTile) {
        Size size = goal.size();
        QuickBound.Rule rule = goal.quickBound();
        cells = size.cells();
        costOfTileInCell =
                (tile, cell) -> Math.min(mostPerTile, rule.distance(tile, size.row(cell), size.column(cell)));
        table = new int[cells <= MOST_CELLS_TABULATED ? cells * cells : 0];
        for (int entry = cells; entry < table.length; entry++) {
            table[entry] = costOfTileInCell.applyAsInt(entry / cells, entry % cells);
        }
    }

    /** Counts the tiles that stand where no win has them. */
    public static TileCosts misplaced(GoalModel goal) {
        return new TileCosts(goal, 1);
    }

    /** Adds each tile's steps to the nearest cell where a win can have it. */
    public static TileCosts manhattan(GoalModel goal) {
        return new TileCosts(goal, Integer.MAX_VALUE);
    }

    private int cost(int tile, int cell) {
        return table.length > 0 ? table[tile * cells + cell] : costOfTileInCell.applyAsInt(tile, cell);
    }

    @Override
    public int estimate(Board board) {
        int sum = 0;
        for (int cell = 0; cell < cells; cell++) {
            sum += cell == board.gapCell() ? 0 : cost(board.tileAt(cell), cell);
        }
        return sum;
    }

    @Override
    public Tracker track(Board start) {
        int first = estimate(start);
        return new Tracker() {
            private int sum = first;

            @Override
            public int estimate() {
                return sum;
            }

            @Override
            public void slide(int tile, int from, int to) {
                sum += cost(tile, to) - cost(tile, from);
            }
        };
    }
}
