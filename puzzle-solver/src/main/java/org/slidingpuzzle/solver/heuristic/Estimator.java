package org.slidingpuzzle.solver.heuristic;

import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.solver.bound.QuickBound;
import org.slidingpuzzle.solver.goal.GoalModel;

/** A heuristic for one goal on one size, in the two forms that searches need. Immutable and thread-safe. */
public interface Estimator {
    Tracker track(Board start);

    default int estimate(Board board) {
        return track(board).estimate();
    }

    /** Returns the Manhattan distance with linear conflict, as the goal's own quick bound has it. */
    static Estimator linearConflict(GoalModel goal) {
        QuickBound.Rule rule = goal.quickBound();
        return start -> Tracker.of(new QuickBound(start, rule));
    }
}
