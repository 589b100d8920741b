package org.slidingpuzzle.solver.multitile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Metric;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.DistanceTable;
import org.slidingpuzzle.solver.MultiTileOracle;
import org.slidingpuzzle.solver.OpenGoals;
import org.slidingpuzzle.solver.Oracle;
import org.slidingpuzzle.solver.SolveListener;
import org.slidingpuzzle.solver.goal.GoalClass;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.work.Budget;
import org.slidingpuzzle.solver.work.Workers;

class MultiTileIdaStarTest {
    private static final Workers WORKERS = new Workers(2);

    private static ColourTables tables(GoalModel goal, long bytes) {
        return new ColourCatalogue(goal.goalClass(), bytes).buildInMemory(WORKERS, fraction -> {});
    }

    private static Moves solve(Board board, GoalModel goal, ColourTables tables) {
        MultiTileIdaStar search = MultiTileIdaStar.start(board, goal, tables);
        for (long nodes = 0; search.solution().isEmpty(); ) {
            nodes = search.iterate(nodes * MultiTileIdaStar.GROWTH, Budget.unlimited(), WORKERS);
        }
        Moves moves = search.solution().get();
        assertThat(goal.isWin(board.apply(moves))).isTrue();
        assertThat(search.lowerBound()).isEqualTo(moves.multiTileLength());
        return moves;
    }

    static Stream<Arguments> smallGoals() {
        Size square = new Size(3, 3);
        Stream<Arguments> squares = Stream.of(Goal.classic(), Goal.rising(), Oracle.goalWithGapAt(square, 5))
                .map(goal -> Arguments.of(square, goal));
        return Stream.concat(
                squares,
                Stream.of(new Size(2, 2), new Size(3, 2), new Size(2, 3), new Size(4, 2))
                        .flatMap(size -> Stream.concat(
                                        Stream.of(Goal.classic(), Goal.rising(), Oracle.goalWithGapAt(size, 2)),
                                        IntStream.range(0, size.cells() == 6 ? 8 : 3)
                                                .mapToObj(seed -> OpenGoals.seeded(size, seed)))
                                .map(goal -> Arguments.of(size, goal))));
    }

    /** The lesser tables merge many tiles, and the greater ones none. */
    @ParameterizedTest
    @MethodSource("smallGoals")
    void findsWhatBreadthFirstSearchDoes(Size size, Goal goal) {
        Map<Board, Integer> distances = MultiTileOracle.distances(size, goal);
        GoalModel model = GoalModel.of(size, goal);
        for (long bytes : new long[] {size.cells() <= 6 ? 330 : 3_000, 100_000}) {
            ColourTables tables = tables(model, bytes);
            for (Board board : MultiTileOracle.sample(distances, 60)) {
                int distance = distances.get(board);
                assertThat(solve(board, model, tables).multiTileLength()).isEqualTo(distance);
                MultiTileIdaStar search = MultiTileIdaStar.start(board, model, tables);
                assertThat(search.lowerBound()).isBetween(bytes < 100_000 ? 1 : distance, distance);
                List<Moves> all = new ArrayList<>();
                assertThat(search.forEachSolution(distance, Budget.unlimited(), all::add))
                        .isTrue();
                assertThat(all)
                        .containsExactlyInAnyOrderElementsOf(MultiTileOracle.shortestSolutions(board, distances));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5x2 | classic
            2x5 | rising
            5x2 | 1 2 ? ? 3/? 4 5 6 7
            2x5 | snail alike 1,2,3 alike 7,9
            """)
    void agreesWithTheFullTableOnTenCells(String sizeText, String goalText) {
        Size size = Size.parse(sizeText);
        Goal goal = Goal.parse(goalText, size);
        GoalModel model = GoalModel.of(size, goal);
        DistanceTable full = DistanceTable.build(size, goal, Metric.MULTI_TILE, SolveListener.silent());
        ColourTables tables = tables(model, 20_000);
        for (Board board : Oracle.shuffles(size, goal, 50)) {
            assertThat(solve(board, model, tables).multiTileLength()).isEqualTo(full.distance(board));
        }
    }

    @ParameterizedTest
    @CsvSource({"4x4, 15, 7", "4x4, 6, 7", "4x4, 1, 7", "8x2, 11, 9", "2x8, 0, 9", "5x3, 7, 7", "7x2, 0, 9", "4x3, 5, 8"
    })
    void agreesWithBreadthFirstSearchNearALargerGoal(String sizeText, int gap, int depth) {
        Size size = Size.parse(sizeText);
        Goal goal = Oracle.goalWithGapAt(size, gap);
        GoalModel model = GoalModel.of(size, goal);
        Map<Board, Integer> near = MultiTileOracle.distancesFrom(List.of(goal.layout(size)), depth);
        ColourTables tables = tables(model, 30_000);
        for (Board board : MultiTileOracle.sample(near, 100)) {
            assertThat(solve(board, model, tables).multiTileLength()).isEqualTo(near.get(board));
        }
    }

    @Test
    void anIterationThatIsCutShortProvesNothing() {
        Size size = new Size(4, 4);
        GoalModel goal = GoalModel.of(size, Goal.classic());
        MultiTileIdaStar search =
                MultiTileIdaStar.start(Oracle.shuffles(size, Goal.classic(), 1).get(0), goal, tables(goal, 30_000));
        search.raiseBound(30);
        assertThat(search.iterate(0, Budget.ofNodes(10_000), WORKERS)).isBetween(10_000L, 20_000L);
        assertThat(search.lowerBound()).isEqualTo(30);
        assertThat(search.forEachSolution(30, Budget.ofNodes(10_000), moves -> {}))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"4x4", "8x2", "5x3", "4x3"})
    void everyCatalogueFitsItsAllowanceAndIsFoundByName(String size) {
        for (GoalClass goalClass : GoalClass.all(Size.parse(size))) {
            for (ColourCatalogue catalogue : ColourCatalogue.ladder(goalClass)) {
                assertThat(catalogue.bytes()).isBetween(catalogue.mostBytes() / 10, catalogue.mostBytes());
                assertThat(ColourCatalogue.named(catalogue.name()).map(ColourCatalogue::name))
                        .contains(catalogue.name());
            }
        }
        assertThat(ColourCatalogue.named(size + "-gap0-multi-7m")).isEmpty();
        assertThat(ColourCatalogue.named("notes")).isEmpty();
    }

    /** If this fails and the description is as it was, raise the version in {@link ColourTable}. */
    @Test
    void theBytesOfAFileAreAsTheyWere() {
        ColourCatalogue catalogue =
                new ColourCatalogue(GoalModel.of(new Size(4, 3), Goal.classic()).goalClass(), 64_000);
        CRC32C checksum = new CRC32C();
        catalogue.build(WORKERS, fraction -> {}, checksum::update);
        assertThat(catalogue.description()).startsWith("3x4-gap0-multi-64k: ROW aabaabccbcc outer ");
        assertThat(checksum.getValue()).isEqualTo(300_276_920L);
    }
}
