package org.slidingpuzzle.solver.bound;

import java.util.Optional;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.work.Budget;

/** The fewest single-tile moves between two boards that are near each other, by {@link PlainIdaStar}. */
public final class Connection {
    /** All paths between two boards have the same parity. */
    private static final int BOUND_STEP = 2;

    private Connection() {}

    /** Returns the moves, unless there are none under a length or the budget ends first. */
    public static Optional<Moves> between(Board from, Board to, int shorterThan, Budget budget) {
        if (from.equals(to)) {
            return Optional.of(Moves.none());
        }
        PlainIdaStar search = new PlainIdaStar(from, new ManhattanRule(to), BOUND_STEP);
        while (search.solution().isEmpty() && search.lowerBound() < shorterThan && !budget.isSpent()) {
            search.advance(shorterThan, budget);
        }
        return search.solution();
    }
}
