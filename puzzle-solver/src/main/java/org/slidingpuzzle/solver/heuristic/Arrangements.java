package org.slidingpuzzle.solver.heuristic;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;

/** Every board of a small size, solvable or not. */
public final class Arrangements {
    private Arrangements() {}

    /** Returns each once, made as it is read. */
    public static Stream<Board> of(Size size) {
        long count = LongStream.rangeClosed(1, size.cells()).reduce(1, Math::multiplyExact);
        return LongStream.range(0, count).mapToObj(number -> numbered(size, number));
    }

    /** A Fisher-Yates shuffle, whose choices are the digits of a number in the factorial base. */
    private static Board numbered(Size size, long number) {
        int[] tiles = new int[size.cells()];
        long rest = number;
        for (int tile = 0; tile < tiles.length; tile++) {
            int cell = (int) (rest % (tile + 1));
            rest /= tile + 1;
            tiles[tile] = tiles[cell];
            tiles[cell] = tile;
        }
        return Board.of(size, tiles);
    }
}
