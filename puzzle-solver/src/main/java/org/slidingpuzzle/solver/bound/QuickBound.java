package org.slidingpuzzle.solver.bound;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;

/**
 * A lower bound on the moves that win a board, from the board alone. Seeded deals are chosen by these values, so a
 * stronger bound belongs in a class of its own.
 */
public final class QuickBound {
    private QuickBound() {}

    public static int of(Board board, Goal goal) {
        return goal.isRising() ? rising(board) : fixed(board, goal.layout(board.size()));
    }

    /** Each tile's distance from home, and two more for each that must leave its home line to let others pass. */
    private static int fixed(Board board, Board layout) {
        Size size = board.size();
        int[] tiles = board.tiles();
        int[] homes = layout.cells();
        int distance = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            distance += tiles[cell] == 0 ? 0 : size.distance(cell, homes[tiles[cell]]);
        }
        int fromRows = mustLeave(size.height(), size.width(), (row, column) -> {
            int tile = tiles[size.cell(row, column)];
            return (tile != 0 && size.row(homes[tile]) == row) ? homes[tile] + 1 : 0;
        });
        int fromColumns = mustLeave(size.width(), size.height(), (column, row) -> {
            int tile = tiles[size.cell(row, column)];
            return (tile != 0 && size.column(homes[tile]) == column) ? homes[tile] + 1 : 0;
        });
        return distance + 2 * (fromRows + fromColumns);
    }

    /** The greater of the tiles that must leave their row or column, and the distances to cells where each may end. */
    private static int rising(Board board) {
        Size size = board.size();
        int[] tiles = board.tiles();
        int leavers = mustLeave(size.height(), size.width(), (row, column) -> tiles[size.cell(row, column)])
                + mustLeave(size.width(), size.height(), (column, row) -> tiles[size.cell(row, column)]);
        int distance = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            distance += tiles[cell] == 0 ? 0 : distanceToPossibleCell(size, tiles[cell], cell);
        }
        return Math.max(leavers, distance);
    }

    /** In a win, all but one of the cells above and left of a tile hold lower tiles; and so for below, right, higher. */
    private static int distanceToPossibleCell(Size size, int tile, int cell) {
        int ownRow = size.row(cell);
        int ownColumn = size.column(cell);
        int nearest = Integer.MAX_VALUE;
        for (int row = 0; row < size.height(); row++) {
            int last = Math.min(size.width(), (tile + 1) / (row + 1)) - 1;
            int first = Math.max(0, size.width() - (size.cells() - tile + 1) / (size.height() - row));
            if (first <= last) {
                int sideways = Math.max(0, Math.max(first - ownColumn, ownColumn - last));
                nearest = Math.min(nearest, Math.abs(row - ownRow) + sideways);
            }
        }
        return nearest;
    }

    /**
     * Tiles that stay in a line keep their order, so all but a longest ascending run of each line's keys must leave.
     * A key of 0 stands for a cell that does not count.
     */
    private static int mustLeave(int lines, int length, IntBinaryOperator keyAt) {
        int[] lowestEnds = new int[length];
        int leavers = 0;
        for (int line = 0; line < lines; line++) {
            int longest = 0;
            for (int place = 0; place < length; place++) {
                int key = keyAt.applyAsInt(line, place);
                if (key != 0) {
                    int run = -Arrays.binarySearch(lowestEnds, 0, longest, key) - 1;
                    lowestEnds[run] = key;
                    leavers += run < longest ? 1 : 0;
                    longest = Math.max(longest, run + 1);
                }
            }
        }
        return leavers;
    }
}
