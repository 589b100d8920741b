package org.slidingpuzzle.solver.phase;

import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.solver.beam.Features;
import org.slidingpuzzle.solver.layers.Peeling;
import org.slidingpuzzle.solver.work.Budget;

/** Gives any board a solution by the layer method, in one step that searches no node and needs no table. */
public final class LayersPhase implements Phase {
    private final Incumbent incumbent;
    private final RandomGenerator random = new SeededRandom(0);
    private @Nullable Peeling peeling;
    private @Nullable Board layout;
    private long nanos;

    public LayersPhase(Incumbent incumbent) {
        this.incumbent = incumbent;
    }

    @Override
    public boolean advance(Budget budget) {
        Board board = incumbent.board();
        if (incumbent.goal().isWin(board)) {
            incumbent.offer(Moves.none());
        } else if (peeling == null) {
            Board win = winNear(board);
            layout = win;
            long start = budget.nanosUsed();
            peeling = new Peeling(board, win, incumbent.goal().openKinds(), Features.LONGEST_SIDE);
            nanos = budget.nanosUsed() - start;
            incumbent.offerPath(peeling::moves, budget);
        }
        return false;
    }

    /** Returns the solution of the step that was taken, with the points from which a beam can take over. */
    Peeling peeling() {
        return Objects.requireNonNull(peeling);
    }

    /** Returns the win that the step aimed at. */
    public Board layout() {
        return Objects.requireNonNull(layout);
    }

    /** Returns how long the layers took, without handing their solution over. */
    long nanos() {
        return nanos;
    }

    /** Picks a win to aim at. Asking again may give another, but every call gets the same ones in the same order. */
    Board winNear(Board board) {
        return incumbent.goal().winNear(board, random);
    }

    RandomGenerator random() {
        return random;
    }
}
