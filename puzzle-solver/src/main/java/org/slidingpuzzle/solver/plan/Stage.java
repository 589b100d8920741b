package org.slidingpuzzle.solver.plan;

import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.phase.Phase;
import org.slidingpuzzle.solver.work.Budget;

/**
 * One line of a {@link Plan}: a phase, and how long it runs.
 *
 * @param allowance cuts the stage's budget from the call's
 * @param side a second phase, which gets a turn before each step of the first
 * @param sideNodes the length of that turn, given the nodes that the step is expected to take
 */
record Stage(
        Phase phase,
        Kind kind,
        UnaryOperator<Budget> allowance,
        @Nullable Phase side,
        LongUnaryOperator sideNodes) {
    enum Kind {
        /** Takes one step, even if the budget is spent. */
        ONE_STEP,
        /** Takes steps while the budget lasts. If it cannot have its tables, the next stage takes over. */
        STEPS,
        /** The same, but the call fails if it cannot have its tables. */
        DEMANDED_STEPS
    }

    static Stage once(Phase phase) {
        return new Stage(phase, Kind.ONE_STEP, budget -> budget, null, nodes -> 0);
    }

    static Stage run(Phase phase) {
        return new Stage(phase, Kind.STEPS, budget -> budget, null, nodes -> 0);
    }

    Stage within(UnaryOperator<Budget> allowance) {
        return new Stage(phase, kind, allowance, side, sideNodes);
    }

    Stage beside(Phase side, LongUnaryOperator sideNodes) {
        return new Stage(phase, kind, allowance, side, sideNodes);
    }

    Stage demandedIf(boolean isDemanded) {
        return new Stage(phase, isDemanded ? Kind.DEMANDED_STEPS : kind, allowance, side, sideNodes);
    }
}
