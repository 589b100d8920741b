package org.slidingpuzzle.solver.phase;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.Connection;
import org.slidingpuzzle.solver.work.Budget;

/**
 * Shortens the incumbent's solution from within. A <em>window</em> is a few
 * moves in a row, and is replaced if IDA* finds a shorter way between its two ends. Each step slides a window along the
 * whole solution, and the next takes a longer one.
 */
public final class ShortcutPhase implements Phase {
    private static final int FIRST_WINDOW = 16;
    private static final int LAST_WINDOW = 64;
    private static final int WINDOW_GROWTH = 8;

    /** The nodes for one window, and the factor by which they grow with it. */
    private static final long FIRST_NODES = 500;

    private static final int NODE_GROWTH = 4;

    /** A window starts this many times within its own length. */
    private static final int OVERLAP = 4;

    private final Incumbent incumbent;
    private int window = FIRST_WINDOW;
    private long windowNodes = FIRST_NODES;

    /** The incumbent must have a solution before this has a step. */
    public ShortcutPhase(Incumbent incumbent) {
        this.incumbent = incumbent;
    }

    @Override
    public boolean advance(Budget budget) {
        Direction[] path = incumbent.best().asList().toArray(Direction[]::new);
        Size size = incumbent.board().size();
        int gap = incumbent.board().gapCell();
        // The path is shortened in place: it is the moves before kept, and then those from next on.
        int kept = 0;
        int next = 0;
        while (next < path.length && !budget.isSpent()) {
            int end = Math.min(path.length, next + window);
            Moves old = slice(path, next, end);
            Moves before = slice(path, Math.max(0, kept - 1), kept);
            Moves after = slice(path, end, Math.min(path.length, end + 1));
            Optional<Moves> shortcut = shortcut(size, gap, old, budget.nextNodes(windowNodes))
                    .filter(found -> isShorter(before, found, old, after));
            if (shortcut.isPresent()) {
                next = end - shortcut.get().length();
                System.arraycopy(shortcut.get().asList().toArray(), 0, path, next, end - next);
                continue;
            }
            for (int stop = end == path.length ? end : next + window / OVERLAP; next < stop; next++) {
                gap = size.neighbour(gap, path[next].opposite());
                path[kept++] = path[next];
            }
        }
        if (kept < next) {
            offer(path, kept, next, budget);
        }
        boolean sawAll = window >= path.length;
        window += WINDOW_GROWTH;
        windowNodes *= NODE_GROWTH;
        return !sawAll && window <= LAST_WINDOW;
    }

    private void offer(Direction[] path, int kept, int next, Budget budget) {
        incumbent.offerPath(
                () -> slice(path, 0, kept).then(slice(path, next, path.length)).simplified(), budget);
    }

    private static Moves slice(Direction[] path, int from, int to) {
        return Moves.of(Arrays.asList(path).subList(from, to));
    }

    /** A move on each side is counted too, as a metric may take it together with the window's first or last. */
    private boolean isShorter(Moves before, Moves shortcut, Moves old, Moves after) {
        ToIntFunction<Moves> metric = incumbent.question().metric();
        return metric.applyAsInt(before.then(shortcut).then(after))
                < metric.applyAsInt(before.then(old).then(after));
    }

    /**
     * Seeks fewer moves with the same effect. Which tiles they move does not matter, so it searches a small board of
     * its own: the rectangle that the gap visits, with a margin of one cell where there is room.
     */
    private static Optional<Moves> shortcut(Size size, int gap, Moves moves, Budget budget) {
        Span rows = Span.around(size.row(gap), moves, Direction::rowStep, size.height());
        Span columns = Span.around(size.column(gap), moves, Direction::columnStep, size.width());
        Size cut = new Size(columns.length(), rows.length());
        Board from = Board.of(cut, IntStream.range(0, cut.cells()).toArray())
                .swap(0, cut.cell(size.row(gap) - rows.first(), size.column(gap) - columns.first()));
        Optional<Moves> found = Connection.between(from, from.apply(moves), moves.length(), budget);
        // Setting the search up costs about as much as a node a cell.
        budget.spend(cut.cells());
        return found;
    }

    /** Some neighbouring rows, or columns. */
    private record Span(int first, int length) {
        static Span around(int start, Moves moves, ToIntFunction<Direction> tileStep, int lines) {
            int line = start;
            int lowest = start;
            int highest = start;
            for (Direction move : moves) {
                line -= tileStep.applyAsInt(move);
                lowest = Math.min(lowest, line);
                highest = Math.max(highest, line);
            }
            int first = Math.max(0, lowest - 1);
            return new Span(first, Math.min(lines - 1, highest + 1) - first + 1);
        }
    }
}
