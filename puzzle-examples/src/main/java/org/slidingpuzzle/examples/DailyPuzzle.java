package org.slidingpuzzle.examples;

import java.io.PrintStream;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Dealer;
import org.slidingpuzzle.solver.Limits;
import org.slidingpuzzle.solver.Solution;
import org.slidingpuzzle.solver.Solver;

/** For a game maker: deals everyone the same board of the day, finds its par, and follows a hint. */
public final class DailyPuzzle {
    private static final Size SIZE = new Size(4, 4);
    private static final Goal GOAL = Goal.classic();
    private static final Limits HINT = Limits.time(Duration.ofMillis(100));

    private DailyPuzzle() {}

    public static void main(String[] args) {
        play(LocalDate.now(ZoneOffset.UTC), System.out);
    }

    static void play(LocalDate day, PrintStream out) {
        Solver solver = Solver.create();
        Board board = Dealer.of(SIZE, GOAL, day.toEpochDay()).next();
        out.println(board.toGrid());

        // A game would go on drawing, and take the par with thenAccept.
        Solution par = solver.solveAsync(board, GOAL, Limits.standard()).join();
        out.println("Par: " + par.length());

        Direction hint = solver.solve(board, GOAL, HINT).moves().get(0);
        int tile = board.movingTile(hint);
        out.println("Hint: slide " + tile + " " + hint);

        // The player clicks that tile.
        board = board.apply(board.lineSlide(board.cellOf(tile)));
        out.println(board.toGrid());
        out.println("Tiles home: " + GOAL.tilesHome(board) + ", won: " + GOAL.isMetBy(board));
    }
}
