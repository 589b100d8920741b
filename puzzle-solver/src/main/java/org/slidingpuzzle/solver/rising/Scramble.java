package org.slidingpuzzle.solver.rising;

import java.util.random.RandomGenerator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Size;

/** Makes a start for Rising from a win, by a random walk of the gap. Seeded deals rest on every draw made here. */
public final class Scramble {
    private static final int STEPS_PER_TILE_AND_AREA = 10;
    private static final int LONGEST_WALK = 4_000_000;
    private static final Direction[] DIRECTIONS = Direction.values();

    private Scramble() {}

    /** A tile wanders like a random walker, so crossing the board takes it about the square of the side in moves. */
    public static Board of(Board win, RandomGenerator random) {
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
