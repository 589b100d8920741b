package org.slidingpuzzle.solver.goal;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;

/** A turn of the board and a renaming of its tiles that make the caller's goal the one that the tables measure. */
public final class View {
    private final Size boardSize;
    private final boolean transposes;
    private final int[] cells;
    private final int[] tiles;

    View(Size boardSize, Symmetry symmetry, IntUnaryOperator rename) {
        this.boardSize = boardSize;
        transposes = symmetry.transposes();
        cells = new int[boardSize.cells()];
        tiles = new int[boardSize.cells()];
        Arrays.setAll(cells, cell -> symmetry.apply(boardSize, cell));
        Arrays.setAll(tiles, rename);
    }

    /** Tells whether the board's rows are the tables' columns. */
    public boolean transposes() {
        return transposes;
    }

    /** Returns the tables' cell for one of the board's. */
    public int cell(int boardCell) {
        return cells[boardCell];
    }

    /** Returns the tile in each cell of a board, both as the tables see them. */
    public int[] tiles(Board board) {
        int[] seen = new int[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            seen[cells[cell]] = tiles[board.tileAt(cell)];
        }
        return seen;
    }

    /** Undoes {@link #tiles}. */
    public Board board(int[] seen) {
        int[] boardTileOf = new int[tiles.length];
        for (int tile = 0; tile < tiles.length; tile++) {
            boardTileOf[tiles[tile]] = tile;
        }
        int[] own = new int[cells.length];
        Arrays.setAll(own, cell -> boardTileOf[seen[cells[cell]]]);
        return Board.of(boardSize, own);
    }

    /** Returns the tables' name for one of the board's tiles. */
    public int tile(int boardTile) {
        return tiles[boardTile];
    }

    /** Returns the cell of each tile of a board, both as the tables see them. */
    public int[] cellOfTile(Board board) {
        int[] cellOfTile = new int[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            cellOfTile[tiles[board.tileAt(cell)]] = cells[cell];
        }
        return cellOfTile;
    }
}
