package org.slidingpuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;

/** Distance tables by the multi-tile metric, and of goals that leave something open. */
class MultiTileDistancesTest {
    private static DistanceTable table(Size size, Goal goal, Metric metric) {
        return DistanceTable.build(size, goal, metric, SolveListener.silent());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2x2 | classic
            3x2 | rising
            2x4 | snail
            4x2 | 1 0 2 3/4 5 6 7
            3x2 | 1 2 ?/? ? ?
            2x3 | ? 0/3 ?/? 1
            3x2 | classic alike 1,2,5
            3x2 | 1 2 3/4 ? ?
            """)
    void equalsBreadthFirstSearch(String sizeText, String goalText) {
        Size size = Size.parse(sizeText);
        Goal goal = Goal.parse(goalText, size);
        Map<Board, Integer> distances = MultiTileOracle.distances(size, goal);
        DistanceTable table = table(size, goal, Metric.MULTI_TILE);
        assertThat(table.histogram()).isEqualTo(histogram(distances));
        assertThat(table.hardest())
                .doesNotHaveDuplicates()
                .hasSize(table.histogram().get(table.maximum()).intValue())
                .allMatch(board -> distances.get(board) == table.maximum());
        for (Board board : MultiTileOracle.sample(distances, 300)) {
            List<Moves> shortest = MultiTileOracle.shortestSolutions(board, distances);
            assertThat(table.distance(board)).isEqualTo(distances.get(board));
            assertThat(table.solve(board)).isIn(shortest);
            assertThat(table.bestMoves(board))
                    .hasSameElementsAs(
                            shortest.stream().map(moves -> moves.get(0)).toList());
        }
        assertThat(table(size, goal, Metric.SINGLE_TILE).histogram())
                .isEqualTo(histogram(OpenGoals.distances(OpenGoals.everyArrangement(size), goal)));
    }

    private static List<Long> histogram(Map<?, Integer> distances) {
        return List.copyOf(distances.values().stream()
                .collect(Collectors.groupingBy(distance -> distance, TreeMap::new, Collectors.counting()))
                .values());
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "3x2", "4x2", "3x3", "5x2"})
    void equalsThePublishedCounts(String size) {
        String counts = Oracle.published("multi-distances.tsv").stream()
                .filter(line -> line.startsWith(size))
                .findFirst()
                .orElseThrow()
                .split("\t")[2];
        assertThat(table(Size.parse(size), Goal.classic(), Metric.MULTI_TILE).histogram())
                .isEqualTo(Arrays.stream(counts.split(" ")).map(Long::valueOf).toList());
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"4x3", "6x2"})
    void equalsThePublishedCountsOnTwelveCells(String size) {
        equalsThePublishedCounts(size);
    }
}
