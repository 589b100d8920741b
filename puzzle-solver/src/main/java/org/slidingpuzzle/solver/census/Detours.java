package org.slidingpuzzle.solver.census;

import java.util.function.Consumer;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.Movers;

/** Finds every shortest path between two boards that are a dozen moves apart, where the Manhattan distance is nearly exact. */
final class Detours {
    private final int[] movers;
    private final int[] rows;
    private final int[] columns;
    private int[] tiles = {};
    private int[] targets = {};

    Detours(Size size) {
        movers = Movers.table(size);
        rows = new int[size.cells()];
        columns = new int[size.cells()];
        for (int cell = 0; cell < size.cells(); cell++) {
            rows[cell] = size.row(cell);
            columns[cell] = size.column(cell);
        }
    }

    /** Takes the distance between the boards as {@code length}. */
    void forEach(Board from, Board to, int length, Consumer<Moves> paths) {
        tiles = from.tiles();
        targets = to.cells();
        int manhattan = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            manhattan += tiles[cell] == 0 ? 0 : distance(tiles[cell], cell);
        }
        extend(new Direction[length], 0, from.gapCell(), -1, manhattan, paths);
    }

    private int distance(int tile, int cell) {
        return Math.abs(rows[cell] - rows[targets[tile]]) + Math.abs(columns[cell] - columns[targets[tile]]);
    }

    private void extend(Direction[] path, int made, int gap, int lastGap, int manhattan, Consumer<Moves> paths) {
        if (made == path.length) {
            paths.accept(Moves.of(path));
            return;
        }
        for (int edge = 0; edge < Vertex.DIRECTIONS.length; edge++) {
            int from = movers[gap * Vertex.DIRECTIONS.length + edge];
            if (from < 0 || from == lastGap) {
                continue;
            }
            int tile = tiles[from];
            int after = manhattan + distance(tile, gap) - distance(tile, from);
            if (made + 1 + after <= path.length) {
                path[made] = Vertex.DIRECTIONS[edge];
                tiles[gap] = tile;
                extend(path, made + 1, from, gap, after, paths);
                tiles[from] = tile;
            }
        }
    }
}
