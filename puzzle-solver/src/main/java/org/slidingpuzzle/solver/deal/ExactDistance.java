package org.slidingpuzzle.solver.deal;

import java.util.concurrent.CancellationException;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.phase.Incumbent;
import org.slidingpuzzle.solver.phase.Question;
import org.slidingpuzzle.solver.plan.Plan;
import org.slidingpuzzle.solver.plan.Resources;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/**
 * Measures the distances of boards, searching no deeper than the question needs. It throws
 * {@link CancellationException} when its budget is spent.
 */
final class ExactDistance {
    private final GoalModel goal;
    private final Resources resources;
    private final Budget budget;
    private final Waiter waiter = Waiter.silent();
    private int farthest;

    ExactDistance(GoalModel goal, Resources resources, Budget budget) {
        this.goal = goal;
        this.resources = resources;
        this.budget = budget;
    }

    void checkBudget() {
        if (budget.isSpent()) {
            throw new CancellationException("stopped while looking for a board");
        }
    }

    boolean isWithin(Board board, int moves) {
        return upTo(board, moves) <= moves;
    }

    /** Returns the distance if it is at most {@code limit}, and otherwise some number above the limit. */
    int upTo(Board board, int limit) {
        Incumbent incumbent = new Incumbent(Question.fewestMoves(board, goal).within(limit), () -> {}, bound -> {});
        new Plan(incumbent, resources, waiter).measure(budget);
        if (!incumbent.isSettled()) {
            throw new CancellationException("stopped while measuring a board");
        }
        farthest = Math.max(farthest, Math.min(incumbent.lowerBound() - 1, limit) + 1);
        return incumbent.lowerBound();
    }

    /** Returns the most moves that a measured board is known to need. */
    int farthest() {
        return farthest;
    }
}
