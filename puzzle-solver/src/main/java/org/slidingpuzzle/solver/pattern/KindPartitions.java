package org.slidingpuzzle.solver.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.TileKinds;

/**
 * Splits the tiles of an open goal into patterns whose tables keep to a size. If one pattern can hold all that matters,
 * its table is exact. Otherwise there are two partitions, which cut the board in different ways. A pattern is its tiles,
 * kind by kind.
 */
public final class KindPartitions {
    /** A block's steps take as much memory and time as this many entries. */
    private static final int ENTRIES_PER_BLOCK = 8;

    /** One more tile in a pattern makes its table about this many times as large. */
    private static final int GROWTH = 9;

    private static final long MOST_ENTRIES = 1L << 30;

    private final TileKinds kinds;
    private final Size size;
    private final long mostEntries;
    private final List<List<int[][]>> partitions = new ArrayList<>();
    private final long entries;

    /** Found on first use. Threads that race find equal ones. */
    private volatile @Nullable KindPartitions larger;

    /** Takes a goal that {@link #existFor} allows, and the most entries of one table. */
    public KindPartitions(TileKinds kinds, long mostEntries) {
        this.kinds = kinds;
        this.mostEntries = mostEntries;
        size = kinds.size();
        int[][] telling = allButTheLargestKind();
        if (telling.length > 0 && fits(telling)) {
            partitions.add(List.<int[][]>of(telling));
        } else {
            splitBothWays();
        }
        entries = (long) partitions.stream()
                .flatMap(List::stream)
                .mapToDouble(this::cost)
                .sum();
    }

    /** One walk goes along the board from the start. The other goes across it, or back if the board is long. */
    private void splitBothWays() {
        int shortSide = Math.min(size.width(), size.height());
        int longSide = size.cells() / shortSide;
        IntUnaryOperator along = cell -> size.width() == shortSide ? size.row(cell) : size.column(cell);
        IntUnaryOperator across = cell -> size.width() == shortSide ? size.column(cell) : size.row(cell);
        partitions.add(split(cell -> along.applyAsInt(cell) * shortSide + across.applyAsInt(cell)));
        partitions.add(split(cell -> 2 * shortSide > longSide
                ? -(across.applyAsInt(cell) * longSide + along.applyAsInt(cell))
                : -(along.applyAsInt(cell) * shortSide + across.applyAsInt(cell))));
    }

    public static boolean existFor(Size size) {
        return size.cells() <= GapBlocks.MOST_CELLS;
    }

    /** The tiles of one kind need no place in a pattern, as they fill whatever cells are left. */
    private int[][] allButTheLargestKind() {
        return Arrays.stream(kinds.kinds())
                .mapToObj(kinds::tilesOf)
                .sorted(Comparator.comparingInt(tiles -> -tiles.length))
                .skip(1)
                .toArray(int[][]::new);
    }

    /** Fills patterns with kinds, in the order in which a walk over the cells meets their homes. */
    private List<int[][]> split(IntUnaryOperator placeInWalk) {
        IntStream homed = IntStream.range(0, size.cells())
                .boxed()
                .sorted(Comparator.comparingInt(placeInWalk::applyAsInt))
                .mapToInt(kinds::wantedAt)
                .filter(kind -> kind > 0)
                .distinct();
        IntStream free = Arrays.stream(kinds.kinds()).filter(kinds::isFree);
        List<int[][]> patterns = new ArrayList<>();
        for (int kind : IntStream.concat(homed, free).toArray()) {
            add(kinds.tilesOf(kind), patterns);
        }
        return patterns;
    }

    private void add(int[] tiles, List<int[][]> patterns) {
        for (int number = 0; number < patterns.size(); number++) {
            int[][] larger = Arrays.copyOf(patterns.get(number), patterns.get(number).length + 1);
            larger[larger.length - 1] = tiles;
            if (fits(larger)) {
                patterns.set(number, larger);
                return;
            }
        }
        int taken = tiles.length;
        while (taken > 1 && !fits(new int[][] {Arrays.copyOf(tiles, taken)})) {
            taken--;
        }
        if (taken == tiles.length) {
            patterns.add(new int[][] {tiles});
        } else if (!kinds.isFree(tiles[0])) {
            // A kind too large for one table is split. A few of many free tiles would say next to nothing.
            patterns.add(new int[][] {Arrays.copyOf(tiles, taken)});
            add(Arrays.copyOfRange(tiles, taken, tiles.length), patterns);
        }
    }

    private boolean fits(int[][] pattern) {
        int tiles = tileCount(pattern);
        return tiles <= KindOrders.MOST_TILES
                && GapBlocks.count(size, tiles) <= KindTable.MOST_BLOCKS
                && KindOrders.count(KindTable.counts(pattern)) <= KindTable.MOST_ORDERS
                && cost(pattern) <= (double) mostEntries;
    }

    private double cost(int[][] pattern) {
        int tiles = tileCount(pattern);
        double orders = KindOrders.count(KindTable.counts(pattern));
        return GapBlocks.count(size, tiles) * (orders + ENTRIES_PER_BLOCK) + orders * tiles * tiles;
    }

    static int tileCount(int[][] pattern) {
        return Arrays.stream(KindTable.counts(pattern)).sum();
    }

    TileKinds kinds() {
        return kinds;
    }

    List<List<int[][]>> partitions() {
        return partitions;
    }

    public long mostEntries() {
        return mostEntries;
    }

    /** Returns about how many entries all the tables have, which is what their memory and their building go by. */
    public long entries() {
        return entries;
    }

    public long bytes() {
        return entries * Character.BYTES;
    }

    /** Returns the next size of these partitions, or these if there is none. */
    public KindPartitions larger() {
        KindPartitions known = larger;
        if (known == null) {
            known = this;
            for (long most = mostEntries * GROWTH; known.entries == entries && most <= MOST_ENTRIES; most *= GROWTH) {
                KindPartitions next = new KindPartitions(kinds, most);
                known = next.entries == entries ? known : next;
            }
            larger = known;
        }
        return known;
    }
}
