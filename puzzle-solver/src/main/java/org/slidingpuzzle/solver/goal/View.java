package org.slidingpuzzle.solver.goal;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;

/** A turn of the board and a renaming of its tiles that make the caller's goal the one that the tables measure. */
public final class View {
    private final Size boardSize;
    private final Symmetry symmetry;
    private final int[] cells;
    private final int[] tiles;

    View(Size boardSize, Symmetry symmetry, IntUnaryOperator rename) {
        this.boardSize = boardSize;
        this.symmetry = symmetry;
        cells = new int[boardSize.cells()];
        tiles = new int[boardSize.cells()];
        Arrays.setAll(cells, cell -> symmetry.apply(boardSize, cell));
        Arrays.setAll(tiles, rename);
    }

    /** Tells whether the board's rows are the tables' columns. */
    public boolean transposes() {
        return symmetry.transposes();
    }

    /** Returns the tables' cell for one of the board's. */
    public int cell(int boardCell) {
        return cells[boardCell];
    }

    /** Returns a board as the tables see it. */
    public Board turn(Board board) {
        return Board.of(symmetry.apply(boardSize), tiles(board));
    }

    /** Returns moves as the tables see them. */
    public Moves turn(Moves moves) {
        return map(moves, symmetry::apply);
    }

    /** Undoes {@link #turn(Moves)}. */
    public Moves turnBack(Moves moves) {
        return map(moves, symmetry::undo);
    }

    private static Moves map(Moves moves, UnaryOperator<Direction> turn) {
        Direction[] turned = new Direction[moves.length()];
        for (int move = 0; move < turned.length; move++) {
            turned[move] = turn.apply(moves.get(move));
        }
        return Moves.of(turned);
    }

    /** Returns a set of tiles, a bit each, under the tables' names. */
    int tileSet(int boardTiles) {
        int set = 0;
        for (int rest = boardTiles; rest != 0; rest &= rest - 1) {
            set |= 1 << tiles[Integer.numberOfTrailingZeros(rest)];
        }
        return set;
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
