package org.slidingpuzzle.solver.rising;

import org.slidingpuzzle.core.Size;

/**
 * Schutzenberger's slide, which links the wins of Rising in chains.
 *
 * <p>In a win, sliding the lower of the tiles to the right of the gap and below it gives another win, and sliding the
 * higher of those to its left and above it undoes that. So every win lies on exactly one chain of width + height - 1,
 * which starts with the gap at the top left. Read with the gap as 0, that start is a standard Young tableau.
 */
final class Taquin {
    private Taquin() {}

    static int chainLength(Size size) {
        return size.width() + size.height() - 1;
    }

    /** Turns a win into the next of its chain, and returns the gap's new cell. */
    static int slide(Size size, int[] tiles, int gap) {
        int below = gap + size.width();
        boolean hasRight = (gap + 1) % size.width() != 0;
        int from = (hasRight && (below >= tiles.length || tiles[gap + 1] < tiles[below])) ? gap + 1 : below;
        tiles[gap] = tiles[from];
        tiles[from] = 0;
        return from;
    }
}
