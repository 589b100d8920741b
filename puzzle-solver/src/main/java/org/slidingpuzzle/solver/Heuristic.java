package org.slidingpuzzle.solver;

import java.util.Objects;
import java.util.stream.Stream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.Solvability;
import org.slidingpuzzle.solver.heuristic.Arrangements;
import org.slidingpuzzle.solver.heuristic.Estimator;
import org.slidingpuzzle.solver.heuristic.PatternEstimators;
import org.slidingpuzzle.solver.heuristic.TileCosts;
import org.slidingpuzzle.solver.heuristic.WalkingDistance;
import org.slidingpuzzle.solver.plan.Resources;

/**
 * An estimate of the single-tile moves that a board needs, for a {@link Search}. A lambda will do.
 *
 * <pre>{@code
 * Heuristic manhattan = Heuristic.manhattan(size, goal);
 * Heuristic bold = board -> manhattan.estimate(board) * 5 / 4;
 * bold.overestimates(size, goal).findFirst();
 * }</pre>
 *
 * <p>The built-in heuristics are admissible, immutable and thread-safe, and their {@code toString()} is their name.
 * Each is for one size and goal, and throws {@link IllegalArgumentException} if it is given another.
 */
@FunctionalInterface
public interface Heuristic {
    /**
     * {@return about how many moves a board needs, and never less than 0}
     *
     * @param board a board that can reach the goal
     */
    int estimate(Board board);

    /**
     * {@return whether this heuristic is declared never to overestimate} Only then does a search call its answer
     * optimal. It is false unless overridden; see {@link #admissible}.
     */
    default boolean isAdmissible() {
        return false;
    }

    /**
     * Compares this heuristic with the {@linkplain DistanceTable true distance} of every solvable board of a size. That
     * takes under a second on 3x3, and minutes on 12 cells.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     * @return the boards on which it overestimates, found as they are read; none if it is admissible there
     * @throws IllegalArgumentException if the size has more than 12 cells
     * @throws TableException if the heap is too small for the table
     */
    default Stream<Board> overestimates(Size size, Goal goal) {
        DistanceTable table = DistanceTable.build(size, goal);
        return Arrangements.of(size)
                .filter(board -> Solvability.of(board, goal).isSolvable())
                .filter(board -> estimate(board) > table.distance(board));
    }

    /**
     * {@return the same heuristic, declared admissible} The library takes your word; {@link #overestimates} tests it.
     *
     * @param heuristic one that never overestimates
     */
    static Heuristic admissible(Heuristic heuristic) {
        if (Objects.requireNonNull(heuristic).isAdmissible()) {
            return heuristic;
        }
        return new Heuristic() {
            @Override
            public int estimate(Board board) {
                return heuristic.estimate(board);
            }

            @Override
            public boolean isAdmissible() {
                return true;
            }
        };
    }

    /**
     * {@return the number of tiles that stand where no win has them} The gap does not count.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     */
    static Heuristic misplacedTiles(Size size, Goal goal) {
        return BuiltInHeuristic.of("misplaced tiles", size, goal, TileCosts::misplaced);
    }

    /**
     * {@return the sum of each tile's steps to its home} Where a goal has many wins, that is the nearest cell in which
     * the tile may end.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     */
    static Heuristic manhattan(Size size, Goal goal) {
        return BuiltInHeuristic.of("Manhattan distance", size, goal, TileCosts::manhattan);
    }

    /**
     * {@return the Manhattan distance, plus two moves for each tile that must leave its home line to let others pass}
     * This is Hansson, Mayer and Yung's (1992). Under Rising every line must be put in order and one move can serve
     * both parts, so it is the greater of the distance and the conflicts. For an open goal it also heeds the gap's way
     * home.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     */
    static Heuristic linearConflict(Size size, Goal goal) {
        return BuiltInHeuristic.of("linear conflict", size, goal, Estimator::linearConflict);
    }

    /**
     * {@return Takahashi's walking distance} It adds the fewest moves that bring each tile to its home row, if the order
     * within rows is ignored, to the same for columns. This call builds its two small tables.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     * @throws IllegalArgumentException if the goal has many wins, or the size has over 16 cells or a side over 6
     */
    static Heuristic walkingDistance(Size size, Goal goal) {
        return BuiltInHeuristic.of("walking distance", size, goal, WalkingDistance::new);
    }

    /**
     * {@return the bound of the additive pattern tables of the {@linkplain TableTier#SMALL small tier}} It is the highest
     * sum of any of their partitions or its mirror images (Korf and Felner, 2002). This call waits while the tables are
     * built in memory, unless the JVM has them already.
     *
     * @param size the width and height of the boards
     * @param goal what counts as a win
     * @throws IllegalArgumentException if the size has over 25 cells; for Rising 16, and for an open goal 64
     * @throws TableException if the heap is too small
     * @throws java.util.concurrent.CancellationException if this thread is interrupted
     */
    static Heuristic patternTables(Size size, Goal goal) {
        return BuiltInHeuristic.of(
                "pattern tables",
                size,
                goal,
                model -> TableException.from(() -> PatternEstimators.of(model, Resources.STANDARD.repository())));
    }
}
