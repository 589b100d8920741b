package org.slidingpuzzle.solver.bound;

import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;

/**
 * A lower bound on the moves that win a board, kept up to date as tiles slide. It has two parts: the tiles' distances,
 * and the <em>leavers</em>. Tiles that stay in a line keep their order, so all but a longest ascending run must leave.
 *
 * <p>For a fixed goal, leavers are counted among the tiles in their home line, and each adds two moves to the
 * distances. For Rising every tile counts, distances are to the nearest cell where the tile can stand in a win, and the
 * bound is the greater part. Seeded deals are chosen by these values, so a stronger bound needs a class of its own.
 */
public final class QuickBound {
    private final Size size;
    private final int width;
    private final boolean isRising;
    private final int[] tiles;
    private final int[] homeRows;
    private final int[] homeColumns;
    private final int[] tileDistances;

    /** The rows', then the columns'. */
    private final int[] lineLeavers;

    private final int[] lowestEnds;
    private int distance;
    private int leavers;

    QuickBound(Board board, Goal goal) {
        size = board.size();
        width = size.width();
        isRising = goal.isRising();
        tiles = board.tiles();
        homeRows = new int[tiles.length];
        homeColumns = new int[tiles.length];
        int[] homes = isRising ? new int[0] : goal.layout(size).cells();
        for (int tile = 0; tile < homes.length; tile++) {
            homeRows[tile] = size.row(homes[tile]);
            homeColumns[tile] = size.column(homes[tile]);
        }
        tileDistances = new int[tiles.length];
        lineLeavers = new int[size.height() + width];
        lowestEnds = new int[Math.max(width, size.height())];
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] != 0) {
                measure(tiles[cell], cell / width, cell % width);
            }
        }
        for (int line = 0; line < lineLeavers.length; line++) {
            recount(line);
        }
    }

    public static int of(Board board, Goal goal) {
        return new QuickBound(board, goal).value();
    }

    /** Returns the bound, which is 0 only on a win. */
    int value() {
        return isRising ? Math.max(distance, leavers) : distance + 2 * leavers;
    }

    void slide(int from, int to) {
        int tile = tiles[from];
        tiles[to] = tile;
        tiles[from] = 0;
        int row = to / width;
        int column = to - row * width;
        measure(tile, row, column);
        boolean sideways = Math.abs(from - to) == 1;
        int entered = sideways ? size.height() + column : row;
        int vacated = entered + Integer.signum(from - to);
        int home = sideways ? size.height() + homeColumns[tile] : homeRows[tile];
        if (isRising) {
            recount(entered);
            recount(vacated);
        } else if (home == entered || home == vacated) {
            recount(home);
        }
    }

    private void measure(int tile, int row, int column) {
        int now = isRising
                ? distanceToPossibleCell(tile, row, column)
                : Math.abs(row - homeRows[tile]) + Math.abs(column - homeColumns[tile]);
        distance += now - tileDistances[tile];
        tileDistances[tile] = now;
    }

    /** In a win, all but one of the cells above and left of a tile hold lower tiles; and so for below, right, higher. */
    private int distanceToPossibleCell(int tile, int ownRow, int ownColumn) {
        int nearest = Integer.MAX_VALUE;
        for (int row = 0; row < size.height(); row++) {
            int last = Math.min(width, (tile + 1) / (row + 1)) - 1;
            int first = Math.max(0, width - (tiles.length - tile + 1) / (size.height() - row));
            if (first <= last) {
                int sideways = Math.max(0, Math.max(first - ownColumn, ownColumn - last));
                nearest = Math.min(nearest, Math.abs(row - ownRow) + sideways);
            }
        }
        return nearest;
    }

    private void recount(int line) {
        boolean isRow = line < size.height();
        int index = isRow ? line : line - size.height();
        int[] homeLines = isRow ? homeRows : homeColumns;
        int[] homePlaces = isRow ? homeColumns : homeRows;
        int counted = 0;
        int longest = 0;
        for (int place = 0; place < (isRow ? width : size.height()); place++) {
            int tile = tiles[isRow ? index * width + place : place * width + index];
            if (tile != 0 && (isRising || homeLines[tile] == index)) {
                longest = extendRuns(longest, isRising ? tile : homePlaces[tile]);
                counted++;
            }
        }
        leavers += counted - longest - lineLeavers[line];
        lineLeavers[line] = counted - longest;
    }

    /** Keeps the lowest key that ends an ascending run of each length, and returns the longest length. */
    private int extendRuns(int longest, int key) {
        int run = longest;
        while (run > 0 && lowestEnds[run - 1] > key) {
            run--;
        }
        lowestEnds[run] = key;
        return Math.max(longest, run + 1);
    }
}
