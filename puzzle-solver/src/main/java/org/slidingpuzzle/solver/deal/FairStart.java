package org.slidingpuzzle.solver.deal;

import java.util.random.RandomGenerator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.solver.bound.QuickBound;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.plan.Plan;
import org.slidingpuzzle.solver.plan.Resources;
import org.slidingpuzzle.solver.work.Budget;

/** Deals a start for a game: one that the goal draws, and drawn again if it is too near a win. */
public final class FairStart {
    private FairStart() {}

    public static Board deal(GoalModel goal, RandomGenerator random, Resources resources) {
        while (true) {
            Board board = goal.drawStart(random);
            if (isProvedFar(board, goal, resources)) {
                return board;
            }
        }
    }

    /** Up to 16 cells the test is exact, so which boards pass does not depend on the solver's tables. */
    private static boolean isProvedFar(Board board, GoalModel goal, Resources resources) {
        return QuickBound.of(board, goal.quickBound()) >= goal.floor()
                || (board.size().cells() <= Plan.MOST_CELLS_PROVED
                        && !new ExactDistance(goal, resources, Budget.unlimited()).isWithin(board, goal.floor() - 1));
    }
}
