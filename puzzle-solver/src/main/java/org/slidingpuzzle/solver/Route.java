package org.slidingpuzzle.solver;

import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;

/**
 * A solution that a {@link Guide} remembers. It keeps only its first board; the others are found by replaying it.
 *
 * @param isProved whether no solution is shorter
 */
record Route(Board start, Moves moves, boolean isProved) {
    /**
     * The board of a route after so many of its moves.
     *
     * @param distance the Manhattan distance to the board that was sought, which is 0 only for that board itself
     */
    record Point(Route route, int made, int distance) {
        Board board() {
            return route.start.apply(route.moves.slice(0, made));
        }

        Moves rest() {
            return route.moves.slice(made, route.moves.length());
        }
    }

    /** Returns about how many bytes it holds. */
    long bytes() {
        return moves.length() + 2L * start.size().cells();
    }

    /** Returns the point nearest to a board of its size; of several, the last. It takes constant time a move. */
    Point nearest(Board sought) {
        Size size = start.size();
        int[] homes = sought.cells();
        int[] tiles = start.tiles();
        int gap = start.gapCell();
        int distance = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            distance += cell == gap ? 0 : size.distance(cell, homes[tiles[cell]]);
        }
        int least = distance;
        int madeAtLeast = 0;
        for (int made = 0; made < moves.length(); made++) {
            int from = size.neighbour(gap, moves.get(made).opposite());
            tiles[gap] = tiles[from];
            distance += size.distance(gap, homes[tiles[gap]]) - size.distance(from, homes[tiles[gap]]);
            gap = from;
            if (distance <= least) {
                least = distance;
                madeAtLeast = made + 1;
            }
        }
        return new Point(this, madeAtLeast, least);
    }
}
