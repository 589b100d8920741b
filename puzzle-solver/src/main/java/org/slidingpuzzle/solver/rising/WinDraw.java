package org.slidingpuzzle.solver.rising;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;

/**
 * Draws a win of Rising uniformly, at any size and with no counting: a uniform standard Young tableau by the hook walk
 * (Greene, Nijenhuis and Wilf, 1979), then a uniform place on its {@link Taquin} chain.
 */
public final class WinDraw {
    private WinDraw() {}

    public static Board draw(Size size, RandomGenerator random) {
        int[] tiles = tableau(size, random);
        int gap = 0;
        for (int slides = random.nextInt(Taquin.chainLength(size)); slides > 0; slides--) {
            gap = Taquin.slide(size, tiles, gap);
        }
        return Board.of(size, tiles);
    }

    /** Places the tiles from the highest down, each where a random walk from a random open cell meets a corner. */
    private static int[] tableau(Size size, RandomGenerator random) {
        int[] tiles = new int[size.cells()];
        int[] rowLengths = new int[size.height()];
        int[] columnLengths = new int[size.width()];
        Arrays.fill(rowLengths, size.width());
        Arrays.fill(columnLengths, size.height());
        for (int tile = tiles.length - 1; tile > 0; tile--) {
            int row = 0;
            int column = random.nextInt(tile + 1);
            while (column >= rowLengths[row]) {
                column -= rowLengths[row++];
            }
            while (column + 1 < rowLengths[row] || row + 1 < columnLengths[column]) {
                int arm = rowLengths[row] - column - 1;
                int step = 1 + random.nextInt(arm + columnLengths[column] - row - 1);
                if (step <= arm) {
                    column += step;
                } else {
                    row += step - arm;
                }
            }
            tiles[size.cell(row, column)] = tile;
            rowLengths[row]--;
            columnLengths[column]--;
        }
        return tiles;
    }
}
