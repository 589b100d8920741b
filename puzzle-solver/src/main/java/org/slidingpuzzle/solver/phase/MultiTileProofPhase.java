package org.slidingpuzzle.solver.phase;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.solver.multitile.ColourTables;
import org.slidingpuzzle.solver.multitile.MultiTileIdaStar;
import org.slidingpuzzle.solver.pattern.LostTableException;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

/**
 * Proves that a solution has the fewest multi-tile moves, an iteration a step. If better tables are to be had between two
 * steps, it goes on with those from the same bound.
 */
public final class MultiTileProofPhase implements Phase {
    private final Incumbent incumbent;
    private final ColourSource source;
    private final Workers workers;
    private final Waiter waiter;
    private long lastNodes;
    private @Nullable MultiTileIdaStar search;

    public MultiTileProofPhase(Incumbent incumbent, ColourSource source, Workers workers, Waiter waiter) {
        this.incumbent = incumbent;
        this.source = source;
        this.workers = workers;
        this.waiter = waiter;
    }

    @Override
    public boolean advance(Budget budget) {
        Optional<Load<ColourTables>> tables = source.next(lastNodes, budget, waiter);
        try {
            tables.ifPresent(load -> iterate(load.table(), budget));
        } catch (LostTableException e) {
            waiter.notice(e.getMessage() + ".");
            tables.ifPresent(Load::discard);
            search = null;
        }
        return tables.isPresent();
    }

    private void iterate(ColourTables tables, Budget budget) {
        MultiTileIdaStar running = search;
        if (running == null || !running.uses(tables)) {
            running = MultiTileIdaStar.start(incumbent.board(), incumbent.goal(), tables);
            search = running;
            incumbent.raiseBound(running.lowerBound());
        }
        if (!incumbent.isSettled()) {
            running.raiseBound(incumbent.lowerBound());
            lastNodes = running.iterate(lastNodes * MultiTileIdaStar.GROWTH, budget, workers);
            incumbent.raiseBound(running.lowerBound());
            running.solution().ifPresent(incumbent::offer);
        }
    }

    @Override
    public long expectedNodes(Budget budget) {
        return lastNodes * MultiTileIdaStar.GROWTH;
    }
}
