package org.slidingpuzzle.solver.pattern;

import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.Movers;

/**
 * Numbers the sets of cells that a pattern's tiles can occupy, each with every cell for the gap, and holds what each
 * move does to them. Unlike {@link Blocks} it keeps the gap's own cell, so a table over it can count every move.
 *
 * <p>A <em>step</em> is an int: the next block, above a bit that says whether a tile of the pattern moved, above the
 * {@linkplain KindOrders#shift shift} that this makes in the order of its tiles.
 */
final class GapBlocks {
    /** A set of cells is one long. */
    static final int MOST_CELLS = Long.SIZE;

    static final int DIRECTIONS = 4;
    static final int SHIFT_MASK = 0xFF;
    static final int OWN_BIT = 8;
    static final int BLOCK_SHIFT = 9;

    private final int gaps;

    /** By cell and then place: what a set's rank gains from having that cell in that place. */
    private final int[][] ranks;

    private final long[] sets;

    /** By block and then direction. An impossible move stays in its block. */
    final int[] steps;

    GapBlocks(Size size, int tiles) {
        gaps = size.cells() - tiles;
        ranks = new int[size.cells()][tiles];
        for (int cell = 0; cell < size.cells(); cell++) {
            for (int place = 0; place < tiles; place++) {
                ranks[cell][place] = (int) choose(cell, place + 1);
            }
        }
        sets = new long[(int) choose(size.cells(), tiles)];
        steps = new int[sets.length * gaps * DIRECTIONS];
        int[] movers = Movers.table(size);
        long set = (1L << tiles) - 1;
        for (int rank = 0; rank < sets.length; rank++) {
            sets[rank] = set;
            addSteps(rank, tiles, movers);
            // The next greater number with as many bits set.
            long carried = set + Long.lowestOneBit(set);
            set = carried | (set ^ carried) >>> 2 >>> Long.numberOfTrailingZeros(set);
        }
    }

    private void addSteps(int rank, int tiles, int[] movers) {
        long set = sets[rank];
        long free = ~set;
        for (int block = rank * gaps; block < (rank + 1) * gaps; block++, free &= free - 1) {
            int gap = Long.numberOfTrailingZeros(free);
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int from = movers[gap * DIRECTIONS + direction];
                int step = block << BLOCK_SHIFT;
                if (from >= 0 && (set >>> from & 1) == 0) {
                    step = (rank * gaps + below(~set, from)) << BLOCK_SHIFT;
                } else if (from >= 0) {
                    long moved = set ^ 1L << from ^ 1L << gap;
                    int shift = KindOrders.shift(tiles, below(set, from), below(moved, gap));
                    step = block(moved, from) << BLOCK_SHIFT | 1 << OWN_BIT | shift;
                }
                steps[block * DIRECTIONS + direction] = step;
            }
        }
    }

    static double choose(int n, int k) {
        double ways = 1;
        for (int i = 1; i <= k; i++) {
            ways = ways * (n - k + i) / i;
        }
        return Math.max(0, ways);
    }

    /** Returns how many blocks patterns of so many tiles have, without listing them. */
    static double count(Size size, int tiles) {
        return choose(size.cells(), tiles) * (size.cells() - tiles);
    }

    private static int below(long set, int cell) {
        return Long.bitCount(set & ((1L << cell) - 1));
    }

    int count() {
        return sets.length * gaps;
    }

    int block(long set, int gap) {
        int rank = 0;
        int place = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            rank += ranks[Long.numberOfTrailingZeros(rest)][place++];
        }
        return rank * gaps + below(~set, gap);
    }

    /** Returns every set of cells, a bit each. Do not change the array. */
    long[] sets() {
        return sets;
    }
}
