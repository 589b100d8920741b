package org.slidingpuzzle.solver.layers;

import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;

/**
 * Mirrors the layer method so that it ends in the corner nearest the goal's gap. Within a frame, row 0 and column 0
 * are the first to be filled, and that corner is the last cell.
 */
public final class Frame {
    private final Size size;
    private final boolean flipsRows;
    private final boolean flipsColumns;
    private final Moves lastWalk;
    private final Board layout;

    public Frame(Board goalLayout) {
        size = goalLayout.size();
        int row = size.row(goalLayout.gapCell());
        int column = size.column(goalLayout.gapCell());
        flipsRows = 2 * row < size.height() - 1;
        flipsColumns = 2 * column < size.width() - 1;
        Moves toCorner = Moves.run(flipsRows ? Direction.DOWN : Direction.UP, flipsRows ? row : size.height() - 1 - row)
                .then(Moves.run(
                        flipsColumns ? Direction.RIGHT : Direction.LEFT,
                        flipsColumns ? column : size.width() - 1 - column));
        layout = goalLayout.apply(toCorner);
        lastWalk = toCorner.inverse();
    }

    public Size size() {
        return size;
    }

    /** Returns the layout that the layers build: the goal, with its gap walked to the corner. */
    public Board layout() {
        return layout;
    }

    /** Returns the moves from the {@link #layout()} to the goal. */
    public Moves lastWalk() {
        return lastWalk;
    }

    /** Returns the board's cell at a row and column of the frame. */
    public int cell(int row, int column) {
        return size.cell(flipsRows ? size.height() - 1 - row : row, flipsColumns ? size.width() - 1 - column : column);
    }

    public boolean flipsColumns() {
        return flipsColumns;
    }

    /** Returns the tiles in the last rows and columns of a board, the right way up. */
    int[] corner(Board board, Size block) {
        int top = flipsRows ? 0 : size.height() - block.height();
        int left = flipsColumns ? 0 : size.width() - block.width();
        int[] tiles = new int[block.cells()];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = board.tileAt(top + block.row(cell), left + block.column(cell));
        }
        return tiles;
    }

    /** Returns that corner as a board of its own. It holds the same tiles as a layout's, which gives them their names. */
    Board corner(Board board, Size block, Board naming) {
        int[] names = new int[size.cells()];
        int next = 1;
        for (int tile : corner(naming, block)) {
            names[tile] = tile == 0 ? 0 : next++;
        }
        int[] tiles = corner(board, block);
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = names[tiles[cell]];
        }
        return Board.of(block, tiles);
    }
}
