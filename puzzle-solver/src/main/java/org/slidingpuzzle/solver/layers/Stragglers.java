package org.slidingpuzzle.solver.layers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.work.Budget;

/** Fetches the few tiles of a board that are still far from home, one at a time, as the layer method does. */
public final class Stragglers {
    private Stragglers() {}

    /**
     * Returns moves that take home each tile that is more than so many steps away, the nearest to the gap first. Nothing
     * is locked, so later journeys may shift it a little. A spent budget ends the work early.
     */
    public static Moves fetch(Board board, Board layout, int mostSteps, Budget budget) {
        Size size = board.size();
        int[] homes = layout.cells();
        Grid grid = new Grid(board);
        List<Integer> far = new ArrayList<>();
        for (int tile = 1; tile < homes.length; tile++) {
            if (size.distance(grid.cellOf(tile), homes[tile]) > mostSteps) {
                far.add(tile);
            }
        }
        while (!far.isEmpty() && !budget.isSpent()) {
            Integer tile = far.stream()
                    .min(Comparator.comparingInt(each -> size.distance(grid.gap(), grid.cellOf(each))))
                    .orElseThrow();
            far.remove(tile);
            grid.fetch(tile, homes[tile]);
        }
        return grid.moves();
    }
}
