package org.slidingpuzzle.solver.bound;

/** A lower bound on the moves that win a board, in its search's metric, which follows the board through a depth-first search. */
public interface RunningBound {
    /** Returns a number of moves that no solution of the board as it now stands is shorter than. It is 0 only on a win. */
    int value();

    /** Slides the tile in one cell into the gap in a neighbouring one. The same call with the cells exchanged undoes it. */
    void slide(int from, int to);
}
