package org.slidingpuzzle.solver.heuristic;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayFIFOQueue;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;

/**
 * Ken'ichiro Takahashi's walking distance. Forget the order within each row, and all about a tile but its home row: the
 * fewest moves that solve that easier puzzle are a bound on the vertical moves. The same for columns bounds the
 * sideways moves, and the two add up.
 */
public final class WalkingDistance implements Estimator {
    /** Within these a state fits a long, and a table takes under a second. */
    private static final int MOST_CELLS = 16;

    private static final int LONGEST_SIDE = 6;

    private final Axis rows;
    private final Axis columns;

    /** Throws {@link IllegalArgumentException}, saying why, if the goal or its size has no walking distance. */
    public WalkingDistance(GoalModel goal) {
        Size size = goal.size();
        if (!goal.hasOneWin()) {
            throw new IllegalArgumentException("walking distance needs one home row and column for each tile, but the "
                    + "goal has many winning layouts: use linear conflict or the pattern tables");
        }
        if (size.cells() > MOST_CELLS || Math.max(size.width(), size.height()) > LONGEST_SIDE) {
            throw new IllegalArgumentException("walking distance is for up to " + MOST_CELLS
                    + " cells and sides of up to " + LONGEST_SIDE + ": on " + size + " its table would be too large");
        }
        Board layout = goal.wins().iterator().next();
        rows = new Axis(layout, size.height(), size::row);
        columns = new Axis(layout, size.width(), size::column);
    }

    @Override
    public Tracker track(Board start) {
        return new Tracker() {
            private long rowState = rows.stateOf(start);
            private long columnState = columns.stateOf(start);

            @Override
            public int estimate() {
                return rows.distances.get(rowState) + columns.distances.get(columnState);
            }

            @Override
            public void slide(int tile, int from, int to) {
                rowState += rows.weight(tile, to) - rows.weight(tile, from);
                columnState += columns.weight(tile, to) - columns.weight(tile, from);
            }
        };
    }

    /**
     * The easier puzzle for the rows, or for the columns. A state is a number with a digit for each line and home line:
     * how many tiles stand in the one and belong in the other. The gap is in the line that is a tile short.
     */
    private static final class Axis {
        final Long2IntMap distances = new Long2IntOpenHashMap();
        private final int lines;
        private final int lineLength;
        private final int[] lineOfCell;
        private final int[] homeOfTile;

        /** By line and then home line, what one tile adds to a state. */
        private final long[] placeValues;

        Axis(Board layout, int lines, IntUnaryOperator lineOf) {
            this.lines = lines;
            int cells = layout.size().cells();
            lineLength = cells / lines;
            lineOfCell = IntStream.range(0, cells).map(lineOf).toArray();
            homeOfTile = IntStream.of(layout.cells()).map(lineOf).toArray();
            placeValues = new long[lines * lines];
            placeValues[0] = 1;
            for (int place = 1; place < placeValues.length; place++) {
                placeValues[place] = placeValues[place - 1] * (lineLength + 1);
            }
            fillBreadthFirst(stateOf(layout));
        }

        long weight(int tile, int cell) {
            return placeValues[lineOfCell[cell] * lines + homeOfTile[tile]];
        }

        long stateOf(Board board) {
            long state = 0;
            for (int cell = 0; cell < lineOfCell.length; cell++) {
                state += cell == board.gapCell() ? 0 : weight(board.tileAt(cell), cell);
            }
            return state;
        }

        private void fillBreadthFirst(long solved) {
            LongArrayFIFOQueue queue = new LongArrayFIFOQueue();
            distances.put(solved, 0);
            queue.enqueue(solved);
            while (!queue.isEmpty()) {
                long state = queue.dequeueLong();
                int gapLine = gapLine(state);
                for (int line = gapLine == 0 ? 1 : gapLine - 1; line <= gapLine + 1 && line < lines; line += 2) {
                    for (int home = 0; home < lines; home++) {
                        long next = state - placeValues[line * lines + home] + placeValues[gapLine * lines + home];
                        if (count(state, line, home) > 0 && !distances.containsKey(next)) {
                            distances.put(next, distances.get(state) + 1);
                            queue.enqueue(next);
                        }
                    }
                }
            }
        }

        private int count(long state, int line, int home) {
            return (int) (state / placeValues[line * lines + home] % (lineLength + 1));
        }

        private int gapLine(long state) {
            for (int line = 0; ; line++) {
                int tiles = 0;
                for (int home = 0; home < lines; home++) {
                    tiles += count(state, line, home);
                }
                if (tiles < lineLength) {
                    return line;
                }
            }
        }
    }
}
