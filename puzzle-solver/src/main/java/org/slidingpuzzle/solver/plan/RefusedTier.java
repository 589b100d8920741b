package org.slidingpuzzle.solver.plan;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.phase.TableSource;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.UnavailableTableException;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/** The large tier under an allowance that no catalogue fits. It says so, and gives way to the small tier if it may. */
final class RefusedTier implements TableSource {
    private final UnavailableTableException refusal;
    private final @Nullable SmallTier small;
    private final AtomicBoolean hasTold = new AtomicBoolean();

    RefusedTier(UnavailableTableException refusal, @Nullable SmallTier small) {
        this.refusal = refusal;
        this.small = small;
    }

    @Override
    public Optional<Load<PatternTables>> next(Iteration last, Budget budget, Waiter waiter) {
        if (small == null) {
            throw refusal;
        }
        if (!hasTold.getAndSet(true)) {
            waiter.notice("Going on with the small tables: " + refusal.getMessage() + ".");
        }
        return small.next(last, budget, waiter);
    }
}
