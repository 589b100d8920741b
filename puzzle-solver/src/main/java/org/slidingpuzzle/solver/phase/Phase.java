package org.slidingpuzzle.solver.phase;

import java.util.Optional;
import org.slidingpuzzle.solver.census.SolutionGraph;
import org.slidingpuzzle.solver.work.Budget;

/**
 * One method of solving, taken a step at a time. It reports what it finds to an {@link Incumbent}, and decides nothing
 * about when it runs or for how long. Making a phase does no work.
 */
public interface Phase {
    /**
     * Takes the next step, cutting it short if the budget ends. It can be called again, with this budget or another.
     *
     * @return whether there are steps left to take
     */
    boolean advance(Budget budget);

    /** Returns about how many nodes the next step will take, so that a phase beside this one can get its share. */
    default long expectedNodes(Budget budget) {
        return 0;
    }

    /**
     * Finds every shortest solution, with the means by which this phase proved the incumbent's length. The result is
     * empty for a phase that proves nothing, or whose tables are gone.
     */
    default Optional<SolutionGraph> findAll(Budget budget) {
        return Optional.empty();
    }
}
