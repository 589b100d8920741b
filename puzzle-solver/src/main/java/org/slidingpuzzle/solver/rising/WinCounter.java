package org.slidingpuzzle.solver.rising;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.slidingpuzzle.core.Size;

/**
 * Counts the wins of Rising by the gap's cell, without listing them.
 *
 * <p>Placing the tiles of a win in ascending order grows a staircase from the top left. Counting the gap as placed the
 * moment that the cells above it and to its left are, a win is a way to grow a staircase by one of those two cells,
 * then by the gap, then on to the whole board. There is one count for each staircase, by its rank.
 */
public final class WinCounter {
    /** Enough for 10x10, which has 184,756. */
    public static final int MOST_STAIRCASES = 200_000;

    private final Size size;

    /** {@code ranks[row][length]} is what a row of that length adds to a staircase's rank. */
    private final int[][] ranks;

    private final BigInteger[] waysToReach;
    private final BigInteger[] waysToFinish;

    private WinCounter(Size size) {
        this.size = size;
        ranks = new int[size.height()][size.width() + 1];
        for (int row = 0; row < size.height(); row++) {
            int rowsLeft = size.height() - row;
            Arrays.setAll(
                    ranks[row],
                    length -> length == 0 ? 0 : staircases(length - 1, rowsLeft).intValueExact());
        }
        waysToReach = new BigInteger[staircases(size.width(), size.height()).intValueExact()];
        waysToFinish = new BigInteger[waysToReach.length];
    }

    public static boolean canCount(Size size) {
        return staircases(size.width(), size.height()).compareTo(BigInteger.valueOf(MOST_STAIRCASES)) <= 0;
    }

    public static List<BigInteger> byGapCell(Size size) {
        return new WinCounter(size).count();
    }

    /** The binomial coefficient of width + height over height. */
    private static BigInteger staircases(int width, int height) {
        BigInteger count = BigInteger.ONE;
        for (int i = 1; i <= height; i++) {
            count = count.multiply(BigInteger.valueOf((long) width + i)).divide(BigInteger.valueOf(i));
        }
        return count;
    }

    private List<BigInteger> count() {
        countWays();
        BigInteger[] wins = new BigInteger[size.cells()];
        Arrays.fill(wins, BigInteger.ZERO);
        wins[0] = waysToFinish[0];
        int[] lengths = new int[size.height()];
        for (int rank = 0; rank < waysToReach.length; rank++, next(lengths)) {
            for (int row = 0; row < lengths.length; row++) {
                if (canGrow(lengths, row)) {
                    int grown = grow(rank, lengths, row);
                    int column = lengths[row]++;
                    if (canGrow(lengths, row)) {
                        addWins(wins, size.cell(row, column + 1), rank, grow(grown, lengths, row));
                    }
                    if (row + 1 < lengths.length && lengths[row + 1] == column) {
                        addWins(wins, size.cell(row + 1, column), rank, grow(grown, lengths, row + 1));
                    }
                    lengths[row]--;
                }
            }
        }
        return List.of(wins);
    }

    private void addWins(BigInteger[] wins, int gap, int before, int after) {
        wins[gap] = wins[gap].add(waysToReach[before].multiply(waysToFinish[after]));
    }

    /** Growing raises the rank, so one pass is enough. The cells still open, turned half round, are a staircase too. */
    private void countWays() {
        Arrays.fill(waysToReach, BigInteger.ZERO);
        waysToReach[0] = BigInteger.ONE;
        int[] lengths = new int[size.height()];
        for (int rank = 0; rank < waysToReach.length; rank++, next(lengths)) {
            int complement = 0;
            for (int row = 0; row < lengths.length; row++) {
                complement += ranks[lengths.length - 1 - row][size.width() - lengths[row]];
                if (canGrow(lengths, row)) {
                    int grown = grow(rank, lengths, row);
                    waysToReach[grown] = waysToReach[grown].add(waysToReach[rank]);
                }
            }
            waysToFinish[complement] = waysToReach[rank];
        }
    }

    private boolean canGrow(int[] lengths, int row) {
        return lengths[row] < (row == 0 ? size.width() : lengths[row - 1]);
    }

    private int grow(int rank, int[] lengths, int row) {
        return rank + ranks[row][lengths[row] + 1] - ranks[row][lengths[row]];
    }

    /** Steps to the staircase of the next rank. The last is followed by the first. */
    private void next(int[] lengths) {
        int row = lengths.length - 1;
        while (row >= 0 && !canGrow(lengths, row)) {
            row--;
        }
        Arrays.fill(lengths, row + 1, lengths.length, 0);
        if (row >= 0) {
            lengths[row]++;
        }
    }
}
