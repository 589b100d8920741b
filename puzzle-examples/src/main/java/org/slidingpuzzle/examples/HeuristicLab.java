package org.slidingpuzzle.examples;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.Heuristic;
import org.slidingpuzzle.solver.Limits;
import org.slidingpuzzle.solver.Search;

/** For a course on search: tests two heuristics of its own, and compares them with the built-in ones on the 8 puzzle. */
public final class HeuristicLab {
    private static final Size SIZE = new Size(3, 3);
    private static final Goal GOAL = Goal.classic();
    private static final int BOARDS = 10;

    private HeuristicLab() {}

    public static void main(String[] args) {
        run(System.out);
    }

    static void run(PrintStream out) {
        Heuristic manhattan = Heuristic.manhattan(SIZE, GOAL);
        Heuristic conflict = Heuristic.linearConflict(SIZE, GOAL);
        Heuristic walking = Heuristic.walkingDistance(SIZE, GOAL);

        // A common slip is to count the gap as a tile. The greater of two admissible heuristics is admissible.
        Heuristic withGap = board -> manhattan.estimate(board) + SIZE.distance(board.gapCell(), SIZE.cells() - 1);
        Heuristic greater = board -> Math.max(conflict.estimate(board), walking.estimate(board));
        out.println("Counting the gap overestimates on "
                + withGap.overestimates(SIZE, GOAL).count() + " boards.");
        out.println("The greater of two overestimates on "
                + greater.overestimates(SIZE, GOAL).count() + " boards.");

        List<Board> boards =
                Stream.generate(Shuffler.of(SIZE, GOAL, 1)::next).limit(BOARDS).toList();
        out.printf(Locale.ROOT, "%n%-28s %6s %8s %10s %10s%n", "Search", "Moves", "Optimal", "Expanded", "Generated");
        for (Heuristic heuristic : List.of(
                Heuristic.misplacedTiles(SIZE, GOAL),
                manhattan,
                conflict,
                walking,
                Heuristic.patternTables(SIZE, GOAL))) {
            out.println(totals("A*, " + heuristic, Search.aStar(heuristic), boards));
        }
        out.println(totals("A*, the greater of two", Search.aStar(Heuristic.admissible(greater)), boards));
        out.println(totals("A*, counting the gap", Search.aStar(withGap), boards));
        out.println(totals("IDA*, " + manhattan, Search.idaStar(manhattan), boards));
        out.println(totals("Weight 2, " + manhattan, Search.weightedAStar(manhattan, 2), boards));
    }

    private static String totals(String name, Search search, List<Board> boards) {
        List<Search.Result> results = boards.stream()
                .map(board -> search.solve(board, GOAL, Limits.standard()))
                .toList();
        return String.format(
                Locale.ROOT,
                "%-28s %6d %8d %10d %10d",
                name,
                results.stream()
                        .mapToInt(result -> result.moves().orElseThrow().length())
                        .sum(),
                results.stream().filter(Search.Result::isOptimal).count(),
                results.stream().mapToLong(Search.Result::expanded).sum(),
                results.stream().mapToLong(Search.Result::generated).sum());
    }
}
