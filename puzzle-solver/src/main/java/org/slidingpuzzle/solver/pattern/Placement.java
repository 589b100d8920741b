package org.slidingpuzzle.solver.pattern;

/**
 * Where the tiles of one pattern stand, as a long that alone is enough to find its table entry:
 *
 * <ul>
 *   <li>bits 0-23, the {@linkplain Orders order} in which the tiles are met, reading the board row by row;
 *   <li>bits 24-28, the number of the pattern in its catalogue;
 *   <li>bits 32-56, the set of cells that the tiles occupy;
 *   <li>bits 57-58, the {@linkplain Encoding residue} of the table's value there;
 *   <li>bits 59-63, a free cell in the gap's region.
 * </ul>
 */
public final class Placement {
    /** The most different patterns in a catalogue. */
    public static final int MOST_PATTERNS = Catalogue.MOST_IMAGES * Partition.MOST_PATTERNS;

    private static final int PATTERN_SHIFT = Orders.MOST_TILES * Orders.BITS;
    private static final int RESIDUE_SHIFT = 57;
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
        return (long) cellOfTile[0] << GAP_SHIFT
                | (long) cells << CELLS_SHIFT
                | (long) pattern << PATTERN_SHIFT
                | order;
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
        return (int) placement >>> PATTERN_SHIFT & (MOST_PATTERNS - 1);
    }

    public static int residue(long placement) {
        return (int) (placement >>> RESIDUE_SHIFT) & 3;
    }

    public static long withResidue(long placement, int residue) {
        return (placement & ~(3L << RESIDUE_SHIFT)) | (long) residue << RESIDUE_SHIFT;
    }

    /** Returns how many of a set of cells come before a cell. */
    static int placeOf(int cells, int cell) {
        return Integer.bitCount(cells & ((1 << cell) - 1));
    }

    /** As {@link #slide}, for a move along a row, which changes no order. */
    public static long slideSideways(long placement, int from, int to) {
        long moved = placement ^ (long) (1 << from ^ 1 << to) << CELLS_SHIFT;
        return (moved & ((1L << GAP_SHIFT) - 1)) | (long) from << GAP_SHIFT;
    }

    /** Moves the tile in one cell to an empty cell, without a branch. The residue is kept as it was. */
    public static long slide(long placement, int from, int to) {
        int others = cells(placement) ^ (1 << from);
        // Orders.move leaves the bits above the last place alone, so the pattern's number rides along.
        int low = Orders.move((int) placement, placeOf(others, from), placeOf(others, to));
        int high = (int) (placement >>> CELLS_SHIFT) & ((1 << (GAP_SHIFT - CELLS_SHIFT)) - 1);
        int moved = (high ^ 1 << from ^ 1 << to) | from << (GAP_SHIFT - CELLS_SHIFT);
        return (long) moved << CELLS_SHIFT | Integer.toUnsignedLong(low);
    }
}
