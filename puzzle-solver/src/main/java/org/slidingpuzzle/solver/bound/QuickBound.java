package org.slidingpuzzle.solver.bound;

import org.slidingpuzzle.core.Board;

/**
 * A lower bound on the moves that win a board, kept up to date as tiles slide. It has two parts: the tiles' distances,
 * and the <em>linear conflicts</em>. Tiles that stay in a row or column keep their order, so all but a longest
 * ascending run of them must leave it, and each that must is one conflict.
 *
 * <p>Seeded deals are chosen by these values, so a stronger bound needs a class of its own.
 */
public final class QuickBound implements RunningBound {
    /** What a goal makes of the two parts. */
    public interface Rule {
        /** In place of a rank: the tile takes no part in the line's order. */
        int UNRANKED = -1;

        /** Returns the fewest moves that a tile must make from a cell. */
        int distance(int tile, int row, int column);

        /** Returns where a tile comes in the order that a row must end in, or {@link #UNRANKED}. */
        int rankInRow(int tile, int row);

        int rankInColumn(int tile, int column);

        /** Returns the bound that the tiles give. */
        int combine(int distances, int conflicts);

        /** Raises that by what the gap's cell shows. The result must be 0 only on a win. */
        default int withGap(int bound, int gapCell) {
            return bound;
        }
    }

    private final Rule rule;
    private final int width;
    private final int height;
    private final int[] tiles;
    private final int[] tileDistances;

    /** Lines are numbered with the rows first, then the columns. */
    private final int[] lineConflicts;

    private final int[] lowestEnds;
    private int distances;
    private int conflicts;
    private int gap;

    public QuickBound(Board board, Rule rule) {
        this.rule = rule;
        gap = board.gapCell();
        width = board.size().width();
        height = board.size().height();
        tiles = board.tiles();
        tileDistances = new int[tiles.length];
        lineConflicts = new int[height + width];
        lowestEnds = new int[Math.max(width, height)];
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] != 0) {
                measure(tiles[cell], cell / width, cell % width);
            }
        }
        for (int line = 0; line < lineConflicts.length; line++) {
            recount(line);
        }
    }

    public static int of(Board board, Rule rule) {
        return new QuickBound(board, rule).value();
    }

    @Override
    public int value() {
        return rule.withGap(rule.combine(distances, conflicts), gap);
    }

    @Override
    public void slide(int from, int to) {
        gap = from;
        int tile = tiles[from];
        tiles[to] = tile;
        tiles[from] = 0;
        int row = to / width;
        int column = to - row * width;
        measure(tile, row, column);
        int entered = Math.abs(from - to) == 1 ? height + column : row;
        int vacated = entered + Integer.signum(from - to);
        if (rank(tile, entered) != Rule.UNRANKED) {
            recount(entered);
        }
        if (rank(tile, vacated) != Rule.UNRANKED) {
            recount(vacated);
        }
    }

    private int rank(int tile, int line) {
        return line < height ? rule.rankInRow(tile, line) : rule.rankInColumn(tile, line - height);
    }

    private void measure(int tile, int row, int column) {
        int now = rule.distance(tile, row, column);
        distances += now - tileDistances[tile];
        tileDistances[tile] = now;
    }

    private void recount(int line) {
        boolean isRow = line < height;
        int ranked = 0;
        int longest = 0;
        for (int place = 0; place < (isRow ? width : height); place++) {
            int tile = tiles[isRow ? line * width + place : place * width + line - height];
            int rank = tile == 0 ? Rule.UNRANKED : rank(tile, line);
            if (rank != Rule.UNRANKED) {
                longest = extendRuns(longest, rank);
                ranked++;
            }
        }
        conflicts += ranked - longest - lineConflicts[line];
        lineConflicts[line] = ranked - longest;
    }

    /** Keeps the lowest rank that ends an ascending run of each length, and returns the longest length. */
    private int extendRuns(int longest, int rank) {
        int run = longest;
        while (run > 0 && lowestEnds[run - 1] > rank) {
            run--;
        }
        lowestEnds[run] = rank;
        return Math.max(longest, run + 1);
    }
}
