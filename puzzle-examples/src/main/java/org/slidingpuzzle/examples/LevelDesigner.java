package org.slidingpuzzle.examples;

import java.io.PrintStream;
import java.math.BigInteger;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Analysis;
import org.slidingpuzzle.solver.Solver;

/** For a level designer: picks seeded boards that have exactly one shortest solution, so that par has only one way. */
public final class LevelDesigner {
    private static final int LEVELS = 5;

    private LevelDesigner() {}

    public static void main(String[] args) {
        design(System.out);
    }

    static void design(PrintStream out) {
        Solver solver = Solver.create();
        Shuffler shuffler = Shuffler.of(new Size(3, 3), Goal.classic(), 1);
        int found = 0;
        while (found < LEVELS) {
            Board board = shuffler.next();
            Analysis all = solver.analyse(board, Goal.classic());
            if (all.isComplete() && all.solutionCount().equals(BigInteger.ONE)) {
                found++;
                out.println(board + ": par " + all.distance().orElseThrow() + ": "
                        + all.solutions().findFirst().orElseThrow());
            }
        }
    }
}
