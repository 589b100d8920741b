package org.slidingpuzzle.solver.pattern;

/**
 * What moves do to the rank of an {@linkplain Orders order}. A sideways move, or a vertical one that passes no pattern
 * tile in reading order, keeps the order. Any other rotates a short stretch of it.
 */
final class Rotations {
    /** The rotation of a move that keeps the order. */
    static final int NONE = 0;

    static final int BITS = 2 * Orders.BITS;
    static final int MASK = (1 << BITS) - 1;

    private final int[] orders;
    private final char[][] ranks = new char[1 << BITS][];

    Rotations(int tiles) {
        orders = Orders.all(tiles);
    }

    /** Numbers the rotation of a slide among some cells, and makes its table. Only one thread may call this. */
    int of(int cells, int from, int to) {
        int fromPlace = Placement.placeOf(cells, from);
        int toPlace = Placement.placeOf(cells ^ 1 << from, to);
        if (fromPlace == toPlace) {
            return NONE;
        }
        int rotation = fromPlace << Orders.BITS | toPlace;
        if (ranks[rotation] == null) {
            ranks[rotation] = new char[orders.length];
            for (int rank = 0; rank < orders.length; rank++) {
                ranks[rotation][rank] = (char) Orders.rank(Orders.move(orders[rank], fromPlace, toPlace));
            }
        }
        return rotation;
    }

    /** Returns the rank after a rotation for each rank before it. */
    char[] ranksAfter(int rotation) {
        return ranks[rotation];
    }

    /** Returns the rank before a rotation for each rank after it. Every move can be undone, so the table exists. */
    char[] ranksBefore(int rotation) {
        return ranks[rotation >>> Orders.BITS | (rotation << Orders.BITS & MASK)];
    }
}
