package org.slidingpuzzle.solver.deal;

import java.util.random.RandomGenerator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.QuickBound;
import org.slidingpuzzle.solver.rising.WinDraw;
import org.slidingpuzzle.solver.work.Budget;

/** Deals a Rising board: a win, scrambled by a random walk, and dealt again if it ends too near any win. */
public final class FairStart {
    private static final int HIGHEST_FLOOR = 20;
    private static final int STEPS_PER_TILE_AND_AREA = 10;
    private static final int LONGEST_WALK = 4_000_000;
    private static final Direction[] DIRECTIONS = Direction.values();

    private FairStart() {}

    public static int floor(Size size) {
        return size.cells() < PackedBoards.MAX_CELLS ? size.cells() - 1 : HIGHEST_FLOOR;
    }

    public static Board deal(Size size, RandomGenerator random) {
        while (true) {
            Board board = scramble(WinDraw.draw(size, random), random);
            if (isProvedFar(board, floor(size))) {
                return board;
            }
        }
    }

    /** Up to 16 cells the test is exact, so which boards pass does not depend on the solver's tables. */
    private static boolean isProvedFar(Board board, int floor) {
        return QuickBound.of(board, Goal.rising()) >= floor
                || (board.size().cells() <= PackedBoards.MAX_CELLS
                        && !new Ruler(Goal.rising(), Budget.unlimited()).isWithin(board, floor - 1));
    }

    /** A tile wanders like a random walker, so crossing the board takes it about the square of the side in moves. */
    private static Board scramble(Board win, RandomGenerator random) {
        Size size = win.size();
        int side = Math.max(size.width(), size.height());
        int least = Math.min(LONGEST_WALK, STEPS_PER_TILE_AND_AREA * size.cells() * side * side);
        int[] tiles = win.tiles();
        int gap = win.gapCell();
        int previous = -1;
        for (int left = least + random.nextInt(least); left > 0; ) {
            int from = size.neighbour(gap, DIRECTIONS[random.nextInt(DIRECTIONS.length)]);
            if (from >= 0 && from != previous) {
                tiles[gap] = tiles[from];
                previous = gap;
                gap = from;
                left--;
            }
        }
        tiles[gap] = 0;
        return Board.of(size, tiles);
    }
}
