package org.slidingpuzzle.solver;

import org.slidingpuzzle.solver.phase.Question;
import org.slidingpuzzle.solver.plan.Plan;

/**
 * A solvable board that a caller wants solved, now or after others.
 *
 * @param askedAt the solver's clock when the caller asked
 */
record Request(Question question, Limits limits, SolveListener listener, long askedAt) {
    /** Tells whether the board runs beside others on one thread. A larger one wants all threads and the beam's memory. */
    boolean isSmall() {
        return question.board().size().cells() <= Plan.MOST_CELLS_PROVED;
    }
}
