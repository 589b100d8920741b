package org.slidingpuzzle.solver.heuristic;

import java.util.function.ToIntFunction;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.solver.goal.GoalModel;

/** Tracks a heuristic that is only a function of a board, by making each board and asking once. */
public final class BoardTracker implements Tracker {
    private final ToIntFunction<Board> heuristic;
    private final GoalModel goal;
    private final int[] tiles;

    private Board board;
    private int estimate;

    public BoardTracker(Board start, GoalModel goal, ToIntFunction<Board> heuristic) {
        this.heuristic = heuristic;
        this.goal = goal;
        tiles = start.tiles();
        board = start;
        estimate = heuristic.applyAsInt(start);
    }

    @Override
    public int estimate() {
        return estimate;
    }

    @Override
    public void slide(int tile, int from, int to) {
        tiles[to] = tile;
        tiles[from] = 0;
        board = Board.of(board.size(), tiles);
        estimate = heuristic.applyAsInt(board);
    }

    @Override
    public void undo(int tile, int from, int to) {
        tiles[from] = tile;
        tiles[to] = 0;
    }

    /** A caller's heuristic need not be 0 on a win. */
    @Override
    public boolean mayHaveWon() {
        return goal.isWin(board);
    }
}
