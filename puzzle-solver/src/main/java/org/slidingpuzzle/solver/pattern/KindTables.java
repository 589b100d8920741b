package org.slidingpuzzle.solver.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.solver.bound.RunningBound;
import org.slidingpuzzle.solver.goal.TileKinds;
import org.slidingpuzzle.solver.work.Workers;

/**
 * The tables of one open goal. Their bound is the highest of each table's full distance and each partition's sum of
 * additive ones. The full distances matter most where few tiles do, as most moves then only take the gap round.
 */
public final class KindTables {
    private final KindPartitions partitions;
    private final TileKinds kinds;
    private final KindTable[] tables;

    /** By table: whether it is the first of a partition. */
    private final boolean[] startsPartition;

    private final AtomicLong nodesServed = new AtomicLong();

    private KindTables(KindPartitions partitions, KindTable[] tables, boolean[] startsPartition) {
        this.partitions = partitions;
        kinds = partitions.kinds();
        this.tables = tables;
        this.startsPartition = startsPartition;
    }

    /** Builds the tables, telling {@code progress} the fraction done. The caller stops it by throwing from there. */
    public static KindTables build(KindPartitions partitions, Workers workers, DoubleConsumer progress) {
        TileKinds kinds = partitions.kinds();
        Map<Integer, GapBlocks> blocks = new HashMap<>();
        List<KindTable> tables = new ArrayList<>();
        boolean[] starts = new boolean[2 * kinds.size().cells()];
        for (List<int[][]> partition : partitions.partitions()) {
            starts[tables.size()] = true;
            for (int[][] pattern : partition) {
                int tiles = KindPartitions.tileCount(pattern);
                GapBlocks shared = blocks.computeIfAbsent(tiles, count -> new GapBlocks(kinds.size(), count));
                tables.add(new KindTable(kinds, pattern, shared));
            }
        }
        AtomicInteger done = new AtomicInteger();
        workers.forEach(tables.size(), () -> table -> {
            tables.get(table).build(() -> progress.accept((double) done.get() / tables.size()));
            done.incrementAndGet();
        });
        return new KindTables(partitions, tables.toArray(KindTable[]::new), starts);
    }

    public KindPartitions partitions() {
        return partitions;
    }

    public TileKinds kinds() {
        return kinds;
    }

    /** Returns how each table's pattern stands on a board. */
    public int[] placesOn(Board board) {
        return Arrays.stream(tables).mapToInt(table -> table.placeOn(board)).toArray();
    }

    /**
     * Follows a move in every table, and returns the bound after it. Once that passes {@code enough} it returns at once,
     * with the new places unfinished.
     *
     * @param places holds the places before the move from {@code from} on, and gets those after it from {@code to} on
     * @param direction the way that the tile slides, as its position in the enum
     */
    public int follow(int[] places, int from, int to, int direction, int enough) {
        int bound = 0;
        int sum = 0;
        for (int number = 0; number < tables.length && bound <= enough; number++) {
            KindTable table = tables[number];
            int place = table.after(places[from + number], direction);
            places[to + number] = place;
            int entry = table.entry(place);
            sum = (startsPartition[number] ? 0 : sum) + KindTable.additive(entry);
            bound = Math.max(bound, Math.max(sum, KindTable.full(entry)));
        }
        return bound;
    }

    /** Returns the bound of a board. It may be 0 for one that has not won. */
    public int estimate(Board board) {
        int bound = 0;
        int sum = 0;
        for (int number = 0; number < tables.length; number++) {
            int entry = tables[number].entry(tables[number].placeOn(board));
            sum = (startsPartition[number] ? 0 : sum) + KindTable.additive(entry);
            bound = Math.max(bound, Math.max(sum, KindTable.full(entry)));
        }
        return bound;
    }

    /** Returns the bound of these tables, ready to follow a board's moves. */
    public RunningBound boundFor(Board board) {
        return new Follower(board);
    }

    /** Counts nodes that a search has generated with these tables. */
    public void serve(long nodes) {
        nodesServed.addAndGet(nodes);
    }

    public long nodesServed() {
        return nodesServed.get();
    }

    private final class Follower implements RunningBound {
        private final int[] places;
        private final int[] tiles;
        private int bound;

        Follower(Board board) {
            places = placesOn(board);
            tiles = board.tiles();
            bound = estimate(board);
        }

        @Override
        public int value() {
            for (int cell = 0; bound == 0 && cell < tiles.length; cell++) {
                if (!kinds.mayEnd(tiles[cell], cell)) {
                    return 1;
                }
            }
            return bound;
        }

        @Override
        public void slide(int from, int to) {
            tiles[to] = tiles[from];
            tiles[from] = 0;
            // The directions are up, down, left and right.
            int direction = (Math.abs(from - to) == 1 ? 2 : 0) + (from < to ? 1 : 0);
            bound = follow(places, 0, 0, direction, Integer.MAX_VALUE);
        }
    }
}
