package org.slidingpuzzle.solver.plan;

import java.util.stream.IntStream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.beam.Features;
import org.slidingpuzzle.solver.beam.WorkBoard;
import org.slidingpuzzle.solver.large.Repair;
import org.slidingpuzzle.solver.large.Sweep;
import org.slidingpuzzle.solver.phase.Incumbent;
import org.slidingpuzzle.solver.phase.LayersPhase;
import org.slidingpuzzle.solver.phase.RegionPhase;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/** The stages of a {@link Plan} that work on a large board a region at a time. They follow the layers. */
final class LargeBoardPlan {
    private static final RegionPhase.Series REPAIRS = new RegionPhase.Series(
            /* firstWidth= */ 16, /* growth= */ 2, /* lastWidth= */ 1 << 16, /* partsLeftForLast= */ 2);

    private static final RegionPhase.Series SWEEPS = new RegionPhase.Series(
            /* firstWidth= */ 8, /* growth= */ 6, /* lastWidth= */ 12_000, /* partsLeftForLast= */ 7);

    /** On a shorter board the beam does as well as a repair. */
    private static final int SHORTEST_REPAIRED = 9;

    /** A board is nearly solved if at most this share of its cells are wrong, or its tiles are on average this near. */
    private static final double MOST_WRONG_SHARE = 0.7;

    private static final double MOST_MEAN_DISTANCE = 1.5;

    /** Above this many cells a sweep may beat the beam, and from 16x16 on it always does. Its share grows in between. */
    private static final int MOST_CELLS_NOT_SWEPT = 12 * 12;

    private static final int CELLS_ONLY_SWEPT = 16 * 16;

    /** What a stage gets where the beam may do better, so that the beam keeps the rest. */
    private static final double CONTESTED_SHARE = 0.25;

    /** What a sweep gets of a longer board with an open goal. It aims at one win, while the beam can stop at any. */
    private static final double OPEN_SWEEP_SHARE = 0.7;

    /** What a repair gets elsewhere. A sweep has the rest if the repair did badly. */
    private static final double REPAIR_SHARE = 0.8;

    private final Incumbent incumbent;
    private final LayersPhase layers;
    private final Workers workers;
    private final Size size;
    private final long mostNodes;

    /** Takes the most nodes for each stage, beside its share of the budget. */
    LargeBoardPlan(Incumbent incumbent, LayersPhase layers, Workers workers, long mostNodes) {
        this.mostNodes = mostNodes;
        this.incumbent = incumbent;
        this.layers = layers;
        this.workers = workers;
        size = incumbent.board().size();
    }

    Stage repair() {
        return Stage.run(new RegionPhase(
                        incumbent,
                        layers,
                        Repair::solve,
                        () -> Repair.MOST_MOVES_PER_STEP * distance(),
                        REPAIRS,
                        workers))
                .within(whole -> repairBudget(whole).nextNodes(mostNodes));
    }

    Stage sweep() {
        return Stage.run(new RegionPhase(incumbent, layers, Sweep::solve, this::sweepMoves, SWEEPS, workers))
                .within(whole -> sweepBudget(whole).nextNodes(mostNodes));
    }

    private Budget repairBudget(Budget whole) {
        if (longerSide() < SHORTEST_REPAIRED || !isNearlySolved()) {
            return whole.nextNodes(0);
        }
        return whole.share(beamSeesAll() || incumbent.goal().isOpen() ? CONTESTED_SHARE : REPAIR_SHARE);
    }

    /** A sweep moves every tile, so it is left out if a solution is known that it would not beat. */
    private Budget sweepBudget(Budget whole) {
        double share = sweepShare();
        return share <= 0 || sweepMoves() >= incumbent.length() ? whole.nextNodes(0) : whole.share(share);
    }

    private double sweepShare() {
        if (!beamSeesAll()) {
            return incumbent.goal().isOpen() ? OPEN_SWEEP_SHARE : 1;
        }
        double share = (double) (size.cells() - MOST_CELLS_NOT_SWEPT) / (CELLS_ONLY_SWEPT - MOST_CELLS_NOT_SWEPT);
        return incumbent.goal().isOpen() ? Math.min(share, CONTESTED_SHARE) : share;
    }

    private boolean isNearlySolved() {
        Board board = incumbent.board();
        Board layout = layers.layout();
        long wrong = IntStream.range(0, size.cells())
                .filter(cell -> board.tileAt(cell) != layout.tileAt(cell))
                .count();
        return wrong <= MOST_WRONG_SHARE * size.cells() || distance() <= MOST_MEAN_DISTANCE * size.cells();
    }

    private int distance() {
        return new WorkBoard(incumbent.board(), layers.layout()).distance();
    }

    private double sweepMoves() {
        return Sweep.expectedMoves(incumbent.board(), distance());
    }

    private int longerSide() {
        return Math.max(size.width(), size.height());
    }

    private boolean beamSeesAll() {
        return longerSide() <= Features.LONGEST_SIDE;
    }
}
