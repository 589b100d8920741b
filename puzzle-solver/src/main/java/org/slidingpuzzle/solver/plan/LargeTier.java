package org.slidingpuzzle.solver.plan;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.phase.TableSource;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.StoredCatalogue;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/** One stored catalogue. A call whose time would run out while it is built searches with a stand-in meanwhile. */
final class LargeTier implements TableSource {
    private final StoredCatalogue catalogue;
    private final @Nullable TableSource standIn;
    private final int threads;

    /** Mapped tables take little heap, so a solver keeps its own. */
    private @Nullable Load<PatternTables> load;

    /** Takes no stand-in where none would be ready much sooner. */
    LargeTier(StoredCatalogue catalogue, @Nullable TableSource standIn, int threads) {
        this.catalogue = catalogue;
        this.standIn = standIn;
        this.threads = threads;
    }

    /** Returns the expected time of a build on one thread. */
    long buildNanos() {
        return catalogue.bytes() * Plan.BUILD_NANOS_PER_BYTE;
    }

    boolean isStored() {
        return catalogue.isStored();
    }

    boolean hasStandIn() {
        return standIn != null;
    }

    private synchronized Load<PatternTables> load() {
        if (load == null || !load.isLive()) {
            load = catalogue.mapped();
        }
        return load;
    }

    @Override
    public Optional<Load<PatternTables>> next(Iteration last, Budget budget, Waiter waiter) {
        Load<PatternTables> large = load();
        if (waiter.await(large, budget, () -> isWorthWaitingFor(large, budget)).isPresent()) {
            return Optional.of(large);
        }
        return standIn == null || !budget.allowsWaiting() ? Optional.empty() : standIn.next(last, budget, waiter);
    }

    private boolean isWorthWaitingFor(Load<PatternTables> large, Budget budget) {
        double built = large.progress().fraction();
        return standIn == null
                || built < 0
                || (double) budget.nanosLeft() > Plan.BUILD_TIME_MARGIN * (1 - built) * buildNanos() / threads;
    }
}
