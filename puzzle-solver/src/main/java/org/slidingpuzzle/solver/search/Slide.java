package org.slidingpuzzle.solver.search;

/** A move as one view of the tables sees it, in an int: the tile's cell before and after, and the view's number. */
final class Slide {
    private static final int CELL_MASK = 31;
    private static final int TO_SHIFT = 5;
    private static final int BOTH_SHIFT = 10;
    private static final int VIEW_SHIFT = 31;

    private Slide() {}

    static int of(int view, int from, int to) {
        return view << VIEW_SHIFT | (char) (1 << from | 1 << to) << BOTH_SHIFT | to << TO_SHIFT | from;
    }

    static int from(int slide) {
        return slide & CELL_MASK;
    }

    static int to(int slide) {
        return slide >>> TO_SHIFT & CELL_MASK;
    }

    /** Returns the two cells as a set, on a board of up to 16. */
    static int bothCells(int slide) {
        return (char) (slide >>> BOTH_SHIFT);
    }

    static int view(int slide) {
        return slide >>> VIEW_SHIFT;
    }
}
