package org.slidingpuzzle.solver;

import java.util.Optional;
import org.slidingpuzzle.solver.pattern.PatternTables;
import org.slidingpuzzle.solver.search.IdaStar;
import org.slidingpuzzle.solver.work.Workers;

/** Runs IDA* for a call, asking between iterations whether better tables are to be had. */
final class Proof {
    /** About how many times longer an iteration takes than the one before. */
    private static final int GROWTH = 5;

    private Proof() {}

    static void run(Call call, TableSupply supply, Workers workers) {
        Optional<PatternTables> tables = call.waitFor(() -> supply.first(call.budget(), call.listener()));
        if (tables.isEmpty()) {
            return;
        }
        IdaStar search = new IdaStar(call.board(), call.goal(), tables.get(), workers, call.budget());
        long lastNanos = 0;
        while (goesOn(call, search)) {
            long expected = lastNanos * GROWTH;
            call.waitFor(() -> supply.next(expected, call.budget(), call.listener()))
                    .ifPresent(search::use);
            long start = System.nanoTime();
            search.iterate();
            lastNanos = System.nanoTime() - start;
            supply.addSearchTime(lastNanos);
        }
    }

    private static boolean goesOn(Call call, IdaStar search) {
        call.raiseBound(search.lowerBound());
        search.solution().ifPresent(call::offer);
        return !call.isProved() && !call.budget().isSpent();
    }
}
