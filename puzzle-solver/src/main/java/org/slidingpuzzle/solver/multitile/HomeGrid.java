package org.slidingpuzzle.solver.multitile;

import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;

/** A changing board of the {@link RoughSort}: the home of the tile in each cell. A <em>place</em> is along a line. */
final class HomeGrid {
    private static final int ROW_SHIFT = 8;
    private static final int PLACE_MASK = (1 << ROW_SHIFT) - 1;

    private final Size size;

    /** Each is a row above a column. The gap's means nothing. */
    private final char[] homes;

    private int gap;

    private HomeGrid(Size size) {
        this.size = size;
        homes = new char[size.cells()];
    }

    HomeGrid(Board board, Board layout) {
        this(board.size());
        int[] cells = layout.cells();
        for (int cell = 0; cell < homes.length; cell++) {
            int home = cells[board.tileAt(cell)];
            homes[cell] = (char) (size.row(home) << ROW_SHIFT | size.column(home));
        }
        gap = board.gapCell();
    }

    /** Returns a copy, made in a grid that is no longer needed if there is one. */
    HomeGrid copyInto(@Nullable HomeGrid spare) {
        HomeGrid copy = spare == null ? new HomeGrid(size) : spare;
        System.arraycopy(homes, 0, copy.homes, 0, homes.length);
        copy.gap = gap;
        return copy;
    }

    int gap() {
        return gap;
    }

    int length(Axis axis) {
        return axis == Axis.ROW ? size.width() : size.height();
    }

    int stride(Axis axis) {
        return axis == Axis.ROW ? 1 : size.width();
    }

    int gapPlace(Axis axis) {
        return axis == Axis.ROW ? size.column(gap) : size.row(gap);
    }

    /** Returns how far the tile in a cell is past its home along an axis, given the cell's place. */
    int drift(Axis axis, int cell, int place) {
        return cell == gap ? 0 : place - (homes[cell] >> (axis == Axis.ROW ? 0 : ROW_SHIFT) & PLACE_MASK);
    }

    /** Returns what it adds to the squared distance of the tile in a cell if the gap passes it, going 1 or -1. */
    int changeOfSquare(Axis axis, int cell, int place, int way) {
        return 1 - 2 * way * drift(axis, cell, place);
    }

    /** Slides the gap to a place, and returns what that adds to the sum of the squared distances. */
    long slide(Axis axis, int end) {
        int start = gapPlace(axis);
        int way = Integer.signum(end - start);
        int step = way * stride(axis);
        long change = 0;
        for (int place = start; place != end; place += way) {
            change += changeOfSquare(axis, gap + step, place + way, way);
            homes[gap] = homes[gap + step];
            gap += step;
        }
        return change;
    }

    /** Returns the sum of the tiles' Manhattan distances. */
    long distance() {
        long sum = 0;
        for (int row = 0; row < size.height(); row++) {
            for (int column = 0; column < size.width(); column++) {
                int cell = size.cell(row, column);
                sum += Math.abs(drift(Axis.ROW, cell, column)) + Math.abs(drift(Axis.COLUMN, cell, row));
            }
        }
        return sum;
    }
}
