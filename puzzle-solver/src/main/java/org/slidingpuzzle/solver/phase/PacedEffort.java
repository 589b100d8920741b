package org.slidingpuzzle.solver.phase;

import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.beam.Features;
import org.slidingpuzzle.solver.beam.Scorer;
import org.slidingpuzzle.solver.beam.Weights;
import org.slidingpuzzle.solver.large.Effort;
import org.slidingpuzzle.solver.layers.Peeling;
import org.slidingpuzzle.solver.layers.Peeling.Core;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Keeps the beams of one attempt at a width, or narrower if the attempt would not otherwise end within its budget.
 *
 * @param whole the same budget, but with the time that was spared for finishing by layers
 */
record PacedEffort(double widest, Pace pace, Workers workers, Budget budget, Budget whole) implements Effort {
    /** About how many children a board has, away from the walls. */
    static final double BRANCHING = 2.8;

    /** An attempt plans to end a little early, as what the layers have to finish comes out much longer. */
    private static final double SHARE_PLANNED = 0.9;

    /** A narrower beam gains less for its nodes, so it is better to stop early and leave the rest to the layers. */
    private static final int LEAST_WIDTH = 6;

    /** A piece is a small part of the work, and its beam stalls if it is narrower than this. */
    private static final int LEAST_PIECE_WIDTH = 24;

    @Override
    public boolean mayFinish() {
        return whole.allowsWaiting();
    }

    @Override
    public int width(double movesLeft) {
        double affordable = SHARE_PLANNED * pace.nodesLeft(budget) / (BRANCHING * Math.max(1, movesLeft));
        return (int) Math.max(LEAST_WIDTH, Math.min(widest, affordable));
    }

    @Override
    public Moves solve(Board board, Board layout, int width) {
        Peeling peeling = new Peeling(board, layout, null, Features.LONGEST_SIDE);
        if (peeling.cores().isEmpty() || budget.isSpent()) {
            return peeling.moves();
        }
        Core core = peeling.cores().get(0);
        Board aim = core.layout();
        // Pieces have all sorts of sizes and homes for the gap, so their scorers are not worth keeping.
        Scorer scorer = new Scorer(aim.size(), aim.gapCell(), Weights.fittedFor(aim.size()));
        CoreSearch search = new CoreSearch(core, peeling.movesOf(core), scorer, workers, pace, budget);
        search.shorten(0, aim, Math.max(LEAST_PIECE_WIDTH, width), budget);
        return peeling.movesWith(core, search.best());
    }
}
