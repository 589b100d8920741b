package org.slidingpuzzle.examples;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Drawing;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.core.Solvability;
import org.slidingpuzzle.solver.DistanceTable;
import org.slidingpuzzle.solver.LayerMethod;
import org.slidingpuzzle.solver.LayerStep;
import org.slidingpuzzle.solver.WinningLayouts;

/** For a teacher: a worksheet on the 8 puzzle, with its answers. Its pictures go in a folder that is named or new. */
public final class Worksheet {
    private static final Size SIZE = new Size(3, 3);
    private static final Goal GOAL = Goal.classic();
    private static final int DISTANCE = 14;

    private Worksheet() {}

    public static void main(String[] args) throws IOException {
        print(System.out, args.length > 0 ? Path.of(args[0]) : Files.createTempDirectory("worksheet"));
    }

    static void print(PrintStream out, Path folder) throws IOException {
        DistanceTable table = DistanceTable.build(SIZE, GOAL);
        Board board = table.draw(DISTANCE, new SeededRandom(1));

        out.println("1. Solve this board, a layer at a time.\n" + board.toGrid());
        Board now = board;
        for (LayerStep step : LayerMethod.solve(board, GOAL).steps()) {
            now = now.apply(step.moves());
            out.println("\n" + step + "\n" + step.sentence() + "\n" + now.toGrid());
        }

        out.println("\n2. How few moves will do, and which may come first?");
        out.println(table.distance(board) + " moves, starting with any of " + table.bestMoves(board) + ".");
        out.println("No board needs more than " + table.maximum() + ".");

        Files.createDirectories(folder);
        Drawing question = Drawing.of(board).withCaption("How few moves will do?");
        Drawing answer = question.withGoal(GOAL).withMoves(table.solve(board));
        out.println("To print: " + Files.writeString(folder.resolve("question.svg"), question.toSvg()));
        out.println("To watch: " + Files.writeString(folder.resolve("answer.svg"), answer.toSvg()));

        out.println("\n3. Swap tiles 1 and 2. Can it still be solved?");
        out.println(Solvability.of(board.swap(board.cellOf(1), board.cellOf(2)), GOAL)
                .explanation());

        out.println("\n4. In how many layouts does every row and column count up?");
        out.println(WinningLayouts.of(SIZE).count());
    }
}
