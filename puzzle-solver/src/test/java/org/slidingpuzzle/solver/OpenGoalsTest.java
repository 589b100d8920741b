package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.SeededRandom;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.bound.QuickBound;
import org.slidingpuzzle.solver.bound.RunningBound;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.pattern.KindPartitions;
import org.slidingpuzzle.solver.pattern.KindTables;
import org.slidingpuzzle.solver.search.KindIdaStar;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

@Timeout(120)
class OpenGoalsTest {
    private final Solver solver = Solver.create();

    @ParameterizedTest
    @CsvSource({"2x2, 40", "3x2, 60", "2x3, 40", "4x2, 8", "2x4, 4", "3x3, 2"})
    void lengthsEqualBreadthFirstSearch(String sizeText, int goals) {
        Size size = Size.parse(sizeText);
        List<Board> all = OpenGoals.everyArrangement(size);
        Random random = new Random(1);
        for (int seed = 0; seed < goals; seed++) {
            Goal goal = OpenGoals.seeded(size, seed);
            Map<Long, Integer> distances = OpenGoals.distances(all, goal);
            GoalModel model = GoalModel.of(size, goal);
            // Tables this small have several patterns even here, and split the larger kinds.
            KindTables weak = KindTables.build(
                    new KindPartitions(model.kinds().orElseThrow(), (long) Math.pow(size.cells(), 3.6)),
                    new Workers(1),
                    fraction -> {});
            for (int count = 0; count < 20; count++) {
                Board board = all.get(random.nextInt(all.size()));
                Integer distance = distances.get(board.packed());
                if (distance == null) {
                    assertThatThrownBy(() -> solver.solve(board, goal)).isInstanceOf(UnsolvableException.class);
                    continue;
                }
                Solution solution = solver.solve(board, goal);
                assertThat(goal.isMetBy(board.apply(solution.moves()))).isTrue();
                assertThat(List.of(solution.length(), solution.lowerBound(), fewestMoves(board, model, weak)))
                        .as("%s for %s", board, goal)
                        .containsOnly(distance);
                assertAdmissible(new QuickBound(board, model.quickBound()), board, distances);
                assertAdmissible(weak.boundFor(board), board, distances);
            }
            assertThat(DistanceTable.build(size, goal).histogram())
                    .containsExactlyElementsOf(distances.values().stream()
                            .collect(Collectors.groupingBy(moves -> moves, TreeMap::new, Collectors.counting()))
                            .values());
        }
    }

    private static int fewestMoves(Board board, GoalModel model, KindTables tables) {
        if (model.isWin(board)) {
            return 0;
        }
        KindIdaStar search = new KindIdaStar(board, tables, 0, 64);
        while (search.solution().isEmpty()) {
            search.advance(Integer.MAX_VALUE, Budget.unlimited());
        }
        return search.solution().orElseThrow().length();
    }

    private static void assertAdmissible(RunningBound bound, Board start, Map<Long, Integer> distances) {
        Random random = new Random(start.packed());
        Board board = start;
        for (int step = 0; step < 20; step++) {
            int distance = distances.get(board.packed());
            assertThat(bound.value()).isBetween(Math.min(1, distance), distance);
            List<Direction> legal = board.legalMoves();
            Board next = board.move(legal.get(random.nextInt(legal.size())));
            bound.slide(next.gapCell(), board.gapCell());
            board = next;
        }
    }

    @Test
    void lengthsEqualThePublishedOnes() {
        for (String line :
                Oracle.published("partial-goals.tsv").stream().skip(1).toList()) {
            String[] fields = line.split("\t", -1);
            Goal goal = Goal.parse(fields[1] + (" " + fields[2]).stripTrailing().replace(" ", " alike "));
            Solution solution = solver.solve(Board.parse(fields[0]), goal);
            assertThat(List.of(solution.length(), solution.lowerBound()))
                    .as(line)
                    .containsOnly(Integer.parseInt(fields[3]));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 2 ?/? ? ?", "1 ? ?/? 0 4 alike 1,2", "classic alike 1,2,3 alike 4,5"})
    void winsAreListedOnceAndDrawnUniformly(String text) {
        Goal goal = Goal.parse(text);
        Size size = new Size(3, 2);
        List<Board> wins =
                OpenGoals.everyArrangement(size).stream().filter(goal::isMetBy).toList();
        GoalModel model = GoalModel.of(size, goal);
        assertThat(model.wins()).containsExactlyInAnyOrderElementsOf(wins);
        SeededRandom random = new SeededRandom(1);
        Oracle.assertUniform(wins, () -> model.drawWin(random));
    }
}
