package org.slidingpuzzle.solver.large;

import org.slidingpuzzle.core.Size;

/** A rectangle of a board's cells. All four of its bounds are part of it. */
record Box(Size board, int top, int left, int bottom, int right) {
    static Box of(Size board, int cell) {
        return new Box(board, board.row(cell), board.column(cell), board.row(cell), board.column(cell));
    }

    int width() {
        return right - left + 1;
    }

    int height() {
        return bottom - top + 1;
    }

    int area() {
        return width() * height();
    }

    int longerSide() {
        return Math.max(width(), height());
    }

    /** Returns the smallest box that holds this one and a cell. */
    Box with(int cell) {
        return with(of(board, cell));
    }

    Box with(Box other) {
        return new Box(
                board,
                Math.min(top, other.top),
                Math.min(left, other.left),
                Math.max(bottom, other.bottom),
                Math.max(right, other.right));
    }

    /** Returns this box with a margin on each side, as far as the board allows. */
    Box grown(int margin) {
        return grown(margin, margin);
    }

    Box grown(int rows, int columns) {
        return new Box(
                board,
                Math.max(0, top - rows),
                Math.max(0, left - columns),
                Math.min(board.height() - 1, bottom + rows),
                Math.min(board.width() - 1, right + columns));
    }

    /** Returns the cell of this box that is nearest to a cell of the board. */
    int nearest(int cell) {
        return board.cell(
                Math.max(top, Math.min(bottom, board.row(cell))), Math.max(left, Math.min(right, board.column(cell))));
    }

    int distance(int cell) {
        return board.distance(cell, nearest(cell));
    }

    /** Returns the cells in rising order. */
    int[] cells() {
        int[] cells = new int[area()];
        int count = 0;
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                cells[count++] = board.cell(row, column);
            }
        }
        return cells;
    }
}
