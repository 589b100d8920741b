package org.slidingpuzzle.solver.phase;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.solver.census.PathMerger;
import org.slidingpuzzle.solver.census.SolutionGraph;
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
    private boolean hasFoundAll;
    private @Nullable MultiTileIdaStar search;

    public MultiTileProofPhase(Incumbent incumbent, ColourSource source, Workers workers, Waiter waiter) {
        this.incumbent = incumbent;
        this.source = source;
        this.workers = workers;
        this.waiter = waiter;
    }

    @Override
    public boolean advance(Budget budget) {
        return withTables(budget, tables -> iterate(searchWith(tables), budget));
    }

    /** Returns whether there were tables. Work on a file that turns out to be damaged is thrown away. */
    private boolean withTables(Budget budget, Consumer<ColourTables> work) {
        Optional<Load<ColourTables>> tables = source.next(lastNodes, budget, waiter);
        try {
            tables.map(Load::table).ifPresent(work);
        } catch (LostTableException e) {
            waiter.notice(e.getMessage() + ".");
            tables.ifPresent(Load::discard);
            search = null;
        }
        return tables.isPresent();
    }

    private MultiTileIdaStar searchWith(ColourTables tables) {
        MultiTileIdaStar running = search;
        if (running == null || !running.uses(tables)) {
            running = MultiTileIdaStar.start(incumbent.board(), incumbent.goal(), tables);
            search = running;
            incumbent.raiseBound(running.lowerBound());
        }
        return running;
    }

    private void iterate(MultiTileIdaStar running, Budget budget) {
        if (!incumbent.isSettled()) {
            running.raiseBound(incumbent.lowerBound());
            lastNodes = running.iterate(lastNodes * MultiTileIdaStar.GROWTH, budget, workers);
            incumbent.raiseBound(running.lowerBound());
            running.solution().ifPresent(incumbent::offer);
        }
    }

    @Override
    public Optional<SolutionGraph> findAll(Budget budget) {
        PathMerger all = new PathMerger(incumbent.board(), Metric.MULTI_TILE);
        all.add(incumbent.best());
        boolean hasTables = true;
        while (hasTables && !hasFoundAll && !budget.isSpent()) {
            hasTables = withTables(
                    budget,
                    tables -> hasFoundAll = searchWith(tables).forEachSolution(incumbent.length(), budget, all::add));
        }
        return Optional.of(all.graph(hasFoundAll));
    }

    @Override
    public long expectedNodes(Budget budget) {
        return lastNodes * MultiTileIdaStar.GROWTH;
    }
}
