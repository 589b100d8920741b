package org.slidingpuzzle.core;

/** Lays out the winning board of each named fixed goal, at any size. */
enum StandardLayout {
    CLASSIC,
    GAP_FIRST,
    SNAIL,
    SNAKE;

    Board layOut(Size size) {
        int[] tiles = new int[size.cells()];
        for (int cell = 0; cell < tiles.length; cell++) {
            int row = size.row(cell);
            int column = size.column(cell);
            // Tile 1 stands at place 0 of the path, and the gap at its last place.
            int place = switch (this) {
                case CLASSIC -> cell;
                case GAP_FIRST -> cell - 1;
                case SNAIL -> placeOnSpiral(size, row, column);
                case SNAKE -> row % 2 == 0 ? cell : size.cell(row, size.width() - 1 - column);
            };
            tiles[cell] = (place + 1) % tiles.length;
        }
        return new Board(size, tiles);
    }

    private static int placeOnSpiral(Size size, int row, int column) {
        int ring = Math.min(Math.min(row, size.height() - 1 - row), Math.min(column, size.width() - 1 - column));
        int width = size.width() - 2 * ring;
        int height = size.height() - 2 * ring;
        int outerCells = size.cells() - width * height;
        int fromCorner = row + column - 2 * ring;
        boolean onTopOrRight = row == ring || column == ring + width - 1;
        return outerCells + (onTopOrRight ? fromCorner : 2 * (width + height - 2) - fromCorner);
    }
}
