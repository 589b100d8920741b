package org.slidingpuzzle.solver.large;

import java.util.Optional;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.beam.WorkBoard;

/**
 * Removes wide, slow eddies: large areas round which the tiles have, on balance, to travel. A beam in one block can
 * hardly see them, and if they are left the {@link Settling} pushes them ahead of it until it jams. One lap of the gap
 * round such an area takes one turn out of all of it.
 *
 * <p>The <em>turns</em> at a point between four cells are how many tiles have to pass above it to the right, less those
 * that pass to the left. They are the stream function of the tiles' flow.
 */
final class Circulation {
    /** A lap is run if it takes more than this off the sum of the squared turns for each of its moves. */
    private static final double LEAST_GAIN_PER_MOVE = 10;

    /** Laps are tried along about so many rows, and as many columns. */
    private static final int LINES_TRIED = 10;

    private final WorkBoard board;
    private final Size size;
    private int lapsTried;

    Circulation(WorkBoard board) {
        this.board = board;
        size = board.size();
    }

    /** Runs the gap round the rectangle where that gains most, and tells whether there was one worth it. */
    boolean runLap() {
        double[][] sums = summedTurns();
        Optional<Box> best = bestLap(sums);
        best.ifPresent(box -> runRound(box, turnsWithin(box, sums) > 0));
        return best.isPresent();
    }

    /** Returns, by a cell's row and column, the sum of the turns at all points above it and to its left. */
    private double[][] summedTurns() {
        double[][] table = new double[size.height() + 1][size.width() + 1];
        for (int cell = 0; cell < size.cells(); cell++) {
            // A tile is taken to cross the columns half in its own row and half in that of its home.
            int home = board.homeAt(cell);
            for (int row : new int[] {size.row(cell), size.row(home)}) {
                table[row + 1][size.column(cell) + 1] += 0.5;
                table[row + 1][size.column(home) + 1] -= 0.5;
            }
        }
        // Summing once gives the turns, and summing again their sums.
        accumulate(table);
        accumulate(table);
        return table;
    }

    private static void accumulate(double[][] table) {
        for (int row = 1; row < table.length; row++) {
            double inRow = 0;
            for (int column = 1; column < table[row].length; column++) {
                inRow += table[row][column];
                table[row][column] = table[row - 1][column] + inRow;
            }
        }
    }

    private static double turnsWithin(Box box, double[][] sums) {
        return sums[box.bottom()][box.right()]
                - sums[box.top()][box.right()]
                - sums[box.bottom()][box.left()]
                + sums[box.top()][box.left()];
    }

    private Optional<Box> bestLap(double[][] sums) {
        lapsTried++;
        int[] rows = lines(size.height());
        int[] columns = lines(size.width());
        Optional<Box> best = Optional.empty();
        double most = 0;
        for (int top = 0; top < rows.length; top++) {
            for (int bottom = top + 1; bottom < rows.length; bottom++) {
                for (int left = 0; left < columns.length; left++) {
                    for (int right = left + 1; right < columns.length; right++) {
                        Box box = new Box(size, rows[top], columns[left], rows[bottom], columns[right]);
                        double gain = 2 * Math.abs(turnsWithin(box, sums))
                                - (box.height() - 1) * (box.width() - 1)
                                - LEAST_GAIN_PER_MOVE * 2 * (box.height() + box.width());
                        if (gain > most) {
                            most = gain;
                            best = Optional.of(box);
                        }
                    }
                }
            }
        }
        return best;
    }

    /** The lines shift from lap to lap, so that no ring of tiles is carried far. */
    private int[] lines(int side) {
        int stride = Math.max(1, side / LINES_TRIED);
        return IntStream.iterate(lapsTried % stride, line -> line < side, line -> line + stride)
                .toArray();
    }

    /** The gap goes the other way round than the tiles. It comes back as it went, so that it circles nothing else. */
    private void runRound(Box box, boolean tilesGoClockwise) {
        int[] corners = {
            size.cell(box.top(), box.left()),
            size.cell(box.bottom(), box.left()),
            size.cell(box.bottom(), box.right()),
            size.cell(box.top(), box.right())
        };
        Moves there = WorkBoard.route(size, board.gap(), corners[0]);
        board.apply(there);
        for (int side = 1; side <= corners.length; side++) {
            board.routeGap(corners[Math.floorMod(tilesGoClockwise ? side : -side, corners.length)]);
        }
        board.apply(there.inverse());
    }
}
