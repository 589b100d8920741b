package org.slidingpuzzle.solver.pattern;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;

/** A turn of the board and a renaming of its tiles that make the caller's goal the one that the tables measure. */
public final class View {
    private final int[] cells;
    private final int[] tiles;

    View(Size boardSize, Symmetry symmetry, IntUnaryOperator rename) {
        cells = new int[boardSize.cells()];
        tiles = new int[boardSize.cells()];
        Arrays.setAll(cells, cell -> symmetry.apply(boardSize, cell));
        Arrays.setAll(tiles, rename);
    }

    /** Returns a new array of the tables' cell for each of the board's. */
    public int[] cellMap() {
        return cells.clone();
    }

    int tile(int boardTile) {
        return tiles[boardTile];
    }

    /** Returns the cell of each tile of a board, both as the tables see them. */
    int[] cellOfTile(Board board) {
        int[] cellOfTile = new int[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            cellOfTile[tiles[board.tileAt(cell)]] = cells[cell];
        }
        return cellOfTile;
    }
}
