package org.slidingpuzzle.solver.phase;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.beam.Features;
import org.slidingpuzzle.solver.layers.Peeling;
import org.slidingpuzzle.solver.multitile.RoughSort;
import org.slidingpuzzle.solver.work.Budget;

/**
 * Saves multi-tile moves on a board that is too long for the beam, in one step: a {@link RoughSort} as wide as the budget
 * allows, and then layers from where that ends.
 */
public final class RoughSortPhase implements Phase {
    private static final int LEAST_WIDTH = 3;

    private final Incumbent incumbent;
    private final LayersPhase layers;
    private Moves sorting = Moves.none();
    private @Nullable Peeling afterSorting;

    /** Takes the phase whose solution it competes with. That must have had its step before this has one. */
    public RoughSortPhase(Incumbent incumbent, LayersPhase layers) {
        this.incumbent = incumbent;
        this.layers = layers;
    }

    @Override
    public boolean advance(Budget whole) {
        Board board = incumbent.board();
        Size size = board.size();
        if (Math.max(size.width(), size.height()) <= Features.LONGEST_SIDE) {
            return false;
        }
        // Running layers again is quicker than it was: the code is compiled by now, and the tiles are nearer home.
        Budget budget = whole.sparing(whole.nanosUsed() / 2);
        Board layout = layers.winNear(board);
        RoughSort sort = new RoughSort(board, layout);
        int byLayers = layers.peeling().moves().multiTileLength();
        Pace pace = new Pace();
        pace.resume(budget);
        for (boolean goesOn = sort.movesLeft() < byLayers; goesOn && !budget.isSpent(); ) {
            double width = pace.nodesLeft(budget) / (sort.movesLeft() * (size.width() + size.height()) / 2);
            goesOn = sort.advance((int) Math.max(LEAST_WIDTH, Math.min(RoughSort.MOST_WIDTH, width)), budget);
        }
        if (whole.allowsWaiting()) {
            finishByLayers(sort.moves(), layout, byLayers, budget);
        }
        return false;
    }

    private void finishByLayers(Moves moves, Board layout, int toBeat, Budget budget) {
        if (moves.isEmpty()) {
            return;
        }
        Peeling peeling = new Peeling(
                incumbent.board().apply(moves), layout, incumbent.goal().openKinds(), Features.LONGEST_SIDE);
        Moves solution = moves.then(peeling.moves()).simplified();
        if (solution.multiTileLength() < toBeat) {
            sorting = moves;
            afterSorting = peeling;
            incumbent.offerPath(() -> solution, budget);
        }
    }

    /** Returns the moves that come before the {@link #peeling()}. There are none if sorting did not pay. */
    Moves sorting() {
        return sorting;
    }

    Peeling peeling() {
        return Objects.requireNonNullElse(afterSorting, layers.peeling());
    }
}
