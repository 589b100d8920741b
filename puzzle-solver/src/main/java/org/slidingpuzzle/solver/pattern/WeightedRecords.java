package org.slidingpuzzle.solver.pattern;

/**
 * Lays out one row of a {@linkplain WeightedShape weighted table}. Each set of cells that the pattern can occupy has a
 * <em>record</em>: a two-bit code for each free cell in ascending order, and then one more bit for each free cell that
 * is enclosed, having no free neighbour.
 *
 * <p>Each free cell has a <em>partner</em>, two bits of the record that are read with its code. That is the code of a
 * free neighbour; or, for an enclosed cell, its extra bit above whichever bit comes before.
 */
final class WeightedRecords {
    static final int PARTNER_BITS = 5;
    static final int START_SHIFT = WeightedShape.MOST_FREE_CELLS * PARTNER_BITS;

    private static final int PARTNER_MASK = (1 << PARTNER_BITS) - 1;

    /** By set of cells: the record's first bit in the row, above where each free cell's partner is in the record. */
    private final long[] bySet;

    private final int rowBits;

    WeightedRecords(Blocks blocks, int cells) {
        bySet = new long[1 << cells];
        int next = 0;
        // Blocks come in an order that keeps a sideways move near, and those of one set are together.
        for (int block = 0; block < blocks.count(); block++) {
            int set = blocks.cellsOf(block);
            if (block == 0 || set != blocks.cellsOf(block - 1)) {
                int free = ~set & ((1 << cells) - 1);
                int length = 2 * Integer.bitCount(free);
                bySet[set] = (long) next << START_SHIFT;
                for (int rest = free; rest != 0; rest &= rest - 1) {
                    int cell = Integer.numberOfTrailingZeros(rest);
                    int beside = blocks.neighbours(1 << cell) & free;
                    long partner = beside == 0
                            ? length++ - 1
                            : 2L * Placement.placeOf(free, Integer.numberOfTrailingZeros(beside));
                    bySet[set] |= partner << (PARTNER_BITS * Placement.placeOf(free, cell));
                }
                next += length;
            }
        }
        // A search reads a whole int at any record, so the last row must have room for that.
        rowBits = (next + Integer.SIZE + Long.SIZE - 1) / Long.SIZE * Long.SIZE;
    }

    int rowBits() {
        return rowBits;
    }

    long of(int set) {
        return bySet[set];
    }

    static int start(long record) {
        return (int) (record >>> START_SHIFT);
    }

    /** Returns where in a record the partner of the n-th free cell is. */
    static int partner(long record, int freePlace) {
        return (int) (record >>> (PARTNER_BITS * freePlace)) & PARTNER_MASK;
    }
}
