package org.slidingpuzzle.solver.heuristic;

import org.slidingpuzzle.solver.bound.RunningBound;

/** A heuristic's estimate of one board, kept up to date through a depth-first search. For one thread. */
public interface Tracker {
    /** Returns the estimate of the start, or after a slide of the new board. It is not asked for after an undo. */
    int estimate();

    /** Slides a tile into the gap. */
    void slide(int tile, int from, int to);

    /** Takes back the last slide, given the same arguments. */
    default void undo(int tile, int from, int to) {
        slide(tile, to, from);
    }

    /** Returns false only if the board has not won, which spares the search a full test. */
    default boolean mayHaveWon() {
        return estimate() == 0;
    }

    /** Returns one of the solver's own bounds as a tracker. */
    static Tracker of(RunningBound bound) {
        return new Tracker() {
            @Override
            public int estimate() {
                return bound.value();
            }

            @Override
            public void slide(int tile, int from, int to) {
                bound.slide(from, to);
            }
        };
    }
}
