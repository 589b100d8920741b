package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Size;

/** The stored tables of 4x4, which the headline figures rest on. */
@Tag("slow")
class LargeTierTest {
    @TempDir
    static Path folder;

    private static Solver solver(int threads, long megabytes) {
        return Solver.builder()
                .tableMemory(megabytes * 1_000_000)
                .tables(TableTier.LARGE)
                .tableDirectory(folder)
                .threads(threads)
                .build();
    }

    @ParameterizedTest
    @CsvSource({"classic, 200", "gap-first, 200", "classic, 1300", "gap-first, 1300", "snail, 200", "rising, 490"})
    void agreesWithTheSmallTierOnSeededBoards(String goalText, long megabytes) {
        Goal goal = Goal.parse(goalText);
        List<Board> boards = Oracle.shuffles(new Size(4, 4), goal, 300);
        assertThat(solver(2, megabytes).solveAll(boards, goal, Limits.standard()))
                .allMatch(Solution::isOptimal)
                .map(Solution::length)
                .isEqualTo(Solver.create().solveAll(boards, goal, Limits.standard()).stream()
                        .map(Solution::length)
                        .toList());
    }

    @Test
    void theDeepestKnownRisingBoardNeedsFiftyNine() {
        Board deepest = Board.parse("15 12 10 9/14 11 7 8/13 0 5 3/6 2 4 1");
        assertThat(solver(2, 490).solve(deepest, Goal.rising()).length()).isEqualTo(59);
    }

    @ParameterizedTest
    @CsvSource({"200, 1100000", "1300, 400000"})
    void provesThePublishedSets(long megabytes, long mostNodes) {
        Map<Board, Integer> korf = Oracle.publishedLengths("korf100.tsv");
        List<Solution> solutions = solver(1, megabytes).solveAll(korf.keySet(), Goal.gapFirst(), Limits.standard());
        assertThat(solutions).extracting(Solution::length).containsExactlyElementsOf(korf.values());
        assertThat(solutions.stream().mapToLong(Solution::nodes).sum()).isLessThan(mostNodes);
        assertThat(solver(2, megabytes)
                        .solveAll(Oracle.publishedLengths("antipodes.tsv").keySet(), Goal.classic(), Limits.standard()))
                .hasSize(17)
                .allMatch(solution -> solution.isOptimal() && solution.length() == 80);
    }
}
