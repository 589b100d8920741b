package org.slidingpuzzle.solver.pattern;

import org.slidingpuzzle.core.Board;

/**
 * Where the tiles of two patterns stand on a board of up to 16 cells, as one long: bits 0-15 are the set of cells that
 * the second pattern occupies, bits 16-39 the first pattern's {@linkplain Orders order} and bits 40-63 the second's.
 * The first pattern has the other cells, but for the gap. An instance finds the table entries of such words.
 */
public final class Halves {
    static final int MOST_CELLS = BlockRecords.MOST_CELLS;

    private static final int CELLS_MASK = (1 << MOST_CELLS) - 1;
    private static final int ORDER_BITS = Orders.MOST_TILES * Orders.BITS;
    private static final int ORDER_MASK = (1 << ORDER_BITS) - 1;

    /** In an address, above the set of cells and the six bits of a shift. */
    private static final int ROW_SHIFT = MOST_CELLS + 6;

    /** By the set of cells in an {@link #address}. The two patterns' sets never meet: the first's have one cell more. */
    private final BlockRecords records = new BlockRecords();

    private final int firstRowLength;
    private final int rowDifference;
    private final long firstStart;
    private final long startDifference;

    Halves(Pattern firstPattern, Pattern secondPattern) {
        int cells = firstPattern.shape().goal().size().cells();
        firstRowLength = firstPattern.shape().rowLength();
        rowDifference = secondPattern.shape().rowLength() - firstRowLength;
        firstStart = firstPattern.firstBit();
        startDifference = secondPattern.firstBit() - firstStart;
        records.add(firstPattern.shape().blocks(), (1 << cells) - 1);
        records.add(secondPattern.shape().blocks(), 0);
    }

    /** Returns the word of a board in one image of a partition into two patterns. */
    public static long word(Catalogue.Image image, Board board) {
        int[] cellOfTile = image.view().cellOfTile(board);
        long first = Placement.of(0, Partition.list(image.listed().tiles(0)), cellOfTile);
        long second = Placement.of(0, Partition.list(image.listed().tiles(1)), cellOfTile);
        return ((second & ORDER_MASK) << ORDER_BITS | (first & ORDER_MASK)) << MOST_CELLS | Placement.cells(second);
    }

    /** Returns the rank of a pattern's order. */
    public static int rank(long word, int pattern) {
        return Orders.rank((int) (word >>> orderShift(pattern)));
    }

    /** Returns the pattern of the tile in a cell. */
    public static int patternAt(long word, int cell) {
        return (int) word >>> cell & 1;
    }

    /** Slides a pattern's tile along its row, which changes no order. Takes the two cells as a set. */
    public static long slideSideways(long word, int pattern, int fromAndTo) {
        return word ^ (fromAndTo & -pattern);
    }

    /** Slides a pattern's tile in any direction. */
    public static long slide(long word, int pattern, int from, int to, int fromAndTo) {
        // The mover's own cell counts only for the place that it leaves; the gap's cell counts for neither.
        int others = ((int) word ^ (pattern - 1)) & ~fromAndTo;
        int shift = orderShift(pattern);
        int order = (int) (word >>> shift) & ORDER_MASK;
        int moved = Orders.move(order, Placement.placeOf(others, from), Placement.placeOf(others, to));
        return slideSideways(word, pattern, fromAndTo) ^ (long) (order ^ moved) << shift;
    }

    private static int orderShift(int pattern) {
        return MOST_CELLS + pattern * ORDER_BITS;
    }

    /**
     * Returns what {@link #locate} needs to find a pattern's entry: the start of its row, above the gap and the set of
     * cells that the second pattern holds or the first leaves free.
     */
    public long address(long word, int pattern, int gap) {
        int rowLength = firstRowLength + pattern * rowDifference;
        long row = rank(word, pattern) * (long) rowLength + firstStart + (startDifference & -pattern);
        int cells = ((int) word | (pattern ^ 1) << gap) & CELLS_MASK;
        return row << ROW_SHIFT | (BlockRecords.REGION_BITS * gap) << MOST_CELLS | cells;
    }

    /** Replaces addresses with entries. The records miss the nearest caches, so they get a short loop of their own. */
    public void locate(long[] addresses, int count) {
        for (int i = 0; i < count; i++) {
            long address = addresses[i];
            addresses[i] = (address >>> ROW_SHIFT) + records.blockOf((int) address, (int) address >>> MOST_CELLS);
        }
    }
}
