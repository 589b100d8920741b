package org.slidingpuzzle.solver.pattern;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import org.slidingpuzzle.core.Size;

/**
 * Numbers the blocks of patterns of one size. A block is the set of cells that the pattern's tiles occupy together
 * with the connected region of free cells that holds the gap. The gap crosses its region without moving a pattern
 * tile, so only the region matters (Clausecker and Reinefeld, 2019).
 */
final class Blocks {
    /** The most cells that a set, and the region numbers of {@link #records}, have room for. */
    static final int MOST_CELLS = 25;

    static final int RECORD_LONGS = 2;

    private static final int LOW_BITS = 12;
    private static final int LOW_MASK = (1 << LOW_BITS) - 1;
    private static final int REGION_BITS = 4;
    private static final int REGION_MASK = (1 << REGION_BITS) - 1;
    private static final int CELLS_PER_WORD_LOG = 4;
    private static final int FIRST_BLOCK_SHIFT = MOST_CELLS * REGION_BITS - Long.SIZE;

    /** The rank of a number among those with as many bits set. */
    private static final char[] LOW_RANK = new char[1 << LOW_BITS];

    static {
        char[] seen = new char[LOW_BITS + 1];
        for (int low = 0; low <= LOW_MASK; low++) {
            LOW_RANK[low] = seen[Integer.bitCount(low)]++;
        }
    }

    private final int width;
    private final int allCells;
    private final int notFirstColumn;
    private final int notLastColumn;
    private final int darkCells;

    /** Sets are numbered in ascending order; this is the number of the first with given high cells. */
    private final int[] firstSet;

    /** Two longs a set, so one cache line: the region number of each cell, then the set's first block. */
    private final long[] records;

    private final IntArrayList cells = new IntArrayList();
    private final IntArrayList regions = new IntArrayList();

    Blocks(Size size, int tiles) {
        width = size.width();
        allCells = (1 << size.cells()) - 1;
        int firstColumn = 0;
        int dark = 0;
        for (int cell = 0; cell < size.cells(); cell++) {
            firstColumn |= size.column(cell) == 0 ? 1 << cell : 0;
            dark |= (size.distance(0, cell) & 1) << cell;
        }
        notFirstColumn = allCells & ~firstColumn;
        notLastColumn = allCells & ~(firstColumn << (width - 1));
        darkCells = dark;
        firstSet = new int[(allCells >>> LOW_BITS) + 1];
        records = new long[RECORD_LONGS * choose(size.cells(), tiles)];
        // Sets with as many cells in each row get neighbouring blocks, as sideways moves lead from one to another.
        Map<Integer, IntArrayList> setsByRows = new LinkedHashMap<>();
        int number = 0;
        for (int set = (1 << tiles) - 1; set <= allCells; set = nextSet(set)) {
            firstSet[highCells(set)] = number++ - lowRank(set);
            setsByRows
                    .computeIfAbsent(packLeft(set), packed -> new IntArrayList())
                    .add(set);
        }
        for (IntArrayList sets : setsByRows.values()) {
            for (int i = 0; i < sets.size(); i++) {
                addBlocks(sets.getInt(i), numberOf(sets.getInt(i)));
            }
        }
    }

    /** Moves the cells of a set to the start of their rows. */
    private int packLeft(int set) {
        int packed = 0;
        for (int start = 0; set >>> start != 0; start += width) {
            packed |= ((1 << Integer.bitCount(set >>> start & ((1 << width) - 1))) - 1) << start;
        }
        return packed;
    }

    private int numberOf(int set) {
        return firstSet[highCells(set)] + lowRank(set);
    }

    private static int choose(int n, int k) {
        long ways = 1;
        for (int i = 1; i <= k; i++) {
            ways = ways * (n - k + i) / i;
        }
        return (int) ways;
    }

    /** The next greater number with as many bits set. */
    private static int nextSet(int set) {
        int carried = set + Integer.lowestOneBit(set);
        return carried | (set ^ carried) >>> (2 + Integer.numberOfTrailingZeros(set));
    }

    private void addBlocks(int set, int number) {
        records[RECORD_LONGS * number + 1] = (long) cells.size() << FIRST_BLOCK_SHIFT;
        int free = allCells & ~set;
        for (long regionNumber = 0; free != 0; regionNumber++) {
            int region = Integer.lowestOneBit(free);
            for (int edge = region; edge != 0; region |= edge) {
                edge = neighbours(edge) & free & ~region;
            }
            for (int rest = region; rest != 0; rest &= rest - 1) {
                int cell = Integer.numberOfTrailingZeros(rest);
                records[RECORD_LONGS * number + (cell >>> CELLS_PER_WORD_LOG)] |= regionNumber << (cell * REGION_BITS);
            }
            cells.add(set);
            regions.add(region);
            free &= ~region;
        }
    }

    private int neighbours(int set) {
        return ((set & notLastColumn) << 1 | (set & notFirstColumn) >>> 1 | set << width | set >>> width) & allCells;
    }

    int count() {
        return cells.size();
    }

    int blockOf(int set, int gap) {
        return blockIn(records, numberOf(set), gap);
    }

    static int highCells(int set) {
        return set >>> LOW_BITS;
    }

    static int lowRank(int set) {
        return LOW_RANK[set & LOW_MASK];
    }

    static int blockIn(long[] records, int setNumber, int gap) {
        int record = RECORD_LONGS * setNumber;
        // A long's shift count wraps at 64, which finds the cell's place in either word.
        int region = (int) (records[record + (gap >>> CELLS_PER_WORD_LOG)] >>> (gap * REGION_BITS)) & REGION_MASK;
        return (int) (records[record + 1] >>> FIRST_BLOCK_SHIFT) + region;
    }

    int[] firstSets() {
        return firstSet;
    }

    long[] records() {
        return records;
    }

    int cellsOf(int block) {
        return cells.getInt(block);
    }

    int regionOf(int block) {
        return regions.getInt(block);
    }

    /** Returns 0 or 1. Every move takes a tile to the other colour of a chessboard, and so changes it. */
    int colourOf(int set) {
        return Integer.bitCount(set & darkCells) & 1;
    }

    /** Tells a visitor each way in which a pattern tile can slide into a block's free region. */
    void forEachSlide(int block, SlideVisitor visitor) {
        int region = regions.getInt(block);
        for (int movers = cellsOf(block) & neighbours(region); movers != 0; movers &= movers - 1) {
            int from = Integer.numberOfTrailingZeros(movers);
            for (int targets = neighbours(1 << from) & region; targets != 0; targets &= targets - 1) {
                visitor.visit(from, Integer.numberOfTrailingZeros(targets));
            }
        }
    }

    /** Hears of a slide from a cell, which becomes the gap, to a free cell. */
    interface SlideVisitor {
        void visit(int from, int to);
    }
}
