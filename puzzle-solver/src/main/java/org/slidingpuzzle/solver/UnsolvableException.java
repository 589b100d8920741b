package org.slidingpuzzle.solver;

import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Solvability;
import org.slidingpuzzle.solver.goal.GoalModel;

/** A board that no moves can bring to its goal. The message says why, and names a goal that it can reach. */
public final class UnsolvableException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** The board as text, which unlike a board can be serialised. */
    private final String board;

    /** The goal as text. */
    private final String goal;

    UnsolvableException(Solvability solvability) {
        super(solvability.summary() + " It can reach the " + reachable(solvability.board()) + " goal.");
        board = solvability.board().toString();
        goal = solvability.goal().toString();
    }

    /** Throws unless a board can reach a goal. */
    static void check(Board board, Goal goal) {
        Solvability solvability = Solvability.of(board, goal);
        if (!solvability.isSolvable()) {
            throw new UnsolvableException(solvability);
        }
    }

    private static Goal reachable(Board board) {
        return Goal.named().stream()
                .filter(goal -> GoalModel.of(board.size(), goal).hasOneWin()
                        && Solvability.of(board, goal).isSolvable())
                .findFirst()
                .orElse(Goal.rising());
    }

    /** {@return the parity argument, as data and in words} */
    public Solvability solvability() {
        return Solvability.of(Board.parse(board), Goal.parse(goal));
    }
}
