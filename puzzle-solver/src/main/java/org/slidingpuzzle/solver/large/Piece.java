package org.slidingpuzzle.solver.large;

import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;

/** A rectangle of a board as a puzzle of its own. Moves that solve it do the same on the whole board. */
record Piece(Board board, Board layout) {
    /** Cuts a box from two boards that have the same tiles in it, the gap among them. */
    static Piece of(Board board, Board layout, Box box) {
        int[] cells = box.cells();
        int[] names = new int[board.size().cells()];
        int[] wanted = new int[cells.length];
        int next = 1;
        for (int cell = 0; cell < cells.length; cell++) {
            int tile = layout.tileAt(cells[cell]);
            names[tile] = tile == 0 ? 0 : next++;
            wanted[cell] = names[tile];
        }
        int[] tiles = new int[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            tiles[cell] = names[board.tileAt(cells[cell])];
        }
        Size size = new Size(box.width(), box.height());
        return new Piece(Board.of(size, tiles), Board.of(size, wanted));
    }
}
