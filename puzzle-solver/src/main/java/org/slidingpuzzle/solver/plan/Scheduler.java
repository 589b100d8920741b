package org.slidingpuzzle.solver.plan;

import java.util.List;
import org.slidingpuzzle.solver.phase.Incumbent;
import org.slidingpuzzle.solver.phase.Phase;
import org.slidingpuzzle.solver.repository.UnavailableTableException;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/** Runs the stages of a plan in turn, until the question is answered or the budget is spent. No phase runs another. */
final class Scheduler {
    private final Incumbent incumbent;
    private final Waiter waiter;

    Scheduler(Incumbent incumbent, Waiter waiter) {
        this.incumbent = incumbent;
        this.waiter = waiter;
    }

    void run(List<Stage> stages, Budget whole) {
        for (Stage stage : stages) {
            if (incumbent.isSettled()) {
                return;
            }
            try {
                run(stage, stage.allowance().apply(whole.sparing(incumbent.handOverNanos())));
            } catch (UnavailableTableException e) {
                if (stage.kind() == Stage.Kind.DEMANDED_STEPS) {
                    throw e;
                }
                waiter.notice("Going on without tables: " + e.getMessage() + ".");
            }
        }
    }

    private void run(Stage stage, Budget budget) {
        if (stage.kind() == Stage.Kind.ONE_STEP) {
            advance(stage.phase(), budget);
            return;
        }
        Phase side = stage.side();
        boolean hasSteps = true;
        while (hasSteps && goesOn(budget)) {
            if (side != null) {
                long nodes = stage.sideNodes().applyAsLong(stage.phase().expectedNodes(budget));
                run(Stage.run(side), budget.nextNodes(nodes));
            }
            hasSteps = goesOn(budget) && advance(stage.phase(), budget);
        }
    }

    private boolean advance(Phase phase, Budget budget) {
        int before = incumbent.lowerBound();
        boolean hasSteps = phase.advance(budget);
        if (incumbent.lowerBound() > before) {
            incumbent.creditBoundTo(phase);
        }
        return hasSteps;
    }

    private boolean goesOn(Budget budget) {
        return !incumbent.isSettled() && !budget.isSpent();
    }
}
