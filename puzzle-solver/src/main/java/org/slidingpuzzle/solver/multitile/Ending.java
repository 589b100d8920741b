package org.slidingpuzzle.solver.multitile;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.TileKinds;
import org.slidingpuzzle.solver.goal.View;
import org.slidingpuzzle.solver.multitile.ColourTables.Part;

/** Half of the search of a board: that for the solutions whose last move is along one axis. Immutable. */
final class Ending {
    private final SlideGraph graph;
    private final View view;
    private final Axis lastAxis;
    private final List<Part> parts;
    private final LongPredicate isWin;
    private final int gap;

    /** The start as the tables see it, packed, with one tile standing for all that are interchangeable. */
    private final long start;

    // The start's distance in each table, when the first move is along the last one's axis and when it is across that.
    private final int[] evenDistances;
    private final int[] oddDistances;

    private Ending(Board board, ColourTables tables, View view, Axis lastAxis) {
        this.view = view;
        this.lastAxis = lastAxis;
        graph = tables.graph();
        parts = tables.endingAlong(lastAxis);
        isWin = tables.goalClass().standard().packedWinTest();
        gap = view.cell(board.gapCell());
        start = pack(view.tiles(board), tables.goalClass().standard());
        evenDistances = distances(tables, lastAxis);
        oddDistances = distances(tables, lastAxis.other());
    }

    /** Returns both halves. A goal that is its own transpose has tables for rows only, and turns the board for columns. */
    static List<Ending> both(Board board, GoalModel goal, ColourTables tables) {
        View view = goal.views().get(0);
        Ending alongRow = new Ending(board, tables, view, Axis.ROW);
        return tables.endingAlong(Axis.COLUMN).isEmpty()
                ? List.of(alongRow, new Ending(board, tables, transposed(goal).orElseThrow(), Axis.ROW))
                : List.of(alongRow, new Ending(board, tables, view, Axis.COLUMN));
    }

    /** Returns a view of a goal that is the transpose of its first, if it has one. */
    static Optional<View> transposed(GoalModel goal) {
        boolean first = goal.views().get(0).transposes();
        return goal.views().stream().filter(view -> view.transposes() != first).findFirst();
    }

    private static long pack(int[] tiles, GoalModel goal) {
        Optional<TileKinds> kinds = goal.kinds();
        long packed = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            packed = SlideGraph.withTile(
                    packed, cell, kinds.isPresent() ? kinds.get().kindOf(tiles[cell]) : tiles[cell]);
        }
        return packed;
    }

    private int[] distances(ColourTables tables, Axis firstAxis) {
        long node = startAlong(firstAxis);
        return parts.stream().mapToInt(part -> tables.distance(part, node)).toArray();
    }

    private long startAlong(Axis axis) {
        return graph.nodeOf(start, gap, axis);
    }

    List<Part> parts() {
        return parts;
    }

    /** Returns the level that holds the start of the solutions of a length, or nothing if the tables rule them out. */
    Optional<Level> root(int length) {
        Level root = new Level();
        root.stepsLeft = length - 1;
        Axis firstAxis = lastAxis.after(root.stepsLeft);
        int[] distances = firstAxis == lastAxis ? evenDistances : oddDistances;
        long state = (long) graph.lineThrough(gap, firstAxis.other()) << Level.PARENT_LINE_SHIFT;
        for (int table = 0; table < distances.length; table++) {
            if (distances[table] > root.stepsLeft) {
                return Optional.empty();
            }
            state |= (long) ((root.stepsLeft - distances[table]) / 2) << (table * Level.SLACK_BITS);
        }
        root.nodes = new long[] {startAlong(firstAxis)};
        root.states = new long[] {state};
        root.count = 1;
        return Optional.of(root);
    }

    /** Hands over the solutions that end in a range of nodes with no steps left. A win of colours need not be one. */
    void findWins(Level last, int from, int to, Consumer<Moves> solutions) {
        for (int number = from; number < to; number++) {
            long node = last.nodes[number];
            for (int line : graph.linesAcross(SlideGraph.lineOf(node))) {
                if (line != Level.parentLine(last.states[number]) && isWin.test(graph.boardOf(node, line))) {
                    solutions.accept(view.turnBack(movesAlong(last.linesTo(number), line)));
                }
            }
        }
    }

    /** The gap goes from each crossing of two lines to the next. */
    private Moves movesAlong(int[] lines, int lastLine) {
        Size size = graph.size();
        Moves moves = Moves.none();
        for (int move = 1; move < lines.length; move++) {
            int from = graph.crossing(lines[move - 1], lines[move]);
            int to = graph.crossing(lines[move], move + 1 < lines.length ? lines[move + 1] : lastLine);
            moves = moves.then(slide(size, from, to));
        }
        return moves;
    }

    /** Returns the moves that take the gap from one cell to another of its row or column. */
    static Moves slide(Size size, int from, int to) {
        Direction direction = size.row(from) == size.row(to)
                ? (to > from ? Direction.LEFT : Direction.RIGHT)
                : (to > from ? Direction.UP : Direction.DOWN);
        return Moves.run(direction, size.distance(from, to));
    }
}
