package org.slidingpuzzle.solver.pattern;

/**
 * Finds a {@linkplain Blocks block} with one read, on boards of up to 16 cells. By set of cells, a record has the region
 * number of each cell, and on top the set's first block. Patterns with different numbers of tiles have no set in
 * common, so one array serves them all.
 */
final class BlockRecords {
    static final int MOST_CELLS = 16;
    static final int REGION_BITS = 3;

    private static final int CELLS_MASK = (1 << MOST_CELLS) - 1;
    private static final int REGION_MASK = (1 << REGION_BITS) - 1;
    private static final int FIRST_BLOCK_SHIFT = MOST_CELLS * REGION_BITS;

    private final long[] records = new long[1 << MOST_CELLS];

    /** Files some blocks under their sets of cells, with the cells in {@code flipped} inverted. */
    void add(Blocks blocks, int flipped) {
        int first = 0;
        for (int block = 0; block < blocks.count(); block++) {
            int set = blocks.cellsOf(block);
            first = set == blocks.cellsOf(first) ? first : block;
            records[set ^ flipped] |= (long) first << FIRST_BLOCK_SHIFT;
            for (int rest = blocks.regionOf(block); rest != 0; rest &= rest - 1) {
                records[set ^ flipped] |= (long) (block - first) << (REGION_BITS * Integer.numberOfTrailingZeros(rest));
            }
        }
    }

    /** Takes the set in the low 16 bits of {@code cells}, and the gap's cell times {@link #REGION_BITS} in the low six. */
    long blockOf(int cells, int gapShift) {
        long record = records[cells & CELLS_MASK];
        return (record >>> FIRST_BLOCK_SHIFT) + (record >>> gapShift & REGION_MASK);
    }
}
