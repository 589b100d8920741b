package org.slidingpuzzle.game.learn;

import java.util.ArrayDeque;
import java.util.Queue;
import javax.swing.Timer;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.game.view.BoardView;

/** Plays moves on a board one after another, slowly enough to follow. */
final class Replay {
    private static final int MOVE_MILLIS = 220;

    private final BoardView view;
    private final Queue<Direction> waiting = new ArrayDeque<>();
    private final Timer timer = new Timer(MOVE_MILLIS, event -> next());
    private Goal goal = Goal.classic();

    Replay(BoardView view) {
        this.view = view;
    }

    /** Drops the moves that are waiting, and shows a board. */
    void jumpTo(Board board, Goal newGoal) {
        waiting.clear();
        goal = newGoal;
        view.show(board, goal);
    }

    /** Plays moves after those that are waiting. */
    void add(Moves moves) {
        waiting.addAll(moves.asList());
        timer.start();
    }

    private void next() {
        if (waiting.isEmpty()) {
            timer.stop();
        } else {
            view.show(view.board().move(waiting.remove()), goal);
        }
    }
}
