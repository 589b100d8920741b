package org.slidingpuzzle.solver.pattern;

/**
 * Where the tiles of one pattern stand, as a long that alone is enough to find its table entry:
 *
 * <ul>
 *   <li>bits 0-23, the {@linkplain Orders order} in which the tiles are met, reading the board row by row;
 *   <li>bits 24-25, the {@linkplain Encoding residue} of the table's value there;
 *   <li>bits 26-27, the number of the pattern;
 *   <li>bits 32-56, the set of cells that the tiles occupy;
 *   <li>bits 59-63, a free cell in the gap's region.
 * </ul>
 */
public final class Placement {
    private static final int RESIDUE_SHIFT = Orders.MOST_TILES * Orders.BITS;
    private static final int PATTERN_SHIFT = RESIDUE_SHIFT + 2;
    private static final int CELLS_SHIFT = 32;
    private static final int CELLS_MASK = (1 << Blocks.MOST_CELLS) - 1;
    private static final int GAP_SHIFT = 59;

    private Placement() {}

    /** Returns the placement of a pattern's tiles, with residue 0, given the cell of every tile. */
    static long of(int pattern, int[] tiles, int[] cellOfTile) {
        int cells = 0;
        for (int tile : tiles) {
            cells |= 1 << cellOfTile[tile];
        }
        int order = Orders.padding(tiles.length);
        for (int label = 0; label < tiles.length; label++) {
            order |= label << (Orders.BITS * placeOf(cells, cellOfTile[tiles[label]]));
        }
        return (long) cellOfTile[0] << GAP_SHIFT | (long) cells << CELLS_SHIFT | pattern << PATTERN_SHIFT | order;
    }

    static int cells(long placement) {
        return (int) (placement >>> CELLS_SHIFT) & CELLS_MASK;
    }

    static int gap(long placement) {
        return (int) (placement >>> GAP_SHIFT);
    }

    static int rank(long placement) {
        return Orders.rank((int) placement);
    }

    /** Returns the label of the tile in one of the placement's cells. */
    static int labelAt(long placement, int cell) {
        return Orders.label((int) placement, placeOf(cells(placement), cell));
    }

    public static int pattern(long placement) {
        return (int) placement >>> PATTERN_SHIFT;
    }

    public static int residue(long placement) {
        return (int) placement >>> RESIDUE_SHIFT & 3;
    }

    public static long withResidue(long placement, int residue) {
        return (placement & ~(3L << RESIDUE_SHIFT)) | (long) residue << RESIDUE_SHIFT;
    }

    /** Returns how many of a set of cells come before a cell. */
    static int placeOf(int cells, int cell) {
        return Integer.bitCount(cells & ((1 << cell) - 1));
    }

    /** As {@link #slide} along a row, which changes no order. */
    public static long slideSideways(long placement, int from, int to) {
        long gapless = placement & ((1L << GAP_SHIFT) - 1);
        return (long) from << GAP_SHIFT | (gapless ^ (1L << from | 1L << to) << CELLS_SHIFT);
    }

    /** Moves the tile in one cell to an empty cell, without a branch. The residue is kept as it was. */
    public static long slide(long placement, int from, int to) {
        int others = cells(placement) ^ (1 << from);
        // Orders.move leaves the bits above the last place alone, so the residue and the pattern ride along.
        int low = Orders.move((int) placement, placeOf(others, from), placeOf(others, to));
        return (long) from << GAP_SHIFT | (long) (others | 1 << to) << CELLS_SHIFT | low;
    }
}
