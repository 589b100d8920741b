package org.slidingpuzzle.solver.multitile;

import java.util.Arrays;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.core.Size;

/**
 * The graph on which multi-tile moves are searched. Immutable.
 *
 * <p>Shortest solutions slide along rows and columns in turn. Before a slide along a row it does not matter where in that
 * row the gap stands, so a <em>node</em> is all the boards that one line's slides turn into each other. Every board is in
 * two nodes, one for the gap's row and one for its column, and is the edge between them. A solution of n moves is a path
 * through n nodes, of which the last holds a win.
 *
 * <p>A node is a long: the number of its line in the top four bits, rows before columns, and below that the tiles in
 * reading order without the gap, four bits each. A row's slides do not change that order. A column's tiles are read with
 * the gap in the middle row.
 */
final class SlideGraph {
    private static final int LINE_SHIFT = 60;
    private static final int TILE_BITS = 4;
    private static final long TILE_MASK = 0xF;
    private static final int MOST_LINES = 16;

    // The fields of an edge. Crossing it moves some tiles later in the order by one distance, and some earlier by
    // another.
    private static final int STAYING = 0;
    private static final int LATER = 1;
    private static final int EARLIER = 2;
    private static final int LATER_SHIFT = 3;
    private static final int EARLIER_SHIFT = 4;
    private static final int EDGE_BITS = 3;

    private final Size size;
    private final int middleRow;
    private final long[] edges = new long[(MOST_LINES * MOST_LINES) << EDGE_BITS];

    SlideGraph(Size size) {
        this.size = size;
        middleRow = (size.height() - 1) / 2;
        for (int row = 0; row < size.height(); row++) {
            for (int column = 0; column < size.width(); column++) {
                addEdge(row, size.height() + column, size.cell(row, column), size.cell(middleRow, column));
                addEdge(size.height() + column, row, size.cell(middleRow, column), size.cell(row, column));
            }
        }
    }

    /** Learns what a slide does to the reading order by making it on a board whose tiles are their own places. */
    private void addEdge(int line, int nextLine, int gap, int nextGap) {
        long after = withoutGap(slideInColumn(withGap(ownPlaces(0), gap), gap, nextGap), nextGap);
        int edge = edge(line, nextLine);
        for (int place = 0; place < tiles(); place++) {
            int before = tileAt(after, place);
            int field = place == before ? STAYING : place > before ? LATER : EARLIER;
            edges[edge + field] |= TILE_MASK << (TILE_BITS * before);
            if (field != STAYING) {
                edges[edge + (field == LATER ? LATER_SHIFT : EARLIER_SHIFT)] =
                        TILE_BITS * (long) Math.abs(place - before);
            }
        }
    }

    /** Returns the node of a line in which each tile is the number of its place. */
    long ownPlaces(int line) {
        long node = (long) line << LINE_SHIFT;
        for (int place = 0; place < tiles(); place++) {
            node = withTile(node, place, place);
        }
        return node;
    }

    private static int edge(int line, int nextLine) {
        return (line * MOST_LINES + nextLine) << EDGE_BITS;
    }

    Size size() {
        return size;
    }

    int tiles() {
        return size.cells() - 1;
    }

    /** Returns the number of rows and columns together. */
    int lines() {
        return size.height() + size.width();
    }

    int lines(Axis axis) {
        return axis == Axis.ROW ? size.height() : size.width();
    }

    int firstLine(Axis axis) {
        return axis == Axis.ROW ? 0 : size.height();
    }

    Axis axisOf(int line) {
        return line < size.height() ? Axis.ROW : Axis.COLUMN;
    }

    int lineThrough(int cell, Axis axis) {
        return axis == Axis.ROW ? size.row(cell) : size.height() + size.column(cell);
    }

    /** Returns the cell where a row and a column meet, in whichever order they are given. */
    int crossing(int line, int otherLine) {
        return size.cell(Math.min(line, otherLine), Math.max(line, otherLine) - size.height());
    }

    /** Returns the lines that cross one. */
    int[] linesAcross(int line) {
        Axis across = axisOf(line).other();
        int[] lines = new int[lines(across)];
        Arrays.setAll(lines, number -> firstLine(across) + number);
        return lines;
    }

    static int lineOf(long node) {
        return (int) (node >>> LINE_SHIFT);
    }

    /** Returns the tile at a place of a node's reading order. */
    static int tileAt(long node, int place) {
        return PackedBoards.tileAt(node, place);
    }

    /** Puts a tile at an empty place of a node or a packed board. */
    static long withTile(long tiles, int place, int tile) {
        return tiles | (long) tile << (TILE_BITS * place);
    }

    /** Returns the node that is reached by sliding the gap to where another line crosses this one's. */
    long neighbour(long node, int nextLine) {
        long[] fields = edges;
        int edge = edge(lineOf(node), nextLine);
        return (node & fields[edge + STAYING])
                | (node & fields[edge + LATER]) << fields[edge + LATER_SHIFT]
                | (node & fields[edge + EARLIER]) >>> fields[edge + EARLIER_SHIFT]
                | (long) nextLine << LINE_SHIFT;
    }

    /** Returns one of the two nodes of a packed board. */
    long nodeOf(long board, int gap, Axis axis) {
        long inRow = withoutGap(board, gap) | (long) size.row(gap) << LINE_SHIFT;
        return axis == Axis.ROW ? inRow : neighbour(inRow, lineThrough(gap, axis));
    }

    /** Returns the packed board of a node that has the gap where another line crosses the node's own. */
    long boardOf(long node, int otherLine) {
        int line = lineOf(node);
        long inRow = axisOf(line) == Axis.ROW ? node : neighbour(node, otherLine);
        return withGap(inRow & below(tiles()), crossing(line, otherLine));
    }

    private long slideInColumn(long board, int gap, int target) {
        long slid = board;
        int step = target > gap ? size.width() : -size.width();
        for (int cell = gap; cell != target; cell += step) {
            slid = PackedBoards.slide(slid, cell + step, cell);
        }
        return slid;
    }

    private static long below(int place) {
        return (1L << (TILE_BITS * place)) - 1;
    }

    private static long withGap(long tiles, int gap) {
        return (tiles & below(gap)) | (tiles & ~below(gap)) << TILE_BITS;
    }

    private static long withoutGap(long board, int gap) {
        return (board & below(gap)) | (board >>> TILE_BITS & ~below(gap));
    }
}
