package org.slidingpuzzle.game.model;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.PackedBoards;
import org.slidingpuzzle.solver.Limits;
import org.slidingpuzzle.solver.Solution;
import org.slidingpuzzle.solver.Solver;

/**
 * A won game, judged move by move.
 *
 * @param positions the board before each move
 * @param exact whether every distance is proved, as it is up to 16 cells
 */
public record Review(List<Position> positions, Board end, boolean exact) {
    private static final long NODES_FOR_ESTIMATES = 40_000_000;

    /** A board, its distance from the goal, the move played, and the best move: the same unless that was wasted. */
    public record Position(Board board, int distance, Direction played, Direction best) {
        public boolean isWasted() {
            return played != best;
        }
    }

    /** Works backwards from the win, which is slow. It asks {@code goesOn} with each percentage done. */
    public static Review of(Board start, Goal goal, Moves moves, IntPredicate goesOn) {
        Solver solver = Solver.create();
        Limits limits = start.size().cells() <= PackedBoards.MAX_CELLS
                ? Limits.untilProved()
                : Limits.nodes(Math.min(1_000_000, NODES_FOR_ESTIMATES / (1 + moves.length())))
                        .withTime(Duration.ofSeconds(1));
        List<Position> positions = new ArrayList<>();
        Board end = start.apply(moves);
        Board board = end;
        int distance = 0;
        boolean exact = true;
        for (int i = moves.length() - 1; i >= 0 && goesOn.test(100 * positions.size() / moves.length()); i--) {
            Direction played = moves.get(i);
            board = board.move(played.opposite());
            Solution best = solver.solve(board, goal, limits);
            exact &= best.isOptimal();
            // A line slide may pass through a Rising win without stopping there.
            boolean wasted = best.length() <= distance && best.length() > 0;
            distance = Math.min(best.length(), distance + 1);
            positions.add(
                    new Position(board, distance, played, wasted ? best.moves().get(0) : played));
        }
        Collections.reverse(positions);
        return new Review(List.copyOf(positions), end, exact);
    }
}
