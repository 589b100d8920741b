package org.slidingpuzzle.solver;

import java.util.AbstractList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.Solvability;
import org.slidingpuzzle.solver.distance.Distances;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.goal.View;
import org.slidingpuzzle.solver.plan.Resources;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

/**
 * The fewest moves from every board of one size to a goal, found by breadth-first search. It takes a byte for each
 * arrangement: 363 KB on 3x3, and 479 MB at the limit of 12 cells. Immutable and thread-safe.
 *
 * <p>Methods that take a board throw {@link UnsolvableException} if it cannot reach the goal, and
 * {@link IllegalArgumentException} if it is of another size.
 */
public final class DistanceTable {
    private final Size size;
    private final Goal goal;
    private final Metric metric;
    private final Distances distances;
    private final View view;
    private final List<Long> histogram;

    private DistanceTable(Size size, Goal goal, Metric metric, Distances distances) {
        this.size = size;
        this.goal = goal;
        this.metric = metric;
        this.distances = distances;
        view = GoalModel.of(size, goal).views().get(0);
        histogram = distances.histogram();
    }

    /**
     * As {@link #build(Size, Goal, SolveListener)}, with no listener.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     * @return the finished table
     */
    public static DistanceTable build(Size size, Goal goal) {
        return build(size, goal, SolveListener.silent());
    }

    /**
     * Builds a table on all cores, reporting to {@link SolveListener#onTableProgress}. If the JVM still has the same
     * distances from an earlier call, they are shared, and there is nothing to report.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     * @param listener hears how the work is going
     * @return the finished table
     * @throws IllegalArgumentException if the size has more than 12 cells, or the goal is a board of another size
     * @throws TableException if the heap is too small
     * @throws CancellationException if this thread is interrupted, or the listener says to stop
     */
    public static DistanceTable build(Size size, Goal goal, SolveListener listener) {
        return build(size, goal, Metric.SINGLE_TILE, listener);
    }

    /**
     * As {@link #build(Size, Goal, SolveListener)}, counting moves by a metric. Every distance and every shortest solution
     * of the table is then by that metric.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     * @param metric what counts as one move
     * @param listener hears how the work is going
     * @return the finished table
     */
    public static DistanceTable build(Size size, Goal goal, Metric metric, SolveListener listener) {
        Objects.requireNonNull(metric);
        if (size.cells() > Distances.MOST_CELLS) {
            throw new IllegalArgumentException("a full distance table is for up to " + Distances.MOST_CELLS
                    + " cells, but " + size + " has " + size.cells());
        }
        GoalClass goalClass = GoalModel.of(size, goal).goalClass();
        Waiter waiter = new Waiter(listener::onTableProgress, listener::onNotice);
        Distances distances = TableException.from(() -> waiter.awaitOrWithdraw(
                Resources.STANDARD.repository().distances(goalClass, metric), Budget.until(listener::shouldStop)));
        return new DistanceTable(size, goal, metric, distances);
    }

    /** {@return the size of the boards} */
    public Size size() {
        return size;
    }

    /** {@return the goal that distances are measured to} */
    public Goal goal() {
        return goal;
    }

    /** {@return what counts as one move} */
    public Metric metric() {
        return metric;
    }

    /**
     * {@return the fewest moves that win a board}
     *
     * @param board the board to start from
     */
    public int distance(Board board) {
        if (!board.size().equals(size)) {
            throw new IllegalArgumentException("the table is for " + size + " but the board is " + board.size());
        }
        int distance = distances.of(board, view);
        if (distance < 0) {
            throw new UnsolvableException(Solvability.of(board, goal));
        }
        return distance;
    }

    /**
     * {@return every direction in which a shortest solution begins} A board that has won has none.
     *
     * @param board the board to start from
     */
    public List<Direction> bestMoves(Board board) {
        int distance = distance(board);
        return board.legalMoves().stream()
                .filter(direction -> distance > 0 && distances.isBest(board, view, direction))
                .toList();
    }

    /**
     * {@return a shortest solution}
     *
     * @param board the board to start from
     */
    public Moves solve(Board board) {
        return distance(board) == 0 ? Moves.none() : distances.solve(board, view);
    }

    /** {@return the number of boards at each distance from 0 to the {@link #maximum()}} */
    public List<Long> histogram() {
        return histogram;
    }

    /** {@return the number of boards that can reach the goal, wins included} */
    public long boardCount() {
        return histogram.stream().mapToLong(Long::longValue).sum();
    }

    /** {@return the greatest distance} */
    public int maximum() {
        return histogram.size() - 1;
    }

    /** {@return the mean distance of the boards that can reach the goal, wins included} */
    public double mean() {
        long moves = 0;
        for (int distance = 1; distance < histogram.size(); distance++) {
            moves += distance * histogram.get(distance);
        }
        return (double) moves / (double) boardCount();
    }

    /**
     * {@return every board at the {@link #maximum()}} A goal that leaves something open can have millions, so its list
     * finds each board when it is asked for.
     */
    public List<Board> hardest() {
        List<Board> boards = new AbstractList<>() {
            @Override
            public Board get(int index) {
                return distances.boardAt(maximum(), Objects.checkIndex(index, size()), view);
            }

            @Override
            public int size() {
                return Math.toIntExact(histogram.get(maximum()));
            }
        };
        return goal.isOpen() ? boards : List.copyOf(boards);
    }

    /**
     * Draws a board at an exact distance, each as likely as any other.
     *
     * @param distance the length of the shortest solution
     * @param random the source of every draw
     * @return a board at that distance
     * @throws NoSuchElementException if no board is at that distance
     */
    public Board draw(int distance, RandomGenerator random) {
        if (distance < 0 || distance > maximum()) {
            throw new NoSuchElementException("no " + size + " board is " + distance + " moves from the " + goal
                    + " goal: the farthest need " + maximum());
        }
        return distances.boardAt(distance, random.nextLong(histogram.get(distance)), view);
    }
}
