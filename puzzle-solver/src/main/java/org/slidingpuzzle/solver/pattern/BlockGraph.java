package org.slidingpuzzle.solver.pattern;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The moves between the blocks of a pattern. A sideways move, or a vertical one that passes no pattern tile in reading
 * order, keeps the order. Any other also rotates a short stretch of it, the same stretch for the whole block.
 */
final class BlockGraph {
    /** The rotation of a move that keeps the order. */
    static final int SAME_ORDER = 0;

    private static final int ROTATION_BITS = 2 * Orders.BITS;
    private static final int ROTATION_MASK = (1 << ROTATION_BITS) - 1;

    private final int[] firstEdge;
    private final int[] edges;
    private final char[][] rotations = new char[1 << ROTATION_BITS][];

    BlockGraph(Blocks blocks, int tiles) {
        int[] orders = Orders.all(tiles);
        IntArrayList found = new IntArrayList();
        firstEdge = new int[blocks.count() + 1];
        for (int block = 0; block < blocks.count(); block++) {
            int here = blocks.cellsOf(block);
            blocks.forEachSlide(block, (from, to) -> {
                int there = here ^ (1 << from) ^ (1 << to);
                // Edges lead into this block, so the rotation is that of the slide undone.
                int rotation = rotation(orders, Placement.placeOf(there, to), Placement.placeOf(here, from));
                found.add(blocks.blockOf(there, from) << ROTATION_BITS | rotation);
            });
            firstEdge[block + 1] = found.size();
        }
        edges = found.toIntArray();
    }

    private int rotation(int[] orders, int fromPlace, int toPlace) {
        if (fromPlace == toPlace) {
            return SAME_ORDER;
        }
        int rotation = fromPlace << Orders.BITS | toPlace;
        if (rotations[rotation] == null) {
            char[] ranks = new char[orders.length];
            for (int rank = 0; rank < orders.length; rank++) {
                ranks[rank] = (char) Orders.rank(Orders.move(orders[rank], fromPlace, toPlace));
            }
            rotations[rotation] = ranks;
        }
        return rotation;
    }

    /** Returns the first edge into a block; its last is just before the next block's first. */
    int firstEdge(int block) {
        return firstEdge[block];
    }

    int source(int edge) {
        return edges[edge] >>> ROTATION_BITS;
    }

    int rotation(int edge) {
        return edges[edge] & ROTATION_MASK;
    }

    /** Returns the rank after a rotation for each rank before it. */
    char[] ranksAfter(int rotation) {
        return rotations[rotation];
    }

    /** Returns the rank before a rotation for each rank after it. Every move can be undone, so the table exists. */
    char[] ranksBefore(int rotation) {
        return rotations[rotation >>> Orders.BITS | (rotation << Orders.BITS & ROTATION_MASK)];
    }
}
