package org.slidingpuzzle.solver.phase;

import java.util.Optional;
import org.slidingpuzzle.solver.multitile.ColourTables;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/** Chooses the tables for one solver's multi-tile proofs of one class of goals. A proof asks before each iteration. */
@FunctionalInterface
public interface ColourSource {
    /**
     * Returns the finished load of the tables to go on with, or nothing if the call must end before there are any.
     *
     * @param lastNodes the nodes of the board's last iteration, or 0 before its first
     * @throws org.slidingpuzzle.solver.repository.UnavailableTableException if none can be had
     */
    Optional<Load<ColourTables>> next(long lastNodes, Budget budget, Waiter waiter);
}
