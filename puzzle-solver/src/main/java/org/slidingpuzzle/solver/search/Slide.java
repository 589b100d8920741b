package org.slidingpuzzle.solver.search;

import org.slidingpuzzle.solver.goal.View;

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

    /** Tells whether there are two views, and each move is sideways in exactly one of them. */
    static boolean areCrosswise(View... views) {
        return views.length == 2 && views[0].transposes() != views[1].transposes();
    }

    /**
     * Returns, for each of as many passes as there are views, the slide of each {@linkplain Node#move move} in the view
     * that the pass looks at. Of crosswise views, the one in which the move is sideways comes first: that changes no
     * order, and so finds its entry next to its parent's.
     */
    static int[][] passes(MoveAutomaton automaton, View... views) {
        int[] movers = automaton.movers();
        int[][] passes = new int[views.length][Node.MOVES];
        for (int move = 0; move < movers.length; move++) {
            int gap = move / Node.DIRECTIONS;
            boolean isVerticalInFirst = (Math.abs(movers[move] - gap) == 1) == views[0].transposes();
            for (int pass = 0; movers[move] >= 0 && pass < views.length; pass++) {
                int view = isVerticalInFirst && areCrosswise(views) ? 1 - pass : pass;
                passes[pass][move] = of(view, views[view].cell(movers[move]), views[view].cell(gap));
            }
        }
        return passes;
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
