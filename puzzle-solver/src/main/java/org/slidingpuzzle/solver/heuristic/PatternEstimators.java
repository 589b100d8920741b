package org.slidingpuzzle.solver.heuristic;

import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.View;
import org.slidingpuzzle.solver.pattern.AdditiveTables;
import org.slidingpuzzle.solver.pattern.Catalogue;
import org.slidingpuzzle.solver.pattern.Catalogues;
import org.slidingpuzzle.solver.pattern.KindPartitions;
import org.slidingpuzzle.solver.pattern.KindTables;
import org.slidingpuzzle.solver.repository.Load;
import org.slidingpuzzle.solver.repository.OpenGoalTables;
import org.slidingpuzzle.solver.repository.TableRepository;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/** The solver's own pattern tables as a heuristic. */
public final class PatternEstimators {
    /** The size of an open goal's tables. On 4x4 each then holds four tiles that are not alike. */
    private static final long OPEN_TABLE_ENTRIES = 990_000;

    private PatternEstimators() {}

    /** Waits for tables in memory. Throws {@link IllegalArgumentException} if the goal and size have none. */
    public static Estimator of(GoalModel goal, TableRepository repository) {
        if (goal.isOpen() && KindPartitions.existFor(goal.size())) {
            KindTables tables =
                    await(OpenGoalTables.get(goal.kinds().orElseThrow(), OPEN_TABLE_ENTRIES, repository.threads()));
            return start -> Tracker.of(tables.boundFor(start));
        }
        if (!Catalogues.existFor(goal)) {
            throw new IllegalArgumentException(
                    "a " + goal.size() + " board is too large for pattern tables of this goal: use linear conflict");
        }
        // A few sizes have weighted tables. The same partitions serve as additive ones, which are what papers compare.
        Catalogue small = Catalogues.of(goal.goalClass()).small().catalogue();
        Catalogue additive = new Catalogue(small.goalClass(), Catalogue.Kind.ADDITIVE, small.partitions());
        AdditiveTables tables = (AdditiveTables) await(repository.inMemory(additive));
        View view = goal.views().get(0);
        return start -> new TableTracker(tables, view, start);
    }

    private static <T> T await(Load<T> load) {
        return Waiter.silent().awaitOrWithdraw(load, Budget.unlimited());
    }
}
