package org.slidingpuzzle.solver.phase;

import java.util.function.ToIntFunction;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.goal.GoalModel;

/**
 * What a call asks about a solvable board.
 *
 * @param countedBy what counts as one move
 * @param enough a lower bound that answers the question, even with no solution
 * @param factor a solution answers the question if it is at most this many times as long as the lower bound
 */
public record Question(Board board, GoalModel goal, Metric countedBy, int enough, double factor) {
    /** Asks for the fewest single-tile moves. */
    public static Question fewestMoves(Board board, GoalModel goal) {
        return fewestMoves(board, goal, Metric.SINGLE_TILE);
    }

    /** Asks for a solution that is proved the shortest by a metric. */
    public static Question fewestMoves(Board board, GoalModel goal, Metric metric) {
        return new Question(board, goal, metric, Integer.MAX_VALUE, 1);
    }

    /** Returns the length of some moves, which is what is minimised. */
    public ToIntFunction<Moves> metric() {
        return countedBy::length;
    }

    /** Asks the same, but only whether and how it can be done within a length. */
    public Question within(int length) {
        return new Question(board, goal, countedBy, length == Integer.MAX_VALUE ? length : length + 1, factor);
    }

    /** Asks the same, but is content with a solution within a factor of the lower bound. */
    public Question withFactor(double factor) {
        return new Question(board, goal, countedBy, enough, factor);
    }
}
