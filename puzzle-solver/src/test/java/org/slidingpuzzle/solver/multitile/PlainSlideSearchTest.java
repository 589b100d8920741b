package org.slidingpuzzle.solver.multitile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slidingpuzzle.core.Board;
import org.slidingpuzzle.core.Direction;
import org.slidingpuzzle.core.Goal;
import org.slidingpuzzle.core.Moves;
import org.slidingpuzzle.core.Size;
import org.slidingpuzzle.solver.MultiTileOracle;
import org.slidingpuzzle.solver.goal.GoalModel;
import org.slidingpuzzle.solver.work.Budget;

class PlainSlideSearchTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2x2 | classic
            4x2 | snail
            2x4 | rising
            3x2 | 1 2 ?/? ? ?
            2x3 | ? 0/3 ?/? 1
            2x4 | 1 ?/? ?/? ?/? 2 alike 1,2,3
            3x2 | classic alike 1,2,5
            """)
    void neverOverestimatesOnASmallSize(String sizeText, String goalText) {
        Size size = Size.parse(sizeText);
        Goal goal = Goal.parse(goalText, size);
        check(GoalModel.of(size, goal), MultiTileOracle.distances(size, goal));
    }

    @ParameterizedTest
    @CsvSource({"5x5, classic, 5", "7x3, snail, 6", "3x9, gap-first, 5"})
    void neverOverestimatesNearALargeGoal(String sizeText, String goalText, int depth) {
        Size size = Size.parse(sizeText);
        Goal goal = Goal.parse(goalText);
        check(GoalModel.of(size, goal), MultiTileOracle.distancesFrom(List.of(goal.layout(size)), depth));
    }

    private static void check(GoalModel goal, Map<Board, Integer> distances) {
        assertThat(distances.keySet()).allMatch(board -> {
            int bound = new SlideBound(board, goal).value();
            return bound <= distances.get(board) && (bound == 0) == goal.isWin(board);
        });
        for (Board board : MultiTileOracle.sample(distances, 50)) {
            for (Direction move : board.legalMoves()) {
                SlideBound bound = new SlideBound(board, goal);
                bound.slide(board.move(move).gapCell(), board.gapCell());
                assertThat(bound.value()).isEqualTo(new SlideBound(board.move(move), goal).value());
            }
            PlainSlideSearch search = new PlainSlideSearch(board, goal);
            while (search.solution().isEmpty() && search.lowerBound() < 16) {
                search.advance(16, Budget.unlimited());
            }
            assertThat(search.solution().filter(moves -> goal.isWin(board.apply(moves))))
                    .map(Moves::multiTileLength)
                    .matches(found -> found.orElse(16) == Math.min(16, distances.get(board)));
        }
    }
}
