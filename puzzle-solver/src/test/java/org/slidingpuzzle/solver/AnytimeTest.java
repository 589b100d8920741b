package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Shuffler;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.ManhattanRule;
import org.slidingpuzzle.solver.bound.PlainIdaStar;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.phase.Incumbent;
import org.slidingpuzzle.solver.phase.Question;
import org.slidingpuzzle.solver.plan.Plan;
import org.slidingpuzzle.solver.plan.Resources;
import org.slidingpuzzle.solver.repository.Waiter;
import org.slidingpuzzle.solver.work.Budget;

@Timeout(120)
class AnytimeTest {
    private final Solver single = Solver.builder().threads(1).build();

    private static Board shuffle(String size, Goal goal) {
        return Shuffler.of(Size.parse(size), goal, 1).next();
    }

    @Property(seed = "1", tries = 120)
    void anyBoardStoppedAtAnyPointHasWinningMovesAndABound(
            @ForAll @IntRange(min = 2, max = 20) int width,
            @ForAll @IntRange(min = 2, max = 20) int height,
            @ForAll @IntRange(max = 5) int choice,
            @ForAll @IntRange(max = 300_000) int nodes) {
        Size size = new Size(width, height);
        Goal goal = choice < 5 ? Goal.named().get(choice) : Oracle.goalWithGapAt(size, nodes % size.cells());
        Board board = Shuffler.of(size, goal, nodes).next();
        Heard heard = new Heard();
        Solution solution = Solver.create().solve(board, goal, Limits.nodes(nodes), heard);
        assertThat(goal.isMetBy(board.apply(solution.moves()))).isTrue();
        assertThat(solution.lowerBound()).isBetween(1, solution.length());
        assertThat(heard.solutions.stream().map(Solution::length).toList())
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates()
                .endsWith(solution.length());
    }

    @ParameterizedTest
    @CsvSource({"6x6, classic", "5x5, rising", "7x5, snail", "20x18, snake", "30x3, rising"})
    void moreWorkGivesShorterAnswersAndANodeLimitRepeats(String size, String goalText) {
        Goal goal = Goal.parse(goalText);
        Board board = shuffle(size, goal);
        Solution brief = single.solve(board, goal, Limits.nodes(5_000));
        Solution longer = single.solve(board, goal, Limits.nodes(3_000_000));
        assertThat(longer.length()).isLessThan(brief.length());
        assertThat(longer.nodes()).isBetween(3_000_000L, 3_010_000L);
        assertThat(single.solve(board, goal, Limits.nodes(3_000_000)).moves()).isEqualTo(longer.moves());
    }

    @Test
    void theFittedWeightsComeNearThePublishedOptima() {
        Map<Board, Integer> optima = Oracle.publishedLengths("korf-felner50.tsv");
        int total = 0;
        for (Board board : optima.keySet()) {
            Solution solution = Solver.create().solve(board, Goal.gapFirst(), Limits.nodes(1_000_000));
            assertThat(optima.get(board)).isBetween(solution.lowerBound(), solution.length());
            total += solution.length();
        }
        assertThat(total / 50.0).isLessThan(103.5);
    }

    @Test
    void risingIsFarShorterThanClassic() {
        List<Board> boards = Oracle.shuffles(new Size(5, 5), Goal.classic(), 10);
        assertThat(single.solveAll(boards, Goal.rising(), Limits.nodes(1_000_000)).stream()
                        .mapToInt(Solution::length)
                        .sum())
                .isLessThan(850);
    }

    @ParameterizedTest
    @CsvSource({"5x5, classic, 40", "6x6, snail, 40", "10x10, gap-first, 40", "100x100, snail, 30", "6x6, rising, 14"})
    void easyBoardsAreProvedWithoutTables(String size, String goalText, int steps) {
        Goal goal = Goal.parse(goalText);
        Board board = Oracle.walk((goal.isRising() ? Goal.classic() : goal).layout(Size.parse(size)), steps, 1);
        Solution solution = single.solve(board, goal, Limits.nodes(10_000_000));
        assertThat(solution.isOptimal()).isTrue();
        assertThat(solution.length()).isLessThanOrEqualTo(steps);
    }

    @Test
    void anInterruptOrAListenerEndsTheSearchWithTheBestSoFar() {
        for (Board board : List.of(SolverTest.TRANSPOSED, shuffle("6x6", Goal.classic()))) {
            Solution interrupted = Solver.create()
                    .solve(board, Goal.classic(), Limits.untilProved(), new SolveListener() {
                        @Override
                        public void onProgress(int lowerBound, long nodes, Duration searchTime) {
                            Thread.currentThread().interrupt();
                        }
                    });
            assertThat(Thread.interrupted()).isTrue();
            assertThat(interrupted.nodes()).isPositive();
            assertThat(interrupted.isOptimal()).isFalse();

            Solution stopped = single.solve(board, Goal.classic(), Limits.untilProved(), new SolveListener() {
                @Override
                public boolean shouldStop() {
                    return true;
                }
            });
            assertThat(Goal.classic().isMetBy(board.apply(stopped.moves()))).isTrue();
        }
    }

    @Test
    void aListenersExceptionEndsTheCallOnEveryThread() {
        SolveListener failing = new SolveListener() {
            @Override
            public void onProgress(int lowerBound, long nodes, Duration searchTime) {
                throw new IllegalStateException("from the listener");
            }
        };
        assertThatThrownBy(
                        () -> Solver.create().solve(SolverTest.TRANSPOSED, Goal.classic(), Limits.standard(), failing))
                .hasMessage("from the listener");
    }

    @Test
    void eighteenCellsAreProvedWithTablesInMemory() {
        Board board = shuffle("6x3", Goal.classic());
        Solution proved = Solver.create().solve(board, Goal.classic(), Limits.untilProved());
        assertThat(proved.isOptimal()).isTrue();
        assertThat(single.solve(board, Goal.classic(), Limits.nodes(1_000_000)).length())
                .isGreaterThanOrEqualTo(proved.length());
    }

    @Test
    @Tag("slow")
    void anEasyFiveByFiveIsProvedWithTablesAsPlainIdaStarProvesIt() {
        Board board = Oracle.walk(Goal.classic().layout(new Size(5, 5)), 62, 5);
        PlainIdaStar plain =
                new PlainIdaStar(board, new ManhattanRule(Goal.classic().layout(board.size())), 2);
        while (plain.solution().isEmpty()) {
            plain.advance(Integer.MAX_VALUE, Budget.unlimited());
        }
        Incumbent incumbent = new Incumbent(
                Question.fewestMoves(board, GoalModel.of(board.size(), Goal.classic())), () -> {}, bound -> {});
        new Plan(incumbent, Resources.STANDARD, Waiter.silent()).measure(Budget.unlimited());
        assertThat(incumbent.isProved()).isTrue();
        assertThat(incumbent.length()).isEqualTo(plain.lowerBound());
    }

    @Test
    @Tag("slow")
    void provesTheEasiestPublishedFiveByFives() {
        Oracle.publishedLengths("korf-felner50.tsv").entrySet().stream()
                .limit(3)
                .forEach(known -> assertThat(
                                Solver.create().solve(known.getKey(), Goal.gapFirst(), Limits.untilProved()))
                        .matches(solution -> solution.isOptimal() && solution.length() == known.getValue()));
    }
}
