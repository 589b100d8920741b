package org.slidingpuzzle.bench.textbook;

import java.util.Arrays;

/** Fills a {@link ByteTable} by breadth-first search on placements and cells of the gap, in five bytes a placement. */
final class ByteTableBuilder {
    private static final int MOST_ARRIVALS = 256;

    private final int side;
    private final int cells;
    private final int allCells;
    private final int firstColumn;
    private final int[] placement;
    private final byte[] moves;

    /** For each placement, the cells of the gap that were reached, and those of them not yet expanded. */
    private final char[] reached;

    private final char[] open;

    // Arrivals wait here and are looked up together, so that their cache misses overlap.
    private final int[] ranks = new int[MOST_ARRIVALS];
    private final int[] takenCells = new int[MOST_ARRIVALS];
    private final int[] gapCells = new int[MOST_ARRIVALS];
    private final int[] known = new int[MOST_ARRIVALS];
    private int waiting;

    private int depth;
    private boolean grew;

    ByteTableBuilder(int side, int firstTile, int tiles) {
        this.side = side;
        cells = side * side;
        allCells = (1 << cells) - 1;
        firstColumn = allCells / ((1 << side) - 1);
        placement = new int[tiles];
        Arrays.setAll(placement, i -> firstTile + i);
        int placements = 1;
        for (int i = 0; i < tiles; i++) {
            placements *= cells - i;
        }
        moves = new byte[placements];
        reached = new char[placements];
        open = new char[placements];
        arrive(((1 << tiles) - 1) << firstTile, 0);
        flush();
    }

    byte[] build() {
        while (grew) {
            grew = false;
            depth++;
            visit(0, 0, 0);
            flush();
        }
        return moves;
    }

    /** Expands every placement that begins with the tiles placed so far, in the order of their ranks. */
    private void visit(int placed, int taken, int rank) {
        int next = rank * (cells - placed);
        for (int free = allCells & ~taken; free != 0; free &= free - 1, next++) {
            placement[placed] = Integer.numberOfTrailingZeros(free);
            if (placed + 1 < placement.length) {
                visit(placed + 1, taken | Integer.lowestOneBit(free), next);
            } else if (open[next] != 0 && (depth - moves[next]) % 2 == 1) {
                // All the depths of a placement have one parity, which tells the last depth's from this one's.
                expand(taken | Integer.lowestOneBit(free), open[next]);
                open[next] = 0;
            }
        }
    }

    private void expand(int taken, int gaps) {
        for (int i = 0; i < placement.length; i++) {
            int from = placement[i];
            for (int targets = neighbours(1 << from) & gaps; targets != 0; targets &= targets - 1) {
                placement[i] = Integer.numberOfTrailingZeros(targets);
                arrive(taken ^ (1 << from) ^ Integer.lowestOneBit(targets), from);
            }
            placement[i] = from;
        }
    }

    private void arrive(int taken, int gap) {
        ranks[waiting] = ByteTable.rank(cells, placement, 0, placement.length);
        takenCells[waiting] = taken;
        gapCells[waiting++] = gap;
        if (waiting == MOST_ARRIVALS) {
            flush();
        }
    }

    private void flush() {
        for (int i = 0; i < waiting; i++) {
            known[i] = reached[ranks[i]];
        }
        for (int i = 0; i < waiting; i++) {
            if ((known[i] >>> gapCells[i] & 1) == 0) {
                reach(ranks[i], takenCells[i], gapCells[i]);
            }
        }
        waiting = 0;
    }

    /** Marks a placement as reached with the gap in a cell, and in all that the gap gets to from there at no cost. */
    private void reach(int rank, int taken, int gap) {
        int region = 1 << gap;
        for (int edge = region; edge != 0; region |= edge) {
            edge = neighbours(edge) & ~taken & ~region;
        }
        if (reached[rank] == 0) {
            moves[rank] = (byte) depth;
        }
        reached[rank] |= (char) region;
        open[rank] |= (char) region;
        grew = true;
    }

    private int neighbours(int set) {
        return ((set << 1 & ~firstColumn) | (set & ~firstColumn) >>> 1 | set << side | set >>> side) & allCells;
    }
}
