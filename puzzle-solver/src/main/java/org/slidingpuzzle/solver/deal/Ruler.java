package org.slidingpuzzle.solver.deal;

import java.util.concurrent.CancellationException;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.solver.pattern.GoalClass;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.search.IdaStar;
import org.slidingpuzzle.solver.tier.SmallTier;
import org.slidingpuzzle.solver.tier.Watcher;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Measures exact distances of boards of up to 16 cells with the small tier, searching no deeper than the question
 * needs. It throws {@link CancellationException} when its budget is spent.
 */
final class Ruler {
    private static final Workers WORKERS = new Workers(Runtime.getRuntime().availableProcessors());

    private final Goal goal;
    private final Budget budget;

    Ruler(Goal goal, Budget budget) {
        this.goal = goal;
        this.budget = budget;
    }

    boolean isWithin(Board board, int moves) {
        return distanceUpTo(board, moves) <= moves;
    }

    /** Returns the distance if it is at most {@code limit}, and otherwise some number above the limit. */
    int distanceUpTo(Board board, int limit) {
        PatternTables tables = SmallTier.patterns(GoalClass.of(board.size(), goal), WORKERS.threads())
                .await(budget, Watcher.none())
                .orElseThrow(Ruler::stopped);
        IdaStar search = new IdaStar(board, goal, tables, WORKERS, budget);
        while (search.solution().isEmpty() && search.lowerBound() <= limit) {
            search.iterate();
            if (budget.isSpent()) {
                throw stopped();
            }
        }
        return search.lowerBound();
    }

    private static CancellationException stopped() {
        return new CancellationException("stopped while measuring a board");
    }
}
