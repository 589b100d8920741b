package org.slidingpuzzle.solver.pattern;

import it.unimi.dsi.fastutil.bytes.ByteArrayList;
import it.unimi.dsi.fastutil.bytes.ByteList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;

/**
 * Numbers the blocks of patterns of one size. A block is the set of cells that the pattern's tiles occupy together
 * with the connected region of free cells that holds the gap. The gap crosses its region without moving a pattern
 * tile, so only the region matters (Clausecker and Reinefeld, 2019).
 */
final class Blocks {
    /** The most cells that a set has room for. */
    static final int MOST_CELLS = 25;

    private static final int MOST_CELLS_FOR_EIGHT_TILES = 16;
    private static final int MOST_CELLS_FOR_SEVEN_TILES = 20;
    private static final Map<String, SoftReference<Blocks>> KEPT = new ConcurrentHashMap<>();

    private static final int LOW_BITS = 12;
    private static final int LOW_MASK = (1 << LOW_BITS) - 1;
    private static final int MAP_BITS = 13;
    private static final int MAP_MASK = (1 << MAP_BITS) - 1;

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

    /** For each set, its first block above the number of its map. Small records matter: the search reads them at random. */
    private final int[] records;

    /** Maps of the region number of each cell. The largest region is 0, so most sets share a map. */
    private final ByteArrayList maps = new ByteArrayList();

    private final IntArrayList cells = new IntArrayList();
    private final IntArrayList regions = new IntArrayList();

    private final int tiles;
    private SoftReference<@Nullable BlockGraph> graph = new SoftReference<>(null);

    /** Returns the most tiles whose blocks the records have room for on a board of so many cells. */
    static int mostTiles(int cells) {
        if (cells <= MOST_CELLS_FOR_EIGHT_TILES) {
            return Orders.MOST_TILES;
        }
        return Orders.MOST_TILES - (cells <= MOST_CELLS_FOR_SEVEN_TILES ? 1 : 2);
    }

    /** Returns the blocks of patterns of so many tiles. They take a while to list, so they are kept while memory allows. */
    static Blocks of(Size size, int tiles) {
        String key = size + " " + tiles;
        SoftReference<Blocks> kept = KEPT.get(key);
        Blocks blocks = kept == null ? null : kept.get();
        if (blocks == null) {
            blocks = new Blocks(size, tiles);
            KEPT.put(key, new SoftReference<>(blocks));
        }
        return blocks;
    }

    /** Returns the cells of one colour of a chessboard. */
    static int darkCells(Size size) {
        int dark = 0;
        for (int cell = 0; cell < size.cells(); cell++) {
            dark |= (size.distance(0, cell) & 1) << cell;
        }
        return dark;
    }

    private Blocks(Size size, int tiles) {
        this.tiles = tiles;
        width = size.width();
        allCells = (1 << size.cells()) - 1;
        int firstColumn = 0;
        for (int cell = 0; cell < size.cells(); cell++) {
            firstColumn |= size.column(cell) == 0 ? 1 << cell : 0;
        }
        notFirstColumn = allCells & ~firstColumn;
        notLastColumn = allCells & ~(firstColumn << (width - 1));
        darkCells = darkCells(size);
        firstSet = new int[(allCells >>> LOW_BITS) + 1];
        records = new int[choose(size.cells(), tiles)];
        // Sets with as many cells in each row get neighbouring blocks, as sideways moves lead from one to another.
        Map<Integer, IntArrayList> setsByRows = new LinkedHashMap<>();
        int number = 0;
        for (int set = (1 << tiles) - 1; set <= allCells; set = nextSet(set)) {
            firstSet[highCells(set)] = number++ - lowRank(set);
            setsByRows
                    .computeIfAbsent(packLeft(set), packed -> new IntArrayList())
                    .add(set);
        }
        Map<ByteList, Integer> mapNumbers = new HashMap<>();
        for (IntArrayList sets : setsByRows.values()) {
            for (int i = 0; i < sets.size(); i++) {
                addBlocks(sets.getInt(i), mapNumbers);
            }
        }
        if (mapNumbers.size() > 1 << MAP_BITS || count() > 1 << (Integer.SIZE - MAP_BITS)) {
            throw new IllegalStateException("too many regions for " + tiles + " tiles on " + size);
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

    private void addBlocks(int set, Map<ByteList, Integer> mapNumbers) {
        int first = cells.size();
        for (int free = allCells & ~set; free != 0; ) {
            int region = Integer.lowestOneBit(free);
            for (int edge = region; edge != 0; region |= edge) {
                edge = neighbours(edge) & free & ~region;
            }
            boolean isLargest = cells.size() > first && Integer.bitCount(region) > Integer.bitCount(regionOf(first));
            regions.add(isLargest ? first : regions.size(), region);
            cells.add(set);
            free &= ~region;
        }
        records[numberOf(set)] = first << MAP_BITS | mapNumbers.computeIfAbsent(mapOf(set, first), this::addMap);
    }

    /** Maps the regions of the newest set. Tiles between two cells of a region count as in it, which lets more sets share. */
    private ByteList mapOf(int set, int firstBlock) {
        byte[] map = new byte[MOST_CELLS];
        int free = allCells & ~set;
        for (int block = firstBlock + 1; block < count(); block++) {
            int region = regionOf(block);
            for (int rest = region; rest != 0; ) {
                int cell = Integer.numberOfTrailingZeros(rest);
                rest &= rest - 1;
                int nextFree = Integer.lowestOneBit(free & -2 << cell);
                int end = (nextFree & region) == 0 ? cell + 1 : Integer.numberOfTrailingZeros(nextFree);
                Arrays.fill(map, cell, end, (byte) (block - firstBlock));
            }
        }
        return ByteArrayList.wrap(map);
    }

    private int addMap(ByteList map) {
        maps.addAll(map);
        return maps.size() / MOST_CELLS - 1;
    }

    /** Returns the cells that are next to any of a set. */
    int neighbours(int set) {
        return ((set & notLastColumn) << 1 | (set & notFirstColumn) >>> 1 | set << width | set >>> width) & allCells;
    }

    /** Returns the moves between the blocks, which the tables that are built one after another share. */
    synchronized BlockGraph graph() {
        BlockGraph known = graph.get();
        if (known == null) {
            known = new BlockGraph(this, tiles);
            graph = new SoftReference<>(known);
        }
        return known;
    }

    /** Returns the number of sets of cells. */
    int sets() {
        return records.length;
    }

    int count() {
        return cells.size();
    }

    int blockOf(int set, int gap) {
        return blockIn(records[numberOf(set)], maps.elements(), 0, gap);
    }

    static int highCells(int set) {
        return set >>> LOW_BITS;
    }

    static int lowRank(int set) {
        return LOW_RANK[set & LOW_MASK];
    }

    /** Takes the {@link #maps()} from a place in an array. */
    static int blockIn(int record, byte[] maps, int mapsStart, int gap) {
        return (record >>> MAP_BITS) + maps[mapsStart + (record & MAP_MASK) * MOST_CELLS + gap];
    }

    int[] firstSets() {
        return firstSet;
    }

    byte[] maps() {
        return maps.toByteArray();
    }

    int[] records() {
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
