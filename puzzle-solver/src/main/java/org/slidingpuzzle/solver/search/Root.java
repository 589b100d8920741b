package org.slidingpuzzle.solver.search;

import java.util.ArrayList;
import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.solver.pattern.Estimate;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.pattern.View;

/** A solvable board, looked up in each view of some tables: where every search of it starts. */
record Root(Board board, Goal goal, PatternTables tables, List<Estimate> estimates) {
    static Root of(Board board, Goal goal, PatternTables tables) {
        List<Estimate> estimates = new ArrayList<>();
        for (View view : tables.layout().partition().views(board.size(), goal)) {
            estimates.add(tables.estimate(board, view));
        }
        return new Root(board, goal, tables, estimates);
    }

    int lowerBound() {
        int highest = 0;
        for (Estimate estimate : estimates) {
            highest = Math.max(highest, estimate.moves());
        }
        return highest;
    }
}
