package org.slidingpuzzle.solver;

import java.time.Duration;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.deal.DistanceHunt;
import org.slidingpuzzle.solver.deal.FairStart;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.plan.Plan;
import org.slidingpuzzle.solver.plan.Resources;
import org.slidingpuzzle.solver.work.Budget;

/**
 * Deals starting boards for a game: fair ones for any size and goal, or ones at an exact distance. A seed deals the
 * same boards in every release. A dealer is not thread-safe and writes nothing to disk. Its methods throw
 * {@link CancellationException} if the thread is interrupted during a search, and {@link TableException} if the
 * heap has no room for the small tier.
 */
public final class Dealer {
    private static final Duration STANDARD_PATIENCE = Duration.ofSeconds(5);
    private static final Duration LARGE_BOARD_PATIENCE = Duration.ofSeconds(20);

    private final Size size;
    private final Goal goal;
    private final RandomGenerator random;
    private final GoalModel model;
    private @Nullable DistanceTable table;

    private Dealer(Size size, Goal goal, RandomGenerator random) {
        this.size = size;
        this.goal = goal;
        this.random = Objects.requireNonNull(random);
        if (!goal.isOpen() && !goal.appliesTo(size)) {
            throw new IllegalArgumentException("the goal is not a " + size + " board");
        }
        model = GoalModel.of(size, goal);
    }

    /**
     * {@return a dealer that draws from a {@link SeededRandom}}
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     * @param seed fixes all that is drawn
     * @throws IllegalArgumentException if the goal is a board of another size
     */
    public static Dealer of(Size size, Goal goal, long seed) {
        return of(size, goal, new SeededRandom(seed));
    }

    /**
     * {@return a dealer that draws from a given source}
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     * @param random the source of every draw
     * @throws IllegalArgumentException if the goal is a board of another size
     */
    public static Dealer of(Size size, Goal goal, RandomGenerator random) {
        return new Dealer(size, goal, random);
    }

    /**
     * {@return the fewest moves that a board from {@link #next()} is proved to need} For a fixed or an open goal that is 1. For
     * Rising it is one a tile below 16 cells, so 8 on 3x3, and 20 from there up.
     */
    public int floor() {
        return model.floor();
    }

    /**
     * Deals a fair start. For a fixed or an open goal it is the {@link Shuffler}'s: uniform over the solvable boards. For Rising it
     * is a uniformly drawn win, scrambled by legal moves, and at least the {@link #floor()} from every win.
     *
     * @return a solvable board that has not won
     */
    public Board next() {
        return TableException.from(() -> FairStart.deal(model, random, Resources.STANDARD));
    }

    /**
     * As {@link #nextAt(int, Duration)}, giving up after 5 seconds, or 20 above 16 cells.
     *
     * @param distance the length of the shortest solution
     * @return a board at that distance
     */
    public Board nextAt(int distance) {
        return nextAt(distance, size.cells() > Plan.MOST_CELLS_PROVED ? LARGE_BOARD_PATIENCE : STANDARD_PATIENCE);
    }

    /**
     * Deals a board whose shortest solution has exactly a given length. Up to 10 cells the draw is uniform and any
     * distance that exists is found. Above that it is a search, which may not reach the very greatest distances.
     * Above 16 cells it keeps to boards that are quick to prove. On 5x5, 50 moves from a fixed goal take under a second,
     * while Rising reaches about 25.
     *
     * @param distance the length of the shortest solution
     * @param patience how long to search before giving up
     * @return a board at that distance
     * @throws IllegalArgumentException if the distance is negative
     * @throws NoSuchElementException saying why, if there is no such board or none was found in time
     */
    public Board nextAt(int distance, Duration patience) {
        if (distance < 0) {
            throw new IllegalArgumentException("a distance cannot be negative, but it is " + distance);
        }
        if (size.cells() > Plan.MOST_CELLS_DEALT_FROM_TABLE) {
            Budget budget = new Budget(
                    System::nanoTime, Limits.time(patience).mostNanos(size, 0), Budget.UNLIMITED, () -> false);
            return TableException.from(
                    () -> new DistanceHunt(size, goal, random, Resources.STANDARD, budget).find(distance));
        }
        if (table == null) {
            table = DistanceTable.build(size, goal);
        }
        return table.draw(distance, random);
    }
}
