package org.slidingpuzzle.solver;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.work.Budget;

/**
 * One board being solved: its budget, and the best solution and bound so far. Every method reports here, so this is
 * the one place where answers are replayed and the listener is told. Only the calling thread uses it.
 */
final class Call {
    private final Board board;
    private final Goal goal;
    private final Budget budget;
    private final SolveListener listener;
    private @Nullable Moves best;
    private int lowerBound;
    private long waitedNanos;

    Call(Board board, Goal goal, Budget budget, SolveListener listener) {
        this.board = board;
        this.goal = goal;
        this.budget = budget;
        this.listener = listener;
    }

    Board board() {
        return board;
    }

    Goal goal() {
        return goal;
    }

    Budget budget() {
        return budget;
    }

    SolveListener listener() {
        return listener;
    }

    /** Waits for a table without counting the time as search. */
    <T> T waitFor(Supplier<T> table) {
        long start = System.nanoTime();
        try {
            return table.get();
        } finally {
            waitedNanos += System.nanoTime() - start;
        }
    }

    void raiseBound(int proved) {
        if (proved > lowerBound) {
            lowerBound = proved;
            listener.onLowerBound(proved);
        }
    }

    /** Keeps a solution if it is the shortest yet. */
    void offer(Moves moves) {
        if (best != null && best.length() <= moves.length()) {
            return;
        }
        if (!goal.isMetBy(board.apply(moves))) {
            throw new IllegalStateException("the solver's moves do not win " + board + " for " + goal);
        }
        best = moves;
        listener.onSolution(result());
    }

    boolean isProved() {
        return best != null && best.length() <= lowerBound;
    }

    Solution result() {
        if (best == null) {
            throw new CancellationException(
                    "the search was stopped before it found a solution; at least " + lowerBound + " moves are needed");
        }
        if (best.length() < lowerBound) {
            throw new IllegalStateException("the solver's bound exceeds its solution for " + board + " and " + goal);
        }
        return new Solution(best, lowerBound, budget.nodes(), Duration.ofNanos(budget.nanosUsed() - waitedNanos));
    }
}
