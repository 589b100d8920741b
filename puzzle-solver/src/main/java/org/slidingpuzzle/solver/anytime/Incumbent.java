package org.slidingpuzzle.solver.anytime;

import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;

/**
 * The best solution and the highest bound known for one board. Every method of solving reports here, so this is where
 * solutions are replayed and checked against the bound. Only the calling thread uses it.
 */
public final class Incumbent {
    private final Board board;
    private final Goal goal;
    private final Runnable onSolution;
    private final IntConsumer onBound;
    private @Nullable Moves best;
    private int lowerBound;

    public Incumbent(Board board, Goal goal, Runnable onSolution, IntConsumer onBound) {
        this.board = board;
        this.goal = goal;
        this.onSolution = onSolution;
        this.onBound = onBound;
    }

    /** Throws unless some moves win a board. */
    public static void replay(Board board, Goal goal, Moves moves) {
        if (!goal.isMetBy(board.apply(moves))) {
            throw new IllegalStateException("the solver's moves do not win " + board + " for " + goal);
        }
    }

    public Board board() {
        return board;
    }

    public Goal goal() {
        return goal;
    }

    /** Keeps a solution if it is the shortest yet. */
    public void offer(Moves moves) {
        if (moves.length() < length()) {
            replay(board, goal, moves);
            best = moves;
            checkBound();
            onSolution.run();
        }
    }

    public void raiseBound(int proved) {
        if (proved > lowerBound) {
            lowerBound = proved;
            checkBound();
            onBound.accept(proved);
        }
    }

    private void checkBound() {
        if (lowerBound > length()) {
            throw new IllegalStateException("the solver's bound exceeds its solution of " + board + " for " + goal);
        }
    }

    public boolean hasSolution() {
        return best != null;
    }

    public Moves best() {
        return Objects.requireNonNull(best);
    }

    /** Returns the length of the best solution, or the greatest int while there is none. */
    public int length() {
        return best == null ? Integer.MAX_VALUE : best.length();
    }

    public int lowerBound() {
        return lowerBound;
    }

    public boolean isProved() {
        return lowerBound == length();
    }
}
