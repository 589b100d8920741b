package org.slidingpuzzle.solver.plan;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.pattern.Catalogue;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.phase.TableSource;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.TableRepository;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/** The stored tables. A call whose time would run out while they are built searches with the small tier meanwhile. */
final class LargeTier implements TableSource {
    private final TableRepository repository;
    private final Catalogue catalogue;
    private final SmallTier small;
    private final long buildNanos;

    /** Mapped tables take little heap, so a solver keeps its own. */
    private @Nullable Load<PatternTables> load;

    LargeTier(TableRepository repository, Catalogue catalogue, SmallTier small) {
        this.repository = repository;
        this.catalogue = catalogue;
        this.small = small;
        buildNanos = catalogue.buildNanos() / repository.threads();
    }

    /** Returns the expected wall time of a build. */
    long buildNanos() {
        return buildNanos;
    }

    boolean isStored() {
        return repository.stored().has(catalogue);
    }

    /** Tells whether the small tier is built much sooner. Above 16 cells the tiers have the same tables. */
    boolean hasQuickStandIn() {
        return catalogue.goalClass().size().cells() <= Plan.MOST_CELLS_PROVED;
    }

    private synchronized Load<PatternTables> load() {
        if (load == null || !load.isLive()) {
            load = repository.stored().mapped(catalogue);
        }
        return load;
    }

    @Override
    public Optional<Load<PatternTables>> next(Iteration last, Budget budget, Waiter waiter) {
        Load<PatternTables> large = load();
        if (waiter.await(large, budget, () -> isWorthWaitingFor(large, budget)).isPresent()) {
            return Optional.of(large);
        }
        return hasQuickStandIn() ? small.next(last, budget, waiter) : Optional.empty();
    }

    private boolean isWorthWaitingFor(Load<PatternTables> large, Budget budget) {
        double built = large.progress().fraction();
        return !hasQuickStandIn()
                || built < 0
                || (double) budget.nanosLeft() > Plan.BUILD_TIME_MARGIN * (1 - built) * buildNanos;
    }
}
