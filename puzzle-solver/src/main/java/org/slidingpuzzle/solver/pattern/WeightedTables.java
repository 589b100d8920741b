package org.slidingpuzzle.solver.pattern;

import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.solver.bound.Movers;
import org.slidingpuzzle.solver.pattern.Catalogue.Image;

/**
 * {@linkplain WeightedShape Weighted tables} for partitions into two patterns. A search keeps a word of {@link Halves}
 * for each image that it uses, and a {@link Tally} for each pattern of that. Immutable.
 */
public final class WeightedTables implements PatternTables {
    private static final int SETS = 1 << Halves.MOST_CELLS;

    private final Catalogue catalogue;
    private final List<Image> images;
    private final TableData data;
    private final int allCells;
    private final int darkCells;
    private final Board win;
    private final int[] movers;

    /** By twice the image plus the pattern: the first bit of its table, and the bits in a row. */
    private final long[] firstBits;

    private final int[] rowBits;
    private final int[] homeCells;

    /** By set of cells. Patterns with as many tiles have the same records, and others have no set in common. */
    private final long[] records = new long[SETS];

    WeightedTables(Catalogue catalogue, List<PatternTable> tables, TableData data) {
        this.catalogue = catalogue;
        this.data = data;
        images = catalogue.images();
        allCells = (1 << catalogue.goalClass().size().cells()) - 1;
        firstBits = new long[2 * images.size()];
        rowBits = new int[firstBits.length];
        homeCells = new int[firstBits.length];
        win = catalogue.goalClass().standard().wins().iterator().next();
        movers = Movers.table(win.size());
        darkCells = Blocks.darkCells(win.size());
        WeightedRecords[] byTiles = new WeightedRecords[Orders.MOST_TILES + 1];
        for (int half = 0; half < firstBits.length; half++) {
            int tiles = images.get(half / 2).listed().tiles(half % 2);
            PatternTable table = new PatternTable(catalogue.goalClass(), tiles, Catalogue.Kind.WEIGHTED);
            if (byTiles[Integer.bitCount(tiles)] == null) {
                WeightedRecords own = new WeightedShape(new AdditiveShape(table)).records();
                byTiles[Integer.bitCount(tiles)] = own;
                for (int set = 0; set <= allCells; set++) {
                    records[set] |= own.of(set);
                }
            }
            homeCells[half] = Placement.cells(Placement.of(0, Partition.list(tiles), win.cells()));
            firstBits[half] = data.firstBit(table.indexIn(tables));
            rowBits[half] = byTiles[Integer.bitCount(tiles)].rowBits();
        }
    }

    @Override
    public Catalogue catalogue() {
        return catalogue;
    }

    @Override
    public List<Image> images() {
        return images;
    }

    @Override
    public TableData data() {
        return data;
    }

    /** Returns the set of a pattern's cells in a word. */
    public int cellsOf(long word, int pattern, int gap) {
        return ((int) word ^ (pattern - 1)) & ~(1 << gap) & allCells;
    }

    /** Returns where a pattern's table starts. Takes twice the image plus the pattern as {@code half}. */
    public long firstBit(int half) {
        return firstBits[half];
    }

    public int rowBits(int half) {
        return rowBits[half];
    }

    /** Returns how the record of a set of cells is laid out, for {@link #start} and {@link #partnerAt}. */
    long layout(int cells) {
        return records[cells];
    }

    /** Replaces sets of cells with their {@link #layout}s. These miss the nearest cache, so they get a short loop. */
    public void fetchLayouts(long[] cells, int count) {
        long[] all = records;
        for (int i = 0; i < count; i++) {
            cells[i] = all[(int) cells[i] & (all.length - 1)];
        }
    }

    /** Returns the record's first bit in its row. */
    public static int start(long layout) {
        return WeightedRecords.start(layout);
    }

    /** Returns where in the record the partner of the n-th free cell is. */
    public static int partnerAt(long layout, int freePlace) {
        return WeightedRecords.partner(layout, freePlace);
    }

    int[] movers() {
        return movers;
    }

    Board win() {
        return win;
    }

    /** Every own move takes a tile to the other colour of a chessboard, so the cells tell the parity of the moves left. */
    int additiveParity(int half, int cells) {
        return Integer.bitCount((cells ^ homeCells[half]) & darkCells) & 1;
    }

    /** Looks a solvable board up from scratch. Returns a tally for each pattern of each image. */
    public int[] tallies(Board board) {
        return new WeightedDescent(this, board).tallies();
    }
}
