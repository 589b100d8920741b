package org.slidingpuzzle.examples;

import java.io.PrintStream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.solver.Solution;
import org.slidingpuzzle.solver.Solver;

/** For a speed solver, to whom a whole slide is one move: the best solution of a board by each way of counting. */
public final class FewestSlides {
    private FewestSlides() {}

    public static void main(String[] args) {
        compare(Board.parse(args.length > 0 ? String.join(" ", args) : "8 5 7/6 4 0/3 2 1"), System.out);
    }

    static void compare(Board board, PrintStream out) {
        for (Metric metric : Metric.values()) {
            Solution best = Solver.builder().metric(metric).build().solve(board, Goal.classic());
            out.println(best.length() + " tiles in " + best.multiTileLength() + " slides: " + best);
        }
    }
}
