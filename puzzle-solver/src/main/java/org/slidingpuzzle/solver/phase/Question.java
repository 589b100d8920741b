package org.slidingpuzzle.solver.phase;

import java.util.function.ToIntFunction;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.solver.goal.GoalModel;

/**
 * What a call asks about a solvable board.
 *
 * @param metric the length of some moves, which is what is minimised
 * @param enough a lower bound that answers the question, even with no solution
 * @param factor a solution answers the question if it is at most this many times as long as the lower bound
 */
public record Question(Board board, GoalModel goal, ToIntFunction<Moves> metric, int enough, double factor) {
    /** Asks for a solution that is proved the shortest. */
    public Question(Board board, GoalModel goal, ToIntFunction<Moves> metric, int enough) {
        this(board, goal, metric, enough, 1);
    }

    /** Asks for the fewest single-tile moves. */
    public static Question fewestMoves(Board board, GoalModel goal) {
        return new Question(board, goal, Moves::length, Integer.MAX_VALUE);
    }

    /** Asks the same, but only whether and how it can be done within a length. */
    public Question within(int length) {
        return new Question(board, goal, metric, length == Integer.MAX_VALUE ? length : length + 1, factor);
    }

    /** Asks the same, but is content with a solution within a factor of the lower bound. */
    public Question withFactor(double factor) {
        return new Question(board, goal, metric, enough, factor);
    }
}
