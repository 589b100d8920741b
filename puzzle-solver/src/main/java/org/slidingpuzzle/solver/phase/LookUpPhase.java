package org.slidingpuzzle.solver.phase;

import java.util.Optional;
import java.util.function.Supplier;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.census.SolutionGraph;
import org.slidingpuzzle.solver.distance.Distances;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/** Reads a shortest solution off the table of every board's distance, in one step. */
public final class LookUpPhase implements Phase {
    private final Incumbent incumbent;
    private final Supplier<Load<Distances>> table;
    private final Waiter waiter;

    public LookUpPhase(Incumbent incumbent, Supplier<Load<Distances>> table, Waiter waiter) {
        this.incumbent = incumbent;
        this.table = table;
        this.waiter = waiter;
    }

    @Override
    public boolean advance(Budget budget) {
        waiter.await(table.get(), budget).ifPresent(distances -> {
            Moves moves =
                    distances.solve(incumbent.board(), incumbent.goal().views().get(0));
            budget.spend(moves.length());
            incumbent.raiseBound(incumbent.question().metric().applyAsInt(moves));
            incumbent.offer(moves);
        });
        return false;
    }

    @Override
    public Optional<SolutionGraph> findAll(Budget budget) {
        return waiter.await(table.get(), budget)
                .map(distances -> distances.follow(
                        incumbent.board(), incumbent.goal().views().get(0)))
                .map(exact -> incumbent.enumerate(exact, budget));
    }
}
