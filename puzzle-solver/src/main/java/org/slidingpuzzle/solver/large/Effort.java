package org.slidingpuzzle.solver.large;

import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.work.Budget;

/** How hard one attempt at a board may search, and the search that it has for small pieces of the board. */
public interface Effort {
    Budget budget();

    /** Tells whether, once that budget is spent, there is still time to finish by layers. */
    boolean mayFinish();

    /** Returns the width for the next beam, given about how many moves the whole attempt has still to find. */
    int width(double movesLeft);

    /** Solves a board by layers and, if it is small enough and the budget lasts, by a beam of some width. */
    Moves solve(Board board, Board layout, int width);
}
