package org.slidingpuzzle.solver.repository;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.pattern.KindTables;
import org.slidingpuzzle.solver.work.Budget;

class OpenGoalTablesTest {
    private static Load<KindTables> tablesFor(int tile) {
        Goal goal = Goal.parse(tile + " ?".repeat(35));
        Load<KindTables> load =
                OpenGoalTables.get(GoalModel.of(new Size(6, 6), goal).kinds().orElseThrow(), 100_000, 1);
        Waiter.silent().await(load, Budget.unlimited());
        return load;
    }

    @Test
    void onlyTheLatestTablesAndThoseInUseStayInMemory() {
        Load<KindTables> inUse = tablesFor(1);
        List<WeakReference<KindTables>> others = new ArrayList<>();
        for (int tile = 2; tile < 36; tile++) {
            others.add(new WeakReference<>(tablesFor(tile).table()));
        }
        System.gc();
        assertThat(others.stream().filter(tables -> !tables.refersTo(null)))
                .hasSizeBetween(1, OpenGoalTables.MOST_KEPT);
        assertThat(tablesFor(1)).isSameAs(inUse);
    }
}
