package org.slidingpuzzle.solver;

import java.util.function.Function;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.heuristic.Estimator;

/** One of the library's heuristics. Unlike a lambda it knows what it measures, and a search can follow it by moves. */
record BuiltInHeuristic(String name, Goal goal, GoalModel model, Estimator estimator) implements Heuristic {
    static Heuristic of(String name, Size size, Goal goal, Function<GoalModel, Estimator> make) {
        GoalModel model = GoalModel.of(size, goal);
        return new BuiltInHeuristic(name, goal, model, make.apply(model));
    }

    @Override
    public int estimate(Board board) {
        checkSize(board);
        return estimator.estimate(board);
    }

    @Override
    public boolean isAdmissible() {
        return true;
    }

    /** Throws unless this is a heuristic for a board and its goal. For any other it could overestimate. */
    void checkServes(Board board, Goal wanted) {
        checkSize(board);
        if (!model.equals(GoalModel.of(board.size(), wanted))) {
            throw new IllegalArgumentException("the heuristic is for the goal " + goal + ", not " + wanted);
        }
    }

    private void checkSize(Board board) {
        if (!board.size().equals(model.size())) {
            throw new IllegalArgumentException(
                    "the heuristic is for " + model.size() + " but the board is " + board.size());
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
