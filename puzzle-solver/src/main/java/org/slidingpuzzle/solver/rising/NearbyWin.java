package org.slidingpuzzle.solver.rising;

import java.util.random.RandomGenerator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.Solvability;

/**
 * Picks a win of Rising for a search to aim at: one in the board's parity half, with the gap last, to which the tiles
 * have little way to go. It lays the tiles out greedily and then anneals, exchanging tiles of nearly the same number.
 */
public final class NearbyWin {
    private static final int TRIES_PER_TILE = 200;
    private static final int MOST_TRIES = 400_000;

    /** In squared distance: about the worsening that the first tries accept. */
    private static final int FIRST_TOLERANCE = 14;

    private final Size size;
    private final int width;
    private final int[] cells;
    private final int[] layout;
    private final int[] homes;

    private NearbyWin(Board board) {
        size = board.size();
        width = size.width();
        cells = board.cells();
        layout = new int[cells.length];
        homes = new int[cells.length];
    }

    /** Returns a nearby win. Other random numbers give another. */
    public static Board of(Board board, RandomGenerator random) {
        NearbyWin win = new NearbyWin(board);
        win.layOutGreedily();
        win.anneal(random);
        if (!Solvability.of(board, Goal.of(win.board())).isSolvable()) {
            win.changeHalf();
        }
        return win.board();
    }

    private Board board() {
        return Board.of(size, layout);
    }

    /** Distance, plus its square so that no tile is left a long journey that the gap must make for it alone. */
    private int cost(int tile, int home) {
        int rows = Math.abs(cells[tile] / width - home / width);
        int columns = Math.abs(cells[tile] % width - home % width);
        return 4 * (rows + columns) + rows * rows + columns * columns;
    }

    /** Gives each tile in turn the cheapest cell whose neighbours above and to the left are taken. */
    private void layOutGreedily() {
        int[] lengths = new int[size.height()];
        for (int tile = 1; tile < cells.length; tile++) {
            int best = -1;
            for (int row = 0; row < lengths.length && (row == 0 || lengths[row - 1] > 0); row++) {
                int cell = row * width + lengths[row];
                if (lengths[row] < (row == 0 ? width : lengths[row - 1])
                        && (best < 0 || cost(tile, cell) < cost(tile, best))) {
                    best = cell;
                }
            }
            lengths[best / width]++;
            layout[best] = tile;
            homes[tile] = best;
        }
    }

    private void anneal(RandomGenerator random) {
        int tiles = cells.length - 1;
        int tries = Math.min(MOST_TRIES, TRIES_PER_TILE * tiles);
        for (int left = tries; left > 0; left--) {
            int low = 1 + random.nextInt(tiles - 1);
            int high = low + 1 + random.nextInt(Math.min(size.width() + size.height(), tiles - low));
            if (canExchange(low, high)
                    && worsening(low, high) <= random.nextInt(1 + 2 * FIRST_TOLERANCE * left / tries)) {
                exchange(low, high);
            }
        }
    }

    /** Some two consecutive tiles always lie in different rows and columns, and can be exchanged. */
    private void changeHalf() {
        int best = -1;
        for (int low = 1; low + 1 < cells.length; low++) {
            if (canExchange(low, low + 1) && (best < 0 || worsening(low, low + 1) < worsening(best, best + 1))) {
                best = low;
            }
        }
        exchange(best, best + 1);
    }

    private int worsening(int low, int high) {
        return cost(low, homes[high]) + cost(high, homes[low]) - cost(low, homes[low]) - cost(high, homes[high]);
    }

    /** The higher tile must stay below what follows the lower's cell, and the lower above what precedes the higher's. */
    private boolean canExchange(int low, int high) {
        int early = homes[low];
        int late = homes[high];
        return ((early + 1) % width == 0 || exceeds(early + 1, high))
                && exceeds(early + width, high)
                && (late % width == 0 || layout[late - 1] < low)
                && (late < width || layout[late - width] < low);
    }

    private boolean exceeds(int cell, int tile) {
        return cell >= layout.length - 1 || layout[cell] > tile;
    }

    private void exchange(int low, int high) {
        int early = homes[low];
        homes[low] = homes[high];
        homes[high] = early;
        layout[homes[low]] = low;
        layout[early] = high;
    }
}
