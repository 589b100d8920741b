package org.slidingpuzzle.solver.beam;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.beam.RegionBeam.Horizon;
import org.slidingpuzzle.solver.work.Budget;

class RegionBeamTest {
    private static final Size SIZE = new Size(7, 6);
    private static final Board LAYOUT = Goal.classic().layout(SIZE);
    private static final int DEPTH = 6;

    /** A beam that is wide enough to keep every board must find what trying every path finds. */
    @Property(seed = "1", tries = 10)
    void aFullBeamFindsTheLowestScoreInItsRegion(@ForAll @IntRange(max = 1000) int seed, @ForAll boolean isFitted) {
        Board board = Shuffler.of(SIZE, Goal.classic(), seed).next();
        TileCosts costs = isFitted ? TileCosts.fitted(SIZE) : TileCosts.squaredDistance(SIZE);
        int[] region = IntStream.range(0, SIZE.cells())
                .filter(cell -> isInRegion(cell, board))
                .toArray();
        Moves moves = new RegionBeam()
                .search(
                        new RegionScorer(new WorkBoard(board, LAYOUT), region, costs, cell -> 0, home -> 0),
                        2_000,
                        new Horizon(DEPTH, 0, DEPTH),
                        Budget.unlimited());
        assertThat(score(board.apply(moves), costs, isFitted))
                .isEqualTo(lowest(board, board, -1, DEPTH, costs, isFitted));
    }

    private static boolean isInRegion(int cell, Board start) {
        return SIZE.distance(cell, start.gapCell()) <= 3;
    }

    private static int lowest(Board start, Board board, int lastGap, int depth, TileCosts costs, boolean isFitted) {
        int lowest = score(board, costs, isFitted);
        for (Direction move : board.legalMoves()) {
            Board next = board.move(move);
            if (depth > 0 && next.gapCell() != lastGap && isInRegion(next.gapCell(), start)) {
                lowest = Math.min(lowest, lowest(start, next, board.gapCell(), depth - 1, costs, isFitted));
            }
        }
        return lowest;
    }

    /** Sums the score of a whole board from its definition. */
    private static int score(Board board, TileCosts costs, boolean isFitted) {
        Weights weights = Weights.fittedFor(new Size(10, 10));
        int score = 0;
        for (int tile = 1; tile < SIZE.cells(); tile++) {
            int home = LAYOUT.cellOf(tile);
            int cell = board.cellOf(tile);
            score += costs.of(SIZE.row(cell) - SIZE.row(home), SIZE.column(cell) - SIZE.column(home));
            int drift = Features.drift(SIZE, home, cell);
            for (int partner = 0; isFitted && partner < Features.PARTNERS; partner++) {
                int other = Features.partner(SIZE, home, partner);
                if (other < 0 || other == LAYOUT.gapCell()) {
                    score +=
                            weights.of(Features.fixedPartner(partner, drift, other < 0 ? Features.WALL : Features.GAP));
                } else if (partner < Features.PARTNERS / 2) {
                    int theirs = Features.drift(SIZE, other, board.cellOf(LAYOUT.tileAt(other)));
                    score += weights.of(Features.driftPair(partner, drift, theirs))
                            + weights.of(Features.difference(partner, drift, theirs));
                }
            }
        }
        return score;
    }
}
