package org.slidingpuzzle.solver.large;

import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.beam.TileCosts;
import org.slidingpuzzle.solver.beam.WorkBoard;

/**
 * How the score in a window changes just because the gap moves. Where most tiles want to go one way, the gap gains by
 * going the other, and would end up stuck in a corner. It has to pay that back on its return, so the gain is not real,
 * and a beam does better with the slope taken off its score.
 */
final class Slope {
    private final WorkBoard board;
    private final Size size;
    private final TileCosts costs;
    private final Box window;
    private final double[] byRow;
    private final double[] byColumn;

    // Sums for a least-squares fit of how the slope along one axis varies along the other.
    private double twistSum;
    private double twistWeight;

    private final double spread;

    Slope(WorkBoard board, TileCosts costs, Box window) {
        this.board = board;
        this.costs = costs;
        this.window = window;
        size = board.size();
        byRow = new double[window.height()];
        byColumn = new double[window.width()];
        spread = Math.sqrt((measure(1, 0, byRow) + measure(0, 1, byColumn)) / 2);
    }

    /** Returns about what the score rises by when the gap goes from the window's first cell to another. */
    double heightAt(int cell) {
        int row = size.row(cell) - window.top();
        int column = size.column(cell) - window.left();
        double twist = (row - (byRow.length - 1) / 2.0) * (column - (byColumn.length - 1) / 2.0);
        return byRow[row] + byColumn[column] + twist * twistSum / twistWeight;
    }

    /** Returns the standard deviation of what a move adds to the score, with the slope taken off. */
    double spread() {
        return spread;
    }

    /** Sums the mean change from each line to the next along one axis, and returns the variance about those means. */
    private double measure(int down, int right, double[] heights) {
        int across = window.area() / heights.length;
        double variance = 0;
        for (int line = 1; line < heights.length; line++) {
            double sum = 0;
            double squares = 0;
            for (int place = 0; place < across; place++) {
                int row = window.top() + down * line + right * place;
                int column = window.left() + right * line + down * place;
                double onwards = change(row, column, -down, -right);
                double back = change(row - down, column - right, down, right);
                double offCentre = place - (across - 1) / 2.0;
                sum += (onwards - back) / 2;
                squares += (onwards * onwards + back * back) / 2;
                twistSum += offCentre * (onwards - back) / 2;
                twistWeight += offCentre * offCentre;
            }
            double mean = sum / across;
            heights[line] = heights[line - 1] + mean;
            variance += squares / across - mean * mean;
        }
        return Math.max(0, variance / (heights.length - 1));
    }

    /** Returns what a step of the tile in a cell would add to the score. */
    private int change(int row, int column, int down, int right) {
        int cell = size.cell(row, column);
        int home = cell == board.gap() ? cell : board.homeAt(cell);
        int rows = row - size.row(home);
        int columns = column - size.column(home);
        return costs.of(rows + down, columns + right) - costs.of(rows, columns);
    }
}
