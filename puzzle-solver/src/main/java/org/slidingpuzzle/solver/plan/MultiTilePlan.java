package org.slidingpuzzle.solver.plan;

import static org.slidingpuzzle.solver.plan.Stage.once;
import static org.slidingpuzzle.solver.plan.Stage.run;

import java.util.List;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.solver.distance.Distances;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.phase.BeamPhase;
import org.slidingpuzzle.solver.phase.ColourSource;
import org.slidingpuzzle.solver.phase.Incumbent;
import org.slidingpuzzle.solver.phase.LayersPhase;
import org.slidingpuzzle.solver.phase.LookUpPhase;
import org.slidingpuzzle.solver.phase.MultiTileProofPhase;
import org.slidingpuzzle.solver.phase.PlainSlidePhase;
import org.slidingpuzzle.solver.phase.RoughSortPhase;
import org.slidingpuzzle.solver.phase.SlideBeamPhase;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/** The lines of the {@link Plan} for the fewest multi-tile moves, and their thresholds. */
final class MultiTilePlan {
    private static final BeamPhase.Series BEAMS = new BeamPhase.Series(
            /* scoutWidth= */ 12,
            /* longestUnscouted= */ 0,
            /* growth= */ 8,
            /* partsLeftForLast= */ 7,
            /* otherWins= */ 100,
            /* shareForOtherWins= */ 0.5);

    /** The beam's nodes before a proof that may be cut short. They come within two moves or so of the optimum on 4x4. */
    private static final long HEAD_START = 30_000;

    /** Then it gets one node for so many of the proof's. */
    private static final int PROOF_NODES_PER_BEAM_NODE = 10;

    /** The most of the budget for the rough sort of a long board. The beam has the rest. */
    private static final double SORT_SHARE = 0.75;

    /** The first nodes of plain IDA*, which spare a nearly solved board any table, and the highest bound to try it at. */
    private static final long FIRST_PLAIN_NODES = 3_000;

    private static final int HOPEFUL_FIRST_BOUND = 10;

    /** It has a fair chance when the best solution is within this many moves of the bound. */
    private static final int HOPEFUL_GAP = 10;

    // Its nodes for each of the beam's: when it has a fair chance, when it has little, and when a proof is demanded.
    private static final double HOPEFUL_SHARE = 0.5;
    private static final double SLIGHT_SHARE = 0.01;
    private static final double DEMANDED_SHARE = 2;

    private final Incumbent incumbent;
    private final GoalModel goal;
    private final Resources resources;
    private final Waiter waiter;

    MultiTilePlan(Incumbent incumbent, Resources resources, Waiter waiter) {
        this.incumbent = incumbent;
        this.resources = resources;
        this.waiter = waiter;
        goal = incumbent.goal();
    }

    /** Waits for the tables of a call with a time limit. */
    void awaitTables(Budget budget) {
        if (Plan.isLookedUp(goal)) {
            waiter.await(distances(), budget);
        } else if (isSmall()) {
            tables().next(0, budget, waiter);
        }
    }

    /** Takes a board that has not won. */
    List<Stage> stages(Budget budget, boolean seeksProof) {
        LayersPhase layers = new LayersPhase(incumbent);
        PlainSlidePhase plain = new PlainSlidePhase(incumbent);
        if (Plan.isLookedUp(goal)) {
            return List.of(
                    once(new LookUpPhase(incumbent, this::distances, waiter)), once(plain), once(layers), run(plain));
        }
        RoughSortPhase sort = new RoughSortPhase(incumbent, layers);
        SlideBeamPhase beam =
                new SlideBeamPhase(incumbent, layers, sort, BEAMS, resources.repository(), resources.workers(), waiter);
        Stage glance = run(plain).within(this::firstPlainNodes);
        Stage proveWithoutTables = run(beam).beside(plain, nodes -> (long) (nodes * DEMANDED_SHARE));
        if (!isSmall()) {
            return List.of(
                    once(plain),
                    once(layers),
                    glance,
                    run(sort).within(whole -> whole.share(SORT_SHARE)),
                    seeksProof ? proveWithoutTables : run(beam).beside(plain, this::plainNodes),
                    run(plain));
        }
        Stage prove = run(new MultiTileProofPhase(incumbent, tables(), resources.workers(), waiter))
                .demandedIf(resources.demandsLargeTier());
        if (!budget.isLimited() && incumbent.question().factor() == 1) {
            return List.of(
                    once(plain),
                    glance,
                    prove,
                    once(layers),
                    proveWithoutTables,
                    run(plain),
                    run(beam).within(Plan::closing));
        }
        return List.of(
                once(plain),
                once(layers),
                glance,
                run(beam).within(whole -> whole.nextNodes(HEAD_START)),
                prove.beside(beam, MultiTilePlan::beamNodes),
                proveWithoutTables,
                run(plain));
    }

    private boolean isSmall() {
        return goal.size().cells() <= Plan.MOST_CELLS_PROVED;
    }

    private Load<Distances> distances() {
        return resources.repository().distances(goal.goalClass(), Metric.MULTI_TILE);
    }

    private ColourSource tables() {
        return resources.colourTablesFor(goal.goalClass());
    }

    private Budget firstPlainNodes(Budget whole) {
        long nodes = Math.min(FIRST_PLAIN_NODES, whole.nodesLeft() / BEAMS.partsLeftForLast());
        return whole.nextNodes(incumbent.lowerBound() <= HOPEFUL_FIRST_BOUND ? nodes : 0);
    }

    /** Returns the turn of plain IDA* before a beam of so many nodes. */
    private long plainNodes(long beamNodes) {
        boolean isHopeful = incumbent.length() - incumbent.lowerBound() <= HOPEFUL_GAP
                || incumbent.lowerBound() <= HOPEFUL_FIRST_BOUND;
        return (long) (beamNodes * (isHopeful ? HOPEFUL_SHARE : SLIGHT_SHARE));
    }

    /** Returns the beam's turn before an iteration of so many nodes. One shorter than its head start gains nothing. */
    private static long beamNodes(long proofNodes) {
        long nodes = proofNodes / PROOF_NODES_PER_BEAM_NODE;
        return nodes > HEAD_START ? nodes : 0;
    }
}
