package org.slidingpuzzle.solver.pattern;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.solver.bound.Movers;

/**
 * Finds out which nodes of a sample of a search tree each partition of a pool would reach under a bound. Several
 * partitions together reach the nodes that all of them do, so one survey prices every combination. The sample is fed
 * in a depth at a time.
 */
public final class Survey {
    private final PartitionPool pool;
    private final List<Pattern> patterns;
    private final int cells;
    private final int[] movers;
    private final int bound;
    private int depth;

    // The nodes of the last depth: their tiles, end to end, and by pattern their placements and values.
    private byte[] boards;
    private final long[][] placements;
    private final byte[][] values;

    /** By partition: a bit for each node that it reaches. Each depth starts a new word. */
    private final LongArrayList[] reached;

    private int lastDepthWord;

    /** By word of those: how many nodes of the whole tree each node stands for. */
    private final DoubleArrayList weights = new DoubleArrayList();

    /** Starts at a solvable board of the pool's standard goal. */
    public Survey(PartitionPool pool, Board board, int bound) {
        this.pool = pool;
        this.bound = bound;
        patterns = pool.patterns();
        cells = board.size().cells();
        movers = Movers.table(board.size());
        boards = new byte[cells];
        for (int cell = 0; cell < cells; cell++) {
            boards[cell] = (byte) board.tileAt(cell);
        }
        long[] starts = new long[patterns.size()];
        Arrays.setAll(starts, number -> patterns.get(number).placement(board.cells()));
        int[] startValues = new Descent(pool.data(), Encoding.ONE_BIT, patterns, starts).values();
        placements = new long[starts.length][];
        values = new byte[starts.length][];
        for (int number = 0; number < starts.length; number++) {
            placements[number] = new long[] {starts[number]};
            values[number] = new byte[] {(byte) startValues[number]};
        }
        reached = new LongArrayList[pool.size()];
        Arrays.setAll(reached, partition -> LongArrayList.of(1));
        weights.add(1);
    }

    /**
     * Adds the sample's nodes of the next depth.
     *
     * @param parents the place of each one's parent among the nodes of the last depth
     * @param moves the move to each, as {@link Movers} numbers it
     * @param weight how many nodes of the whole tree each stands for
     */
    public void addDepth(int[] parents, int[] moves, double weight) {
        depth++;
        int[] movedTiles = moveTiles(parents, moves);
        for (int number = 0; number < patterns.size(); number++) {
            follow(number, parents, moves, movedTiles);
        }
        int firstWord = weights.size();
        for (int node = 0; node < parents.length; node += Long.SIZE) {
            weights.add(weight);
        }
        for (int partition = 0; partition < reached.length; partition++) {
            markReached(partition, parents, firstWord);
        }
        lastDepthWord = firstWord;
    }

    private int[] moveTiles(int[] parents, int[] moves) {
        byte[] after = new byte[parents.length * cells];
        int[] movedTiles = new int[parents.length];
        for (int node = 0; node < parents.length; node++) {
            int start = node * cells;
            System.arraycopy(boards, parents[node] * cells, after, start, cells);
            movedTiles[node] = after[start + movers[moves[node]]];
            after[start + (moves[node] >>> 2)] = (byte) movedTiles[node];
            after[start + movers[moves[node]]] = 0;
        }
        boards = after;
        return movedTiles;
    }

    /** Gives each new node a pattern's placement and value. Only a move of one of its own tiles changes them. */
    private void follow(int number, int[] parents, int[] moves, int[] movedTiles) {
        Pattern pattern = patterns.get(number);
        long[] newPlacements = new long[parents.length];
        byte[] newValues = new byte[parents.length];
        int[] changed = new int[parents.length];
        int count = 0;
        for (int node = 0; node < parents.length; node++) {
            newPlacements[node] = placements[number][parents[node]];
            newValues[node] = values[number][parents[node]];
            changed[count] = node;
            count += pattern.tiles() >>> movedTiles[node] & 1;
        }
        long[] codes = new long[count];
        for (int i = 0; i < count; i++) {
            int node = changed[i];
            int from = pattern.view().cell(movers[moves[node]]);
            int to = pattern.view().cell(moves[node] >>> 2);
            newPlacements[node] = Placement.slide(newPlacements[node], from, to);
            codes[i] = pattern.bitOf(newPlacements[node]);
        }
        pool.data().read(codes, count);
        for (int i = 0; i < count; i++) {
            int value = newValues[changed[i]];
            newValues[changed[i]] = (byte) (Encoding.ONE_BIT.code(value + 1) == (codes[i] & 1) ? value + 1 : value - 1);
        }
        placements[number] = newPlacements;
        values[number] = newValues;
    }

    /** A partition reaches a node if it reaches the parent and puts the node within the bound. */
    private void markReached(int partition, int[] parents, int firstWord) {
        byte[] estimates = new byte[parents.length];
        for (int number : pool.patternsOf(partition)) {
            byte[] own = values[number];
            for (int node = 0; node < estimates.length; node++) {
                estimates[node] += own[node];
            }
        }
        reached[partition].size(weights.size());
        long[] words = reached[partition].elements();
        for (int first = 0; first < parents.length; first += Long.SIZE) {
            long word = 0;
            for (int node = first; node < Math.min(parents.length, first + Long.SIZE); node++) {
                long isParentReached = words[lastDepthWord + (parents[node] >>> 6)] >>> parents[node];
                int isWithin = (depth + Byte.toUnsignedInt(estimates[node]) - bound - 1) >>> 31;
                word |= (isParentReached & isWithin) << node;
            }
            words[firstWord + first / Long.SIZE] = word;
        }
    }

    /** Returns what the survey has found. */
    public Selection selection() {
        long[][] sets = new long[reached.length][];
        Arrays.setAll(sets, partition -> reached[partition].elements());
        return new Selection(pool, sets, weights.toDoubleArray());
    }
}
