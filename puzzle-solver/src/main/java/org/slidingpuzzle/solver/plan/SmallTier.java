package org.slidingpuzzle.solver.plan;

import java.util.Optional;
import org.slidingpuzzle.solver.pattern.Catalogue;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.phase.TableSource;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.TableRepository;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/** Always the tables that are built in memory. It keeps no hold on them, so they can make room between calls. */
final class SmallTier implements TableSource {
    private final TableRepository repository;
    private final Catalogue catalogue;

    SmallTier(TableRepository repository, Catalogue catalogue) {
        this.repository = repository;
        this.catalogue = catalogue;
    }

    @Override
    public Optional<Load<PatternTables>> next(Iteration last, Budget budget, Waiter waiter) {
        Load<PatternTables> load = repository.inMemory(catalogue);
        return waiter.await(load, budget).map(tables -> load);
    }
}
