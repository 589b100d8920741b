package org.slidingpuzzle.solver.plan;

import java.util.List;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.phase.Incumbent;
import org.slidingpuzzle.solver.phase.KnownMovesPhase;
import org.slidingpuzzle.solver.phase.ShortcutPhase;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/** The stages that come before the {@link Plan} when the caller brings a solution. */
public final class OpeningPlan {
    /** Shortcuts get this share of the budget. The rest goes on a fresh start, which beats most known solutions. */
    private static final double SHORTCUT_SHARE = 0.25;

    /** Their most nodes on a board that a proof is about to settle, and on a larger one. */
    private static final long NODES_BEFORE_PROOF = 20_000;

    private static final long MOST_NODES = 50_000_000;

    private OpeningPlan() {}

    /** Leaves the incumbent with some winning moves or shorter ones, however early the budget ends. */
    public static void startFrom(Moves known, Incumbent incumbent, Waiter waiter, Budget budget) {
        long nodes = incumbent.board().size().cells() <= Plan.MOST_CELLS_PROVED ? NODES_BEFORE_PROOF : MOST_NODES;
        List<Stage> stages = List.of(
                Stage.once(new KnownMovesPhase(incumbent, known)),
                Stage.run(new ShortcutPhase(incumbent))
                        .within(whole -> whole.share(SHORTCUT_SHARE).nextNodes(nodes)));
        new Scheduler(incumbent, waiter).run(stages, budget);
    }
}
